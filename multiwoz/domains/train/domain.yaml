format: 3
name: train
words: [train, ticket]
table: train_db.json
entity: id
slots:
  id: {type: id, column: trainID, pattern: 'tr ?\d{3,5}', words: [id, train number]}
  departure: {type: place, search: true, words: [from, depart, departing, departure, leaving from], phrase: 'from {}'}
  destination: {type: place, search: true, words: [to, destination, going, heading, headed], phrase: 'to {}'}
  day: {type: day, search: true, words: [day, date]}
  leave:
    type: time
    column: leaveAt
    search: true
    bound: min
    words: [departure time, leave, leaves, leaving, depart, departs, departing, departure]
    phrase: leaving at {}
  arrive:
    type: time
    column: arriveBy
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
  terms: the total fee is {total} payable at the station  # As the corpus's booking system says.
  capacity: 200  # The corpus has no capacities, so this is made up.
