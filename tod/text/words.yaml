# `courtesy` and `other` are the only words that a reply may have outside its placeholders, besides its domain's.
# None is a name, a number, a day, a ranking or an amenity, so none states a fact that can't be checked.

# A sentence of these alone claims nothing.
courtesy: >-
  a about absolutely afternoon again all alright am an and any anytime anything are assist assistance assisting
  awesome back be been bye call calling can certainly choice come contact contacting could course day did do don't else
  enjoy evening everything excellent fantastic feel fine for free from fun glad good goodbye got great happy have
  hello help helping here hesitate hi hope i i'd i'll i'm if in is it it's just know let look lovely luck me meal
  much my need nice night no not of oh ok okay on our perfect please pleasure problem rest ride right safe service
  services should so sounds stay sure system thank thanks that that's the then thing this time to today too travels
  trip understood us use using very visit was we welcome well were will with wonderful worries would yes you you're your
  case choosing definitely future letting needing pleasant questions quite

other: >-
  able actually additional afraid after ahead already also another anywhere apologize aren't arrange arrival arrive
  arrives arriving as at availability available away before book booked booking bookings both but by called can't
  cancel cancelled cannot care certain change changed check checking choices choose code complete completed confirm
  confirmation confirmed cost costs couldn't criteria currently date depart departing departs departure description
  details different dine dining does doesn't done each eat either enter entry find fit fits found full fully further get gets
  give go going has haven't heading how idea information instead interest interested into isn't kind kinds leave leaves
  leaving like list listed listing listings located location long looking made make making many match matches matching
  may mean meet meets might mind more moved must name named narrow needs new none nothing now number off offer offers
  one ones only option options or other out part particular party per perhaps person pick picked place places
  planning prefer preference preferences preferred range rated reach reached recommend record reference request
  requirements reservation reserve reserved results search see serve serves serving set shall side some something
  somewhere sorry sort specific start starting staying still successful successfully such suggest suit suits take takes
  tell than their them there there's these they they're think those town travel traveling travelling try type
  unable unavailable unfortunately unsuccessful up want what what's when where whether which wish without won't work works
  yet you'd you'll i've we've we're its let's both wanting down
  ask driver entries establishment establishments finding fitting hear however include includes indeed info locate
  locations looks needed picking provide purchase recommendation reservations seems show showing site sound specify
  suitable though types venue venues visiting

# Not for replies. With those above, these are the words that a typo can be mended to, and that name nothing.
typed: >-
  absolutely adults affordable alternative amend anymore appointment around because breakfast browsing cancellation
  cancelling changing cheaper cheers children collect colleagues correct couple decent definitely delete dinner
  doesnt dollars drop dropping earlier earliest eating everyone exactly family few first forget fortnight friend friends
  getting group guess guests half headed hours husband ideally including information instead last later latest lunch
  matter maybe midday midnight minutes mistake modify morning move myself near nearby never next nights noon party
  partner passengers past people person picking pickup places possible pounds preferably probably quarter rather
  really rebook recommendation remind remove reschedule return same searching second seats several show switch
  third thought tickets today tomorrow tonight until update visiting wait wanted week weekend whatever whichever wife
  wrong yeah yesterday who why whats
