# The rules, with the name taggers of the entities pack as a second opinion on people: they know prose.
extends: rules.yaml

taggers:
  names:
    en: ../entities/en.model
    cs: ../entities/cs.model
    de: ../entities/de.model
    es: ../entities/es.model
    fi: ../entities/fi.model
    fr: ../entities/fr.model
    el: ../entities/el.model

types:
  name:
    evidence:
      - {id: tagged as a person, is: 'tagged(names.person, 60)', precision: 0.025}
      - {id: tagged as something else, is: 'in(tagged(names.organization, 60) | tagged(names.location, 60))', precision: 0.003}
