"""The hash that ties each entry to all before it. docs/formats.md has test vectors."""

from collections.abc import Mapping
from hashlib import sha256

GENESIS = "0" * 64


def chain_hash(previous_hash: str, number: int, body: str, changes: Mapping[str, str | None]) -> str:
    """SHA-256, in hex, of the previous hash, the number, the body, then each key and value by key."""
    fields: list[str | None] = [previous_hash, str(number), body]
    for key in sorted(changes):
        fields += key, changes[key]
    return sha256(b"".join(map(_framed, fields))).hexdigest()


def _framed(field: str | None) -> bytes:
    if field is None:
        return b"-,"
    # A tampered export may hold half a surrogate pair. That must fail the check, not crash it.
    data = field.encode(errors="surrogatepass")
    return b"%d:%b," % (len(data), data)
