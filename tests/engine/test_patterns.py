import random
import re

import pytest

import evidex
from evidex.ontology.patterns import MAX_SPAN


@pytest.mark.parametrize(
    ("pattern", "document", "found"),
    [
        ("fire", "Fires, a FIRE and a firefly", ["Fires", "FIRE"]),
        ('"fire"', "Fires and a fire", ["fire"]),
        ('"Dr" "."? <Title{1,2}>', "Dr. Ann Ash met Dr Bo", ["Ann Ash", "Bo"]),
        ('Title ~"-"~ Title', "Jean-Paul, Ann - Nurse", ["Jean-Paul"]),
        (r"`\pL+straße` Number", "Müllerstraße 5, Straße 6", ["Müllerstraße 5"]),
        ("profit ..2 loss", "profit and then loss; profit a b c loss; profit. Loss", ["profit and then loss"]),
        ('Title - "the"', "The Clinic", ["Clinic"]),
        ("Number !Number", "1 2 x", ["2 x"]),
        ('not_after("no") fire', "no fire, big fires", ["fires"]),
        ("Number & sentence(died)", "Four of 5 died. Only 6 came.", ["5"]),
        ("Number & near_sentence(died)", "1 came. 2 left. 3 died. 4 wept.", ["2", "4"]),
        ("Title Title", "<p>Ann<br>Ash</p>", []),
        ("Title / Title", "<p>Ann<br>Ash</p>", ["Ann\nAsh"]),
        ("[.name]", '<p class="full-name">Ann Ash</p><p>Bo</p>', ["Ann Ash"]),
        ("Number & in([footer])", "<p>1</p><footer><p>a 2</p></footer>", ["2"]),
        ("[:telephone]", '<a href="tel:5550142">555 0142</a>', ["555 0142"]),
        ("Field & header(price)", "<table><tr><th>Item<th>Price<tr><td>Oak<td>12</table>", ["12"]),
        ("Field & header(staff)", "<h2>Staff</h2><p>Ann<h3>More</h3><p>Bo<h2>News</h2><p>Cy", ["Ann", "More", "Bo"]),
        ("Field & header(phone)", "<dl><dt>Phone<dd>12<dt>Fax<dd>13</dl>", ["12"]),
    ],
)
def test_a_pattern_finds(matches, pattern, document, found):
    assert matches(pattern, document) == found


def test_named_patterns_nest_and_differ_by_language(matches):
    patterns = {"place": {"en": '"in" Title', "de": '"bei" Title'}, "both": "$place Number"}
    assert matches("$both", "in Ulm 1 bei Ulm 2", lang="de", patterns=patterns) == ["bei Ulm 2"]


@pytest.mark.parametrize(
    ("lang", "text", "wording", "base"),
    [("el", "στην ΑΘΗΝΑ", "ΑΘΗΝΑ", "Αθήνα"), ("cs", "v Praze", "Praze", "Praha")],
)
def test_listed_words_match_in_any_form_and_give_their_base(load, lang, text, wording, base):
    city = {"value": "$city", "evidence": [{"id": "listed", "match": "$city"}]}
    extractor = load({"words": {"city": ["Αθήνα", "Praha"]}, "types": {"city": city}}, lang=lang)
    assert [(m.text, m.value) for m in extractor.extract(text).mentions] == [(wording, base)]


def test_a_gap_over_a_long_repetition_finds_nothing(matches):
    assert matches("profit ..12 loss", "profit " * 10_000) == []


def test_a_match_is_bounded(matches):
    assert [len(text.split()) for text in matches("a Any+ z", "a " + "b " * (MAX_SPAN - 2) + "z")] == [MAX_SPAN]
    assert matches("a Any+ z", "a " + "b " * (MAX_SPAN - 1) + "z") == []


def random_pattern(rng, depth):
    """Our syntax, and a function that tells whether a string of one-letter tokens matches."""
    if depth == 0:
        letter = rng.choice("xyz")
        return f'"{letter}"', lambda text: text == letter
    (a, is_a), (b, is_b) = random_pattern(rng, depth - 1), random_pattern(rng, rng.randrange(depth))

    def repeats(text, low, high):
        if not text:
            return low <= 0 or is_a("")
        return high > 0 and any(
            is_a(text[:n]) and repeats(text[n:], low - 1, high - 1) for n in range(1, len(text) + 1)
        )

    return rng.choice(
        [
            (f"({a} {b})", lambda text: any(is_a(text[:n]) and is_b(text[n:]) for n in range(len(text) + 1))),
            (f"({a} | {b})", lambda text: is_a(text) or is_b(text)),
            (f"({a} & {b})", lambda text: is_a(text) and is_b(text)),
            (f"({a} - {b})", lambda text: is_a(text) and not is_b(text)),
            (f"({a}?)", lambda text: repeats(text, 0, 1)),
            (f"({a}*)", lambda text: repeats(text, 0, 99)),
            (f"({a}+)", lambda text: repeats(text, 1, 99)),
            (f"({a}{{2,3}})", lambda text: repeats(text, 2, 3)),
        ]
    )


def test_matches_agree_with_brute_force(load):
    rng = random.Random(0)
    patterns = [random_pattern(rng, rng.randint(1, 4)) for _ in range(60)]
    # A layer for each pattern, start and length lets every match be reported.
    types = {
        f"p{at}n{length}s{start}": {
            "layer": f"{at} {length} {start}",
            "evidence": [{"id": "x", "match": f"after(LineStart {'Any ' * start}) ({source} & Any{{{length}}})"}],
        }
        for at, (source, _) in enumerate(patterns)
        for length in (1, 2, 3, 5)
        for start in (0, 2)
    }
    extractor = load({"types": types})
    for letters in ("".join(rng.choices("xyz", weights=(3, 2, 1), k=7)) for _ in range(25)):
        found = {mention.type for mention in extractor.extract(" ".join(letters)).mentions}
        numbers = {name: list(map(int, re.findall(r"\d+", name))) for name in types}
        assert found == {
            name for name, (at, n, start) in numbers.items() if patterns[at][1](letters[start : start + n])
        }


def test_any_source_is_a_pattern_or_a_clear_error(load):
    rng, refused = random.Random(1), 0
    pieces = [*"()<>|&-!?*+~/\"'`[]{}$@, ", "Title", "word", "..2", "{1,2}", "in(", "placed(", '"a"', "x"]
    for _ in range(300):
        source = "".join(rng.choices(pieces, k=rng.randint(1, 6)))
        try:
            load({"types": {"x": {"evidence": [{"id": "x", "match": source}]}}}, lang="xx").extract("A word, a.")
        except evidex.EvidexError as error:
            assert "ontology.yaml:1" in str(error)
            refused += 1
    assert 100 < refused < 300
