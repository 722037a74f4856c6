# Edit this file, then run `evidex check` on its folder. docs/ontology.md describes the language.
format: 1
description: Products and their prices.
languages: [en]

words:
  currency: [$, €, £, USD, EUR, GBP]
  price_label: [price, cost, only]

patterns:
  amount: longest(Number (~("." | ",")~ Number)*)

types:
  product:
    evidence:
      - {id: heading, match: '[h1, h2, h3]', precision: 0.2}
      - {id: above a price, before: '/ ..6 @price', precision: 0.2}
  price:
    value: number
    evidence:
      - {id: amount, match: $currency $amount | $amount $currency, precision: 0.6}
      - {id: labelled, after: '$price_label ":"?', precision: 0.1}

records:
  offer:
    key: product
    slots:
      product: {type: product, min: 1, max: 1}
      price: {type: price, min: 1, max: 1}

examples:
  - html: '<h2>Oak table</h2><p>Price: €249.50</p><h2>Chair</h2><p>Only €39</p>'
    offer: [{product: Oak table, price: 249.5}, {product: Chair, price: 39}]
  - html: <h2>About us</h2><p>Since 1998</p>
    offer: null
