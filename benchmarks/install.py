"""Install from a wheel and from a git URL into clean environments, and run every pack there, cut off from the network.

Linux only: `unshare` takes the network away, and makes the environment read-only even for root.
"""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import print_table, run

ROOT = Path(__file__).parent.parent.resolve()
INPUTS = {
    "contacts": "clinic",
    "statements": "clinic",
    "entities": "news.jsonl",
    "events": "news.jsonl",
    "metamatrix": "reports/reports.jsonl",
}


def sealed(environment: Path, home: Path, is_read_only: bool, *command: object) -> tuple[object, ...]:
    folder = shlex.quote(str(environment))
    lock = f"mount --bind {folder} {folder} && mount -o remount,bind,ro {folder} && " if is_read_only else ""
    bare = ("env", "-i", "-C", home, f"HOME={home}")
    return ("unshare", "--map-root-user", "--net", "--mount", "sh", "-c", f'{lock}exec "$@"', "sh", *bare, *command)


def main(scratch: Path) -> None:
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    subprocess.run([*pip, "wheel", "--no-deps", "-w", scratch, ROOT], check=True)
    wheel, rows = next(scratch.glob("*.whl")), []
    for name, source, is_read_only in (("wheel", wheel, True), ("git URL", f"git+{ROOT.as_uri()}", False)):
        environment, home = scratch / name / "environment", scratch / name / "home"
        shutil.copytree(ROOT / "examples", home)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
        subprocess.run([*pip, "--python", environment / "bin" / "python", "install", source], check=True)
        for pack, documents in INPUTS.items():
            command = sealed(
                environment, home, is_read_only, environment / "bin" / "evidex", "extract", pack, documents
            )
            mentions = sum(len(json.loads(line)["mentions"]) for line in run(*command).output.splitlines())
            rows.append([name, is_read_only, pack, mentions])
    print(f"The wheel has {wheel.stat().st_size / 1e6:.1f} MB.")
    print_table(["from", "read-only", "pack", "mentions"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
