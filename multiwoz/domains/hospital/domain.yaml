# The table lists one hospital's departments. The defaults are what the corpus says of the hospital.
format: 1
name: hospital
words: [hospital, injured, hurt]
table: hospital_db.json
entity: name
slots:
  name: {type: name, default: Addenbrookes Hospital}
  department: {type: category, search: true, words: [department], phrase: 'with a department for {}'}
  address: {type: address, default: 'Hills Rd, Cambridge', words: [address, located, directions]}
  phone: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode: {type: postcode, default: CB20QQ, words: [postcode, post code, postal code, zip code, zip]}
