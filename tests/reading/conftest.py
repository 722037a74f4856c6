import pytest


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Write a file in the test's folder, which is the current one, and return its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return write
