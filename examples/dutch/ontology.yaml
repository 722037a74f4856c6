# The candidates that were kept, and four kinds of event.
extends: base.yaml
language: nl

words:
  person: soldaat | student | reiziger | bewoner | toerist
  died: omgekomen | om het leven
  kills: doodde
  was_hurt: gewond
  fire: brand
  earthquake: aardbeving
  explosion: ontploffing
  flood: overstroming

patterns:
  plural: '`\pL+(en|s)`'

records:
  incident:
    slots:
      wounded:
        evidence:
          - {id: before raakten zwaar gewond, group: role, lang: nl, before: '"raakten zwaar gewond"', precision: 0.77}

examples:
  - text: Bij een brand in Gent zijn maandag minstens zes bewoners omgekomen, onder wie twee kinderen.
    fire: {dead: {count: 6, qualifier: at_least}, location: Gent}
  - {text: De aardbeving doodde tientallen toeristen., earthquake: {dead: {count: 10, qualifier: order_of}}}
  - {text: Een man kwam om het leven bij een ontploffing., explosion: {dead: 1}}
  - {text: Drie soldaten raakten zwaar gewond bij de overstroming., flood: {wounded: 3}}
  - {text: De gemeente bouwt vier scholen., incident: null}
