import random

import pytest

from evidex import learn
from evidex.core.document import Document
from evidex.core.result import Mention, Result

FRAMES = {
    "person": ["Yesterday doctor {} spoke for an hour.", "We asked whether {} agreed with us."],
    "place": ["They travelled to {} by train.", "It rained near {} all week."],
}
EITHER = ["We heard about {} again.", "Nobody mentioned {} there."]


def invented(count, seed):
    chance = random.Random(seed)
    return ["".join(chance.choices([a + b for a in "bdklmnrst" for b in "aeiou"], k=3)).title() for _ in range(count)]


class World:
    """Sentences about invented people and places, whose spelling says nothing of their type."""

    def __init__(self, seed):
        names = invented(60, seed)
        self.names, self.chance = {"person": names[:30], "place": names[30:]}, random.Random(seed)

    def gold(self, count, telling=0.7):
        """Each sentence is a document. A share of them have a frame that tells the type."""
        results = []
        for at in range(count):
            kind = self.chance.choice(list(FRAMES))
            name = self.chance.choice(self.names[kind])
            frame = self.chance.choice(FRAMES[kind] if self.chance.random() < telling else EITHER)
            start = frame.index("{")
            document = Document(frame.format(name), str(at), "en")
            results.append(Result(document, [Mention(kind, start, start + len(name), name)]))
        return results

    def text(self, count):
        return [result.document for result in self.gold(count)]


@pytest.fixture(scope="session")
def source():
    return World(1).gold(300)


@pytest.fixture(scope="session")
def tagger(source):
    return learn.train(source)


@pytest.fixture
def new_domain():
    return World(2)
