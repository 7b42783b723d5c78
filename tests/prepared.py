"""Set-up that many tests share is played once, and each test gets a copy of the store that it left."""

import pickle
from functools import lru_cache

from mcp_server.referee import Referee, open_store
from mcp_server.store import Store
from mcp_server.store.sqlite import SqliteMemory


def copy_into(target, source):
    """Both are SQLite stores."""
    with source._backend.begin("glance") as old, target._backend.begin("glance") as new:
        old.raw.backup(new.raw)


def store_after(*calls):
    """A store in memory on which the GM has made these calls, and the text of the last."""
    source, text = _played(*map(pickle.dumps, calls))
    return _copy_of(source), text


def _copy_of(source):
    store = Store(SqliteMemory(wait=10))
    copy_into(store, source)
    return store


@lru_cache(maxsize=100)
def _played(*pickled_calls):
    if not pickled_calls:
        return open_store(":memory:"), ""
    *earlier, last = pickled_calls
    store = _copy_of(_played(*earlier)[0])
    return store, Referee(store).call(*pickle.loads(last)).text
