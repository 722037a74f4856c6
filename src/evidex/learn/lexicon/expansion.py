"""More words of a kind, from a few seeds and raw text.

The thousand terms whose contexts are most like the seeds' make a pool. Most of it is wrong in the same ways (any noun
that is counted, any word with the same ending), so a ridge regression learns what tells the seeds from the pool, and
scores each term with that term left out. The best then join the seeds at a lower weight, for a few rounds. Lists that
are expanded together compete for each term, so a list of near misses keeps another one clean.
"""

import logging
from collections.abc import Iterable

import numpy as np

from evidex.core.arrays import Bools, Doubles, Longs
from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.learn.lexicon.candidates import Candidate, Proposal
from evidex.learn.lexicon.seeds import Seeds, example
from evidex.learn.lexicon.terms import Terms
from evidex.learn.sampling import sample_texts

_SAMPLED_WORDS = 3_000_000
_VIEW_WEIGHTS, _VIEW_CAPS = (1.0, 0.5, 0.3, 0.5), (3.0, 3.0, 1.5, 2.0)
_USUAL_COHERENCE = (1.0, 0.6, 0.2, 0.55)
_POOL, _COMPARED_SEEDS = 1000, 50
_ROUNDS = (10, 20, 30, 40, 0)
"""How many candidates speak for the list after each round."""
_RECRUIT_WEIGHT, _LIKENESS_WEIGHT = 0.5, 0.3
_ENCODED_TERMS = 250
_ENCODED_OCCURRENCES = 3


def learn_words(seeds: Seeds, documents: Iterable[Document], top: int = 50, accurate: bool = False) -> Proposal:
    """`accurate` lets a neural encoder weigh the best candidates again. Of a very long text, a sample is read."""
    text = "\n".join(sample_texts((document.text for document in documents), _SAMPLED_WORDS))
    if not text.strip():
        raise EvidexError("There is no text to learn from", "Give files of raw text in the seeds' language")
    terms = Terms(text, seeds.lang)
    found = seeds.find(terms.tokens).astype(np.int64)
    spans = terms.first << 32 | terms.end
    scores: dict[str, Doubles] = {}
    for at, name in enumerate(seeds.lists):
        own = found[found[:, 0] == at]
        hits = np.bincount(terms.term, np.isin(spans, own[:, 1] << 32 | own[:, 2]), len(terms.counts))
        if (is_seed := 2 * hits > terms.counts).any():
            scores[name] = _scores(terms, is_seed)
            scores[name] = _with_encoder(terms, is_seed, scores[name]) if accurate else scores[name]
        else:
            logging.getLogger("evidex").warning("No seed of '%s' is common enough in the text to learn from.", name)
    if not scores:
        raise EvidexError("The seeds are too rare in this text", "Add commoner seeds or more text, and check --lang")
    best = np.max(list(scores.values()), axis=0)
    return Proposal(
        seeds.lang, {name: _ranked(terms, np.where(own == best, own, 0), top) for name, own in scores.items()}
    )


def _scores(terms: Terms, is_seed: Bools) -> Doubles:
    """Above 0 for the terms of the pool. Seeds score nothing."""
    # Names are left out, unless the seeds are names or German nouns.
    may_join = np.abs(terms.capital_share - terms.capital_share[is_seed].mean()) < 0.6
    shares = _shares(terms, np.flatnonzero(is_seed)[:_COMPARED_SEEDS])
    likeness = _likeness(terms, shares, is_seed / is_seed.sum())
    pool = np.argsort(np.where(is_seed, -np.inf, -likeness), kind="stable")
    pool = pool[(may_join | is_seed)[pool]][:_POOL]
    seeds, scores = is_seed[pool], np.zeros(len(is_seed))
    inverse, targets = np.linalg.inv(_kernel(terms, shares, pool) + np.eye(len(pool))), seeds.astype(np.float64)
    for size in _ROUNDS:
        left_out = targets - inverse @ targets / np.diag(inverse)
        scores[pool] = _standardised(left_out) + _LIKENESS_WEIGHT * _standardised(likeness[pool])
        recruits = np.argsort(np.where(seeds, np.inf, -scores[pool]), kind="stable")[: min(size, len(pool) // 10)]
        targets = np.maximum(seeds, _RECRUIT_WEIGHT * np.isin(np.arange(len(pool)), recruits))
    scores[pool] = np.logaddexp(0, scores[pool]) * ~seeds
    return scores


def _shares(terms: Terms, seeds: Longs) -> Doubles:
    """The weight of each view, by how alike the seeds are in it: people share their endings, and vehicles do not."""
    if len(seeds) < 3:
        return np.array(_VIEW_WEIGHTS)
    apart = ~np.eye(len(seeds), dtype=np.bool_)
    rows = ([_standardised(row)[seeds] for row in (view[seeds] @ view.T).toarray()] for view in terms.views)
    coherence = np.array([np.clip(own, 0, 4)[apart].mean() for own in rows])
    return np.asarray(_VIEW_WEIGHTS * np.clip(coherence / (coherence[0] or 1) / _USUAL_COHERENCE, 0.15, 1.3))


def _likeness(terms: Terms, shares: Doubles, weights: Doubles) -> Doubles:
    """To the members of a list. Each view is capped, so that a term must be alike in several."""
    total = np.zeros(len(weights))
    for view, share, cap in zip(terms.views, shares, _VIEW_CAPS, strict=True):
        total += share * cap * np.tanh(_standardised(view @ (view.T @ weights)) / cap)
    return total


def _kernel(terms: Terms, shares: Doubles, pool: Longs) -> Doubles:
    total, apart = np.zeros((len(pool), len(pool))), ~np.eye(len(pool), dtype=np.bool_)
    for view, share in zip(terms.views, shares, strict=True):
        cosines = (view[pool] @ view[pool].T).toarray()
        total += share * cosines / ((cosines[apart].std() if len(pool) > 1 else 0) or 1)
    return np.asarray(total / (np.diag(total).mean() or 1) + 0.1)


def _standardised(values: Doubles) -> Doubles:
    return np.asarray((values - values.mean()) / (values.std() or 1))


def _with_encoder(terms: Terms, is_seed: Bools, scores: Doubles) -> Doubles:
    best = np.argsort(-scores, kind="stable")[:_ENCODED_TERMS]
    best, seeds = best[scores[best] > 0], np.flatnonzero(is_seed)[: _ENCODED_TERMS // 8]
    if not len(best):
        return scores
    vectors = _encoded(terms, np.concatenate([best, seeds]))
    likeness = vectors[: len(best)] @ vectors[len(best) :].mean(axis=0)
    joint = _standardised(likeness) + 0.5 * _standardised(scores[best])
    result = np.zeros(len(scores))
    result[best] = joint - joint.min() + 1e-6
    return result


def _encoded(terms: Terms, wanted: Longs) -> Doubles:
    """Each term's mean state over a few of its occurrences, centred and of unit length."""
    from evidex.tagger.neural import Encoder

    tokens, sentences, places = terms.tokens, [], []
    for row, term in enumerate(wanted.tolist()):
        own = np.flatnonzero(terms.term == term)
        for at in own[:: -(-len(own) // _ENCODED_OCCURRENCES)].tolist():
            start, stop = max(terms.first[at] - 4, 0), min(terms.end[at] + 3, len(tokens.start))
            sentences.append([terms.text[tokens.start[token] : tokens.end[token]] for token in range(start, stop)])
            places.append((row, slice(terms.first[at] - start, terms.end[at] - start)))
    states = Encoder().word_states(sentences)
    vectors = np.zeros((len(wanted), states[0].shape[1]))
    for (row, part), rows in zip(places, states, strict=True):
        vectors[row] += rows[part].mean(axis=0, dtype=np.float64)
    vectors /= np.bincount([row for row, _ in places])[:, None]
    vectors = (vectors - vectors.mean(axis=0)) / (vectors.std(axis=0) + 1e-9)
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))


def _ranked(terms: Terms, scores: Doubles, top: int) -> list[Candidate]:
    best = [term for term in np.argsort(-scores, kind="stable")[:top].tolist() if scores[term] > 0]
    return [
        Candidate(
            terms.name(term), float(scores[term]), int(terms.counts[term]), example(terms.text, terms.tokens, *span)
        )
        for term in best
        for span in [(int(terms.first[terms.sample[term]]), int(terms.end[terms.sample[term]]))]
    ]
