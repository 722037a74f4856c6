description: Crisis events in the news, with their victims, perpetrators, weapons, place and time.
extends: [taxonomy.yaml, en.yaml, cs.yaml, de.yaml, es.yaml, fi.yaml, fr.yaml, el.yaml]
languages: [en, cs, de, es, fi, fr, el]
