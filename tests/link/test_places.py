import pytest

from evidex.link import Linker

PLACES = Linker("places")


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("cs", "v [Praze], [Českých Budějovicích] a [Německu]", ["Prague CZ", "České Budějovice CZ", "Germany DE"]),
        ("fi", "[Helsingissä], [Turussa], [Syyriassa]", ["Helsinki FI", "Turku FI", "Syria SY"]),
        ("el", "[ΑΘΗΝΑ], του [Βόλου]", ["Athens GR", "Volos GR"]),
        ("de", "[Münchens] Bürgermeister", ["Munich DE"]),
        ("en", "[Paris] is large.", ["Paris FR"]),
        ("en", "A fire in [Paris], Texas. [Paris] mourns.", ["Paris US", "Paris US"]),
        ("en", "[Paris, Texas]", ["Paris US"]),
        ("en", "[Atlanta] and [Savannah] are in [Georgia].", ["Atlanta US", "Savannah US", "Georgia US"]),
        ("en", "[Tbilisi] is in [Georgia].", ["Tbilisi GE", "Georgia GE"]),
        ("en", "[Turkish] and [U.S.] troops in [northern Syria]", ["Turkey TR", "United States US", "Syria SY"]),
        ("en", "the [market] and the [hospital] of [Paris Hilton]", [None, None, None]),
    ],
)
def test_places(link, lang, text, expected):
    linked = link(PLACES, text, lang)
    assert [None if m.link == "NIL" else f"{m.extra['name']} {m.extra['country']}" for m in linked] == expected


def test_towns_and_countries_have_coordinates(link):
    town, country = link(PLACES, "[Brno], [Fiji]")
    assert (town.link, round(town.extra["latitude"], 1), round(town.extra["longitude"], 1)) == ("3078610", 49.2, 16.6)
    assert abs(country.extra["longitude"]) > 175
