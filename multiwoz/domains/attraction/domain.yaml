format: 1
name: attraction
words: [attraction, place to go, places to go, place to visit, something to do, things to do, sight]
table: attraction_db.json
entity: name
slots:
  name: {type: name, search: true, capitals: [ADC]}
  type:
    type: category
    search: true
    words: [type, kind]
    phrase: that is a {}
    nouns:
      architecture: architecture site
      boat: boating spot
      entertainment: entertainment venue
      multiple sports: multiple sports venue
    synonyms:
      architecture: [architectural, church]
      boat: [boating]
      concert hall: [concerthall]
      multiple sports: [mutliple sports, sports]
      nightclub: [night club]
      swimming pool: [swimmingpool, pool]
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
    column: entrance fee
    words: [entrance fee, fee, admission, cost, price, how much]
  hours: {column: openhours, words: [opening hours, hours, opening times, open]}
  address: {type: address, words: [address, located, directions]}
  phone: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode: {type: postcode, words: [postcode, post code, postal code, zip code, zip]}
