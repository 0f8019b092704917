# Model-written wordings that a voice makes its replies from. A register's rules replace those of the same name
# in tod/replies/sentences.yaml. Every sentence must pass the reply check once `meanings` has been applied.

# What a register's own words stand for. The check reads the right side.
meanings:
  "i regret that": "i'm afraid"
  "i am pleased to confirm that ": ""
  "be so kind as to tell": tell
  "may i enquire": could you tell me
  "may i suggest": how about
  "might i suggest": how about
  "may i be of further assistance": can i help you further
  "how may i be of service": how may i help
  "it has been a pleasure to be of service": thank you
  "be agreeable": do
  require: need
  telephone: phone
  situated: located
  amended: changed
  amend: change
  fancy: want
  reckon: think
  grab: book
  spot: place
  wanna: want to
  "number's": number is
  "ref's": reference is
  ref: reference
  "how's": how about
  "i've got": i have
  "it's got": it has
  "haven't got": "don't have"
  sorted: done
  "you're all booked in at": you're booked at
  "are you thinking": would you like
  "were you thinking": would you like
  "are you after": would you like
  "how many of you": how many people
  "i'd love to": i can
  "would you love": would you like
  "i'm so happy to say ": ""
  "lucky you, ": ""
  "ever so ": ""
  " at all": ""
  "very own ": ""
  "coming along": going

plain: {}

formal:
  booked:
    - "i am pleased to confirm that i have reserved $it [details]."
    - "your reservation has been confirmed for $it [details]."
  booked as typed: ["i am pleased to confirm that your reservation has been made."]
  booked assigned: ["i am pleased to confirm that i have reserved a $value [details]."]
  changed: ["i have amended your reservation to $it [details]."]
  cancelled: ["your reservation for $it [details] has been cancelled."]
  standing: ["your reservation is for $it [details]."]
  confirm book: ["do you wish me to reserve $it [details]?"]
  confirm change: ["do you wish me to amend your reservation to $it [details]?"]
  confirm cancel: ["do you wish me to cancel your reservation for $it [details]?"]
  full: ["i regret that there is no availability for that."]
  full instead: ["i am able to offer one [instead]. would that be agreeable?"]
  nomatch: ["i regret that i have no $nouns that meet your requirements."]
  nomatch name: ["i regret that i am unable to find any $noun by that name."]
  nomatch instead: ["would you care to try one [instead]?"]
  invalid: ["i regret that i can only take [allowed]."]
  unclear: ["do you perhaps mean [allowed]?"]
  exhausted: ["i regret that there are no other $nouns that meet your requirements."]
  unbooked: ["i regret that there is no booking to cancel."]
  offer: ["{may|might} i suggest $name?"]
  offer again: ["i am still able to offer $name."]
  offer booked: ["the reservation is for $name."]
  offer described: ["{may|might} i suggest $name, a $noun $phrases?"]
  offer timed: ["i am able to offer $name $phrases."]
  offer titled: ["i am able to offer $name $phrases."]
  count: ["there are [choice] $nouns that meet your requirements."]
  list: ["i am able to offer $names. which would you prefer?"]
  tell phone: ["their telephone number is $value"]
  tell address: ["it is situated at $value"]
  tell ref: ["your confirmation reference is $value"]
  tell area: ["it is situated in the $value"]
  tell leave: ["it departs at $value"]
  tell departure: ["it departs from $value"]
  tell has yes: ["it does indeed offer $label"]
  tell has no: ["it does not offer $label"]
  lack: ["i regret that i do not have the $label."]
  lack phone: ["i regret that i do not have their telephone number."]
  lack yesno: ["i regret that i do not know whether it has $label."]
  lack adjective: ["i regret that i do not know whether it is $label."]
  lack other: ["i regret that i do not have that information."]
  ask: ["may i enquire which $label you would prefer?"]
  ask area: ["may i enquire which area you would prefer?"]
  ask food: ["may i enquire what kind of food you would prefer?"]
  ask day: ["may i enquire which day you would prefer?"]
  ask time: ["may i enquire what time you would prefer?"]
  ask number: ["may i enquire how many $label you require?"]
  ask people: ["may i enquire how many people will be in your party?"]
  ask stay: ["may i enquire how many nights you require?"]
  ask yesno: ["do you require $label?"]
  ask customer: ["may i have your name, please?"]
  ask contact: ["may i have your telephone number, please?"]
  ask departure: ["may i enquire where you will be departing from?"]
  ask destination: ["may i enquire where your destination is?"]
  ask leave: ["may i enquire when you wish to leave or arrive?"]
  ask departure time: ["may i enquire when you wish to leave?"]
  ask arrive: ["may i enquire at what time you wish to arrive?"]
  ask for several: ["would you be so kind as to tell me $wanted?"]
  propose: ["do you wish me to make a reservation?"]
  more: ["may i be of further assistance?", "will you require anything further?"]
  bye: ["it has been a pleasure to be of service. goodbye."]
  help: ["i am able to assist with [services]. how may i be of service?"]
  amend: ["what do you wish to change?"]

casual:
  booked: ["{sorted, |}you're booked for $it [details].", "got you booked for $it [details]."]
  booked as typed: ["{sorted, |}you're booked."]
  booked assigned: ["got you booked a $value [details]."]
  changed: ["{sorted, |}i've moved you to $it [details]."]
  cancelled: ["that's $it [details] cancelled."]
  standing: ["you're booked for $it [details]."]
  confirm book: ["want me to {book|grab} $it [details]?"]
  confirm change: ["want me to change it to $it [details]?"]
  confirm cancel: ["want me to cancel $it [details]?"]
  full: ["sorry, that's not available."]
  full instead: ["i've got one [instead]. that work for you?"]
  nomatch: ["sorry, i've got nothing like that."]
  nomatch name: ["sorry, i can't find any $noun with that name."]
  nomatch instead: ["wanna try something [instead]?"]
  invalid: ["sorry, i can only do [allowed]."]
  unclear: ["you mean [allowed]?"]
  exhausted: ["sorry, i've got nothing else that fits."]
  unbooked: ["there's no booking to cancel."]
  offer: ["how's $name?", "i reckon $name would work."]
  offer again: ["i've still got $name."]
  offer described: ["how's $name? it's a $noun $phrases.", "there's $name, a spot $phrases."]
  offer timed: ["i've got $name $phrases."]
  offer titled: ["i've got $name $phrases."]
  count: ["i've got [choice] that fit."]
  list: ["i've got $names. which do you fancy?"]
  tell phone: ["their number's $value"]
  tell assigned phone: ["the contact number's $value"]
  tell address: ["it's at $value"]
  tell ref: ["your ref's $value"]
  tell area: ["it's in the $value"]
  tell has yes: ["it's got $label"]
  tell has no: ["it doesn't have $label"]
  lack: ["sorry, i haven't got the $label."]
  lack phone: ["sorry, i haven't got their phone number."]
  lack yesno: ["sorry, i don't know whether it has $label."]
  lack adjective: ["sorry, i don't know whether it's $label."]
  lack other: ["sorry, i don't know about that one."]
  ask: ["what $label are you after?"]
  ask area: ["what area are you after?"]
  ask food: ["what kind of food do you fancy?"]
  ask day: ["what day are you thinking?"]
  ask time: ["what time are you thinking?"]
  ask number: ["how many $label are you after?"]
  ask people: ["how many of you?"]
  ask stay: ["how many nights are you after?"]
  ask yesno: ["you need $label?"]
  ask customer: ["what's your name?"]
  ask contact: ["what's your phone number?"]
  ask departure: ["where are you leaving from?"]
  ask destination: ["where are you heading?"]
  ask leave: ["when do you wanna leave or arrive?"]
  ask departure time: ["when do you wanna leave?"]
  ask arrive: ["when do you wanna arrive?"]
  ask for several: ["just let me know $wanted."]
  propose: ["want me to {book|grab} it?"]
  more: ["need anything else?", "anything else you need?"]
  bye: ["anytime, bye."]
  help: ["i can help with [services]. what can i do for you?"]
  amend: ["what do you wanna change?"]

warm:
  booked: ["you're all booked in at $it [details].", "i'm so happy to say i've booked $it [details]."]
  booked as typed: ["i'm so happy to say you're all booked."]
  booked assigned: ["i'm so happy to say i've booked you a $value [details]."]
  changed: ["no worries at all, i've changed it to $it [details]."]
  cancelled: ["no worries at all, i've cancelled $it [details]."]
  confirm book: ["shall i go ahead and book $it [details] for you?"]
  confirm change: ["shall i go ahead and change it to $it [details] for you?"]
  confirm cancel: ["shall i go ahead and cancel $it [details] for you?"]
  full: ["i'm ever so sorry, that's not available."]
  full instead: ["but i do have one [instead]. would that work for you?"]
  nomatch: ["i'm ever so sorry, i can't find any $nouns like that."]
  nomatch name: ["i'm ever so sorry, i can't find any $noun with that name."]
  nomatch instead: ["shall we try something [instead]?"]
  invalid: ["i'm ever so sorry, i can only take [allowed]."]
  exhausted: ["i'm ever so sorry, there are no other $nouns that match."]
  offer: ["you must try $name.", "i think you'll enjoy $name."]
  offer described: ["{you must try|i think you'll enjoy} $name, a $noun $phrases."]
  offer timed: ["i've found you $name $phrases."]
  offer titled: ["i've found you $name $phrases."]
  count: ["lucky you, i found [choice] to choose from."]
  list: ["i've found you $names. which one would you love?"]
  tell ref: ["your very own reference is $value"]
  tell has yes: ["it does have $label"]
  lack: ["i'm ever so sorry, i don't have their $label."]
  lack phone: ["i'm ever so sorry, i don't have their phone number."]
  lack yesno: ["i'm ever so sorry, i don't know whether it has $label."]
  lack adjective: ["i'm ever so sorry, i don't know whether it's $label."]
  lack other: ["i'm ever so sorry, i don't know about that."]
  ask: ["what $label would you love?"]
  ask area: ["which area would you love?"]
  ask food: ["what kind of food would you love?"]
  ask day: ["which day were you thinking?"]
  ask time: ["what time were you thinking?"]
  ask people: ["how many of you are coming along?"]
  ask stay: ["how many nights would you love to stay?"]
  ask customer: ["can i have your name, please?"]
  ask contact: ["can i have your phone number, please?"]
  ask departure: ["and where are you leaving from?"]
  ask destination: ["and where are you heading?"]
  ask leave: ["when would you love to leave or arrive?"]
  ask for several: ["i'd love to help. can you tell me $wanted?"]
  propose: ["shall i go ahead and book it for you?"]
  more: ["is there anything else at all i can do for you?", "what else can i do for you?"]
  bye: ["you're so very welcome, goodbye."]
  help: ["i'd love to help with [services]. what can i do for you?"]
  amend: ["what shall we change?"]

terse:
  booked: ["booked: $it [details]."]
  booked as typed: ["booked."]
  booked assigned: ["booked: a $value [details]."]
  changed: ["changed: $it [details]."]
  changed as typed: ["changed."]
  cancelled: ["cancelled: $it [details]."]
  standing: ["booked: $it [details]."]
  confirm book: ["book $it [details]?"]
  confirm change: ["change to $it [details]?"]
  confirm cancel: ["cancel $it [details]?"]
  full: ["not available."]
  full instead: ["have one [instead]. ok?"]
  nomatch: ["no match."]
  nomatch name: ["no match for that name."]
  nomatch instead: ["try one [instead]?"]
  invalid: ["only [allowed]."]
  unclear: ["[allowed]?"]
  exhausted: ["no other match."]
  unbooked: ["no booking to cancel."]
  offer: ["try $name."]
  offer again: ["still $name."]
  offer booked: ["it's $name."]
  offer described: ["try $name, $phrases."]
  offer timed: ["try $name $phrases."]
  offer titled: ["try $name $phrases."]
  count: ["[choice] options."]
  list: ["try $names. which?"]
  tell: ["$label $value"]
  tell phone: ["phone $value"]
  tell assigned phone: ["contact number $value"]
  tell address: ["address $value"]
  tell ref: ["ref $value"]
  tell area: ["in the $value"]
  tell food: ["$value food"]
  tell pricerange: ["$value price range"]
  tell stars: ["$value stars"]
  tell duration: ["takes $value"]
  tell leave: ["leaves at $value"]
  tell arrive: ["arrives at $value"]
  tell has yes: ["has $label"]
  tell has no: ["no $label"]
  lack: ["$label not listed."]
  lack phone: ["phone not listed."]
  lack yesno: ["i don't know whether it has $label."]
  lack adjective: ["i don't know whether it's $label."]
  lack other: ["that's not listed."]
  ask: ["what $label?"]
  ask area: ["what area?"]
  ask food: ["what food?"]
  ask day: ["what day?"]
  ask time: ["what time?"]
  ask number: ["how many $label?"]
  ask people: ["how many people?"]
  ask stay: ["how many nights?"]
  ask yesno: ["need $label?"]
  ask name: ["$noun name?"]
  ask customer: ["your name?"]
  ask contact: ["your phone number?"]
  ask departure: ["leaving from where?"]
  ask destination: ["going where?"]
  ask leave: ["leave or arrive when?"]
  ask departure time: ["leave when?"]
  ask arrive: ["arrive when?"]
  ask for several: ["$wanted?"]
  wanted: ["what $label"]
  wanted departure: ["leaving from where"]
  wanted destination: ["going where"]
  wanted leave: ["leave when"]
  propose: ["book it?"]
  more: ["anything else?"]
  bye: ["bye."]
  help: ["i do [services]. how can i help?"]
  amend: ["what change?"]
