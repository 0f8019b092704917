# What made-up towns are made of.
values:
  food: [
    italian, indian, chinese, british, french, thai, japanese, mexican, greek, spanish, turkish, korean, lebanese,
    vietnamese, seafood, vegetarian, vegan, american, caribbean, ethiopian, polish, persian, brazilian, moroccan,
    german, irish, portuguese, nepalese, peruvian, malaysian, steak, barbecue, tapas, fusion, middle eastern,
  ]
  area: [
    centre, centre, centre, north, north, south, south, east, east, west, west, old town, harbour, docks, suburbs,
    university quarter, market district,
  ]
  pricerange: [cheap, moderate, expensive]
  type hotel: [hotel, guesthouse, guesthouse, hostel]
  type attraction: [
    museum, park, gallery, theatre, cinema, swimming pool, nightclub, college, zoo, church, beach, market, library,
    aquarium, concert hall, garden, castle, stadium,
  ]
  car: [red fiat, grey honda, black audi, white tesla, blue ford, yellow skoda, silver volvo]
  hours: ['9am to 5pm', '10:00 to 18:00 daily']

# Other domains, so that the model learns to read a slot's name: each noun with what is booked there.
nouns: {
  dentist: appointment, garage: slot, gym: session, spa: treatment, vet: appointment, court: slot, studio: session,
  tour: place, campsite: pitch, workshop: place, clinic: appointment, tutor: lesson, cinema: seat, boat: trip,
  kennel: place, office: desk, class: place, photographer: shoot, bar: table, show: ticket,
}
categories: {
  surface: [clay, grass, hard, indoor], level: [beginner, intermediate, advanced], size: [small, medium, large],
  language: [english, french, german, spanish], style: [modern, classic, rustic, casual],
  speciality: [children, sports, emergencies, cosmetics], genre: [comedy, drama, jazz, horror, rock],
  subject: [maths, history, pottery, cooking, piano], setting: [indoor, outdoor, rooftop],
}
facilities: [parking, wifi, showers, wheelchair access, lockers, delivery, heating, lighting, childcare]
facts: {price: price, deposit: price, website: text, email: text, manager: text, duration: duration, rating: number}
