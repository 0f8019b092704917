"""Where the server listens."""

import re
import socket
from ipaddress import ip_address

from tod.errors import TodError

_SHORTEST_TOKEN = 16
_MAKE_ONE = 'Set $TOD_TOKEN to the output of: python -c "import secrets; print(secrets.token_urlsafe())"'


def listen(host: str, port: int, token: str | None) -> socket.socket:
    """Only a loopback address may go without a token."""
    if token is not None and not re.fullmatch(rf"[!-~]{{{_SHORTEST_TOKEN},}}", token):
        raise TodError(f"A token needs {_SHORTEST_TOKEN} or more ASCII characters and no space. {_MAKE_ONE}")
    try:
        # IPv4 sorts first, and is what most clients try for a name that has both.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        if not token and not ip_address(address[0]).is_loopback:
            raise TodError(f"Other machines could reach {host}, so it needs a token. {_MAKE_ONE}")
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise TodError(f"Can't listen on {host}:{port}: {cause}. Give another --host or --port.") from error
    # Connections inherit this. Without it a response's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
