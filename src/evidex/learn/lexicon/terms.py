"""Raw text as terms (lemmas and set phrases), each with a sparse vector of the contexts that it stands in."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from operator import eq

import numpy as np
from scipy import sparse

from evidex.core.arrays import Bools, Ints, Longs
from evidex.tagger.words import distinct
from evidex.text import tokens as shapes
from evidex.text.lexicon import lemma_dictionary
from evidex.text.tokens import tokenize

_LEAST_COUNT = 4
_FUNCTION_WORDS = 100
"""The commonest lemmas are contexts, but neither candidates nor the ends of phrases."""
_LEAST_COHESION = 0.25
"""A set phrase accounts for this share of its rarer word, at least."""
_FRAMES = ((-1,), (1,), (-2, -1), (1, 2), (-1, 1), (-2,), (2,))
_TOPIC_WIDTH = 5


class Terms:
    def __init__(self, text: str, lang: str) -> None:
        self.text, self.tokens = text, tokenize(text)
        self._dictionary = lemma_dictionary(lang)
        self.lemma, self.names = self._lemmas()
        counts = np.bincount(self.lemma)
        self.is_content: Bools = np.array([name.isalpha() and len(name) > 1 for name in self.names])
        # In a small text the hundred commonest words are not all function words.
        self.is_content[np.argsort(-counts)[: min(_FUNCTION_WORDS, len(counts) // 50)]] = False
        words = np.flatnonzero((self.is_content & (counts >= _LEAST_COUNT))[self.lemma])
        parts = [(self.lemma[words].astype(np.int64), words, words + 1), *self._phrases(counts)]
        keys, self.first, self.end = (np.concatenate(column) for column in zip(*parts, strict=True))
        _, self.sample, self.term, self.counts = np.unique(keys, True, True, True)
        """`term`, `first` and `end` describe each occurrence. `sample` is the first occurrence of each term."""

    def name(self, term: int) -> str:
        first, end = self.first[self.sample[term]], self.end[self.sample[term]]
        if end - first == 1:
            return self.names[int(self.lemma[first])]
        return " ".join(self.text[self.tokens.start[first] : self.tokens.end[end - 1]].split())

    @cached_property
    def capital_share(self) -> np.ndarray:
        is_capital = self.tokens.shape[self.first] != shapes.LOWER_CASE
        return np.asarray(np.bincount(self.term, is_capital) / self.counts)

    @cached_property
    def views(self) -> list[sparse.csr_array]:
        """Rows of unit length: the neighbouring words, the wider passage, the lemma's ending, and its inflections."""
        frames = sparse.hstack([self._counts(self._frame(offsets)) for offsets in _FRAMES], "csr")
        near = np.concatenate([self._at(step) for step in range(-_TOPIC_WIDTH, _TOPIC_WIDTH + 1) if step])
        terms, is_content = np.tile(self.term, 2 * _TOPIC_WIDTH), np.append(self.is_content, False)[near]
        topics = self._counts(near[is_content], terms[is_content])
        endings = [self.name(term)[-size:].lower() for size in (2, 3, 4) for term in range(len(self.counts))]
        spelling = self._counts(np.array(endings), np.tile(np.arange(len(self.counts)), 3))
        inflection = self._inflections()
        return [_unit_rows(_association(counts)) for counts in (frames, topics, spelling, inflection)]

    def _inflections(self) -> sparse.csr_array:
        """How each term's forms differ from its lemma. That tells nouns from verbs, and people from things."""
        lemmas = [self.names[lemma] for lemma in self.lemma[self.first[self.sample]].tolist()]
        changes: dict[str, set[str]] = {lemma: {""} for lemma in lemmas}
        for form, lemma in self._dictionary.items():
            if lemma in changes:
                shared = sum(takewhile(bool, map(eq, form, lemma)))
                changes[lemma].add(f"{lemma[shared:]}>{form[shared:]}")
        terms, contexts = zip(
            *((term, change) for term, lemma in enumerate(lemmas) for change in changes[lemma]), strict=True
        )
        return self._counts(np.array(contexts), np.array(terms))

    def _lemmas(self) -> tuple[Ints, list[str]]:
        word = distinct(self.tokens.word)[0]
        sample = np.zeros(word.max(initial=-1) + 1, np.intp)
        sample[word] = np.arange(len(word))
        dictionary, numbers = self._dictionary, dict[str, int]()
        names: list[str] = []
        lemma = np.empty(len(sample), np.int32)
        for at, (start, end) in enumerate(
            zip(self.tokens.start[sample].tolist(), self.tokens.end[sample].tolist(), strict=True)
        ):
            form = self.text[start:end]
            name = "0" if form.isdigit() else dictionary.get(form) or dictionary.get(form.lower()) or form.lower()
            lemma[at] = numbers.setdefault(name.lower(), len(names))
            names += [name] * (len(numbers) - len(names))
        return lemma[word], names

    def _phrases(self, counts: Longs) -> Iterator[tuple[Longs, Longs, Longs]]:
        """Two words that keep together, with at most a function word between them."""
        lemma, size = self.lemma.astype(np.int64), len(self.names)
        is_content, is_spaced = self.is_content[lemma], self.tokens.gap == shapes.SPACED
        for step in (1, 2):
            fits = is_content[:-step] & is_content[step:] & is_spaced[step:]
            if step == 2:
                fits &= ~is_content[1:-1] & is_spaced[1:-1] & (self.tokens.shape[1:-1] == shapes.LOWER_CASE)
            first = np.flatnonzero(fits)
            keys = (lemma[first] * size + lemma[first + step]) * 2 + step + size
            _, phrase, found = np.unique(keys, return_inverse=True, return_counts=True)
            rarer = np.minimum(counts[lemma[first]], counts[lemma[first + step]])
            kept = found[phrase] >= np.maximum(_LEAST_COUNT + 1, _LEAST_COHESION * rarer)
            yield keys[kept], first[kept], first[kept] + step + 1

    def _at(self, offset: int) -> Longs:
        """The lemma so many tokens before or after each occurrence. One past the last lemma stands for a line's end."""
        place = np.clip(self.first + offset if offset < 0 else self.end - 1 + offset, 0, len(self.lemma) - 1)
        return np.where(self._line[place] == self._line[self.first], self.lemma[place], len(self.names)).astype(
            np.int64
        )

    @cached_property
    def _line(self) -> Longs:
        return np.cumsum(self.tokens.gap >= shapes.NEW_LINE)

    def _frame(self, offsets: tuple[int, ...]) -> Longs:
        keys = self._at(offsets[0])
        return keys * (len(self.names) + 1) + self._at(offsets[1]) if offsets[1:] else keys

    def _counts(self, contexts: np.ndarray, terms: Longs | None = None) -> sparse.csr_array:
        kinds, column = np.unique(contexts, return_inverse=True)
        cells = np.ones(len(column), np.float32), (self.term if terms is None else terms, column)
        counts = sparse.csr_array(cells, shape=(len(self.counts), len(kinds)))
        return counts[:, np.bincount(counts.indices, minlength=len(kinds)) > 1]


def _association(counts: sparse.csr_array) -> sparse.csr_array:
    """Positive pointwise mutual information, smoothed so that a rare context cannot decide alone."""
    cells, of_context = counts.tocoo(), counts.sum(axis=0) ** 0.75
    expected = counts.sum(axis=1)[cells.row] * of_context[cells.col] / max(of_context.sum(), 1)
    support = counts.sum(axis=0)[cells.col]
    weights = np.maximum(np.log(cells.data / expected), 0) * np.sqrt(np.log1p(cells.data)) * support / (support + 3)
    return sparse.csr_array((weights, (cells.row, cells.col)), shape=counts.shape)


def _unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(1 / np.maximum(np.sqrt((rows * rows).sum(axis=1)), 1e-9)) @ rows
