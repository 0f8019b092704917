# A plain sentence for each point of a plan. The first form of each is the last resort when the model's replies
# fail the check. All the forms are the replies of generated dialogues. A rule for a slot's name comes before
# one for its type.

booked:
  - "{i have|i've} booked $it [details]."
  - "{your |}booking was successful for $it [details]."
booked as typed: ["{your |}booking was successful."]
booked assigned: ["i have booked {you |}a $value [details]."]
changed as typed: ["your booking has been changed.", "{your |}booking was successful."]
changed:
  - "{i have|i've} changed your booking to $it [details]."
  - "{done|no problem}, your booking is changed to $it [details]."
cancelled:
  - "{i have|i've} cancelled your booking for $it [details]."
  - "your booking for $it [details] is {now |}cancelled."
standing:
  - "you have {already |}booked $it [details]."
  - "your booking is for $it [details]."
confirm book:
  - "shall i book $it [details]?"
  - "would you like me to book $it [details]?"
confirm change:
  - "{shall i|would you like me to} change your booking to $it [details]?"
confirm cancel:
  - "{shall i|would you like me to} cancel your booking for $it [details]?"
full:
  - "{sorry|i'm sorry|unfortunately}, that is not available."
  - "i'm afraid there is no availability {then|for that}."
full instead:
  - "{i can offer|i do have} one [instead]. <would that do>"
nomatch:
  - "{sorry|i'm sorry|unfortunately}, {i have no $nouns that match|i can't find any $nouns that match|there are no $nouns matching} {all of that|that|your request}."
  - "{i'm sorry|sorry}, nothing matches {all of that|your request}."
nomatch name:
  - "{sorry|i'm sorry}, i can't find any $noun {by|with} that name."
nomatch instead:
  - "would you like to try {one|something} [instead]?"
would that do:
  - "would that {work|do|suit you|work for you}?"
invalid:
  - "{sorry,|i'm sorry,|i'm afraid} {i can only book|i can only take} [allowed]."
unclear:
  - "{do you mean|is that|sorry, do you mean} [allowed]?"
exhausted:
  - "{i'm afraid|sorry,|i'm sorry,} {there are no other $nouns that match|i have no other options that match}."
unbooked:
  - "there is no booking to cancel."
  - "{i don't have|i don't see} a booking to cancel."
unbooked ref: ["there is no such booking in this conversation. for an earlier one, i need its reference."]
unbooked contact:
  - "to find a booking i need both its reference and your phone number, and they must match."
unbooked gone:
  - "that booking stands, but its $noun is no longer in my table, so only the staff can change or cancel it."

offer:
  - "{i recommend|i suggest|i have|there is} $name."
  - "how about $name?"
offer again: ["i still have $name."]
offer booked: ["the booking is for $name."]
offer described:
  - "$name is a $noun $phrases."
  - "{i recommend|i suggest|i have|there is} $name, a $noun $phrases."
  - "how about $name? {it is|it's} a $noun $phrases."
offer timed:
  - "{i have $name|there is $name} $phrases."
  - "$name is a $noun $phrases."
offer titled: ["{i have|there is} $name $phrases."]
count:
  - "{there are|i have|i found} [choice] {$nouns that match|options|$nouns to choose from}."
list:
  - "{i have|there is|you could try|i can offer} $names. {which would you like?|which one would you like?|do any of those interest you?}"

tell: ["the $label is $value"]
tell phone: ["{the|their} phone number is $value"]
tell assigned phone: ["the contact number is $value"]
tell address: ["{the|their} address is $value", "it is located at $value"]
tell ref: ["your reference {number |}is $value", "{your|the} reference number is $value"]
tell hours: ["the $label are $value"]
tell a sentence: ["for the $label, i have this: $value"]
tell area: ["it is in the $value"]
tell city: ["it is in $value"]
tell food: ["it serves $value food"]
tell pricerange: ["it is in the $value price range"]
tell type: ["it is a $value"]
tell stars: ["it has $value stars"]
tell people: ["it is for $value people"]
tell stay: ["it is for $value nights"]
tell duration: ["the $label is $value", "it takes $value"]
tell leave: ["it leaves at $value"]
tell arrive: ["it arrives at $value"]
tell departure: ["it leaves from $value"]
tell destination: ["it is going to $value"]
tell car: ["the car is a $value", "it is a $value"]
tell has yes: ["it {has|does have|offers} $label"]
tell has no: ["it {does not have|doesn't have|has no} $label"]
tell is yes: ["it is $label"]
tell is no: ["it {is not|isn't} $label"]
lack: ["{i'm sorry,|i'm afraid|unfortunately} i don't have {the|their} $label."]
lack phone: ["{i'm sorry,|i'm afraid|unfortunately} i don't have {a|their} phone number."]
lack yesno: ["{i'm sorry,|i'm afraid|unfortunately} i don't know whether it has $label."]
lack adjective: ["{i'm sorry,|i'm afraid|unfortunately} i don't know whether it is $label."]
lack other:
  - "{i'm sorry,|i'm afraid|sorry,} {i don't know about that|i don't have that information|i can't help with that}."

ask: ["{what|which} $label would you like?", "do you have a $label in mind?"]
ask area: ["{what|which} area {would you like|do you prefer}?", "what $label are you looking for?"]
ask food: ["what {kind|type} of food would you like?"]
ask day: ["{what|which} day would you like?", "what day is it for?"]
ask time: ["what time would you like?"]
ask number: ["how many $label would you like?"]
ask people: ["{for how many people|how many people is it for}?"]
ask stay: ["{for how many nights|how many nights will you be staying}?"]
ask yesno: ["do you need $label?"]
ask adjective: ["should it be $label?"]
ask name: ["{which|what} $noun would you like, by name?"]
ask customer: ["{what name is it for|what is your name}?"]
ask contact: ["{what is|can i have} your phone number?"]
ask departure: ["where {are you|will you be} {leaving|departing} from?"]
ask destination: ["where {are you going|are you heading|is your destination}?"]
ask leave: ["{what time|when} would you like to leave or arrive?"]
ask departure time: ["{what time|when} would you like to leave?"]
ask arrive: ["what time would you like to arrive?"]
ask for several: ["{could you tell me|can you tell me|sure, can you tell me} $wanted?"]
wanted: ["the $label"]
wanted number: ["how many $label"]
wanted customer: ["your name"]
wanted contact: ["your phone number"]
wanted departure: ["where you are leaving from"]
wanted destination: ["where you are going"]
wanted leave: ["when you want to leave"]

propose: ["{would you like me to|shall i} book {it|it for you|a $unit}?", "would you like a reservation?"]
more: ["{is there anything else i can help you with|can i help you with anything else|do you need anything else}?"]
bye: ["{thank you|you're welcome}, {goodbye|have a great day|have a nice day}!"]
help: ["i can help with [services]. {what can i do for you|how can i help}?"]
greeting: ["{hello|hi}!"]
amend: ["what would you like to change?"]
