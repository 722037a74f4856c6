"""Killing a server while it writes."""

import threading
import time
from contextlib import suppress

import httpx
from web.serving import serving

from evidex.workspace import Workspace, from_objects

WRITERS = 3


def kill_during_writes(folder, times, chance):
    """The corrections that were acknowledged, and those that are stored, as (document, author)."""
    folder.mkdir()
    (folder / "ontology.yaml").write_text("types: {number: {evidence: [{id: digits, match: Number}]}}")
    workspace, acknowledged = Workspace(folder), []
    workspace.add(from_objects({"id": n, "text": "1 and 2", "lang": "en"} for n in range(times * WRITERS)))
    workspace.refresh()

    def write(client, number, started):
        with suppress(httpx.TransportError):
            revision = client.get(f"api/documents/{number}").json()["revision"]
            while True:
                edit = {"action": "accept", "mentions": [{"start": 0, "end": 1, "type": "number"}]}
                edit |= {"revision": revision, "author": str(revision)}
                reply = client.post(f"api/documents/{number}/corrections", json=edit).raise_for_status()
                acknowledged.append((number, edit["author"]))
                revision = reply.json()["revision"]
                started.set()

    for turn in range(times):
        with serving(folder) as server:
            started, numbers = threading.Event(), range(turn * WRITERS + 1, (turn + 1) * WRITERS + 1)
            writers = [threading.Thread(target=write, args=(server.client, n, started)) for n in numbers]
            for writer in writers:
                writer.start()
            assert started.wait(120)
            time.sleep(chance.uniform(0, 0.15))
            server.process.kill()
            for writer in writers:
                writer.join()
    reopened = Workspace(folder)
    assert reopened.store.one("PRAGMA integrity_check")[0] == "ok"
    return acknowledged, [(review.number, one.author) for review in reopened.reviews() for one in review.history]
