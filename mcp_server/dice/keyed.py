"""Faces as a pure function of a secret seed. Saved games depend on every byte here: see docs/formats.md."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence

from mcp_server.caching import cached

ALGORITHM = 1

_DRAWS = 2**32


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_hash(seed: str) -> str:
    """The public commitment to a seed: its SHA-256, in hex."""
    return hashlib.sha256(_utf8(seed)).hexdigest()


def keyed_faces(seed: str, actor_id: str, kind: str, count: int, sides: Sequence[int]) -> tuple[int, ...]:
    """One face for each entry of `sides`, for the roll that follows `count` earlier ones of its kind."""
    keyed, roll = _keyed(seed), _repeated(ALGORITHM, actor_id, kind) + _netstrings(count)
    return tuple([_face(keyed, roll + _repeated(index, size), size) for index, size in enumerate(sides)])


@cached()
def _keyed(seed: str) -> hmac.HMAC:
    # The bare seed must not be the key: HMAC replaces a long key with its SHA-256, which we publish.
    return hmac.new(_netstrings(seed), digestmod="sha256")


def _face(keyed: hmac.HMAC, die: bytes, sides: int) -> int:
    if not 1 <= sides <= _DRAWS:
        raise ValueError(f"a die has 1 to {_DRAWS} sides, not {sides}")
    fair_draws = _DRAWS - _DRAWS % sides
    attempt = 0
    while True:
        hashed = keyed.copy()
        hashed.update(die + _repeated(attempt))
        draw = int.from_bytes(hashed.digest()[:4], "big")
        if draw < fair_draws:
            return draw % sides + 1
        attempt += 1


@cached()
def _repeated(*fields: str | int) -> bytes:
    return _netstrings(*fields)


def _netstrings(*fields: str | int) -> bytes:
    return b"".join([b"%d:%b," % (len(field), field) for field in map(_utf8, map(str, fields))])


def _utf8(text: str) -> bytes:
    # JSON can carry half of a surrogate pair.
    return text.encode("utf-8", "surrogatepass")
