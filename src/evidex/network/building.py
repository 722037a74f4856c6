"""From results to a network: mentions become nodes, and those that stand together are tied."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

import numpy as np

from evidex.core.arrays import Ints, Longs
from evidex.core.errors import EvidexError, suggest
from evidex.core.result import Result
from evidex.network import pairs
from evidex.network.collecting import Collector, Places
from evidex.network.graph import Corpus, Meetings, Network
from evidex.network.joining import join_terms
from evidex.network.thesaurus import Thesaurus
from evidex.text.characters import CLASSES, NEWLINE, SPACE, code_points

UNITS = ("window", "sentence", "paragraph", "record")


def build_network(
    results: Iterable[Result],
    *,
    by: Collection[str] = ("sentence", "record"),
    window: int = 7,
    types: Collection[str] | None = None,
    labels: Mapping[str, str | None] | None = None,
    thesaurus: Thesaurus | None = None,
) -> Network:
    """Tie the things that share one of the units in `by`. A `window` of 2 words ties only neighbours.

    `labels` renames, merges or drops types, and `types` then keeps only some.
    """
    by = [by] if isinstance(by, str) else list(dict.fromkeys(by))
    for unit in by or [""]:
        if unit not in UNITS:
            raise EvidexError(f"Ties cannot come from '{unit}'", suggest(unit, UNITS))
    if window < 2:
        raise EvidexError(f"A window of {window} words holds no pair", "Give 2 or more")
    collector = Collector(labels or {}, types, thesaurus or Thesaurus())
    for result in results:
        collector.add(result)
    for name in types or ():
        if collector.types_seen and name not in collector.types_seen:
            raise EvidexError(f"No mention has the type '{name}'", suggest(name, collector.types_seen))
    places = Places(*np.array(collector.rows, np.int32).reshape(-1, len(Places._fields)).T.copy())
    thing_of, things = join_terms(list(collector.terms), np.bincount(places.term).tolist())
    node = np.array(thing_of, np.int32)[places.term]
    corpus = Corpus(
        collector.ids, collector.texts, collector.dates, places, node, things, collector.details, collector.attributes
    )
    units = [unit for unit in by if unit != "record"]
    recorded = np.array(collector.record_pairs if "record" in by else (), np.int32).reshape(-1, 3).T
    found = [(recorded[0], recorded[1], recorded[2] + len(units))]
    for kind, unit in enumerate(units):
        first, second = _together(corpus, unit, window, recorded[0], recorded[1])
        found.append((first, second, np.full(len(first), kind, np.int32)))
    first, second, kinds = (np.concatenate(column) for column in zip(*found, strict=True))
    meetings = Meetings(node[first], node[second], kinds, first, second).taken(node[first] != node[second])
    return Network(
        corpus, [*units, *collector.record_types], meetings.by_tie(len(things)), np.ones(len(node), np.bool_)
    )


def _together(corpus: Corpus, unit: str, window: int, these: Ints, those: Ints) -> tuple[Ints, Ints]:
    """Pairs of mentions, less those of which a record says more. In a sentence or paragraph two nodes meet once."""
    places, size = corpus.places, len(corpus.things)
    group = pairs.runs(places.document, places.sentence_start if unit == "sentence" else places.paragraph_start)
    if unit == "window":
        first_word, last_word = _word_numbers(corpus)
        first_word, last_word = first_word + group * window, last_word + group * window
        first, second = pairs.following(np.searchsorted(first_word, last_word + window) - np.arange(len(group)) - 1)
        stand_in = np.arange(len(group), dtype=np.int32)
    else:
        _, earliest, alike = np.unique(group * size + corpus.node, return_index=True, return_inverse=True)
        rows, stand_in = np.sort(earliest).astype(np.int32), earliest[alike].astype(np.int32)
        first, second = (rows[side] for side in pairs.in_groups(group[rows]))
    if not len(these):
        return first, second
    said = np.unique(pairs.pair_keys(stand_in[these], stand_in[those], len(group)))
    keys = pairs.pair_keys(first, second, len(group))
    unsaid = said.take(said.searchsorted(keys), mode="clip") != keys
    return first[unsaid], second[unsaid]


def _word_numbers(corpus: Corpus) -> tuple[Longs, Longs]:
    """Each mention's first and last word, counted by spaces through the whole corpus."""
    places, before = corpus.places, 0
    numbers = np.zeros((2, len(corpus.node)), np.int64)
    bounds = np.searchsorted(places.document, np.arange(len(corpus.texts) + 1)).tolist()
    for text, (low, high) in zip(corpus.texts, pairwise(bounds), strict=True):
        if low < high:
            kinds = CLASSES.take(code_points(f" {text} "), mode="clip")
            gaps = (kinds == SPACE) | (kinds == NEWLINE)
            starts = np.flatnonzero(gaps[:-1] & ~gaps[1:])
            numbers[:, low:high] = before + np.searchsorted(
                starts, [places.start[low:high], places.end[low:high] - 1], "right"
            )
            before += len(starts)
    return numbers[0], numbers[1]
