import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evidex import learn
from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.result import Labelled, Mention, Result
from evidex.tagger import Tagger
from evidex.tagger.neural import Encoder
from evidex.text.analysis import analyse


def states(encoder, *texts, keep=False):
    return encoder.states([analyse(Document(text)) for text in texts], keep)


def test_every_token_of_any_text_gets_a_state(encoder_folder):
    @settings(max_examples=40)
    @given(st.lists(st.text("Evaz .,\n\xad\u200b\u0301😀中\x00", max_size=150), max_size=3))
    def holds(texts):
        for text, rows in zip(texts, states(Encoder(encoder_folder), *texts), strict=True):
            assert len(rows) == len(analyse(Document(text)).tokens.start)
            assert np.isfinite(rows).all()

    holds()


def test_other_sentences_and_corpus_spacing_change_nothing(encoder_folder):
    encoder = Encoder(encoder_folder)
    (alone,) = states(encoder, "Eva met Roth, in Brno.")
    _, beside = states(encoder, "Roth came from New York and so on", "Eva met Roth , in Brno .")
    (split,) = encoder.word_states([["Eva", "met", "Roth", ",", "in", "Brno", "."]])
    assert np.allclose(alone, beside, atol=0.01)
    assert np.allclose(alone, split, atol=0.01)


def test_integers_stay_close_to_floats(encoder_folder):
    quick, exact = (states(Encoder(encoder_folder, exact=flag), "Eva met Roth in Brno.")[0] for flag in (False, True))
    assert np.abs(quick - exact).max() < 0.05 < np.abs(exact[0] - exact[1]).max()


def test_kept_states_are_read_again_unless_damaged(encoder_folder, tmp_path):
    encoder = Encoder(encoder_folder)
    (first,) = states(encoder, "Eva met Roth.", keep=True)
    (kept,) = (tmp_path / "cache" / "states").iterdir()
    np.save(kept, first + 1)
    assert (states(encoder, "Eva met Roth.", keep=True)[0] == first + 1).all()
    kept.write_bytes(kept.read_bytes()[:150])
    assert (states(encoder, "Eva met Roth.", keep=True)[0] == first).all()


def test_an_accurate_tagger_learns_from_partial_gold_and_runs_from_its_file(encoder_folder, tmp_path):
    text = "Eva Roth came from Brno and so on."
    mentions = [Mention("person", 0, 8, "Eva Roth"), Mention("place", 19, 23, "Brno")]
    partly = Result(Document(text), mentions[:1], labelled=Labelled(frozenset({"person"})))
    tagger = learn.train([Result(Document(text), mentions)] * 8 + [partly] * 16, accurate=encoder_folder)
    tagger.save(tmp_path / "model")
    loaded = Tagger.load(tmp_path / "model")
    assert [mention[:4] for mention in loaded.extract(Document(text)).mentions] == [mention[:4] for mention in mentions]
    vectors = loaded.reader.vectors(analyse(Document(text)))
    outside = vectors[:, vectors.shape[1] // 2]
    assert (outside > 0.5).tolist() == [False, False, True, True, False, True, True, True, True]


def test_a_missing_encoder_is_named(encoder_folder, tmp_path):
    with pytest.raises(EvidexError, match="Cannot load the model"):
        states(Encoder(str(tmp_path)), "Eva")


def test_without_the_extra_the_error_says_what_to_install():
    script = "import sys; sys.modules['torch'] = None; from evidex.cli import main; main()"
    command = [sys.executable, "-c", script, "extract", "hf:dslim/bert-base-NER", "-"]
    done = subprocess.run(command, input="Eva", capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "[neural]" in done.stderr
    assert "Traceback" not in done.stderr
