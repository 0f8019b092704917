format: 1
name: train
words: [train, ticket]
table: trains.csv
entity: id
slots:
  id: {type: id, words: [id, train number]}
  departure: {type: place, search: true, words: [from, depart, departing, departure, leaving from], phrase: 'from {}'}
  destination: {type: place, search: true, words: [to, destination, going, heading, headed], phrase: 'to {}'}
  day: {type: day, search: true, words: [day, date]}
  leave:
    type: time
    search: true
    bound: min
    words: [departure time, leave, leaves, leaving, depart, departs, departing, departure]
    phrase: leaving at {}
  arrive:
    type: time
    search: true
    bound: max
    after: leave
    words: [arrival time, arrive, arrives, arriving, arrival]
    phrase: arriving at {}
  duration: {type: duration, words: [travel time, duration, how long]}
  price: {type: price, words: [price, cost, fare, fee, how much]}
  people: {type: number, words: [people, person, tickets, ticket, seats, seat, passengers]}
booking:
  needs: [departure, destination, day, people]
  words: [ticket, seat]
  party: people
  capacity: 200
