description: Two kinds of incident, to show records that are made from sentences.
languages: [en]

words:
  number: [one = 1, two = 2, three = 3, four = 4, five = 5]
  person: [people, person, man, woman, child, worker]
  died: [die, be killed]
  hurt: [be hurt, be injured]

types:
  people:
    evidence:
      - {id: counted, match: '(Number | $number) Lower? $person', precision: 0.9}

records:
  incident:
    prior: 0.01
    within: sentence
    slots: {dead: people, wounded: people}
    evidence:
      - {id: death, match: <dead> ..2 $died, precision: 0.6}
      - {id: injury, match: <wounded> ..2 $hurt, precision: 0.6}
  fire:
    is: incident
    evidence:
      - {id: fire, match: 'not_after(under) (fire | blaze)', precision: 0.6}
  flood:
    is: incident
    evidence:
      - {id: flood, match: flood not_before(of), precision: 0.6}

examples:
  - text: Three people died in a fire, and 12 workers were injured.
    fire: {dead: Three people, wounded: 12 workers}
  - text: Floods struck the valley. Two men were killed on the road.
    incident: [{type: flood}, {type: incident, dead: Two men}]
  - {text: He came under fire after a flood of complaints., fire: null, flood: null}
