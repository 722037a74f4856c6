"""Builds the taggers of the `entities` pack.

    pip install ".[neural]"; EVIDEX_CORPORA=... python recipes/entities.py WORK_FOLDER [LANGUAGE...]

One accurate tagger is trained on the open gold of six languages (`evidex train --accurate`). It is then distilled over
raw text into a fast tagger for each language (`evidex adapt`). The encoder's states are kept in Evidex's cache, and the
accurate tagger in the work folder, so a broken run goes on where it stopped.
"""

import logging
import sys
from dataclasses import replace
from pathlib import Path

from entity_sources import DEV, GOLD, LANGUAGES, WIKIANN, gold
from entity_text import TEXT, documents

from evidex import learn
from evidex.core.tables import read_rows
from evidex.evaluate import evaluate
from evidex.learn.adapt import adapt
from evidex.ontology import PACKS
from evidex.tagger import Tagger

MEGABYTES = 4.9
WHOLE_SENTENCE = 8
"""Words. Shorter items of WikiANN are mostly titles."""
WEIGHTS = {"Turku NER, train": 0.4, "CrossNER, train and dev": 0.5, "PONER, train": 0.5, "NewsEye": 0.5}
"""Large sets and old newspapers would otherwise outweigh the rest, which have 1.3."""
LISTS = {
    "countries": ["countries-{}"],
    "cities": ["cities-{}", "large-cities"],
    "given names": ["usual-given"],
    "family names": ["usual-family"],
}
LIST_SOURCES = [
    {"name": "GeoNames", "licence": "CC BY 4.0", "credit": "geonames.org"},
    {"name": "Unicode CLDR, countries", "licence": "Unicode licence", "credit": "Unicode, Inc."},
    {"name": "Faker, personal names", "licence": "MIT", "credit": "Daniele Faraglia and contributors"},
    {"name": "Popular names by country", "licence": "CC0", "credit": "sigpwned, from Wikipedia's lists"},
]
ENCODER = {"name": "XLM-RoBERTa base", "licence": "MIT", "credit": "Conneau et al. 2020"}


def accurate_tagger(work: Path) -> Tagger:
    path = work / "accurate.model"
    if not path.exists():
        weights = [WEIGHTS.get(source.name, 1.3) for source in GOLD]
        card = {"sources": [*(source.card() for source in GOLD), ENCODER]}
        corpora = map(gold, GOLD)
        learn.train(corpora, weights=weights, accurate=True, epochs=4, max_megabytes=MEGABYTES, card=card).save(path)
    tagger = Tagger.load(path)
    return replace(tagger, reader=replace(tagger.reader, keep=True))


def fast_tagger(teacher: Tagger, lang: str, work: Path) -> Tagger:
    labelled, linked, raw = ([one for one in sources if one.lang == lang] for sources in (GOLD, WIKIANN, TEXT))
    lists = {name: [word for file in files for word in words(file.format(lang))] for name, files in LISTS.items()}
    return adapt(
        teacher,
        [document for source in raw for document in documents(source, work)],
        gold=map(gold, labelled),
        gold_weight=1,
        source=[gold(source, WHOLE_SENTENCE) for source in linked],
        lists=lists,
        max_megabytes=MEGABYTES,
        card={"sources": [*(source.card() for source in labelled + linked + raw), *LIST_SOURCES]},
    ).tagger


def words(name: str) -> list[str]:
    rows = read_rows(PACKS / "contacts" / "words" / f"{name}.txt.gz")
    return [row.cells[0] for row in rows if not row.cells[0].startswith("# ")]


def ship(tagger: Tagger, name: str) -> None:
    """With its dev scores on its card."""
    scores = {}
    for source in DEV:
        if name in ("accurate", source.lang):
            right = gold(source)
            score = evaluate([right], [tagger.extract(right.document)]).strict.f1
            scores[f"{source.lang}: {source.name}"] = round(score, 3)
    print(name, scores, flush=True)
    replace(tagger, card={**tagger.card, "scores": {"dev_f1": scores}}).save(PACKS / "entities" / f"{name}.model")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("evidex").setLevel(logging.INFO)
    work, languages = Path(sys.argv[1]), sys.argv[2:]
    teacher = accurate_tagger(work)
    if not languages:
        ship(teacher, "accurate")
    for lang in languages or LANGUAGES:
        ship(fast_tagger(teacher, lang, work), lang)
