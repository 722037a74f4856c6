description: Crisis events in the news, with their victims, perpetrators, weapons, place and time.
extends:
  - taxonomy.yaml
  - en.yaml
  - examples/en.yaml
  - cs.yaml
  - examples/cs.yaml
  - de.yaml
  - examples/de.yaml
  - es.yaml
  - examples/es.yaml
  - fi.yaml
  - examples/fi.yaml
  - fr.yaml
  - examples/fr.yaml
  - el.yaml
  - examples/el.yaml
languages: [en, cs, de, es, fi, fr, el]

# people.yaml finds groups of people, roles.yaml says what happened to them, and taxonomy.yaml names the event.
# Each language's file fills the word lists and patterns that those three use.
