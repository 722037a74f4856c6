"""A word list in another language, from what its words are aligned with in parallel text."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from evidex.learn.align import Translation, align
from evidex.learn.lexicon.candidates import Candidate, Proposal
from evidex.learn.lexicon.seeds import Seeds, example
from evidex.readers.language import language_code
from evidex.text.tokens import PUNCTUATION

_LONGEST = 3
_LEAST_SHARE = 0.15
"""A translation stands for a seed in this share of its occurrences, at least. Articles and slips do not."""


def translate_words(
    seeds: Seeds,
    translations: Sequence[Translation],
    to: str,
    top: int = 50,
    workers: int | None = None,
    accurate: bool = False,
) -> Proposal:
    """The seeds are in the source language. Each form is proposed as the text has it. `accurate` is as for `align`."""
    alignment = align(translations, accurate=accurate, workers=workers)
    (source, target), links = alignment.bitext, alignment.links.likely()
    counts, found = np.bincount(target.word), seeds.find(source.tokens)
    candidates = {}
    for at, name in enumerate(seeds.lists):
        places = defaultdict[str, list[tuple[int, int]]](list)
        for span in np.unique(found[found[:, 0] == at, 1:], axis=0):
            own = links.target[slice(*links.source.searchsorted(span))]
            first, end = int(own.min(initial=len(target.word))), int(own.max(initial=-1)) + 1
            if 0 < end - first <= _LONGEST and PUNCTUATION not in target.tokens.shape[[first, end - 1]]:
                places[target.wording(first, end).lower()].append((first, end))
        shares = {text: len(own) / (counts[target.word[slice(*own[0])]].min() + 1) for text, own in places.items()}
        scores = Counter({text: len(places[text]) * share for text, share in shares.items() if share >= _LEAST_SHARE})
        candidates[name] = [
            Candidate(text, float(score), len(places[text]), example(target.text, target.tokens, *places[text][0]))
            for text, score in scores.most_common(top)
        ]
    return Proposal(language_code(to), candidates)
