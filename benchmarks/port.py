"""Word alignment against eflomal, projection of gold, and whole ports.

python benchmarks/port.py align [--accurate]
python benchmarks/port.py project [--accurate]
python benchmarks/port.py port [ENGLISH_TAGGER]
"""

import re
import sys
import tempfile
import time
from pathlib import Path

from harness import EVIDEX, corpora, peers_python, print_table, run

from evidex import learn
from evidex.evaluate import Options, evaluate
from evidex.formats import read_corpus
from evidex.learn.align import read_parallel
from evidex.learn.align.alignment import pair_up
from evidex.learn.port import Gold, measured, project
from evidex.readers import read_all

DATA = corpora() / "entities"
LONG_CODES = {"de": "deu", "es": "spa", "fr": "fra", "el": "ell"}
NAMES = ["person", "organization", "location"]
USUAL = {"PER": "person", "ORG": "organization", "LOC": "location"}
CROSSNER = {
    **dict.fromkeys(("person", "politician", "writer"), "PER"),
    **dict.fromkeys(("organisation", "politicalparty"), "ORG"),
    **dict.fromkeys(("country", "location"), "LOC"),
    "literarygenre": None,
}


def europarl(lang):
    return [DATA / "europarl-sample/en", DATA / "europarl-sample" / lang]


def news(lang):
    code = LONG_CODES[lang]
    files = [DATA / "ntrex/newstest2019-src.eng.txt.gz", DATA / f"ntrex/newstest2019-ref.{code}.txt.gz"]
    files += [DATA / "flores200/eng_Latn.devtest", *(DATA / "flores200").glob(f"{code}_*")]
    for target in sorted((DATA / "wmt-news/multi").glob(f"*.{code}.gz")):
        files += [target.with_name(target.name.replace(code, "eng")), target]
    return files


def europarl_gold(lang):
    return Gold(*(read_corpus(DATA / f"europarl-ner/{one}-europarl.test.conll02", "conlleval") for one in ("en", lang)))


def read_links(path, pairs):
    lines = path.read_text().split("\n")[:pairs]
    return {(pair, *map(int, link.split("-"))) for pair, line in enumerate(lines) for link in line.split()}


def error_rate(links):
    """Written apart from the product's scorer. The gold counts from 1."""
    lines = (DATA / "align-hansards-en-fr/enfr.gold").read_text().splitlines()
    gold = [(pair, *link) for pair, line in enumerate(lines) for link in re.findall(r"(\d+)([-p])(\d+)", line)]
    sure, possible = ({(n, int(i) - 1, int(j) - 1) for n, i, kind, j in gold if kind in kinds} for kinds in ("-", "-p"))
    return 100 - 100 * (len(links & sure) + len(links & possible)) / (len(links) + len(sure))


def grow_diagonally(forward, reverse):
    links, either = forward & reverse, sorted(forward ^ reverse)
    sources, targets = {link[:2] for link in links}, {link[::2] for link in links}
    for _ in range(5):
        for pair, i, j in either:
            touches = any((pair, i + down, j + across) in links for down in (-1, 0, 1) for across in (-1, 0, 1))
            if touches and ((pair, i) not in sources or (pair, j) not in targets):
                links.add((pair, i, j))
                sources.add((pair, i))
                targets.add((pair, j))
    return links


def align(*flags):
    """Both aligners get the same tokenised, lower-cased files, with the test pairs first."""
    test = [line.split(" ||| ") for line in (DATA / "align-hansards-en-fr/enfr.src-tgt").read_text().splitlines()]
    more, _ = pair_up(read_parallel(europarl("fr") + news("fr")))
    split = [[" ".join(re.findall(r"\w+'?|\S", line)) for line in side.segments] for side in more]
    rows = []
    for pairs in [test] if flags else [test, test + [pair for pair in zip(*split, strict=True) if all(pair)]]:
        with tempfile.TemporaryDirectory() as name:
            source, target, ours, forward, reverse = (Path(name) / file for file in ("en", "fr", "ours", "f", "r"))
            for file, side in zip((source, target), zip(*pairs, strict=True), strict=True):
                file.write_text("\n".join(side).lower() + "\n")
            command = (*EVIDEX, "align", source, target, "-o", ours, *flags)
            timed = run(*command) if flags else min(run(*command), run(*command))
            rows.append([len(pairs), " ".join(("Evidex", *flags)), error_rate(read_links(ours, len(test))), *timed[:2]])
            if not flags:
                eflomal = Path(peers_python()).with_name("eflomal-align")
                timed = run(eflomal, "-s", source, "-t", target, "-f", forward, "-r", reverse)
                one, other = read_links(forward, len(test)), read_links(reverse, len(test))
                best = min(map(error_rate, (one, other, one & other, grow_diagonally(one, other))))
                rows.append([len(pairs), "eflomal", best, *timed[:2]])
    print_table(["sentence pairs", "aligner", "AER", "seconds", "CPU seconds"], rows)


def project_gold(*flags):
    rows = []
    for lang in ("de", "es"):
        gold, scores = europarl_gold(lang), []
        for files in [[]] if flags else [[], europarl(lang)]:
            projected = project(
                gold.source, read_parallel(files), lang, source_lang="en", gold=gold, accurate=bool(flags)
            )
            scores.append(100 * measured(projected, None)[-1].score)
        rows.append([lang, *scores])
    print_table(["target", "the 799 pairs alone", "with the Europarl sample"][: len(rows[0])], rows)


def english_tagger():
    """From openly licensed gold, none of it parliamentary."""
    gold = read_corpus(corpora() / "open/wikigold/en.tsv.gz")
    for file in sorted([*DATA.glob("crossner/politics/*"), *DATA.glob("crossner/literature/*")]):
        corpus = read_corpus(file, "conlleval")
        kinds = {mention.type for result in corpus for mention in result.mentions}
        gold += learn.relabel(corpus, {kind: CROSSNER.get(kind, "MISC") for kind in kinds})
    for file in sorted(DATA.glob("uner-en-ewt/*.gz")):
        gold += learn.only_own_types(read_corpus(file, "conlleval"))
    raw = read_all(*corpora().glob("open/wikipedia/en*"), *corpora().glob("open/global-voices/en*"))
    return learn.train(gold, clusters=learn.learn_clusters(raw))


def port(tagger=None):
    tagger, rows = tagger or english_tagger(), []
    for lang in ("de", "es", "el", "fr"):
        gold, started = europarl_gold(lang) if lang in ("de", "es") else None, time.process_time()
        texts = read_parallel(europarl(lang) + news(lang))
        projected = project(tagger, texts, lang, source_lang="en", gold=gold, labels=USUAL, types=NAMES)
        ported = projected.train()
        seconds = time.process_time() - started
        if gold:
            scores = ["europarl-ner", *(100 * stage.score for stage in measured(projected, ported)[:3])]
        else:
            path = DATA / "fenec" if lang == "fr" else next((corpora() / "frozen").glob("names-el*"))
            test = read_corpus(path, "conlleval,keep,discard")
            kinds = {mention.type for result in test for mention in result.mentions}
            labels = {kind: name for kind in kinds for name in NAMES if kind.lower()[:3] == name[:3]}
            labels |= dict.fromkeys(kinds & {"loc.add.elec", "pers.coll"})
            found = [ported.extract(result.document) for result in test]
            f1 = evaluate(test, found, Options(labels=labels, types=NAMES)).strict.f1
            scores = [path.name.partition(".")[0], "", "", 100 * f1]
        rows.append([lang, int((~projected.withheld).sum()), *scores, seconds])
    print_table(["target", "pairs", "gold", "English tagger", "projected", "ported tagger", "CPU seconds"], rows)


if __name__ == "__main__":
    jobs = {"align": align, "project": project_gold, "port": port}
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    jobs[sys.argv[1]](*sys.argv[2:])
