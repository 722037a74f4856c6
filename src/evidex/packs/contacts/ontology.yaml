# Written by `evidex train`, which will overwrite it. Edit the ontology that it extends.
format: 1
extends: named.yaml
taggers: {trained: tagger.model}
fitted_for: [en]
types:
  city:
    evidence:
    - {id: trained, tagger: trained.city, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      large city: {precision: 0.0772}
      listed: {precision: 0.0464}
      before state and postcode: {precision: 0.0479}
      before a state: {precision: 0.0269}
      after a postcode: {precision: 0.0719}
      between street and end: {precision: 0.169}
      before a postcode: {precision: 0.022}
      after a street: {precision: 0.0131}
      in a list of cities: {precision: 0.0223}
      where cities stand: {precision: 0.033}
      marked up: {precision: 0.643}
      named again: {precision: 0.0208}
      after a preposition: {precision: 0.0128}
      before a country: {precision: 0.0149}
      a frequent word: {precision: 0.00173}
      an everyday word: {precision: 0.00423}
      a personal name: {precision: 0.00695}
      several words: {precision: 0.0123}
      an abbreviation: {precision: 0.00174}
      part of a longer place: {precision: 0.00109}
      the state of a city: {precision: 0.00226}
      before a state's name: {precision: 0.0259}
      fills its field: {precision: 0.0122}
      in the title: {precision: 0.0135}
      beside another city: {precision: 0.0103}
      in prose: {precision: 0.00836}
      starts a firm's name: {precision: 0.00545}
      a state or country: {precision: 0.00326}
      cut at the start: {precision: 0.00503}
      cut at the end: {precision: 0.00657}
      rest left out: {precision: 0.001}
      in a name or street: {precision: 0.00597}
      holds a street: {precision: 0.00399}
      trained 2%: {precision: 0.0166}
      trained 10%: {precision: 0.0229}
      trained 30%: {precision: 0.04}
      trained 50%: {precision: 0.0257}
      trained 70%: {precision: 0.036}
      trained 90%: {precision: 0.0274}
      trained 97%: {precision: 0.0537}
      base rate: {precision: 0.0597}
  country:
    evidence:
    - {id: trained, tagger: trained.country, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      listed: {precision: 0.0585}
      marked up: {precision: 0.456}
      ends an address: {precision: 0.0164}
      near an address: {precision: 0.00992}
      heads an address: {precision: 0.0155}
      in prose: {precision: 0.0104}
      after an article: {precision: 0.007}
      in a list of countries: {precision: 0.00734}
      before a word: {precision: 0.00822}
      fills its field: {precision: 0.00684}
      in the title: {precision: 0.0122}
      a pronoun: {precision: 0.00152}
      a personal name or state: {precision: 0.00688}
      in a longer name: {precision: 0.00584}
      trained 2%: {precision: 0.013}
      trained 10%: {precision: 0.0184}
      trained 30%: {precision: 0.0279}
      trained 50%: {precision: 0.0212}
      trained 70%: {precision: 0.0279}
      trained 90%: {precision: 0.0421}
      trained 97%: {precision: 0.0398}
      base rate: {precision: 0.0587}
  organization:
    evidence:
    - {id: trained, tagger: trained.organization, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      capitals: {precision: 0.0132}
      a line over an address: {precision: 0.0112}
      university: {precision: 0.0632}
      marked up: {precision: 0.746}
      marked up as a thing: {precision: 0.733}
      spells the domain: {precision: 0.0773}
      holds the domain: {precision: 0.0175}
      named again: {precision: 0.0275}
      legal form: {precision: 0.0627}
      ends in a kind: {precision: 0.0196}
      starts with a kind: {precision: 0.0233}
      holds a kind: {precision: 0.0177}
      legal form left out: {precision: 0.00128}
      stop left out: {precision: 0.0129}
      after a copyright: {precision: 0.0817}
      before a copyright: {precision: 0.0232}
      before an address: {precision: 0.0393}
      before a phone: {precision: 0.0114}
      a kind before a phone: {precision: 0.0311}
      cut at the start: {precision: 0.00304}
      cut at the end: {precision: 0.00491}
      starts the title: {precision: 0.0153}
      ends the title: {precision: 0.0152}
      beside the page in the title: {precision: 0.0297}
      an unusual phrase said again: {precision: 0.0104}
      holds a known organization: {precision: 0.0106}
      shouted: {precision: 0.00248}
      introduced: {precision: 0.0228}
      before a verb of firms: {precision: 0.0188}
      in the title: {precision: 0.0145}
      said in the title too: {precision: 0.0709}
      said in prose too: {precision: 0.0236}
      in prose: {precision: 0.0126}
      all frequent words: {precision: 0.00459}
      an unusual word: {precision: 0.0162}
      a list: {precision: 0.00802}
      crosses a tag: {precision: 0.00335}
      a place or person: {precision: 0.00603}
      possessive: {precision: 0.00671}
      starts with an article: {precision: 0.00775}
      a bare kind: {precision: 0.00114}
      a department: {precision: 0.00231}
      a well-known service: {precision: 0.00156}
      its ending left out: {precision: 0.00675}
      a web address: {precision: 0.0168}
      fills its field: {precision: 0.00866}
      a part of the title: {precision: 0.0133}
      a heading: {precision: 0.0127}
      in the footer: {precision: 0.00805}
      in capitals: {precision: 0.0107}
      holds a place: {precision: 0.00695}
      within a longer name: {precision: 0.00519}
      in an address: {precision: 0.00278}
      in a menu: {precision: 0.00785}
      where organizations stand: {precision: 0.0453}
      trained 2%: {precision: 0.0197}
      trained 10%: {precision: 0.0206}
      trained 30%: {precision: 0.0285}
      trained 50%: {precision: 0.0442}
      trained 70%: {precision: 0.0556}
      trained 90%: {precision: 0.0621}
      trained 97%: {precision: 0.0702}
      base rate: {precision: 0.0179}
      length 1: {precision: 0.00598}
      length 8..: {precision: 0.00432}
  street:
    evidence:
    - {id: trained, tagger: trained.street, precision: 0.25}
    - {id: base rate, is: Span, precision: 0.01}
    fitted:
      named as a street: {precision: 0.0595}
      shorter reading: {precision: 0.0369}
      no number: {precision: 0.0182}
      number and words: {precision: 0.00745}
      words and number: {precision: 0.00579}
      marked up: {precision: 0.698}
      before a postcode: {precision: 0.136}
      before a city: {precision: 0.0969}
      before a city and postcode: {precision: 0.119}
      before digits and a city: {precision: 0.269}
      labelled: {precision: 0.0385}
      column: {precision: 0.0119}
      after an organization: {precision: 0.0193}
      over several lines: {precision: 0.0093}
      holds a firm: {precision: 0.00326}
      holds a state: {precision: 0.00268}
      in lower case: {precision: 0.00953}
      part of a longer street: {precision: 0.00356}
      fills its line: {precision: 0.0063}
      starts with a year: {precision: 0.00547}
      holds a postcode: {precision: 0.000768}
      holds the city: {precision: 0.00121}
      holds a label or month: {precision: 0.00137}
      cut number: {precision: 0.00263}
      where streets stand: {precision: 0.0767}
      trained 2%: {precision: 0.0211}
      trained 10%: {precision: 0.0261}
      trained 30%: {precision: 0.037}
      trained 50%: {precision: 0.0327}
      trained 70%: {precision: 0.0996}
      trained 90%: {precision: 0.0682}
      trained 97%: {precision: 0.119}
      base rate: {precision: 0.014}
