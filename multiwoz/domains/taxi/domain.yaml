# Any car can take any journey, so nothing is searched and there is no entity to offer.
format: 1
name: taxi
words: [taxi, cab, car]
table: taxi_db.json
slots:
  car: {type: category, words: [car type, type of car, kind of car, make]}
  phone: {type: phone, words: [phone, telephone, contact number, contact information]}
  departure: {type: place, words: [from, depart, departing, departure, picked up]}
  destination: {type: place, words: [to, destination, going, heading, headed]}
  leave: {type: time, words: [leave, leaves, leaving, depart, departs, departing, pick]}
  arrive: {type: time, words: [arrive, arrives, arriving, arrival]}
booking:
  needs: [departure, destination, [leave, arrive]]
