language: nl
words:
  person: [mensen, man, vrouw, kind]
