import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def evidex(tmp_path):
    """Run the command as a user would, in the test's folder."""

    def run(*arguments, stdin=None):
        command = [sys.executable, "-m", "evidex", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8", check=False)

    return run


@pytest.fixture(scope="session")
def corpora():
    """The public corpora, for accuracy floors."""
    if "EVIDEX_CORPORA" not in os.environ:
        pytest.skip("EVIDEX_CORPORA is not set")
    return Path(os.environ["EVIDEX_CORPORA"])
