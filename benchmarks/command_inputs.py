"""The inputs of commands.py, in a folder for each size: python benchmarks/command_inputs.py FOLDER

No two sizes share a document, so that nothing is answered from what an earlier one left in memory.
"""

import csv
import gzip
import json
import random
import sys
from pathlib import Path

from harness import corpora

SIZES = ("warm-up", "small", "usual", "large")
USUAL = {
    "pages": 25,
    "articles": 200,
    "pairs": 160,
    "announcements": 25,
    "rows": 200,
    "examples": 50,
    "sentences": 2000,
}
_LEAST = {"pairs": 10, "announcements": 5, "sentences": 300}


def parts(items, unit):
    """Each size's name, with its share of the items."""
    usual, start = USUAL[unit], 0
    for size, count in zip(SIZES, (usual // 2, _LEAST.get(unit, 1), usual, 10 * usual), strict=True):
        assert start + count <= len(items), f"too few {unit}"
        yield size, items[start : start + count]
        start += count


def staff(count):
    """Made-up people: name, job, phone and e-mail."""
    rng = random.Random(count)
    given = ["Anna", "Peter", "Maria", "John", "Eva", "David", "Laura", "Mark", "Helen", "Paul", "Susan", "Thomas"]
    syllables = ("Bar Hol Wil Mor Stan Ash Kel Brad Gar Lin", "a e i o ing er en el", "ton ley son ford man wood ham")
    jobs = ("Professor", "Senior Lecturer", "Office Manager", "Research Assistant")
    for number in range(count):
        first, last = rng.choice(given), "".join(rng.choice(own.split()) for own in syllables)
        phone = f"+1 217 {rng.randrange(200, 999)} {rng.randrange(10_000):04}"
        yield f"{first} {last}", rng.choice(jobs), phone, f"{first}.{last}{number}@example.edu".lower()


def staff_table(people):
    rows = (f"<tr><td>{name}<td>{job}<td>{tel}<td><a href='mailto:{to}'>{to}</a>" for name, job, tel, to in people)
    return f"<h1>Staff</h1><table><tr><th>Name<th>Position<th>Phone<th>E-mail{''.join(rows)}</table>"


def lines(name):
    return gzip.decompress((corpora() / name).read_bytes()).decode().splitlines()


def write_pages(folder):
    from contacts import unpack

    source, _ = unpack("webstruct-contacts", folder)
    pages = sorted(source.iterdir())
    random.Random(0).shuffle(pages)
    for size, own in parts(pages, "pages"):
        (folder / size / "pages").mkdir()
        for page in own:
            page.rename(folder / size / "pages" / page.name)


def write_news(folder):
    """Articles, what two packs find in them, and an experiment. A model's labels stand in for gold."""
    from evidex.batch import Job, extract_to
    from evidex.ontology import PACKS

    news, model = lines("events/raw-news/en.txt.gz"), PACKS / "entities" / "en.model"
    articles = [{"id": f"news-{at}", "text": "\n".join(news[at : at + 12])} for at in range(0, len(news), 12)]
    for size, own in parts(articles, "articles"):
        here = folder / size
        (here / "news.jsonl").write_text("".join(json.dumps(article) + "\n" for article in own))
        for what, name in ((model, "gold"), ("entities", "found"), ("metamatrix", "ties")):
            extract_to(Job(what), [here / "news.jsonl"], here / f"{name}.jsonl")
        experiment = {"corpora": {"news": "gold.jsonl"}, "systems": {"names": {"model": str(model)}}}
        (here / "trial.yaml").write_text(json.dumps(experiment))
    for size, own in parts(news, "sentences"):
        (folder / size / "news.txt").write_text("\n".join(own), "utf-8")
        (folder / size / "seeds.yaml").write_text("language: en\nwords:\n  person: [people, man, woman, children]\n")


def write_translations(folder):
    sides = [lines(f"entities/ntrex/newstest2019-{name}.txt.gz") for name in ("src.eng", "ref.deu")]
    for size, pairs in parts(list(zip(*sides, strict=True)), "pairs"):
        for lang, side in zip(("en", "de"), zip(*pairs, strict=True), strict=True):
            (folder / size / f"{lang}.txt").write_text("\n".join(side) + "\n", "utf-8")


def write_announcements(folder):
    """With a table of their speakers and places."""
    from contacts import unpack

    source, gold = unpack("seminars", folder)
    for size, own in parts(list(map(json.loads, gold.read_text().splitlines())), "announcements"):
        (folder / size / "announcements").mkdir()
        with (folder / size / "known.csv").open("w", newline="") as stream:
            table = csv.writer(stream)
            table.writerow(["page", *(fields := ("speaker", "location"))])
            for item in own:
                (source / item["page"]).rename(folder / size / "announcements" / item["page"])
                first = {mention["attr"]: " ".join(mention["text"].split()) for mention in item["mentions"][::-1]}
                table.writerow([item["page"], *map(first.get, fields)])


def write_staff(folder):
    people = list(staff(20 * USUAL["rows"]))
    for size, own in parts(people, "rows"):
        (folder / size / "staff.html").write_text(staff_table(own))
    for size, own in parts(people, "examples"):
        examples = [{"text": f"Write to {email} today.", "email": email} for *_, email in own]
        (folder / size / "mine.yaml").write_text(json.dumps({"extends": "contacts", "examples": examples}))


if __name__ == "__main__":
    scratch = Path(sys.argv[1])
    for name in SIZES:
        (scratch / name).mkdir()
    for write in (write_pages, write_news, write_translations, write_announcements, write_staff):
        write(scratch)
