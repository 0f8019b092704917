# What `tod domain init` knows about tables.
#
# Each of `meanings`, in order, takes the first free column that fits it, or all of them if it is `many`.
#   headers  patterns, best first. `..` is any words, `a|b` either word, and `a?` an optional one. Plurals match.
#   cells    the shapes (see columns.py) of which the column must have one. Without it, any will do.
#   evident  shapes that settle it whatever the header.
#   beside   other meanings that the table must have.
#   name     the slot's name, where it is not the meaning's. `$` is the header, here and in `words`.
#   slot     the slot as domain.yaml has it. Without it, the column is left out.
meanings:
  row number:
    headers: row? id|no|nr|num|index|key|pk|rowid?, row, .. id, unnamed .., serial no|number?
    cells: [number]
    many: true
  bookkeeping:
    headers: .. created|updated|modified|added|established|founded|opened|since|built|born|birth|inspected ..
    cells: [date, time]
    many: true
    name: $
    slot: {words: [$]}
  email:
    headers: .. email|mail ..
    cells: [email]
    evident: [email]
    slot: {words: [email address, email, e-mail]}
  website:
    headers: .. website|web|url|homepage|link ..
    cells: [web]
    evident: [web]
    slot: {words: [website, web site, url]}
  fax: {headers: .. fax .., slot: {words: [fax]}}
  phone:
    headers: .. phone|telephone|tel|mobile|telefon|telefono .., contact no|number|details|info?
    cells: [phone, number, digits]
    evident: [phone]
    slot: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode:
    headers: .. postcode|zip|zipcode|eircode .., .. post|postal code
    evident: [postcode]
    slot: {type: postcode, words: [postcode, post code, postal code, zip code, zip]}

  departure:
    headers: >-
      from|origin|source, from|origin|departure|start|starting|source city|town|location|place|point,
      depart|departing|leave|leaving|sail|fly|flie|travelling from, departure|depart|dep|start,
      from|origin|departure|depart|dep|start ..
    cells: [words]
    beside: [destination]
    slot:
      type: place
      search: true
      words: [from, depart, departing, departure, leaving from]
      phrase: from {}
  destination:
    headers: >-
      to|destination|dest, to|destination|arrival|end|ending city|town|location|place|point,
      arrive|arriving|going|goe|sail|fly|flie|travelling to|at|in, arrival|arrive|arr|end|terminus,
      to|destination|dest|arrival|arrive|arr|end ..
    cells: [words]
    beside: [departure]
    slot: {type: place, search: true, words: [to, destination, going, heading, headed], phrase: 'to {}'}
  departure_station:
    headers: from|origin|departure|depart|dep station|stop|terminal ..
    cells: [words]
    slot: {words: [departure station, origin station, starting station, departure stop, departure terminal]}
  arrival_station:
    headers: to|destination|arrival|arr station|stop|terminal ..
    cells: [words]
    slot: {words: [arrival station, destination station, final station, arrival stop, arrival terminal]}
  departure_airport:
    headers: from|origin|departure|depart|dep airport ..
    slot: {words: [departure airport, origin airport]}
  arrival_airport:
    headers: to|destination|arrival|arr airport ..
    slot: {words: [arrival airport, destination airport]}
  return:
    headers: .. return|returning|inbound|dropoff .., drop off .., check out .., end date
    cells: [date, time]
    many: true
    name: $
    slot: {words: [$]}
  leave:
    headers: .. leave|leaving|leaveat|depart|departing|departure|dep|sail|sailing|etd|std .., start? time|when?
    cells: [time]
    beside: [departure, destination]
    slot:
      type: time
      search: true
      bound: min
      words: [departure time, leave, leaves, leaving, depart, departs, departing, departure]
      phrase: leaving at {}
  arrive:
    headers: .. arrive|arriving|arriveby|arrival|arr|land|eta|sta .., end time?
    cells: [time]
    beside: [departure, destination, leave]
    slot:
      type: time
      search: true
      bound: max
      after: leave
      words: [arrival time, arrive, arrives, arriving, arrival]
      phrase: arriving at {}

  opens:
    headers: open|opening at|time|from|hour?, .. available|hour|work|working|shift from|start
    cells: [time, number]
    beside: [closes]
    slot: {words: [opening time, opens, open]}
  closes:
    headers: >-
      close|closing at|time|hour?, .. open|available|hour|work|working|shift to|until|till|end, until|till
    cells: [time, number]
    beside: [opens]
    slot: {words: [closing time, closes, close]}
  closed:
    headers: .. closed|closure .., closing|rest day, day off, off day
    cells: [words, weekday, days, date, list]
    slot: {words: [closing day, closed, closed days, day off]}
  hours:
    headers: opening|open|business|working|office? hour, .. hour|open|opening|time|availability ..
    cells: [hours]
    evident: [hours]
    slot: {words: [opening hours, hours, opening times, open]}
  date:
    headers: date|day, .. date|day|when .., ..
    cells: [date]
    name: day
    slot: {type: date, search: true, words: [day, date]}
  journey days:
    headers: .. day|run|operate .., ..
    cells: [days]
    beside: [leave]
    name: day
    slot: {type: day, search: true, words: [day, date]}
  timetabled days:
    headers: .. day|run|operate .., ..
    cells: [days]
    beside: [time]
    name: day
    slot: {type: day, search: true, words: [day, date]}
  days:
    headers: .. open|opening|working|available|operating|running .., .. day|run|operate ..
    cells: [days]
    evident: [days]
    slot: {words: [weekly schedule, which days, what days, opening days]}
  day:
    headers: day|weekday, ..
    cells: [weekday]
    slot: {type: day, search: true, words: [day, date]}
  ends:
    headers: .. end|ending|finish|finishing .., to|until
    cells: [time]
    slot: {words: [end time, ends, end, finish, finishes]}
  time:
    headers: >-
      time|showtime|when|from|slot|session|datetime, .. start|starting|begin|kickoff|depart|departure|leave ..,
      kick off .., show|class|event|session|lesson|tour|screening|appointment|slot|date|pickup and? time,
      door open?, date
    cells: [time]
    slot: {type: time, search: true, bound: min, words: [time, start time, starts, start], phrase: 'at {}'}
  least nights:
    headers: .. min|minimum|shortest stay|night ..
    cells: [number, score, digits]
    name: $
    slot: {type: number, words: [minimum stay]}
  duration:
    headers: >-
      .. duration|runtime .., .. length min|minute?, min|minute,
      .. travel|journey|crossing|flight|running|run|trip time .., .. min|minute
    cells: [duration, number, time]
    evident: [duration]
    slot: {type: duration, words: [duration, how long, length]}

  pricerange:
    headers: .. price|pricerange|pricing|budget|cost ..
    cells: [levels]
    slot:
      type: category
      search: true
      words: [price range, price, pricing, priced, budget]
      phrase: in the {} price range
  price band:
    headers: .. price|cost range|band|level|tier|bracket
    cells: [words, digits, signs]
    name: band
    slot: {words: [price range, pricing, price, how much]}
  price:
    headers: >-
      price|cost|fare|fee|rate, .. price|cost|fare|fee|rent|tariff|charge|admission ..,
      .. rate per .., .. hourly|daily|nightly|day|night|room rate .., .. per night|hour|day|person
    cells: [price, number]
    evident: [price]
    slot: {type: price, search: true, bound: max, words: [price, cost, fare, fee, how much, $]}
  other price:
    headers: .. price|cost|fare|fee|deposit ..
    cells: [price, number]
    evident: [price]
    many: true
    name: $
    slot: {type: price, words: [$]}
  stars:
    headers: .. star ..
    cells: [stars]
    slot: {type: number, search: true, words: [stars, star, rating], phrase: 'with {} stars'}
  rating:
    headers: .. rating|rated|score|star ..
    cells: [number, score]
    slot:
      type: number
      search: true
      bound: min
      words: [rating, rated, ratings, reviews, score, $]
      phrase: rated {}
  capacity:
    headers: >-
      .. capacity .., .. seat|space|place|spot|cover|berth|ticket available|left|total?,
      .. max|maximum people|person|guest|size|participant|attendee|student|occupancy|player|passenger,
      .. max|maximum group|class|party size, class|group size, sleep|occupancy|bed|people|guest|passenger
    cells: [number]
    name: $
    slot: {type: number, words: [capacity, $]}
  stock:
    headers: number|no|num|total? of? chairs|rooms|pitches|tables|courts|lanes|desks|units|quantity|qty|stock
    cells: [number]
    name: $
    slot: {type: number, words: [number of $, $]}
  transfers:
    headers: number|no|num? of? transfer|stop|change|layover|connection
    cells: [number]
    slot: {type: number, words: [number of transfers, transfers, transfer, stops, changes, layovers]}

  parking:
    headers: has|free? car? parking|park available?
    cells: [yesno]
    slot: {type: yesno, search: true, words: [parking, car park], synonyms: {yes: [free]}}
  internet:
    headers: .. internet|wifi .., .. wi fi ..
    cells: [yesno]
    slot: {type: yesno, search: true, words: [internet, wifi, wi-fi], synonyms: {yes: [free]}}
  pets:
    headers: .. pet ..
    cells: [yesno]
    slot: {type: yesno, search: true, words: [pet friendly, pets, pet, $], phrase: 'that is {}'}
  dogs:
    headers: .. dog ..
    cells: [yesno]
    slot: {type: yesno, search: true, words: [dog friendly, dogs, dog, $], phrase: 'that is {}'}
  wheelchair:
    headers: .. wheelchair .., disabled access
    cells: [yesno]
    slot: {type: yesno, search: true, words: [wheelchair access, wheelchair, accessible, $]}

  address:
    headers: street|full|postal? address|addr, .. address|addr .., street
    cells: [words, prose, list]
    evident: [address]
    slot: {type: address, words: [address, located, directions]}
  compass:
    headers: .. area|location|district|region|zone|side|part ..
    cells: [compass]
    evident: [compass]
    name: area
    slot:
      type: category
      search: true
      words: [area, part of town, side of town, location]
      phrase: in the {}
  heading:
    headers: destination|to
    cells: [words]
    beside: [time]
    name: destination
    slot: {type: category, search: true, words: [destination, going], phrase: 'to {}'}
  city:
    headers: city|town|village, .. city|town .., where to?, location, destination
    cells: [words]
    slot: {type: category, search: true, words: [city, town, location, $], phrase: 'in {}'}
  area:
    headers: area|neighbourhood|neighborhood|district|borough|suburb|region|locality|quarter|county
    cells: [words]
    slot: {type: category, search: true, words: [$, area, part of town, location], phrase: 'in {}'}
  food:
    headers: .. cuisine .., food type?, type|kind of food
    cells: [words]
    slot: {type: category, search: true, words: [food, cuisine], phrase: 'serving {} food'}
  notes:
    headers: .. description|note|comment|detail|about|info|information|summary|bio|remark
    cells: [words, prose, list]
    many: true
    name: $
    slot: {words: [$]}
  # `$noun` is the domain's own word, and `$nouns` any of those below.
  name:
    headers: >-
      name, $noun name|title, name of the? $noun, $noun, full|business|trading|company name, title,
      $nouns name|title, .. artist|act|band|performer|headliner name?, make? and? model name?,
      last|family name, surname, .. name|title
    cells: [words, prose, list]
    slot: {type: name, search: true, words: [name]}
  id:
    headers: id|code, $noun id|code|no|number?, .. id|code|no|number|num|ref|reference, $nouns|service
    cells: [code]
    slot: {type: id, words: [id, $noun number]}
  numbering:
    headers: $noun no|number|num|nr?, number, $nouns no|number|num|nr
    cells: [number]
    name: number
    slot: {type: number, words: [$noun number]}
  lettering:
    headers: $noun name|letter?, name|letter
    cells: [letters]
    name: letter
    slot: {words: [$noun letter]}
  type:
    headers: >-
      type|kind, $noun type|kind|category, type|kind of .., .. speciality|specialty|specialism|specialization,
      specialisation|specialtie|specialitie, category|genre|style|sport|activity|discipline
    cells: [words]
    slot: {type: category, search: true, words: [$, type, kind]}
  venue:
    headers: venue|branch|site|clinic|practice|studio|theatre|theater|cinema|club|hall|campus name?, .. location
    cells: [words]
    name: $
    slot: {type: category, search: true, words: [$], phrase: 'at {}'}
  host:
    headers: instructor|teacher|tutor|trainer|coach|guide|host|operator|airline|carrier|company name?
    cells: [words]
    name: $
    slot: {type: category, search: true, words: [$], phrase: 'with {}'}
  grouping:
    headers: >-
      .. type|category|subcategory|genre|level|class|size|surface|transmission|fuel|language|gender|difficulty,
      make|brand|country|state|region|district|route
    cells: [words]
    many: true
    name: $
    slot: {type: category, search: true, words: [$]}

# The columns that no meaning takes, by the first of these shapes that they have.
others:
  list: {type: list, search: true, words: [$]}
  yesno: {type: yesno, search: true, words: [$]}
  number: {type: number, words: [$]}
  category: {type: category, search: true, words: [$]}
  any: {words: [$]}

# What a booking can need. `headers` are for the slots of an imported service.
details:
  day:
    aliases: [date]
    headers: .. date
    slot: {type: day, words: [day, date]}
  time:
    headers: .. time
    slot: {type: time, words: [time]}
  stay:
    aliases: [nights, night, days]
    headers: number|num? of? days|nights
    slot: {type: number, words: [nights, night, days, how long], most: 30}
  people:
    aliases: [guests, tickets, seats, persons, passengers, party, players, places, travellers, travelers]
    headers: number|num? of? people|guest|ticket|seat|passenger|traveler|traveller|adult|rider, party|group size
    slot: {type: number, words: [people, person, party, guests], most: 12}
  customer:
    aliases: [name]
    slot: {type: customer, words: [name]}
  contact:
    aliases: [phone, telephone]
    slot: {type: contact, words: [phone number]}

# Other slots of an imported service whose results only repeat what was asked for.
echoes: number|num of? rooms

# What can be booked. `whole` ones go to one party at a time, however many they seat.
units:
  appointment: {words: [appointment], book: [day, time], whole: true}
  table:
    words: [table]
    book: [day, time, people]
    hours: ['11:30', '22:30']
    people: [people, person, party, guests, diners]
  room: {words: [room], book: [day, stay, people]}
  stay: {words: [stay], book: [day, stay, people], whole: true}
  pitch: {words: [pitch], book: [day, stay, people]}
  ticket:
    words: [ticket, seat]
    book: [day, people]
    people: [people, person, tickets, ticket, seats, seat, passengers]
  place: {words: [place, spot], book: [day, time, people], people: [people, person, places, spots]}
  court: {words: [court], book: [day, time], hours: ['08:00', '21:00'], whole: true}
  slot: {words: [slot], book: [day, time], whole: true}
  rental: {words: [rental, hire], book: [day, stay], whole: true, stay: [days, day count, nights, how long]}
  visit: {words: [visit, viewing], book: [day, time], whole: true}

# By unit: each noun, with the other words for it.
nouns:
  appointment:
    salon: [hair salon, hairdresser, stylist, hair stylist, haircut]
    hairdresser: [salon, stylist, haircut]
    stylist: [salon, hairdresser, haircut]
    barber: [barbershop, barber shop, haircut]
    doctor: [physician, gp]
    dentist: [dental practice]
    vet: [veterinarian]
    clinic: [doctor]
    therapist: [therapy]
    physio: [physiotherapist]
    optician: [eye test]
    spa: []
    garage: [mechanic]
    tutor: [teacher]
    groomer: []
  table:
    restaurant: [place to eat, place to dine, table, eat, dine, dinner, lunch]
    cafe: [coffee shop, place to eat, table]
    pub: [bar, table]
    bar: [pub, table]
  room:
    hotel: [place to stay, lodging, accommodation, room]
    guesthouse: [guest house, place to stay, accommodation, room]
    hostel: [place to stay, accommodation]
    room: []
  stay:
    cottage: [place to stay, accommodation]
    cabin: [place to stay, accommodation]
    house: [place to stay, accommodation]
  pitch:
    campsite: [camp site, campground, camping]
    campground: [campsite, camping]
  ticket:
    bus: [coach, ticket]
    coach: [bus, ticket]
    train: [ticket]
    ferry: [boat, crossing, sailing, ticket]
    sailing: [ferry, boat, crossing, ticket]
    flight: [plane, fly, ticket]
    shuttle: [ticket]
    trip: [journey, ticket]
    concert: [gig, show, ticket]
    gig: [concert, show, ticket]
    event: [ticket]
    show: [performance, ticket]
    film: [movie, screening, ticket]
    movie: [film, screening, ticket]
    screening: [film, movie, ticket]
    museum: []
    attraction: [place to go, place to visit, things to do, sight]
    ride: [taxi, cab]
  place:
    class: [lesson, session]
    lesson: [class]
    course: [class]
    workshop: [class]
    tour: [trip, excursion]
  court:
    court: []
  slot:
    pitch: [field]
    studio: []
    desk: []
    venue: []
    song: [track]
  rental:
    car: [hire car, rental car, vehicle]
    van: [vehicle]
    vehicle: [car]
    bike: [bicycle]
    boat: []
  visit:
    apartment: [flat]
    property: [home]

# Words of a file's name that don't say what its rows are.
vague: >-
  data dataset database db export exported sheet worksheet workbook book table list listing file copy final new old
  latest draft test tmp temp out output input my our the all and of for in untitled sample example domain bot model
  timetable schedule directory catalog catalogue inventory master info row record item entry download report clean
  csv tsv xlsx xls json sqlite utf bom excel hire rental booking main spreadsheet fleet variant
# Words of a header that are no part of what people call the column.
padding: is has have offers offer serves with available provided included the a
measures: gbp usd eur min mins minutes hrs 24h hh mm y n yn yes no
# Yes/no columns that say what a row is, not what it has.
adjectives: >-
  unisex indoor indoors outdoor outdoors floodlit vegan vegetarian halal kosher organic automatic electric direct
  nonstop private online open free express overnight mobile seasonal
# Values of a `type` column that can stand for the domain's noun, besides the nouns above.
kinds: guesthouse gallery park cinema theatre theater practitioner surgeon nurse suv hatchback saloon sedan
fillers: ['?', '-', '--', '---', "\u2013", "\u2014", n/a, n.a., na, '#n/a', tba, tbc, tbd, unknown, 'null', nan]
compass: north south east west centre center central northeast northwest southeast southwest
levels: cheap inexpensive budget moderate mid midrange medium expensive upscale luxury premium low high
synonyms:
  - [centre, center, central, downtown, city centre, city center, town centre, town center, centre of town]
  - [north, northern]
  - [south, southern]
  - [east, eastern]
  - [west, western]
  - [cheap, inexpensive, cheaply, cheaply priced, budget, not expensive, not too expensive]
  - [moderate, moderately, moderately priced, moderate priced, mid range]
  - [expensive, upscale, high end, pricey, expensively]
  - [theatre, theater]
  - [cinema, movie theater, movie theatre]
  - [guesthouse, guest house]
  - [vegetarian, veggie]
  - [indoor, indoors, inside]
  - [outdoor, outdoors, outside]
  - [beginner, beginners, novice]
  - [automatic, auto]
  - [manual, stick shift]
  - [petrol, gasoline]
  - [general practitioner, gp, general practice, family doctor]
  - [dermatologist, dermatology, skin doctor]
  - [cardiologist, cardiology, heart doctor]
  - [paediatrician, pediatrician, paediatrics, pediatrics]
  - [gynaecologist, gynecologist, gynaecology, gynecology]
  - [ophthalmologist, ophthalmology, eye doctor]
  - [new york, nyc, new york city]
