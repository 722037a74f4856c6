from pathlib import Path

import pytest

from evidex.learn.align import read_parallel


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parents[2] / "examples" / "parallel"


@pytest.fixture(scope="session")
def sample(samples):
    """Thirty English sentences and their Italian translations."""
    return read_parallel([samples / "en.txt", samples / "it.txt"])[0]
