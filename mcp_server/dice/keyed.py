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
    # The bare seed must not be the key: HMAC replaces a long key with its SHA-256, which we publish.
    key = _netstrings(seed)
    roll = _netstrings(ALGORITHM, actor_id, kind, count)
    return tuple(_face(key, roll + _numbers(index, size), size) for index, size in enumerate(sides))


def _face(key: bytes, die: bytes, sides: int) -> int:
    if not 1 <= sides <= _DRAWS:
        raise ValueError(f"a die has 1 to {_DRAWS} sides, not {sides}")
    fair_draws = _DRAWS - _DRAWS % sides
    attempt = 0
    while True:
        draw = int.from_bytes(hmac.digest(key, die + _numbers(attempt), "sha256")[:4], "big")
        if draw < fair_draws:
            return draw % sides + 1
        attempt += 1


@cached()
def _numbers(*fields: int) -> bytes:
    return _netstrings(*fields)


def _netstrings(*fields: str | int) -> bytes:
    encoded = [_utf8(str(field)) for field in fields]
    return b"".join([b"%d:%b," % (len(field), field) for field in encoded])


def _utf8(text: str) -> bytes:
    # JSON can carry half of a surrogate pair.
    return text.encode("utf-8", "surrogatepass")
