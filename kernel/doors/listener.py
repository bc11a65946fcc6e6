"""The socket behind an endpoint. Without keys, it is never open beyond this machine."""

import errno
import ipaddress
import re
import socket
import sys
from contextlib import suppress

from ...protocol.errors import InputError

_BACKLOG = 4_096
_WANTED_FILES = 10_240
_SPARE_FILES = 64
_WINDOWS_SOCKETS = 500
"""What `select` can watch there."""
_KEEPALIVE = {"TCP_KEEPIDLE": 10, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 4}


def listen(endpoint: str, *, has_keys: bool) -> tuple[socket.socket, str]:
    """Also returns the endpoint, with a port of `*` filled in."""
    address: str | tuple[str, int]
    if tcp := re.fullmatch(r"tcp://(?:\[(.+)\]|([\w.*-]+)):(\*|[0-9]{1,5})", endpoint):
        family = socket.AF_INET6 if tcp[1] else socket.AF_INET
        address = (tcp[1] or tcp[2]).replace("*", "0.0.0.0"), int(tcp[3].replace("*", "0"))
    elif endpoint.startswith("ipc://") and hasattr(socket, "AF_UNIX"):
        family, address = socket.AF_UNIX, endpoint.removeprefix("ipc://")
    else:
        raise InputError(f"cannot listen on '{endpoint}'; write tcp://ADDRESS:PORT")

    listener = socket.socket(family)
    try:
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, OverflowError, TypeError) as error:
        listener.close()
        raise InputError(f"cannot listen on '{endpoint}': {with_remedy(error)}") from error
    if tcp:
        # By the address that was bound, so no name or spelling gets past, and before anyone can connect.
        host, port = listener.getsockname()[:2]
        if not (has_keys or ipaddress.ip_address(host).is_loopback):
            listener.close()
            raise InputError(
                f"'{endpoint}' can be reached from other hosts, so it needs keys; "
                "make them with `aftershock keys keys TEAM`, and add --key keys/kernel.key"
            )
        endpoint = f"tcp://[{host}]:{port}" if tcp[1] else f"tcp://{host}:{port}"
    listener.listen(_BACKLOG)
    listener.setblocking(False)
    return listener, endpoint


def with_remedy(error: Exception) -> str:
    """For a failure to bind."""
    busy = getattr(error, "errno", None) == errno.EADDRINUSE
    remedy = "stop what listens there" if busy else "give an address of this machine"
    return f"{error}; {remedy}, or choose another port"


def tune(connection: socket.socket) -> None:
    """No delay for small frames, and probes that find a host which has vanished."""
    connection.setblocking(False)
    # These fail on a socket that is not TCP, or whose peer has gone already.
    with suppress(OSError):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name in _KEEPALIVE.keys() & vars(socket).keys():
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _KEEPALIVE[name])


def make_room() -> int:
    """Raise the limit on open files, often only 256 or 1,024. Returns how many connections fit."""
    if sys.platform == "win32":
        return _WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted - _SPARE_FILES
