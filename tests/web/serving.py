"""A real server, as a user starts it."""

import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import httpx


class Server(NamedTuple):
    process: subprocess.Popen
    link: str
    client: httpx.Client


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "evidex", "serve", str(folder), "--port", "0", "--author", "ida"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            address, token = link.split("?token=")
            headers = {"Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=address, headers=headers, timeout=120, trust_env=False) as client:
                yield Server(process, link, client)
        finally:
            process.terminate()
