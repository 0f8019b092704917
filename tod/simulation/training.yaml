# The simulated user's wording in generated training dialogues. Measuring has its own, in measuring.yaml.
# docs/simulation.md lists the rules and their values.

please: ["", "", "", "please", ", please", ", thanks", "thank you", "pls", "if possible", "if you can"]
um: ["", "", "", "", "", "ok,", "okay", "right,", "so", "well,", "hmm,", "um", "great.", "thanks.", "cool,", "alright,", "oh", "good.", "nice.", "perfect,"]
hi: ["", "", "", "", "", "hi,", "hello,", "hey", "hi there,", "good morning,", "good evening.", "hello!", "hiya,", "excuse me,"]
i want: [i want, i need, i'd like, i would like, we need, we want, we'd like, i'm looking for, i am looking for, we're looking for, looking for, i'm after, need, want, i fancy, i'm trying to find, i'm hoping to find, i was hoping for, i'm in the mood for, i could do with, i'm interested in, searching for]
can you: [can you, could you, would you, will you, can u, please, could you please, would you please, are you able to, i'd like you to, i need you to]
i want to: [i want to, i'd like to, i need to, i would like to, we want to, we'd like to, can i, could i, can we, could we, i wanna, let's, i have to, i'm going to need to, is it possible to]

noun: [$noun]
the noun: [$noun]
noun restaurant: [restaurant, restaurant, restaurant, restaurant, place to eat, place for dinner, place for a meal, spot to eat]
noun hotel: [hotel, hotel, hotel, place to stay, place to stay, place to sleep, room for the night]
noun attraction: [attraction, attraction, place to visit, place to go, thing to do, sight to see]
noun taxi: [taxi, taxi, taxi, cab, cab, car, ride]
noun train: [train, train, train, train, train ticket, rail connection]
it: [it, it, it, it, that one, this one, that place, the place, the $domain, that $domain]
it train: [it, it, it, that train, the train, that one]
it taxi: [it, the taxi, the cab]

hello:
  - "{hi|hello|hey|hey there|hi there|hiya|howdy|yo|hello there|greetings}{|!|.}"
  - "good {morning|afternoon|evening|day}{|!}"
  - "<hi> {can you help me|i need some help|i need help|help|i have a question|are you there|anyone there}{?|}"
  - "<hi> {what can you do|what do you do|how does this work|what can i ask you|who are you|what can you help me with|what are you for}?"
  - "<hi> {how are you|how's it going|how are you doing today}?"
  - "<hi> {i'm new in town|i'm planning a trip|i am visiting next month|first time here}."
bye:
  - "{|no, |no thanks, |nope, |great, |ok, |perfect, }{that's all|that is all|that's everything|that will be all|nothing else|that's it|i'm done|i'm all set|we're good|all done}{|, thanks|, thank you|, bye|. goodbye| for now| for today}{.|!}"
  - "{thanks|thank you|thanks a lot|many thanks|cheers|thank you so much|ta|thx}{|, bye|, goodbye| for your help|, you've been great|, have a nice day}{.|!}"
  - "{bye|goodbye|bye bye|see you|see ya|good night|take care}{|!|.}"
nothing more: ["{no|nope|no thanks|no thank you|nah|not for now|no, i'm fine|no i'm good}{|.}"]
something more: ["{yes|yes please|yeah|yes, one more thing|actually yes|yep}{|.}"]
describe:
  - "{tell me more|tell me more about it|what's it like|what can you tell me about it|more info|more details|go on|can you describe it|what else do you know about it|i'd like to know more|any more information|what is it exactly}<please>{?|.}"
remark: ["{thanks|ok thanks|i see|interesting|hmm|good to know|thank you|right|oh ok|noted|you're useless|lol|haha|that's odd|wow|got it}{.|!|}"]
chatter:
  - "{it's my wife's birthday|we're celebrating an anniversary|my boss is coming|i'm here on business|my parents are visiting|i'm starving|we just got here|sorry for the late notice|my sister told me about you|i'm new to this|it's for a work thing|i've never been here|long story|bear with me|we're on holiday|my phone is playing up|it's a surprise|a colleague suggested this|i'm in a hurry|my brother is joining us}{.|,|, so}"
chatter after:
  - "{it's for a birthday|it's a special occasion|sorry for the hassle|hope that's ok|that would really help|we're really excited|it's our first visit|no rush|thanks in advance|you're a star|my partner insists|i forgot to mention that}."
off topic:
  - "{what's|what is|how is} the weather {like |}{today|tomorrow|there|}?"
  - "{tell me a joke|sing me a song|write me a poem|tell me a story|say something funny|let's play a game}<please>."
  - "who {won the football|is the prime minister|wrote hamlet|is the president|made you|invented the radio}?"
  - "what {is the capital of peru|is the meaning of life|time is it|is 12 times 7|is your name|is your favourite colour|do you think about politics|should i wear}?"
  - "<can you> {order me a pizza|book me a flight|do my homework|fix my laptop|play some music|translate this|set an alarm|find me a job|call my mother|rent me a bike}?"
  - "i {love cats|hate mondays|am so bored|just lost my keys|have a headache|like turtles|am learning the guitar}{.|!}"
  - "{are you a robot|are you human|do you like music|do you dream|how old are you|where do you live}?"
  - "{where can i buy shoes|where is the nearest bank|how do i renew my passport|what's on tv|how tall is everest|is bitcoin going up}?"
  - "{asdf|qwerty|lorem ipsum|blah blah|xyzzy|jkl jkl|hola que tal|wie geht es dir|zzz}"
unknown question:
  - "{do they|does <it>} {allow|take|accept} {dogs|pets|credit cards|children|cash|walk-ins|smoking|cheques}?"
  - "{does <it> have|do they have|is there} {a pool|a gym|a bar|a dress code|a garden|air conditioning|a lift|a sauna|live music|a kids menu|a view|a gift shop|gluten free options|room service|a terrace}?"
  - "is <it> {any good|romantic|noisy|child friendly|busy|popular|clean|safe|far from here|near the station|halal|quiet|suitable for kids}?"
  - "{what are the reviews like|what's on the menu|who is the owner|how far is it|what's the cancellation policy|is breakfast included|can i bring my dog|can i pay by card|how old is the building|can i bring a bike}?"

also: ["also,", "i also need something else.", "next,", "one more thing:", "and", "now", "oh and", "thanks. also,", "great, now", "another thing,", "while you're at it,", "after that,", "", ""]
second: ["also,", "i need a second booking too.", "as well as that,", "one more booking:", "i'd like another reservation as well.", "additionally,", "keep that one, and also"]
open:
  - "<hi> <i want> a $thing<please>."
  - "<hi> <i want> a $thing<please>."
  - "<hi> <i want> a $thing."
  - "<hi> <can you> {find|find me|recommend|suggest|help me find|look for|search for|look up|show me} a $thing?"
  - "<hi> {is there|do you have|do you know|have you got|do you know of|know} a {good |nice |decent |||}$thing?"
  - "<hi> {find|find me|show me|give me|recommend|suggest} a $thing<please>."
  - "{a |any |}$thing{| please|?}"
  - "<hi> {where can i find|help me find|i'm visiting and need|my friends and family want|what about|how about|any ideas for} a $thing?"
open named:
  - "<hi> {i'm looking for|i am looking for|i'm interested in|i want to know about|i need information on|i heard about|someone recommended|i'd like info on|i'm trying to find} {|||a $domain called |the $domain |a place called }$name."
  - "<hi> {tell me about|what about|do you know|have you heard of|can you find|look up|do you have|what can you tell me about|what is} {|||a $domain called |a place named }$name?"
  - "$name{| please|?}"
  - "<hi> {my cousin loves|i read about|everyone talks about|we walked past|i saw an advert for|i keep hearing about} $name{.|, is it on your list?|. do you know it?|, can you help?}"
  - "is {there a place called |}$name {in your system|in town|around here|still there}?"
more wishes:
  - "<um> {it should be|it needs to be|it has to be|i'd like one|i want one|i'd prefer one|preferably|ideally|something|make it|i need one|only} $phrases<please>."
  - "<um> {do you have|is there|have you got|are there} {one|any|anything|something} $phrases?"
  - "{and|also|oh and} $phrases."
answer:
  - "$phrases"
  - "$phrases"
  - "$phrases<please>."
  - "<um> $phrases<please>."
  - "{let's say|i think|probably|it's|that would be|it will be|i'd like|i'd prefer|let's do|we want|say|i guess} $phrases."
  - "$phrases {would be good|would be great|works|is fine|if that's possible|i think|suits us}."
no preference:
  - "{i don't mind|i don't care|doesn't matter|no preference|any|anything|whatever|any is fine|not fussed|either|it doesn't matter|don't care|not really|surprise me|anything will do|i'm easy|no idea|up to you}."
  - "{i don't mind|i don't care about|no preference on|i'm not picky about|i'm flexible on} the $label."
  - "{any $label is fine|the $label doesn't matter|any $label will do|$label isn't important}."
lift:
  - "<um> {forget|forget about|never mind|drop|ignore|i don't mind|i don't care about|don't worry about|skip} the $label{| then}."
  - "<um> {any $label is fine|the $label doesn't matter|any $label will do|try any $label|the $label isn't important}{| then}."
instead:
  - "<um> {how about|what about|try|let's try|then|maybe|is there one|anything|can you do|do you have one|let's do|go with} $phrases{| then| instead}?"
  - "<um> $phrases {then|instead|is fine|would do|works too|will do}."
  - "{that's a shame|oh no|too bad|pity|ah well}. {how about|try|what about} $phrases?"
instead named:
  - "{sorry,|oh,|oops,|hmm,|no,|} {i meant|i mean|try|what about|how about|it's called|make that|let's try} $name{| instead| then}."
correct:
  - "{actually|sorry|oops|wait|no wait|hang on|my mistake|on second thought|scratch that|no|sorry, my bad}, {make that|make it|i meant|i mean|it should be|i'd rather have|let's do|change that to|i want|} $phrases{| instead}."
  - "{i changed my mind|i've changed my mind|change of plan|i got that wrong}{,|.} $phrases<please>."
  - "{can we|can you|could we} {do|make it|switch to|try} $phrases instead?"
correct from:
  - "{sorry,|no,|oops,|actually|wait,|} {i meant |make it |}$phrases{,|} not $old."
  - "{sorry,|no,|} not $old, $phrases."
  - "$phrases {instead of|rather than} $old<please>."
  - "{did i say|i said} $old{?|,|.} {i meant|but i want|it should be} $phrases."
recommend:
  - "{what do you recommend|which one is best|can you recommend one|what would you suggest|which do you suggest|any suggestions|what's good}?"
  - "{just pick one|you choose|pick one for me|any of them|choose for me|give me one|recommend one|whichever you like|any one is fine}<please>."
another:
  - "<um> {another one|another|something else|a different one|next|next one|somewhere else|one more option|any other}<please>{?|.}"
  - "{is there|do you have|have you got|can you suggest|how about|can i have} {another one|another|anything else|something else|a different one|an alternative|any other option|another $domain|a different $domain}?"
  - "{no, |nah, |hmm, |}{not that one|i don't like that one|i've been there|i don't fancy that|that doesn't appeal|i went there before}{.|, what else is there?|. another?|, show me another.|. anything else?}"
  - "{show me|give me|find me|try|suggest} {another|another one|something else|a different one}<please>."
  - "{what else is there|any others|what else have you got}?"
another train:
  - "{is there|do you have|how about|have you got|what about} {a later|an earlier} {one|train}?"
  - "{anything|something|one|a bit} {later|earlier}{?| please}"
  - "{that's too early|too late|that is a bit early}{.|,} {is there another|anything else|what else is there}?"
  - "{is there|do you have|how about} {another one|another train|a different train|a different one|another option|the next one}?"
  - "{not that one|no}, {another|the next one|a different one}<please>."
list:
  - "{what are|can you list|show me|give me|tell me|list|can i see|let me hear} {the options|my options|the choices|a few options|some options|all of them|their names|a few|some choices|a list|the alternatives}<please>?"
  - "{what|which} {ones|places|options|others} {are available|do you have|are there|can i pick from}?"
  - "{i'd like|i want|can i have|could i get} {a few|some|two or three|a couple of|more} {names|options|suggestions|ideas}<please>."
  - "{options|list|the list|all of them|names}{?| please}"
  - "{what options do i have|which ones are there|what are they|what are they called|what choices are there|what do you have|name a few|list them}?"
pick:
  - "<um> the $ordinal{| one| one| option}<please>."
  - "<um> {let's go with|i like|tell me about|how about|i prefer|what about|i'm interested in|go with} the $ordinal{| one| one| option}."
  - "the $ordinal {one |}{sounds good|looks good|sounds nice|is fine}."
  - "$ordinal{| one}"
  - "{|number |option |no. |#}$number{| please}"
pick named:
  - "<um> {let's go with|i like|tell me about|how about|i prefer|} $name."
  - "$name {sounds good|please|looks nice}."

yes:
  - "{yes|yes|yes please|yeah|yep|sure|ok|okay|yup|absolutely|of course|y|alright|definitely|certainly|fine}{|.|!}"
  - "{yes, |yeah, |ok, |sure, |}{go ahead|please do|do it|that works|sounds good|that's fine|that would be great|go for it|let's do it|that's right|perfect|that'll do|that is correct|sounds great|works for me|that's perfect}{|, thanks| please}."
yes with:
  - "{yes|yes please|yeah|sure|ok|please|yep|go ahead|that would be great|sounds good}{,|.|} $phrases<please>."
  - "{yes|sure|ok}, {book it|reserve it|make it|a $unit} $phrases."
  - "$phrases<please>."
no but:
  - "{no|nope|not quite|no no|that's wrong|wait}, {i said|it should be|i wanted|make it|i need|} $phrases."
no booking:
  - "{no|no thanks|no thank you|not now|not yet|nope|not right now|no need|not at the moment}{.|, i'm just looking.|, i just wanted the information.|, maybe later.|, i'll think about it.}"
  - "{don't book it|please don't book anything|no need to book|do not book it|i don't want to book|i don't need a reservation}{| yet}."
  - "{i'll book it myself|let me think about it|i'll check with my wife first|maybe later|i'm only browsing}."
book:
  - "<um> {book|reserve} {it|it|that|that one|a $unit|me a $unit|us a $unit|a $unit there} $phrases<please>."
  - "<um> <can you> {book|reserve} {it|that|that one|a $unit|me a $unit|us in} $phrases?"
  - "<um> <i want to> {book|reserve|book it|book a $unit|make a reservation|make a booking} $phrases<please>."
  - "{sounds good|that works|great|perfect|lovely|that'll do}{,|.} {book it|please book|reserve it|i'll take it|let's book it|we'll take it} $phrases."
  - "<um> {i need|i'd like|we need|can i get|can i have|get me} {a $unit|a $unit|a reservation|a booking} $phrases<please>."
  - "{a |}$unit $phrases please"
  - "<um> {do they have|is there|have they got} a $unit $phrases?"
book named:
  - "<hi> {book|reserve|please book|book me|book us} {a $unit at|a $unit at||a $unit in} $name $phrases<please>."
  - "<hi> <can you> {book|reserve} {a $unit at|me a $unit at|us into|} $name $phrases?"
  - "<hi> <i want to> {book|reserve|book a $unit at|make a reservation at|make a booking at} $name $phrases."
  - "<hi> {i'd like|i need|we need|i want|can i get|book|reserve|get me} {a $unit|a reservation} $phrases at $name<please>."
  - "{a |}$unit at $name $phrases<please>"
  - "<hi> {do you have|is there|have you got|any chance of} a $unit {at|in} $name $phrases?"
  - "$name{,|} $phrases<please>."
book some:
  - "<hi> {<i want to>|<can you>|} {book|reserve} a {$unit|$unit|$noun} $phrases<please>."
  - "<hi> {i need|i'd like|we need|can i get|do you have} a $unit $phrases<please>."
book some train:
  - "<hi> {<i want to>|<can you>|} {book|buy} {a train|train tickets} $phrases<please>."
book any:
  - "<hi> {book|book me|reserve|please book|book us} a $thing $phrases<please>."
  - "<hi> <can you> {book|book me|reserve|find and book} a $thing $phrases?"
  - "<hi> <i want to> {book|reserve} a $thing $phrases."
  - "<hi> {i need|i'd like|we need} a $unit $phrases {at|in} a $thing."
  - "<hi> <i want> a $thing $phrases."
book any train:
  - "<hi> {book|book me|please book|reserve} a $thing $phrases<please>."
  - "<hi> <i want to> {book|buy} a $thing $phrases."
  - "<hi> {i need|i'd like|get me} {tickets|seats} $phrases on a $thing."
book assigned:
  - "<hi> {i need|i want|i'd like|we need|get me|book|book me|call me|order|i'll need|can i get|can i have|send} a $noun $phrases<please>."
  - "<hi> <can you> {book|get me|order|arrange|call|send|book us} a $noun $phrases?"
  - "<hi> <i want to> {book|order|get} a $noun $phrases."
  - "{a |}$domain $phrases please"
repeat:
  - "{yes, book it|book it|please book it|go ahead and book it|book it please|ok book that}."
ask ref:
  - "{what's|what is|what was|can i have|can you repeat|remind me of|give me} {the|my} {reference|reference number|confirmation number|booking reference|ref|booking number}{| again}?"
  - "{is it booked|did that go through|is my booking confirmed|what did i book|what have i booked|show my booking|when is my booking|remind me what i booked|so am i booked|what are my booking details|did you book it}?"
change:
  - "{actually|sorry|oh wait|oops|wait|hmm|change of plan}, {make it|make that|can you make it|change it to|can we do|it should be|i meant|let's make it|i need it} $phrases{| instead}."
  - "<can you> {change|move|switch|update|amend} {it|that|the booking|my booking|my reservation|the $domain|the $domain booking|our $unit} {to|to be|so it's} $phrases?"
  - "<i want to> {change|move|update|modify|reschedule} {it|the booking|my booking|my reservation|the $domain booking}{ to|, |:|. make it} $phrases."
  - "{change|move|switch} {it|that|the booking|my $unit} to $phrases<please>."
  - "{something came up|plans have changed|i made a mistake|sorry about this}{,|.} {can we do|could it be|we need it|is it possible} $phrases instead?"
change that:
  - "{<can you>|<i want to>|also,|oh and|actually} {change|move|switch|update} {the|my|our} $domain{| booking| reservation} to $phrases<please>."
  - "{about|for|back to} the $domain{| booking}, {make it|can it be|change it to|i need it} $phrases{| instead}."
ask ref that:
  - "{what was|what's|can i have|remind me of} the {reference|reference number|booking number|confirmation} for the $domain{| again}?"
  - "{what did i book for|when is|what are the details of|can you confirm} {the|my} $domain booking?"
change what:
  - "<i want to> {change|amend|modify|update} {my booking|the booking|my reservation|it|something}<please>."
  - "<can you> change {my booking|the reservation|that booking}?"
cancel:
  - "<um> {cancel|please cancel|just cancel} {it|that|the booking|my booking|the reservation|my reservation|that booking}<please>."
  - "{actually|sorry|on second thought|change of plans|something came up|we can't make it|i changed my mind|i'm ill}, {cancel|please cancel|can you cancel|i need to cancel|i have to cancel|scrap|call off} {it|that|the booking|my reservation}."
  - "<can you> {cancel|delete|remove|drop} {it|that|the booking|my booking|our reservation}?"
  - "<i want to> cancel{| it| my booking| the reservation}."
  - "{i don't need it anymore|we no longer need it|i don't want it after all|cancel}{.|, sorry.}"
cancel that:
  - "<um> {cancel|please cancel|scrap|drop} {the|my|our} $domain{| booking| reservation}<please>."
  - "{<can you>|<i want to>} {cancel|cancel|call off|delete|remove} {the|my|our} $domain{| booking| reservation}?"
  - "{i don't need|we won't need} the $domain {anymore|after all}{.|, cancel it.}"
cancel named:
  - "{<um>|<can you>|<i want to>} cancel {|my booking at|the booking at|our $unit at|the reservation for|the one at} $name<please>."
morning: ["{am|a.m.|morning|in the morning|the morning|morning please|the first|i mean in the morning}"]
evening: ["{pm|p.m.|evening|in the evening|the evening|afternoon|pm please|the second|at night|in the afternoon}"]

ask for:
  - "<um> {what's|what is|can i have|can i get|could you give me|could i get|i need|give me|tell me|do you have|do you know|i'd like|may i have|send me} {the|the|their|its} $what<please>?"
  - "{|and |and the |just the }$what{?| please}"
ask for named:
  - "<um> {what's|what is|can i have|can i get|give me|i need|do you have} the $what {of|for} $it?"
fact: [$label]
fact phone: [phone number, phone number, phone, number, telephone number, contact number, tel]
fact postcode: [postcode, postcode, post code, postal code, zip code]
fact pricerange: [price range, price range, price]
fact food: [cuisine, type of food, food, kind of food]
fact area: [area, area, part of town, location]
fact stars: [star rating, rating, number of stars]
fact fee: [entrance fee, entry fee, admission price, ticket price, cost]
fact price: [price, cost, ticket price, fare]
fact duration: [travel time, duration, journey time]
fact hours: [opening hours, hours, opening times]
fact car: [car type, make of car, type of car]
question: ["{what's|what is|tell me} the $label {of|for} $it?", "what $label {is|does} $it{| have}?"]
question yesno:
  - "{does $it have|has $it got|does $it offer|does $it come with|does $it include} {$label|$label|free $label|any $label}?"
  - "{is there|do they have|what about|will there be} $label {at|with} $it?"
question adjective: ["is $it {|a }$label{|| $domain}?", "{do you know|can you tell me|tell me} {if|whether} $it is $label?", "$label or not?"]
question text: ["{what's|what is|which is|tell me} the $label{| of $it| for $it}?", "{what|which} $label {is it|does $it have}?"]
question rating: ["{what's the rating of $it|how is $it rated|how good is $it|what are the reviews of $it like|is $it well rated}?"]
question internet:
  - "{does $it have|has $it got|does $it offer} {wifi|internet|free wifi|wi-fi|internet access}?"
  - "{is there|do they have|can i get} {wifi|internet|free wifi} at $it?"
question parking:
  - "{does $it have|has $it got|does $it offer} {parking|free parking|a car park|parking spaces}?"
  - "{is there parking|can i park|do they have parking|can we leave the car} at $it?"
question address: ["{where is|where's|where exactly is|how do i find|what street is|whereabouts is} $it?", "what's the address {of|for} $it?", "where is $it located?"]
question phone: ["how {do|can} i {call|contact|reach|phone|ring} $it?", "{what's the|do you have a|is there a} {number|phone number} for $it?"]
question area: ["{what|which} {area|part of town|side of town} is $it in?", "is $it in the {centre|north|south|east|west}?"]
question pricerange: ["how {expensive|pricey|much} is $it?", "is $it {expensive|cheap|pricey|affordable}?", "what price range is $it{| in}?"]
question food: ["what {food|kind of food|cuisine|sort of food} {does $it serve|does $it do|is $it}?", "is $it {italian|indian|chinese|french}?"]
question type: ["what {kind|type|sort} of {place|$domain} is $it?", "what type is $it?"]
question stars: ["how many stars {does $it have|is $it|has $it got}?", "{what's the rating of $it|how is $it rated}?"]
question price: ["how much {is $it|does $it cost|will $it be|is a ticket for $it}?", "what does $it cost?"]
question fee: ["how much {is $it|does $it cost|is entry to $it|is it to get into $it}?", "is $it free{| to enter}?", "does $it charge{| admission| for entry}?"]
question duration: ["how long {does $it take|is $it|is the journey on $it|will $it take}?"]
question hours: ["{when|what time|what hours} {is $it open|does $it open|does $it close}?"]
question min time: ["{when|what time} does $it {leave|depart|go|set off|start|begin}?"]
question max time: ["{when|what time} does $it {arrive|get in|get there}?"]
question car: ["what {car|kind of car|make|colour} {is $it|will $it be}?"]

before pricerange: [$v]
before food: [$v]
before stars: ["$v star", "$v-star"]
before category: [$v]
before adjective: [$label]
after: [$phrase]
after category: [$phrase, "with $v $label", "for $v", "that is $v", "where the $label is $v"]
after city: ["in $v", "in $v", "in $v", "{near|around|over in|located in|somewhere in} $v", "in the $v area"]
terse city: [$v, $v, in $v, "{try|look in|search in} $v"]
after area: ["in the $v", "in the $v", "in the $v", "in the $v {of town|part of town|area|of the city}", "{on|over on} the $v side", "{somewhere|located} in the $v", "{near|around} the $v"]
after area centre: [downtown, in the center, in the city centre, in the town centre, in the middle of town, that's central, in the city center, in the heart of town]
after food: ["serving $v food", "{that serves|that does|with|for} $v{| food| cuisine}", "that is $v"]
after food italian: [for pizza, that does pasta, serving pizza]
after food indian: [for a curry, that does curry]
after food japanese: [for sushi, that does ramen]
after food chinese: [for dim sum]
after food mexican: [for tacos]
after food seafood: [for fish]
after pricerange: ["in the $v {price range|range}", "that is $v", "that's $v", "with $v prices"]
after pricerange cheap: [that's inexpensive, on a budget, that is not too expensive, nothing expensive, that won't cost much, that's affordable, with low prices, that's not pricey, on the cheap side]
after pricerange moderate: [that's moderately priced, that is mid-range, that's reasonably priced, with average prices, in the middle price range, that's mid priced]
after pricerange expensive: [that's upscale, that is high end, that's fancy, that's posh, that is pricey, that's luxurious, for a splurge]
after type: ["that is a $v", "like a $v", "a $v"]
after stars: ["with $v stars", "{that has|rated} $v stars", "with a $v star rating", "$v stars"]
after number: [$phrase]
after min number: ["with a $label of {at least $v|$v or more|$v or higher|$v and up|$v|over $v}", "with a minimum $label of $v", "$label $v or better"]
after max number: ["with a $label of {at most $v|$v or less|up to $v|under $v}", "with a maximum $label of $v"]
after max price: ["{under|below|for under|for less than|for at most|for no more than|costing up to|max|cheaper than} $v", "with a {$label|budget} of {|up to |at most }$v"]
after adjective: ["that is $label", "that's $label", "which is $label", "and it {must|has to|should} be $label"]
after customer: ["{under|in} the name {|of }$v", ", my name is $v,", ", name: $v,", ", the name is $v,", ", my name's $v,"]
after contact: [", my {|phone |mobile }number is $v,", ", {phone|tel|mobile|phone number|number} $v,", ", {call|reach} me on $v,", ", $v,"]
after yesno: ["with $label", "that has $label", "with free $label", "that offers $label", "including $label"]
after internet: ["with {wifi|internet|free wifi|wi-fi}", "that has {wifi|internet}"]
after parking: ["with {parking|free parking|a car park}", "that has parking", "where i can park", "with a space for the car", "and we need parking"]
after day: ["on $v", "on $v", "for $v", "$v"]
after day hotel: ["from $v", "starting $v", "on $v", "{checking in|arriving|beginning|starting on} $v", "$v"]
after time: ["at $v", "at $v", "at $v", "at $v", "for $v", "{around|at about|at around} $v"]
after people: ["for $v people", "for $v people", "for $v", "for $v", "for {a party|a group} of $v", "for $v {of us|guests|adults|persons|ppl}"]
after people hotel: ["for $v people", "for $v people", "for $v {of us|guests|adults|persons}", "for a {party|group} of $v", "for $v"]
after people train: ["for $v people", "for $v", "for $v {passengers|adults|of us}", "$v tickets", "with $v seats"]
after people 1: [just for me, for just me, for myself, for one person, only me]
after people 2: [for me and my wife, for my husband and i, for a couple, for me and a friend, for the two of us, for my partner and me, for both of us]
after people 3: [for me and two friends, for me and my parents, for 2 adults and 1 child, for myself and 2 colleagues]
after people 4: [for 2 adults and 2 kids, for me and three friends, for a family of four, "for me, my wife and two children"]
after people 5: [for me and 4 others, for two adults and three children]
after stay: ["for $v nights", "for $v nights", "for $v nights", "staying $v nights", "for $v days", "$v nights"]
after stay 1: [for a night, overnight, for a single night, for just the one night]
after stay 2: [for a couple of nights]
after stay 7: [for a week, for one week]
after departure: ["from $v", "from $v", "from $v", "{leaving|departing|starting|going} from $v", "{leaving|out of} $v"]
after departure taxi: ["from $v", "from $v", "from $v", "{picking me up at|to pick us up from|leaving from|collecting me from} $v"]
after destination: ["to $v", "to $v", "to $v", "to visit $v", "{going|heading|to go|to get|travelling} to $v", "{into|bound for} $v"]
after leave: ["at $v", "at $v", "{leaving|departing|to leave|picking up|pickup} at $v", "for $v", "leaving after $v"]
after arrive: ["{arriving|to arrive|getting there|to get there|to be there} {by|by|at|before} $v", "by $v"]
after min time: ["{leaving|departing|that leaves|going|starting|} after $v", "{leaving|departing|that leaves} {at|around} $v", "{no earlier than|from|at|around} $v"]
after max time: ["{arriving|that arrives|getting in|to arrive|to get there|that gets there} {by|by|before|at} $v", "{by|arriving no later than} $v"]
terse category: [$v, $v, $phrase]
terse area: [$v, the $v, $v side, in the $v]
terse food: [$v, $v food]
terse pricerange: [$v, something $v, $v price]
terse day: [$v]
terse day hotel: [$v, from $v]
terse time: [$v, $v, at $v]
terse people: [$v people, $v people, $v of us, party of $v, for $v, $v guests, we are $v, "$v of us now", "so $v in total"]
terse people train: [$v people, $v tickets, $v seats, $v of us, for $v]
terse people 1: [just me, only me, just myself, it's just me]
terse people 2: [me and my wife, my partner and i, a couple, me and a friend, the two of us]
terse stay: [$v nights]
same: [$label]
same day: [day, day, date]
same people: [people, group, number of people, party]
the same: ["{for the |on the |the |}same $labels{|| as the $other| as before| as my $other booking}"]
that place: ["{the|the|my|our|that} $other", "{the|the|my|our} $other", "the $other {i booked|you found|i picked|i chose}"]
in time: ["{in time for|to arrive in time for|arriving by the time of|to get there for} {the|my|our} {booking|reservation|$other booking|table}", "in time for {dinner|the meal|that}"]
