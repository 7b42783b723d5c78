"""Short ways to fill a store, look into it, and use it from another process."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

from mcp_server.store import GENESIS, chain_hash, open_store

PRELUDE = "import sys; from mcp_server.store import *; location = sys.argv[1]\n"


def play(store, *changes, owner="ada", name="crypt"):
    """Append one entry for each mapping. Entry n has the body "entry n"."""
    with store.write(owner, name, create=True) as journal:
        for change in changes:
            journal.append(f"entry {journal.head + 1}", change)


def save(location, *changes):
    with open_store(location) as store:
        play(store, *changes)


def unbroken(store, owner="ada", name="crypt"):
    """Every entry, after checking the numbers and the chain."""
    with store.read(owner, name) as journal:
        entries = list(journal.entries(with_changes=True))
        previous = GENESIS
        for number, entry in enumerate(entries, 1):
            previous = chain_hash(previous, number, entry.body, entry.changes)
            assert (entry.number, entry.hash) == (number, previous)
        assert (journal.head, journal.head_hash) == (len(entries), previous)
        return entries


@contextmanager
def process(code, location):
    """Run code with the store's names imported and `location` set."""
    with subprocess.Popen(
        [sys.executable, "-u", "-c", PRELUDE + dedent(code), str(location)],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def output_of(code, location):
    with process(code, location) as child:
        output, _ = child.communicate(timeout=60)
        assert child.returncode == 0
        return output.strip()
