"""A small, correct file of every kind that users write, by name."""

import json

ONE, TWO = "Jürgen Müller left Köln for Zürich.", "Ann Ash met Bo."


def lines(*objects):
    return "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in objects)


def _word(number, form, misc="_"):
    return f"{number}\t{form}\t{form.lower()}\tX\t_\t_\t0\tdep\t_\t{misc}\n"


_PERSON = {"type": "PER", "start": 0, "end": 13, "confidence": 0.5, "link": "Q1", "entity": "e1", "subtype": "man"}
_EXTRA = {"same_as": ["Q2"], "types": ["a:b"], "fragments": [[0, 6]], "attributes": {"a": 1}, "children": [[0, 6, "Q"]]}
_COUNT = {"count": 2, "qualifier": "exact"}
_LABEL = {"id": 0, "span": [0, 13], "entity_id": "Q1", "parent": None, "children": [1], "optional": False, "type": "Q5"}
_REGION = {"id": "a", "score": 0.5, "value": {"start": 0, "end": 13, "text": "Jürgen Müller", "labels": ["PER"]}}

CORPORA = {
    "tags.conll": "-DOCSTART- X O\n\nJürgen N B-PER\nMüller N I-PER\nleft V O\nKöln N B-LOC\n\nAnn N B-PER\nmet V O\n",
    "hipe.tsv": "TOKEN\tNE-COARSE-LIT\tNEL-LIT\n# document_id = a\nAnn\tB-pers\tQ1\nAsh\tI-pers\tQ1\nleft\tO\t_\n",
    "ud.conllu": "# newdoc id = a\n# global.Entity = eid-etype\n"
    + _word(1, "Jürgen", "Entity=(e1-person")
    + _word(2, "Müller", "Entity=e1)")
    + _word(3, "left")
    + _word(4, "Köln", "SpaceAfter=No|Entity=(e2-place)"),
    "brat.ann": "T1\tPER 0 6;7 13\tJürgen Müller\nT2\tLOC 19 23\tKöln\nT3\tGo 14 18\tleft\nR1\tleft Arg1:T1 Arg2:T2\n"
    "E1\tGo:T3 Who:T1\nN1\tReference T2 Wikidata:Q365\tKöln\nA1\tSure T1\n#1\tAnnotatorNotes T1\tnote\n*\tSame T1 T2\n",
    "own.jsonl": lines(
        {
            "format": 1,
            "status": "ok",
            "id": "a",
            "lang": "de",
            "text": ONE,
            "meta": {"split": "test"},
            "mentions": [{**_PERSON, "evidence": [{"rule": "r", "weight": 1.5}], "extra": _EXTRA, "value": _COUNT}],
            "records": [
                {
                    "id": 0,
                    "type": "trip",
                    "slots": {"who": [_PERSON], "dead": [{**_PERSON, "value": _COUNT}]},
                    "refers_to": [0],
                    "confidence": 0.5,
                }
            ],
            "sentences": [[0, 35]],
            "blocks": [[0, 35]],
            "labelled": {"types": ["PER"], "ranges": [[0, 35]]},
        },
        {"id": "b", "text": TWO, "mentions": [{"type": "PER", "start": 0, "end": 7, "text": "Ann Ash"}]},
    ),
    "triples.jsonl": lines({"id": 1, "text": ONE, "label": [[0, 13, "PER"], [19, 23, "LOC"]]}),
    "doccano.jsonl": lines(
        {
            "text": ONE,
            "entities": [
                {"id": 1, "label": "PER", "start_offset": 0, "end_offset": 13},
                {"id": 2, "label": "LOC", "start_offset": 19, "end_offset": 23},
            ],
            "relations": [{"from_id": 1, "to_id": 2, "type": "left"}],
        }
    ),
    "studio.json": json.dumps([{"id": 1, "data": {"text": ONE}, "annotations": [{"result": [_REGION]}]}], indent=1),
    "elevant.jsonl": lines(
        {
            "id": 0,
            "text": ONE,
            "evaluation_span": [0, 23],
            "labels": [_LABEL, {**_LABEL, "id": 1, "span": [7, 13], "parent": 0, "children": []}],
        }
    ),
    "listed.jsonl": lines({"page": "a.html", "records": [{"name": "Ann", "phone": ["1"]}], "complete_for": ["name"]}),
    "events.jsonl": lines(
        {
            "id": "n1",
            "text": "A fire in Köln killed 20.",
            "complete_for": ["type", "dead.count", "location"],
            "events": [
                {"type": "fire", "type_accept": ["x"], "dead": {"count": 20, "specs": ["men"]}, "location": "Köln"}
            ],
        }
    ),
    "neleval.tsv": "döc\t0\t12\tQ1\t0.5\tPER\ndöc\t19\t22\tQ365\t1.0\tLOC\tQ2\t0.1\tORG\ndoc2\t0\t6\tNIL1\t0.25\tPER\n",
    "a.pubtator": f"1|t|{ONE}\n1|a|{TWO}\n1\t0\t13\tJürgen Müller\tPER\tD1\n1\t19\t23\tKöln\tLOC\tD2\n1\tCID\tD1\tD2\n",
    "nif.ttl": "<urn:a> nif:endIndex 40 .\n"
    f'<urn:s> nif:isString "{ONE}"@de ; nif:broaderContext <urn:a> ; nif:beginIndex 5 .\n'
    '<urn:m> nif:referenceContext <urn:s> ; nif:beginIndex 0 ; nif:endIndex 13 ; nif:anchorOf "Jürgen Müller" ;\n'
    "  itsrdf:taIdentRef <urn:Q1> ; itsrdf:taClassRef <urn:PER> ; itsrdf:taConfidence 0.5 .\n",
}

KNOWLEDGE_BASES = {
    "table.csv": 'id,name,aliases,count,lat,lon,parent\n01,Köln,Cologne|Colonia,1200,50.9,6.9,02\n02,"Ash, A",,1,,,\n',
    "geo.csv": "geonameid,name,country,population,latitude,longitude\n11,Köln,DE,1200,50.93,6.95\n12,Ash,GB,4,51,0\n",
    "dump.txt": "11\tKöln\tKoln\tCologne,CGN\t50.9\t6.9\tP\tPPL\tDE\t\t07\t\t\t\t1200\t\t\tEurope/Berlin\t2020-01-01\n",
    "entries.jsonl": lines({"id": "1", "name": "Köln", "aliases": ["Cologne"], "count": 12}, {"id": 2, "name": "Ash"}),
    "by-id.json": json.dumps({"1": {"name": "Köln", "description": "a city", "parents": ["2"]}}),
    "terms.obo": '[Term]\nid: D:1\nname: Köln\nsynonym: "Cologne" EXACT []\nis_a: D:2 ! a\n'
    "\n[Term]\nid: D:2\nname: Ash\n",
    "lists.txt": "D1|D11||Köln|Cologne\nD2||Ash\n",
}

ONTOLOGY = {
    "format": 1,
    "languages": ["de", "en"],
    "min_confidence": 0.4,
    "words": {"city": {"exact": True, "en": ["K(ö|o)ln = K", "Zür*"]}, "went": ["left | leave"]},
    "patterns": {"name": "Title{1,2} & !$city Any*"},
    "types": {
        "city": {"value": "$city", "prior": 0.05, "evidence": [{"id": "a", "match": "$city", "precision": 0.9}]},
        "person": {
            "lengths": {"1..2": 0.5},
            "coreference": ["same"],
            "format": "in(Line)",
            "evidence": [
                {"id": "a", "match": "<$name> $went", "precision": 0.75, "coverage": 0.1, "group": "g"},
                {"id": "b", "has": "`M.*`", "where": "len(text) > 3", "lang": ["en"]},
            ],
            "subtypes": {"man": {"prior": 0.3, "evidence": [{"id": "m", "is": "Title Title"}]}},
        },
        "other": {"is": "person", "layer": "x", "values": {"0..9": 0.5}},
    },
    "records": {
        "trip": {
            "within": "sentence",
            "key": "who",
            "identity": ["who"],
            "axioms": ["len(to) <= 2"],
            "slots": {"who": "person", "to": {"type": "city", "min": 0, "max": 2}},
            "evidence": [{"id": "o", "order": "who ..3 to+"}],
        },
        "tour": {"is": "trip", "merge": {"days": 3}, "akin": ["trip"]},
    },
    "postprocess": [{"for": "city", "if": "value == 'K'", "subtype": "big"}],
    "examples": [{"text": ONE, "city": ["Köln", "Zürich"]}],
}
