# The table has no postcode. The default is the one that the corpus gives.
format: 1
name: police
words: [police, robbed, stolen, accident, collision]
table: police_db.json
entity: name
slots:
  name: {type: name}
  address: {type: address, words: [address, located, directions]}
  phone: {type: phone, words: [phone, telephone, contact number, their number, contact information]}
  postcode: {type: postcode, default: CB11JG, words: [postcode, post code, postal code, zip code, zip]}
