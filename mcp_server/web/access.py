"""Under which names the HTTP server answers, and whether it asks for tokens."""

import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from mcp.server.transport_security import TransportSecuritySettings

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
LARGEST_BODY = 1024 * 1024
REQUESTS_PER_MINUTE = 1200

_HOST = re.compile(r"(?:https?://)?(?P<name>[a-z0-9_.-]+|\[[0-9a-f:.]+\])(?::\d+)?/?")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/*\s]+")


class CannotServe(Exception):
    """The message says what to change."""


def in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address


@dataclass(frozen=True)
class Access:
    hosts: tuple[str, ...] = LOOPBACK_NAMES
    origins: tuple[str, ...] = ()
    """Besides those of `hosts`."""
    is_public: bool = False
    """Whether other machines can reach the server, directly or through a proxy."""
    requests_per_minute: int = REQUESTS_PER_MINUTE

    @classmethod
    def at(
        cls,
        address: str,
        hosts: Sequence[str] = (),
        origins: Sequence[str] = (),
        requests_per_minute: int = REQUESTS_PER_MINUTE,
    ) -> Self:
        """For a server that listens on this IP address."""
        listening = ipaddress.ip_address(address)
        own = [] if listening.is_unspecified else [in_url(address)]
        names = tuple(dict.fromkeys([*LOOPBACK_NAMES, *own, *map(_host_name, hosts)]))
        is_public = not listening.is_loopback or bool(hosts)
        return cls(names, tuple(map(_origin, origins)), is_public, requests_per_minute)

    @property
    def checks(self) -> TransportSecuritySettings:
        # Always spelt out: left to itself, the SDK checks nothing on any address but loopback.
        hosts = [name + port for name in self.hosts for port in ("", ":*")]
        origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts]
        return TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=[*origins, *self.origins])


def _host_name(written: str) -> str:
    if found := _HOST.fullmatch(written.strip().lower()):
        return found["name"]
    raise CannotServe(f"--allow-host takes one name, such as games.example.org or [::1], not {written!r}.")


def _origin(written: str) -> str:
    origin = written.strip().lower().removesuffix("/")
    if _ORIGIN.fullmatch(origin):
        return origin
    raise CannotServe(f"--allow-origin takes one origin, such as https://chat.example.org, not {written!r}.")
