# The wording of the simulated user that a booking agent is measured with.
# It is never trained on.

# Nouns and references
noun: ["$noun"]
the noun: ["$noun"]
noun restaurant: ["restaurant", "restaurant", "restaurant", "place to eat"]
noun hotel: ["hotel", "place to stay", "place to stay"]
noun attraction: ["attraction", "attraction", "place to visit", "tourist attraction"]
noun taxi: ["taxi", "taxi", "cab"]
it: ["it", "it", "that one", "this one"]
that place: ["the $other", "the $other", "that $other", "the $other {we talked about|from earlier}"]

# Small talk
hello: ["{hi|hello|hey}{.|!}", "{hi|hey|hello} there{.|!}", "hiya!", "good day.", "hello, hope you're well."]
bye:
  - "{thanks|thank you|cheers}, {bye|goodbye}."
  - "that's me {sorted|done}, {thanks|cheers}."
  - "{great|lovely|brilliant}, thanks for {the|all your} help. bye!"
  - "{ok |}bye{ for now|}."
  - "i've got everything i need, thank you."
  - "thanks a lot, have a {good|nice} day!"
  - "that's all for today, {ta|thanks}."
nothing more:
  - "{no|nope|nah}, that's {it|all|everything}{ thanks|}."
  - "no {thanks|thank you}."
  - "nothing else{, cheers|, thanks|}."
  - "i think that covers it."
  - "{no, |}i'm all {set|good}."
  - "not {right now|today}, thanks."
something more:
  - "{yes|yeah}, {one more thing|there's something else}."
  - "yes please."
  - "actually {yes|there is}."
  - "yep, not quite done yet."
  - "i do need one other thing."
off topic:
  - "{are you|am i talking to} a {robot|real person}?"
  - "sorry, my {dog|cat} just jumped on the keyboard."
  - "who won the {football|match}?"
  - "know any good jokes?"
  - "ugh, my battery is nearly dead."
  - "what's the capital of {peru|australia}?"
  - "i really should do my laundry."
unknown question:
  - "{are dogs|are pets} allowed?"
  - "is {it wheelchair accessible|there step free access}?"
  - "do they {take|accept} {amex|cash|gift cards}?"
  - "what are the reviews like?"
  - "does it get {noisy|crowded}?"
  - "is there air conditioning?"
  - "are the staff friendly?"
also:
  - "{also|oh also},"
  - "{one more|another} thing,"
  - "{ok|right}, next thing."
  - "while i'm here,"
  - "on top of that,"
  - "oh and"
second:
  - "i need a second booking as well."
  - "{keep that one|leave that booking as it is}, i want to make another."
  - "now for a separate booking."
  - "i've got {one more|an extra} booking to make."
  - "on top of that one, a second reservation:"

# Searching
open:
  - "{i'm|we're} {looking for|after|trying to find} a $thing."
  - "{can|could} you {find me|help me find|look up} a $thing{ please|}?"
  - "{do you |}know of a $thing?"
  - "is there a $thing{ at all|}?"
  - "{i |}need a $thing."
  - "{a |}$thing{ please| pls|}"
  - "{find|show} me a $thing."
  - "{i'm planning a visit and|i'm new here and} {could do with|would like to find} a $thing."
  - "i was wondering if you {have|know} a $thing."
  - "{looking|searching} for a $thing."
open train:
  - "{i'm |}looking for a $thing."
  - "is there a $thing?"
  - "{can|could} you {check|look} for a $thing{ please|}?"
  - "i {need|want|have} to {catch|find} a $thing."
  - "$thing{ please| pls|}"
  - "{find|show} me a $thing."
  - "trying to work out my journey, i need a $thing."
open named:
  - "{can|could} you {look up|tell me about} $name?"
  - "i'm {looking for|trying to find} {a $noun called |}$name."
  - "do you {know|have anything on} $name?"
  - "{a friend|my sister|someone} mentioned $name, what can you tell me?"
  - "{info|details} on $name{ please|}"
  - "i'm {curious about|interested in} $name."
  - "have you heard of $name?"
more wishes:
  - "{ideally|preferably} $phrases."
  - "i'd {like|prefer|want} one $phrases."
  - "{oh and|also} $phrases{ please|}."
  - "{got|is there} {anything|one} $phrases?"
  - "{i'm after|we need} something $phrases."
  - "narrow it down to {ones|something} $phrases."
  - "$phrases if {possible|you can}."
answer:
  - "$phrases"
  - "$phrases."
  - "$phrases{ please| pls|, thanks}."
  - "{um|hmm|oh|ok}, $phrases."
  - "let's {say|go with} $phrases."
  - "$phrases would be {good|great|ideal}."
  - "$phrases i {think|guess}."
no preference:
  - "{i |}don't {mind|care}{ really|}."
  - "{i'm |}not {fussed|bothered|picky}{ about the $label|}."
  - "{any|whatever} is fine."
  - "no {real |}preference{ on $label|}."
  - "{the $label|it} doesn't matter{ to me|}."
  - "i'm easy, anything works."
  - "makes no difference to me."
lift:
  - "{ok |actually }forget {about |}the $label."
  - "the $label {doesn't matter|isn't important} {after all|any more}."
  - "{let's |just }{drop|ignore} what i said about the $label."
  - "{actually |}i'm flexible on the $label."
  - "never mind the $label{ then|}."
  - "try again without the $label requirement."
instead:
  - "{ok, |hmm, |}{how|what} about $phrases{ instead| then|}?"
  - "{can you |could you |}try $phrases{ instead| then}."
  - "{shame|oh well|too bad}. $phrases then?"
  - "in that case, $phrases."
  - "any luck $phrases?"
  - "$phrases would {also work|do instead}."
  - "let's see $phrases instead."
instead named:
  - "{ok, |}{how|what} about $name{ instead| then|}?"
  - "{let's |}try $name{ instead| then}."
  - "{shame|oh well}. any luck with $name?"
  - "in that case {check|see about} $name."
  - "$name then?"
correct:
  - "{sorry|oops|wait}, i meant $phrases."
  - "{actually|hang on}, make that $phrases."
  - "scratch that, $phrases."
  - "my {mistake|bad}, it should be $phrases."
  - "{i've |}changed my mind, $phrases{ please| instead}."
  - "correction: $phrases."
  - "no wait, $phrases."
correct from:
  - "{sorry, |oops, |}not $old, $phrases."
  - "i said $old but i meant $phrases."
  - "{actually |make it }$phrases, not $old."
  - "$old was a mistake, it should be $phrases."
  - "$phrases {rather than|instead of} $old{ please|, sorry}."
recommend:
  - "{which|what} {one |}would you {recommend|suggest}?"
  - "{just |}suggest one{ for me| please}."
  - "what's your {top pick|favourite}?"
  - "{give me|got} a recommendation{ please|}?"
  - "i can't decide, which is a good one?"
  - "recommend me one."
another:
  - "{is there|got|have you got} {a different one|another one|an alternative}?"
  - "not {keen on|sure about} that one, what else is there?"
  - "{show me|suggest} {another|a different} one{ please|}."
  - "hmm, something other than that?"
  - "i'd rather a different one."
  - "next option{ please|}."
list:
  - "what are {my|the} {options|choices}?"
  - "{can|could} you {list|name} {a few|some of them}?"
  - "{show|give} me {a few|several} to choose from."
  - "list them{ please| for me|}."
  - "which ones are there?"
  - "i'd like to see a list."
pick:
  - "the $ordinal {one|option}{ please|}."
  - "the $ordinal one {sounds|looks} {good|nice|best}."
  - "i like the {sound|look} of the $ordinal."
  - "tell me about the $ordinal one."
  - "$ordinal one"
  - "{probably|hmm,} the $ordinal."
pick named:
  - "$name {sounds|looks} {good|nice|best}."
  - "i like the {sound|look} of $name."
  - "tell me {more |}about $name."
  - "$name"
  - "{probably|hmm,} $name."
  - "i'm leaning towards $name."

# Booking
yes:
  - "{yes|yeah|yep|yup}{ please|}."
  - "{sure|ok|yes}, go ahead."
  - "{yes, |}that {works|would be great}."
  - "{sounds good|perfect}, {do it|go for it}."
  - "please do."
  - "{ok|okay|sure}."
  - "yes, {that's fine|all good}, thanks."
yes with:
  - "{yes|yeah|yep}{ please|}, $phrases."
  - "{sure|ok}, {make it |}$phrases."
  - "go ahead, $phrases{ please|}."
  - "that would be {great|lovely}. $phrases."
  - "please do, $phrases."
  - "yes $phrases"
no but:
  - "{no|nope}, $phrases{ please|}."
  - "not quite, it {should|needs to} be $phrases."
  - "{no sorry|hold on}, make it $phrases."
  - "{almost|close}, but $phrases."
  - "that's not right, i {need|want} it $phrases."
  - "no, change it to be $phrases."
no booking:
  - "no {need to book|booking needed}{, thanks|}."
  - "not {yet|right now|for now}, {thanks|thank you}."
  - "{no, |}don't book {it|anything}{ yet|}."
  - "no thanks, i'm {just|only} looking."
  - "i'll hold off on booking."
  - "nah, i'll {sort|book} it myself later."
book:
  - "{please |}{book|reserve} {it|that|that one} $phrases."
  - "{can|could} you {book|reserve} {it|that|me a $unit} $phrases{ please|}?"
  - "i'd like to {make a booking|make a reservation|book} $phrases."
  - "{sounds good|great|lovely}, {let's |}book it $phrases."
  - "go ahead and {book|reserve} $phrases."
  - "{can|could} {i|we} get that booked $phrases?"
  - "book $phrases{ pls|}"
  - "i'll take it, please book $phrases."
book named:
  - "{please |}{book|reserve} $name $phrases."
  - "{can|could} you {book|reserve} {me |us |}a $unit at $name $phrases?"
  - "i'd like {to make |}a {booking|reservation} at $name $phrases."
  - "{i want|we'd like|i need} to book $name $phrases."
  - "{can|could} you get us booked in at $name $phrases?"
  - "{booking|reservation} at $name $phrases please."
book named train:
  - "{please |}{book|reserve} $name $phrases."
  - "{can|could} you book me on $name $phrases?"
  - "i'd like to book $name $phrases."
  - "make a {booking|reservation} on $name $phrases please."
book any:
  - "{please |just |}book {me |us |}{a|any} $thing $phrases."
  - "{can|could} you {book|reserve} a $thing $phrases? any will do."
  - "pick {a|any} $thing and book it $phrases."
  - "book a $thing $phrases, i don't mind which."
  - "i need a $thing booked $phrases, you choose which one."
book some:
  - "i'd like to {book|reserve} a $noun $phrases."
  - "{can|could} you book {me|us} a $noun $phrases?"
  - "{i |}{need|want} to make a $domain {booking|reservation} $phrases."
  - "book a $noun $phrases{ please|}."
  - "$domain {booking|reservation} $phrases please."
  - "i'm hoping to get a $noun booked $phrases."
book assigned:
  - "{please |}{book|order} {me |us |}a $noun $phrases."
  - "{can|could} you {book|arrange|get me|sort out} a $noun $phrases?"
  - "{i|we} need a $noun booked $phrases."
  - "i'd like to {book|order} a $noun $phrases."
  - "$noun booking $phrases{ please| pls}."
  - "{can|could} {i|we} get a $noun $phrases please?"
repeat:
  - "{please |}make {that|the} same booking {again|once more}."
  - "{can|could} you book {exactly |}the same {thing |}again?"
  - "book that again{ please|}, same details."
  - "i'd like to repeat that booking."
  - "same booking one more time please."
ask ref:
  - "what's {the|my} {booking |}reference{ number| again|}?"
  - "{can|could} i {have|get} the {confirmation|reference} {number|code}?"
  - "{ref|reference} number{ please| pls}?"
  - "remind me of the booking {ref|reference}."
  - "is there a reference for that booking?"
change:
  - "{can|could} you {change|amend|update} {the|my} booking so it's $phrases?"
  - "{i need|i'd like} to change {the|my} {booking|reservation}, $phrases{ instead|}."
  - "plans have changed, {can you |please }make the booking $phrases{ instead|}."
  - "{change|update} the {booking|reservation}: $phrases."
  - "sorry to be a pain, could that booking be $phrases instead?"
  - "any chance of {changing|switching} it to be $phrases?"
change what:
  - "{i need|i'd like|i want} to {change|amend} {my|the|that} {booking|reservation}."
  - "{can|could} i {make a change to|edit} {my|the} booking?"
  - "something's come up, the booking needs changing."
  - "change {my |}booking{ please|}."
  - "is it too late to alter the reservation?"
cancel:
  - "{please |actually, |}cancel {that|it|that booking}."
  - "{can|could} you cancel {that|the} {booking|reservation}?"
  - "{sorry, |}{plans fell through|i can't make it after all}, please cancel."
  - "i {need|want|have} to cancel{ that| it|}."
  - "{scrap|call off} that booking{ please|}."
  - "on second thoughts i don't want it, cancel the booking."
cancel that:
  - "{please |}cancel {the|my} $domain{ booking| reservation|}."
  - "{can|could} you cancel {the|my|our} $domain {booking|reservation}?"
  - "{i|we} won't be needing the $domain after all, please cancel it."
  - "i {need|want} to {cancel|call off} the $domain booking."
  - "the $domain booking needs cancelling{, sorry|}."
cancel named:
  - "{please |}cancel {my|the|our} {booking|reservation} {at|for|with} $name."
  - "{can|could} you cancel $name{ for me|}?"
  - "we can't make it to $name, please cancel."
  - "i {need|want} to {cancel|call off} the $name booking."
  - "cancel $name{ pls|}"
morning:
  - "{in the |}morning{ please|}."
  - "am"
  - "i {mean|meant} {in the morning|am}."
  - "{oh|sorry}, the morning."
  - "that's a.m."
evening:
  - "pm{ please|}"
  - "{in the |}evening{ please|}."
  - "i {mean|meant} {in the evening|pm}."
  - "{oh|sorry}, pm."
  - "that's p.m."

# Questions and links between domains
ask for:
  - "{can|could} {i get|i have|you give me|you send me} the $what{ please|}?"
  - "what's the $what?"
  - "{i need|i'd like to know|i'll need} the $what."
  - "$what{ please| pls|}?"
  - "do you {have|know|happen to have} the $what?"
  - "{just |}let me know the $what{ please|}."
  - "{tell|give} me the $what."
ask for named:
  - "{can|could} {i get|you give me|you tell me} the $what {for|of} $it?"
  - "what's the $what {for|of} $it?"
  - "{i need|i'd like} the $what for $it{ please|}."
  - "$what for $it{ please|}?"
  - "about $it, do you {have|know} the $what?"
the same:
  - "{for |with |}the same $labels as {the|my} $other{ booking|}"
  - "same $labels as {for |}the $other"
  - "{using|keeping} the same $labels as {the|my|our} $other"
in time:
  - "{arriving|getting there} in time for {the|my|our} $other {booking|reservation}"
  - "to get {me|us} there by the time of the $other booking"
  - "in time for the $other {booking|reservation}"

# Slots of any domain
after: ["$phrase"]
after yesno: ["with $label", "that {has|offers} $label"]
after min time: ["with a $label of $v or later", "with a $label no earlier than $v"]
after max time: ["with a $label of $v or earlier", "with a $label no later than $v"]
after min number: ["with a $label no lower than $v", "where the $label is at least $v"]
after max number: ["with a $label no higher than $v", "where the $label is at most $v"]
after max price: ["that costs {less than|no more than} $v", "with a $label below $v"]
after adjective: ["that happens to be $label", ", $label if you can"]
after customer: [", put it under the name $v,", ", the name's $v,", "with the name $v"]
after contact: [", you can {ring|text} me on $v,", "with contact number $v", ", telephone: $v,"]
before category: ["$v"]
before adjective: ["$label"]
question adjective: ["would you say $it is $label?", "is $it $label at all?"]
fact: ["$label"]
question:
  - "what's the $label {for|of} $it?"
  - "{can|could} you tell me the $label {for|of} $it?"
  - "do you know what $label $it has?"
question yesno:
  - "does $it {have|offer|come with} $label?"
  - "is there $label at $it?"
  - "do you know {if|whether} $it has $label?"
same: ["$label"]

# Wishes
after area: ["in the $v", "in the $v", "{somewhere|located|over} in the $v", "{around|in} the $v area"]
terse area: ["$v", "{in |}the $v"]
after area centre:
  - "in the middle of town"
  - "{right |}in the {city|town} centre"
  - "in the heart of {town|the city}"
before food: ["$v"]
after food:
  - "{serving|that serves|that does} $v{ food|}"
  - "with $v {food|cuisine}"
  - "{doing|offering} $v food"
terse food: ["$v", "$v {food|cuisine}"]
before pricerange: ["$v"]
after pricerange: ["in the $v {price range|price bracket|range}", "with $v prices", "that's $v{ in price|}"]
terse pricerange: ["$v", "$v {price range|prices}", "something $v"]
after pricerange cheap:
  - "that doesn't cost much"
  - "on the cheap side"
  - "with low prices"
  - "that won't break the bank"
after pricerange moderate: ["that's {mid priced|mid-range}", "with middle of the road prices"]
after pricerange expensive: ["at the {pricey|expensive} end", "that's {upmarket|high end}"]
after type: ["{that's|which is} a $v", "of the $v {kind|type}"]
terse type: ["$v", "a $v"]
before stars: ["$v star", "$v-star"]
after stars: ["with $v stars", "rated $v stars", "{with|that has} a $v star rating"]
terse stars: ["$v {stars|star}"]
after parking:
  - "with {free |}parking"
  - "that {has|offers|includes} parking"
  - "with somewhere to park"
  - "where i can park"
terse parking: ["{with|needs} parking", "parking {included|needed}"]
after internet:
  - "with {free |}{wifi|internet}"
  - "that {has|offers|includes} {wifi|wi-fi|internet}"
  - "with internet access"
terse internet: ["{with|needs} {wifi|internet}", "wifi {included|needed}"]

# Details of a booking or a journey
after day: ["on $v", "on $v", "for $v"]
after day hotel: ["{from|starting} $v", "{checking in|arriving} {on |}$v", "starting on $v"]
terse day: ["$v", "$v", "on $v"]
after time: ["at $v"]
terse time: ["$v", "at $v"]
after people: ["for $v people", "for $v people", "for $v", "for a {party|group} of $v"]
after people train: ["for $v {people|passengers}", "for $v people", "{for|with} $v {tickets|seats}"]
after people hotel: ["for $v {people|guests}", "for $v people", "for a {party|group} of $v"]
terse people: ["$v people", "{party|group} of $v", "for $v"]
terse people train: ["$v {tickets|people|seats}"]
after people 1: ["{just for|for just} me", "for {myself only|one person}", "for me on my own"]
after people 2: ["for {the two|both} of us", "for me and {my partner|my wife|my husband|a friend}"]
after stay: ["for $v nights", "staying {for |}$v nights", "for a $v night stay"]
terse stay: ["$v nights"]
after stay 1: ["for {a single|just the one} night"]
after stay 7: ["for a week"]
after departure: ["from $v", "from $v", "{leaving|departing|starting} from $v"]
after departure taxi: ["from $v", "from $v", "{picking up|with pickup|collecting me} {at|from} $v"]
terse departure: ["from $v"]
after destination: ["to $v", "to $v", "{going|heading} to $v"]
after destination taxi: ["to $v", "{going|over} to $v", "dropping {me |}off at $v"]
terse destination: ["to $v"]
after leave: ["leaving at $v", "{to leave|setting off} at $v", "with {a |}pickup at $v"]
terse leave: ["{leave|leaving|pickup} at $v"]
after arrive: ["arriving by $v", "{to get|getting} there by $v", "to {arrive|be there} by $v"]
terse arrive: ["{arrive|arriving|there} by $v"]
after min time train:
  - "{leaving|departing} after $v"
  - "that {leaves|goes} {any time |}after $v"
  - "leaving no earlier than $v"
  - "leaving $v or later"
terse min time train: ["{leave|leaving|depart} after $v", "leaving $v onwards"]
after max time train:
  - "arriving {by|before} $v"
  - "that gets {in|there} by $v"
  - "arriving no later than $v"
  - "getting in by $v at the latest"
terse max time train: ["{arrive|arriving|get in|there} by $v"]
same day: ["day", "date"]
same people: ["number of people", "{group|party} size", "headcount"]
same stay: ["number of nights", "length of stay"]

# Facts
fact area: ["area", "part of town"]
fact food: ["cuisine", "{type|kind} of food"]
fact pricerange: ["price range", "price {bracket|level}"]
fact type: ["type", "{type|kind} of place"]
fact stars: ["star rating", "number of stars"]
fact parking: ["parking"]
fact internet: ["wifi", "internet"]
fact day: ["day", "date"]
fact time: ["time"]
fact people: ["number of people"]
fact stay: ["number of nights"]
fact departure: ["starting point"]
fact destination: ["destination"]
fact leave: ["departure time", "leaving time"]
fact arrive: ["arrival time"]
fact phone: ["phone number", "phone number", "{contact|telephone} number", "phone"]
fact postcode: ["postcode", "postcode", "{post|postal|zip} code"]
fact address: ["address", "address", "{street|full} address"]
fact fee: ["{entrance|entry} fee", "admission {price|charge}"]
fact hours: ["opening {hours|times}"]
fact price: ["price", "cost"]
fact price train: ["{ticket |}price", "fare"]
fact duration: ["duration"]
fact duration train: ["{journey|travel} time", "duration"]
fact car: ["{type|kind|make} of car", "car type"]
fact id train: ["train {number|id}"]
question area: ["{what|which} {area|part of town} is $it in?", "which side of town is $it on?"]
question food: ["what {kind|sort|type} of food does $it {serve|do}?", "what cuisine is $it?"]
question pricerange: ["what price range is $it{ in|}?", "how {pricey|expensive} is $it?"]
question type: ["what {kind|sort|type} of place is $it?", "what type is $it?"]
question stars: ["how many stars {does $it have|has $it got}?", "what's the star rating {of|for} $it?"]
question parking: ["does $it have {free |any |}parking?", "can i park at $it?", "is there parking at $it?"]
question internet:
  - "does $it have {wifi|internet}?"
  - "{is there|can i get} wifi at $it?"
  - "has $it got internet access?"
question day train: ["{what|which} day does $it run?"]
question departure: ["where does $it {leave|start} from?"]
question destination: ["where {does $it go|is $it going} to?"]
question leave: ["{when|what time} does $it {leave|depart|set off}?"]
question arrive: ["{when|what time} {is $it due in|will $it be arriving}?"]
question phone:
  - "what's the {phone|contact} number for $it?"
  - "what number {do|can} i {call|ring} for $it?"
  - "{got|is there} a phone number for $it?"
question postcode:
  - "what's the {postcode|post code} {for|of} $it?"
  - "{what|which} postcode is $it in?"
  - "got a postcode for $it?"
question address:
  - "what's the address {for|of} $it?"
  - "what address is $it at?"
  - "{got|do you have} an address for $it?"
question fee:
  - "how much is {entry|admission} {to|for} $it?"
  - "what does $it {cost|charge} to get in?"
  - "does $it have an entrance fee?"
question hours: ["when is $it open?", "what {hours|times} is $it open?", "when does $it open and close?"]
question price: ["how much {is $it|does $it cost}?", "what {will|would} $it cost{ me|}?"]
question duration: ["how long does $it take?", "what's the duration of $it?"]
question car: ["what {kind|sort|make} of car {is $it|will $it be}?", "what car should i look out for?"]
question id train: ["what's the train {number|id} for $it?"]
