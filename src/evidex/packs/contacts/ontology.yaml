# Written by `evidex train`, which will overwrite it. Edit the ontology that it extends.
format: 1
extends: rules.yaml
taggers: {trained: tagger.model}
fitted_for: [en]
types:
  city:
    evidence:
    - {id: trained, tagger: trained.city, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      large city: {precision: 0.0692}
      listed: {precision: 0.0424}
      before state and postcode: {precision: 0.0447}
      before a state: {precision: 0.0255}
      after a postcode: {precision: 0.0669}
      between street and end: {precision: 0.158}
      before a postcode: {precision: 0.019}
      after a street: {precision: 0.0134}
      in a list of cities: {precision: 0.0222}
      where cities stand: {precision: 0.0243}
      marked up: {precision: 0.613}
      named again: {precision: 0.0202}
      after a preposition: {precision: 0.0128}
      before a country: {precision: 0.0174}
      a frequent word: {precision: 0.00179}
      an everyday word: {precision: 0.00427}
      a personal name: {precision: 0.00677}
      several words: {precision: 0.0121}
      an abbreviation: {precision: 0.00182}
      part of a longer place: {precision: 0.00118}
      the state of a city: {precision: 0.00231}
      before a state's name: {precision: 0.0246}
      fills its field: {precision: 0.0127}
      in the title: {precision: 0.0132}
      beside another city: {precision: 0.0109}
      in prose: {precision: 0.00834}
      starts a firm's name: {precision: 0.00559}
      a state or country: {precision: 0.0033}
      cut at the start: {precision: 0.00497}
      cut at the end: {precision: 0.0064}
      rest left out: {precision: 0.001}
      in a name or street: {precision: 0.00793}
      holds a street: {precision: 0.00406}
      trained 2%: {precision: 0.0162}
      trained 10%: {precision: 0.0225}
      trained 30%: {precision: 0.0389}
      trained 50%: {precision: 0.0269}
      trained 70%: {precision: 0.0362}
      trained 90%: {precision: 0.0274}
      trained 97%: {precision: 0.0515}
      base rate: {precision: 0.0702}
  country:
    evidence:
    - {id: trained, tagger: trained.country, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      listed: {precision: 0.0582}
      marked up: {precision: 0.453}
      ends an address: {precision: 0.0164}
      near an address: {precision: 0.0099}
      heads an address: {precision: 0.0155}
      in prose: {precision: 0.0104}
      after an article: {precision: 0.007}
      in a list of countries: {precision: 0.00734}
      before a word: {precision: 0.00823}
      fills its field: {precision: 0.00685}
      in the title: {precision: 0.0122}
      a pronoun: {precision: 0.00153}
      a personal name or state: {precision: 0.00691}
      in a longer name: {precision: 0.00584}
      trained 2%: {precision: 0.013}
      trained 10%: {precision: 0.0184}
      trained 30%: {precision: 0.0278}
      trained 50%: {precision: 0.0212}
      trained 70%: {precision: 0.0278}
      trained 90%: {precision: 0.0419}
      trained 97%: {precision: 0.0398}
      base rate: {precision: 0.0594}
  organization:
    evidence:
    - {id: trained, tagger: trained.organization, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      capitals: {precision: 0.013}
      a line over an address: {precision: 0.0114}
      university: {precision: 0.0618}
      marked up: {precision: 0.73}
      marked up as a thing: {precision: 0.716}
      spells the domain: {precision: 0.0747}
      holds the domain: {precision: 0.0174}
      named again: {precision: 0.0273}
      legal form: {precision: 0.0603}
      ends in a kind: {precision: 0.0195}
      starts with a kind: {precision: 0.023}
      holds a kind: {precision: 0.0175}
      legal form left out: {precision: 0.00133}
      stop left out: {precision: 0.013}
      after a copyright: {precision: 0.0806}
      before a copyright: {precision: 0.0231}
      before an address: {precision: 0.0391}
      before a phone: {precision: 0.0114}
      a kind before a phone: {precision: 0.0304}
      cut at the start: {precision: 0.0031}
      cut at the end: {precision: 0.00497}
      starts the title: {precision: 0.015}
      ends the title: {precision: 0.0151}
      beside the page in the title: {precision: 0.0295}
      an unusual phrase said again: {precision: 0.0104}
      holds a known organization: {precision: 0.0107}
      shouted: {precision: 0.00255}
      introduced: {precision: 0.0224}
      before a verb of firms: {precision: 0.0187}
      in the title: {precision: 0.0144}
      said in the title too: {precision: 0.069}
      said in prose too: {precision: 0.0233}
      in prose: {precision: 0.0126}
      all frequent words: {precision: 0.00465}
      an unusual word: {precision: 0.016}
      a list: {precision: 0.00811}
      crosses a tag: {precision: 0.00333}
      a place or person: {precision: 0.0068}
      possessive: {precision: 0.00677}
      starts with an article: {precision: 0.00777}
      a bare kind: {precision: 0.00118}
      a department: {precision: 0.00236}
      a well-known service: {precision: 0.0016}
      its ending left out: {precision: 0.00684}
      a web address: {precision: 0.0168}
      fills its field: {precision: 0.00861}
      a part of the title: {precision: 0.0133}
      a heading: {precision: 0.0127}
      in the footer: {precision: 0.00809}
      in capitals: {precision: 0.0107}
      holds a place: {precision: 0.00737}
      within a longer name: {precision: 0.00499}
      in an address: {precision: 0.00283}
      in a menu: {precision: 0.00796}
      where organizations stand: {precision: 0.0438}
      trained 2%: {precision: 0.0193}
      trained 10%: {precision: 0.0204}
      trained 30%: {precision: 0.0282}
      trained 50%: {precision: 0.0435}
      trained 70%: {precision: 0.0544}
      trained 90%: {precision: 0.059}
      trained 97%: {precision: 0.0703}
      base rate: {precision: 0.0188}
      length 1: {precision: 0.00603}
      length 8..: {precision: 0.00437}
  street:
    evidence:
    - {id: trained, tagger: trained.street, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      named as a street: {precision: 0.0595}
      shorter reading: {precision: 0.037}
      no number: {precision: 0.0183}
      number and words: {precision: 0.00747}
      words and number: {precision: 0.00546}
      marked up: {precision: 0.699}
      before a postcode: {precision: 0.134}
      before a city: {precision: 0.0992}
      before a city and postcode: {precision: 0.12}
      before digits and a city: {precision: 0.272}
      labelled: {precision: 0.0377}
      column: {precision: 0.0115}
      after an organization: {precision: 0.0194}
      over several lines: {precision: 0.00939}
      holds a firm: {precision: 0.00325}
      holds a state: {precision: 0.00269}
      in lower case: {precision: 0.00968}
      part of a longer street: {precision: 0.00355}
      fills its line: {precision: 0.00616}
      starts with a year: {precision: 0.00546}
      holds a postcode: {precision: 0.000766}
      holds the city: {precision: 0.00122}
      holds a label or month: {precision: 0.00137}
      cut number: {precision: 0.00261}
      where streets stand: {precision: 0.0696}
      trained 2%: {precision: 0.0211}
      trained 10%: {precision: 0.0257}
      trained 30%: {precision: 0.0373}
      trained 50%: {precision: 0.0329}
      trained 70%: {precision: 0.1}
      trained 90%: {precision: 0.0692}
      trained 97%: {precision: 0.119}
      base rate: {precision: 0.0141}
