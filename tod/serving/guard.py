"""What a request must show before it is read, and the headers that confine a browser."""

import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tod.serving.errors import Refusal, as_response

_LOOPBACK = re.compile(r"(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?")
_PUBLIC = re.compile(r"/(?:|health|docs|openapi\.json|static/[\w.]+)")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    token: str | None
    body_bytes: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_confined(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope["path"], Headers(scope=scope)) if scope["type"] == "http" else None
        await (as_response(refusal) if refusal else self.app)(scope, receive, send_confined)

    def _refusal(self, path: str, headers: Headers) -> Refusal | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # A site can point its own name at this machine. That gains it nothing where a token is needed.
        if not self.token and not _LOOPBACK.fullmatch(host):
            return Refusal(403, "host", "Without a token, this server answers only as localhost.")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return Refusal(403, "origin", "Pages of other sites can't use this server.")
        if self.token and not _PUBLIC.fullmatch(path) and not _has_token(headers, self.token):
            return Refusal(401, "token", "The token is missing or wrong. Send Authorization: Bearer TOKEN.")
        length = int(headers.get("content-length", 0))  # uvicorn has refused any that is no number.
        if length > self.body_bytes:
            return Refusal(413, "too_large", f"A request's body can have {self.body_bytes} bytes.")
        # A form on another site can send several types without the browser asking us first, but not JSON.
        is_json = headers.get("content-type", "").partition(";")[0].strip().lower() == "application/json"
        if (length or "transfer-encoding" in headers) and not is_json:
            return Refusal(415, "content_type", "Send the body with Content-Type: application/json.")
        return None


def _has_token(headers: Headers, token: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(given.encode(), token.encode())
