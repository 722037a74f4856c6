"""Every command through Python, the command line and HTTP: python benchmarks/commands.py [NAME...]

A name is a command's, or `first` for the first run after install, or `growth` for large single pages.
Times are wall-clock seconds with one worker. Python and HTTP are warm: they have done other input before.
"""

import contextlib
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from command_inputs import SIZES, USUAL, staff, staff_table
from command_jobs import COMMANDS, MODEL
from harness import EVIDEX, print_table, run

HERE = Path(__file__).resolve().parent


def seconds(work):
    started = time.perf_counter()
    if hasattr(reply := work(), "raise_for_status"):
        reply.raise_for_status()
    return time.perf_counter() - started


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


@contextlib.contextmanager
def fresh(folder):
    """Work in a size's folder, less what was written there before."""
    for path in folder.glob("out*"):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    with contextlib.chdir(folder):
        yield


def as_command(folder, command):
    with fresh(folder):
        done = run(*EVIDEX, *(word.format(model=MODEL) for word in command.line.split()))
    return done.wall_seconds, done.peak_megabytes


def as_calls(scratch, command):
    for size in SIZES:
        with fresh(scratch / size):
            yield seconds(command.call), peak_megabytes(os.getpid())


def as_requests(scratch, command):
    sys.path.append(str(HERE.parent / "tests"))
    from web.serving import serving

    shutil.rmtree(served := scratch / "served", ignore_errors=True)
    served.mkdir()
    (served / "ontology.yaml").write_text(f"extends: {command.pack}\n")
    with serving(served) as server:
        for size in SIZES:
            with fresh(scratch / size):
                yield seconds(command.request(server.client)), peak_megabytes(server.process.pid)


def apart(interface, scratch, name):
    """Measure in a process of its own, since a command's peak counts that of the process which starts it."""
    return json.loads(run(sys.executable, HERE / "commands.py", interface, scratch, name).output)[1:]


def every_interface(scratch, names):
    times, peaks = [], []
    for name in names:
        command = COMMANDS[name]
        figures = [apart("--calls", scratch, name)]
        figures.append([as_command(scratch / size, command) for size in SIZES[1:]])
        figures.append(apart("--requests", scratch, name) if command.request else [])
        cells = [
            " / ".join(f"{took:.{3 if took < 0.1 else 2 if took < 1 else 1}f}" for took, _ in own) for own in figures
        ]
        times.append([name, f"{USUAL[command.unit]} {command.unit}", *cells])
        peaks.append([name, *(" / ".join(f"{peak:.0f}" for _, peak in own) for own in figures)])
    interfaces = ["Python", "command line", "HTTP"]
    print_table(["seconds: small / usual / ten times", "usual input", *interfaces], times)
    print()
    print_table(["peak MB: small / usual / ten times", *interfaces], peaks)


def first_run(scratch):
    """From empty caches, one command after another, so each pays only for what the earlier ones did not need."""
    rows, before = [], dict(os.environ)
    os.environ.update(NUMBA_CACHE_DIR=str(scratch / "kernels"), EVIDEX_CACHE=str(scratch / "cache"))
    for name in (*(name for name in COMMANDS if name.startswith("extract")), "train", "evaluate", "port", "network"):
        (first, peak), (second, _) = (as_command(scratch / "small", COMMANDS[name]) for _ in range(2))
        rows.append([name, first, f"{peak:.0f}", f"{second:.2f}"])
    os.environ.clear()
    os.environ.update(before)
    print_table(["after install, in this order", "first run, s", "peak MB", "second run, s"], rows)


def growth(scratch):
    """Contacts in one page. The time is the command's CPU time, less that for a page with one row."""
    pages = sorted((scratch / "large" / "pages").iterdir(), key=lambda page: page.stat().st_size)
    middling = [page.read_bytes() for page in pages[len(pages) // 2 - 5 :][:10]]
    # Many pages to a run, since one takes less than the start of a process varies by.
    shapes = {"usual page": middling * 20, "ten such pages in one": [b"\n".join(middling)] * 20}
    shapes |= {f"table of {rows:,} staff": [staff_table(staff(rows)).encode()] for rows in (2000, 20_000)}

    def timed(contents):
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            for number, content in enumerate(contents):
                Path(folder, f"{number}.html").write_bytes(content)
            return run(*EVIDEX, "extract", "contacts", folder, "-o", scratch / "out.jsonl", "--workers", 1)

    start, rows = statistics.median(timed([staff_table(staff(1)).encode()]).cpu_seconds for _ in range(3)), []
    for name, contents in shapes.items():
        done = min((timed(contents) for _ in range(2)), key=lambda one: one.cpu_seconds)
        each, kilobytes = (done.cpu_seconds - start) / len(contents), statistics.mean(map(len, contents)) / 1000
        rows.append(
            [name, f"{kilobytes:,.0f}", f"{each:.3f}", f"{1000 * each / kilobytes:.2f}", round(done.peak_megabytes)]
        )
    print_table(["one page", "kB", "CPU seconds", "ms for each kB", "peak MB"], rows)


def main(asked):
    known = {"first": first_run, "growth": growth}
    if unknown := set(asked) - {*known, *(word for name in COMMANDS for word in name.split())}:
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from: {', '.join([*COMMANDS, *known])}")
    with tempfile.TemporaryDirectory() as folder:
        run(sys.executable, HERE / "command_inputs.py", scratch := Path(folder))
        if names := [name for name in COMMANDS if not asked or set(asked) & set(name.split())]:
            every_interface(scratch, names)
        for name, part in known.items():
            if not asked or name in asked:
                print()
                part(scratch)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--calls" | "--requests" as interface, scratch, name]:
            measure = as_calls if interface == "--calls" else as_requests
            print(json.dumps(list(measure(Path(scratch), COMMANDS[name]))))
        case asked:
            main(asked)
