format: 3
name: restaurant
words: [restaurant, place to eat, place to dine, food, cuisine, table, eat, dine, dinner, lunch]
table: restaurant_db.json
entity: name
slots:
  name: {type: name, search: true, capitals: [HK]}
  food:
    type: category
    search: true
    words: [food, cuisine]
    phrase: serving {} food
    capitals: [
      African, American, Asian, British, Chinese, European, French, Indian, Italian, Japanese, Korean, Lebanese,
      Mediterranean, Mexican, North, Portuguese, Spanish, Thai, Turkish, Vietnamese,
    ]
    synonyms:
      asian oriental: [asian, oriental]
      british: [english]
      north american: [american]
  area:
    type: category
    search: true
    words: [area, part of town, side of town, location]
    phrase: in the {}
    synonyms:
      centre: [center, central, downtown, city centre, city center, town centre, town center, centre of town]
      north: [northern]
      south: [southern]
      east: [eastern]
      west: [western]
  pricerange:
    type: category
    search: true
    words: [price range, price, pricing, priced, budget]
    phrase: in the {} price range
    synonyms:
      cheap: [inexpensive, cheaply, cheaply priced, cheaper, budget, not expensive, not too expensive]
      moderate: [moderately, moderately priced, moderate priced, mid range]
      expensive: [upscale, high end, pricey, expensively]
  address: {type: address, words: [address, located, directions]}
  phone: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode: {type: postcode, words: [postcode, post code, postal code, zip code, zip]}
  day: {type: day, words: [day, date]}
  time: {type: time, words: [time]}
  people: {type: number, words: [people, person, party, guests, diners]}
booking:
  needs: [day, time, people]
  words: [table]
  party: people
  terms: the table will be reserved for 15 minutes  # As the corpus's booking system says.
  # The corpus has no capacities or hours, so these are made up.
  capacity: 40
  minutes: 90
  hours: ['10:00', '22:45']
