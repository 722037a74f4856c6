"""What every request must pass: the right host, no foreign origin, the token, and a body of bounded size."""

import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 64 << 20

_HOSTS = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def refusal(status: int, problem: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": problem, "faults": []}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, token: str, max_body_bytes: int = MAX_BODY_BYTES) -> None:
        self.app, self.token, self.limit = app, token, max_body_bytes
        self.too_large = f"The request is larger than the limit of {max_body_bytes >> 20} MB. Send it in parts."

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        # `curl -d` calls JSON a form. No route takes forms, and the checks below keep out those of other sites.
        if not (given := MutableHeaders(scope=scope)).get("content-type", "").startswith("text/turtle"):
            given["content-type"] = "application/json"
        request, received = Request(scope), 0
        # Browsers share cookies between ports, so each server names its own.
        cookie = f"evidex-{(scope.get('server') or ('', ''))[1]}"
        opens_link = (
            request.method == "GET" and scope["path"] == "/" and self._is_token(request.query_params.get("token"))
        )

        async def bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > self.limit:
                raise HTTPException(413, self.too_large)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if opens_link:
                    headers.append("Set-Cookie", f"{cookie}={self.token}; Path=/; HttpOnly; SameSite=Strict")
            await send(message)

        await (self._refusal(request, cookie) or self.app)(scope, bounded, with_headers)

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self.token.encode())

    def _refusal(self, request: Request, cookie: str) -> Response | None:
        headers = request.headers
        host = headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        if (name if port.isdecimal() else host) not in _HOSTS:
            return refusal(403, "This server answers only as localhost or 127.0.0.1.")
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return refusal(403, "Pages from elsewhere may not call this server.")
        scheme, _, bearer = headers.get("authorization", "").partition(" ")
        given = [request.query_params.get("token"), bearer.strip() if scheme.lower() == "bearer" else None]
        # A page on another port of this machine gets our cookie sent along, so it counts only from our own pages.
        if headers.get("sec-fetch-site", "none") in ("none", "same-origin"):
            given.append(request.cookies.get(cookie))
        if not any(map(self._is_token, given)):
            problem = "Open the link that `evidex serve` printed, or send its token as `Authorization: Bearer TOKEN`."
            return refusal(401, problem, {"WWW-Authenticate": "Bearer"})
        length = headers.get("content-length", "0")
        return refusal(413, self.too_large) if length.isdecimal() and int(length) > self.limit else None
