format: 1
name: hotel
words: [hotel, guesthouse, guest house, place to stay, lodging, accommodation, room]
table: hotels.csv
entity: name
slots:
  name: {type: name, search: true}
  type:
    type: category
    search: true
    words: [type]
    phrase: that is a {}
    synonyms:
      guesthouse: [guest house]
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
  stars: {type: number, search: true, words: [stars, star, rating], phrase: 'with {} stars'}
  parking: {type: yesno, search: true, words: [parking, car park], synonyms: {yes: [free]}}
  internet: {type: yesno, search: true, words: [internet, wifi, wi-fi], synonyms: {yes: [free]}}
  address: {type: address, words: [address, located, directions]}
  phone: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode: {type: postcode, words: [postcode, post code, postal code, zip code, zip]}
  beds: {type: number, words: [beds]}
  day: {type: day, words: [day, date], phrase: 'from {}'}
  stay: {type: number, words: [nights, night, days, how long], most: 30}
  people: {type: number, words: [people, person, party, guests], most: 12}
booking:
  needs: [day, stay, people]
  words: [room]
  nights: stay
  party: people
  capacity: beds
