"""Under which names the HTTP server answers, and whether it asks for tokens."""

import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from mcp.server.transport_security import TransportSecuritySettings
from pydantic import AnyHttpUrl

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
LARGEST_BODY = 1024 * 1024
REQUESTS_PER_MINUTE = 1200
MCP_PATH = "/mcp"
RESOURCE_METADATA = "/.well-known/oauth-protected-resource"
TOKEN_ADVICE = "Send `Authorization: Bearer TOKEN` with a token from `rulekeeper seats add`."

_HOST = re.compile(r"(?:https?://)?(?P<name>[a-z0-9_.-]+|\[[0-9a-f:.]+\])(?::\d+)?/?")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/*\s]+")


class CannotServe(Exception):
    """The message says what to change."""


def in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def server_url(written: str) -> str | None:
    """Scheme, host and port in their one spelling. None unless it names a server's root or its /mcp."""
    try:
        url = AnyHttpUrl(written.strip())
    except ValueError:
        return None
    if url.username or url.password or url.query or url.fragment:
        return None
    if (url.path or "").rstrip("/") not in ("", MCP_PATH):
        return None
    port = "" if (url.scheme, url.port) in (("http", 80), ("https", 443)) else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"


@dataclass(frozen=True)
class Access:
    hosts: tuple[str, ...] = LOOPBACK_NAMES
    origins: tuple[str, ...] = ()
    """Besides those of `hosts`."""
    is_public: bool = False
    """Whether other machines can reach the server, directly or through a proxy."""
    requests_per_minute: int = REQUESTS_PER_MINUTE
    public_url: str | None = None
    """Where clients reach the server. With it, they can sign in by OAuth."""

    @classmethod
    def at(
        cls,
        address: str,
        hosts: Sequence[str] = (),
        origins: Sequence[str] = (),
        requests_per_minute: int = REQUESTS_PER_MINUTE,
        public_url: str | None = None,
    ) -> Self:
        """For a server that listens on this IP address."""
        if public_url is not None:
            public_url = _public_url(public_url)
            hosts = [*hosts, public_url]
        listening = ipaddress.ip_address(address)
        own = [] if listening.is_unspecified else [in_url(address)]
        names = tuple(dict.fromkeys([*LOOPBACK_NAMES, *own, *map(_host_name, hosts)]))
        is_public = not listening.is_loopback or bool(hosts)
        return cls(names, tuple(map(_origin, origins)), is_public, requests_per_minute, public_url)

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


def _public_url(written: str) -> str:
    url = server_url(written if "://" in written else f"https://{written.strip()}")
    if not url or not (found := _HOST.fullmatch(url)):
        raise CannotServe(
            f"--public-url takes a URL with no path, such as https://games.example.org, not {written!r}."
        )
    if url.startswith("http:") and found["name"] not in LOOPBACK_NAMES:
        raise CannotServe(
            "--public-url must begin with https://, unless it names localhost: OAuth needs TLS."
        )
    return url


def _origin(written: str) -> str:
    origin = written.strip().lower().removesuffix("/")
    if _ORIGIN.fullmatch(origin):
        return origin
    raise CannotServe(f"--allow-origin takes one origin, such as https://chat.example.org, not {written!r}.")
