"""A campaign's first call, played in memory. In the store it would hold the lock from its first entry on."""

from collections.abc import Iterator
from contextlib import contextmanager

from mcp_server.referee.chapters import seed_name
from mcp_server.store import Journal, Overtaken, Store, open_store

_SEED = seed_name(1)


@contextmanager
def founding(store: Store, owner: str, name: str) -> Iterator[Journal]:
    """Stores it whole once the block ends. Raises `Overtaken` if another call has made that campaign."""
    with open_store(":memory:") as memory, memory.write(owner, name, create=True) as draft:
        yield draft
        with store.write(owner, name, create=True) as journal:
            if journal.head:
                raise Overtaken(name)
            journal.put_secret(_SEED, draft.secret(_SEED) or "")
            for entry in draft.entries(with_changes=True):
                journal.append(entry.body, entry.changes, fingerprint=entry.fingerprint)
