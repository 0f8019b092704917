# Any car can take any journey, so nothing is searched and there is no entity to offer.
format: 1
name: taxi
words: [taxi, cab, car]
table: taxi_db.json
slots:
  car: {type: category, words: [car type, type of car, kind of car, make], capitals: [Audi, BMW, Ford, Honda, Lexus, Skoda, Tesla, Toyota, Volkswagen, Volvo]}
  phone: {type: phone, words: [phone, telephone, contact number, contact information]}
  departure: {type: place, words: [from, depart, departing, departure, picked up], phrase: 'from {}'}
  destination: {type: place, words: [to, destination, going, heading, headed], phrase: 'to {}'}
  day: {type: day, words: [day, date]}
  leave: {type: time, words: [leave, leaves, leaving, depart, departs, departing, pick], phrase: 'leaving at {}'}
  arrive: {type: time, words: [arrive, arrives, arriving, arrival], phrase: 'arriving by {}'}
booking:
  needs: [departure, destination, [leave, arrive]]
  optional: [day]
  words: [taxi, cab, car, ride]
  capacity: 1
  minutes: 30
