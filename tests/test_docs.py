"""Every `python` and `sh` block in the docs runs, in order within its page, beside a copy of `examples/`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(python|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def name(page):
    return str(page.relative_to(ROOT))


def script(page):
    """One program, so that a page's Python blocks share their names, and its shell blocks their files."""
    shell = "__import__('subprocess').run(['bash', '-euo', 'pipefail', '-c', {!r}], check=True)"
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return "\n".join(code if kind == "python" else shell.format(code) for kind, code in blocks)


@pytest.mark.parametrize("page", list(filter(script, PAGES)), ids=name)
def test_examples_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        [sys.executable, "-c", script(page)],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
