"""Listening, on this machine only."""

import os
import re
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.web.app import make_app
from evidex.workspace import Workspace

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8470
TOKEN_VARIABLE = "EVIDEX_TOKEN"


def serve(workspace: Workspace, port: int | None = None, announce: Callable[[str], object] = print) -> None:
    """Run until interrupted. `announce` gets the link, once requests to it will be answered."""
    token = os.environ.get(TOKEN_VARIABLE) or secrets.token_urlsafe(24)
    if not re.fullmatch(r"[A-Za-z0-9_-]{16,}", token):
        raise EvidexError(
            f"{TOKEN_VARIABLE} is too easy to guess, or has odd characters", "Use 16 or more letters and digits"
        )
    app = make_app(workspace, token)
    with _listener(port) as listener:
        threading.Thread(target=_warm_up, args=(workspace,), daemon=True).start()
        announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/?token={token}")
        # No access log, since a link holds the token.
        config = uvicorn.Config(
            app,
            access_log=False,
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_keep_alive=75,
        )
        try:
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])
        finally:
            app.state.jobs.cancel()


def _listener(port: int | None) -> socket.socket:
    """With no port given, the usual one if it is free, else any."""
    try:
        listener = socket.create_server((LOOPBACK, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(0)
        raise EvidexError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}", "Give another --port"
        ) from error
    # Connections inherit this. Without it, each reply on a kept connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _warm_up(workspace: Workspace) -> None:
    """A faulty ontology is shown on the pages, where it can be mended."""
    with suppress(EvidexError):
        workspace.engine().extract(Document("Loaded before the first request."))
