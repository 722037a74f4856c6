language: nl
words:
  dead: [omgekomen, om het leven, doodde]
  wounded: [gewond]
