format: 1
name: attraction
words: [attraction, place to go, places to go, place to visit, something to do, things to do, sight]
table: attractions.csv
entity: name
slots:
  name: {type: name, search: true}
  type:
    type: category
    search: true
    words: [type, kind]
    phrase: that is a {}
    synonyms:
      cinema: [movie theater, movie theatre]
      gallery: [art gallery]
      nightclub: [night club]
      swimming pool: [pool]
      theatre: [theater]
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
  fee:
    type: price
    words: [entrance fee, fee, admission, cost, price, how much]
  hours: {words: [opening hours, hours, opening times, open]}
  address: {type: address, words: [address, located, directions]}
  phone: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode: {type: postcode, words: [postcode, post code, postal code, zip code, zip]}
