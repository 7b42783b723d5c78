"""Threads and processes on one store."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

from mcp_server.store import open_store
from tests.store.saves import play, process, save, unbroken

COUNT_UP = """
    def count_up(store):
        with store.write("ada", "crypt", create=True) as journal:
            count = str(int(journal.entity("count") or 0) + 1)
            return journal.append(count, {"count": count, "twin": count})
"""


def counted(store):
    """How far the count got, after checking that no step was lost, doubled or half applied."""
    entries = unbroken(store)
    for entry in entries:
        assert entry.changes == {"count": str(entry.number), "twin": str(entry.number)}
    return len(entries)


def test_threads_that_write_at_once_lose_no_update(store):
    def count_up(_):
        with store.write("ada", "crypt", create=True) as journal:
            count = str(int(journal.entity("count") or 0) + 1)
            journal.append(count, {"count": count, "twin": count})
        return store.names("ada")

    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(count_up, range(80))) == [["crypt"]] * 80
    assert counted(store) == 80


def test_threads_may_create_one_store_at_once(location):
    start = Barrier(6)

    def create(_):
        start.wait()
        save(location, {})

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(create, range(6)))
    with open_store(location) as store:
        assert len(unbroken(store)) == 6


def test_processes_that_create_and_write_one_store_at_once_lose_no_update(location):
    code = f"""{COUNT_UP}
    print("ready"); input()
    with open_store(location, wait=30) as store:
        for _ in range(25):
            count_up(store)
    """
    with ExitStack() as stack:
        writers = [stack.enter_context(process(code, location)) for _ in range(4)]
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            print(file=writer.stdin, flush=True)
        assert [writer.wait(60) for writer in writers] == [0] * 4
    with open_store(location) as store:
        assert counted(store) == 100


def test_a_killed_writer_loses_nothing_that_it_reported(location):
    code = f"""{COUNT_UP}
    store = open_store(location)
    while True:
        print(count_up(store))
    """
    chance = random.Random(3)
    for _ in range(5):
        with process(code, location) as writer:
            reported = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            writer.kill()
            last = max(map(int, (reported + writer.stdout.read()).split()))
        with open_store(location) as store:
            assert counted(store) in (last, last + 1)


def test_a_reader_keeps_its_snapshot_through_a_write_and_a_delete(location):
    with open_store(location) as store:
        play(store, {"hero": "1"})
        with store.read("ada", "crypt") as journal:
            play(store, {"hero": "2"})
            store.delete("ada", "crypt")
            assert (journal.entity("hero"), [entry.number for entry in journal.entries()]) == ("1", [1])


def test_a_reader_neither_waits_for_nor_sees_an_unfinished_write(location):
    save(location, {})
    with open_store(location) as store, store.write("ada", "crypt") as journal:
        journal.append("unfinished", {})
        with open_store(location, wait=0.5) as other:
            assert len(unbroken(other)) == 1


def test_one_campaign_can_be_streamed_into_another(store):
    play(store, *({"hero": str(number)} for number in range(20)))
    with store.read("ada", "crypt") as source, store.write("ada", "tomb", create=True) as target:
        for entry in source.entries(with_changes=True):
            target.append(entry.body, entry.changes)
    assert unbroken(store, name="tomb") == unbroken(store)
