"""A write trusts the entities that earlier ones looked at, but only while they are still the latest."""

import pytest

from mcp_server.store import StoreError, open_store, recent
from tests.databases import run_sql
from tests.store.saves import play, unbroken


def hero(store, name="crypt"):
    with store.write("ada", name) as journal:
        return journal.entity("hero")


def test_a_write_sees_what_earlier_writes_changed_and_deleted(store):
    for value in ("1", "2", None, "3"):
        play(store, {"hero": value})
        assert hero(store) == value


def test_a_write_sees_what_another_process_wrote(location):
    with open_store(location) as store, open_store(location) as other:
        play(store, {"hero": "1"})
        assert hero(store) == "1"
        play(other, {"hero": "2"})
        assert hero(store) == "2"


def test_a_write_that_was_rolled_back_leaves_nothing_behind(store):
    play(store, {"hero": "1"})
    assert hero(store) == "1"
    with pytest.raises(ZeroDivisionError), store.write("ada", "crypt") as journal:
        journal.append("lost", {"hero": "2"})
        assert journal.entity("hero") == "2"
        raise ZeroDivisionError
    assert hero(store) == "1"


def test_a_campaign_made_again_under_an_old_name_starts_afresh(location):
    with open_store(location) as store, open_store(location) as other:
        play(store, {"hero": "1"})
        assert hero(store) == "1"
        other.rename("ada", "crypt", "tomb")
        play(other, {"hero": "2"})
        assert (hero(store), hero(store, "tomb")) == ("2", "1")
        other.delete("ada", "crypt")
        play(other, {"hero": "3"})
        assert hero(store) == "3"


def test_a_plain_read_shows_what_the_database_holds(location):
    with open_store(location) as store:
        play(store, {"hero": "1"})
        assert hero(store) == "1"
        run_sql(location, "UPDATE versions SET value = 'forged'")
        with store.read("ada", "crypt") as journal:
            assert journal.entity("hero") == "forged"


def test_a_read_that_recalls_sees_what_another_process_wrote_and_nothing_later(location):
    with open_store(location) as store, open_store(location) as other:
        play(store, {"hero": "1"})
        assert hero(store) == "1"
        play(other, {"hero": "2"})
        with store.read("ada", "crypt", recalling=True) as journal:
            play(store, {"hero": "3"})
            assert hero(store) == "3"
            assert journal.entity("hero") == "2"
        assert hero(store) == "3"


def test_a_closed_journal_refuses_even_what_it_has_read(store):
    with store.write("ada", "crypt", create=True) as journal:
        journal.entity("hero")
    with pytest.raises(StoreError, match="closed"):
        journal.entity("hero")


def test_an_entry_may_change_more_entities_than_one_statement_holds(store):
    changes = {f"goblin {number}": str(number) for number in range(450)}
    play(store, changes)
    assert unbroken(store)[0].changes == changes


def test_only_so_many_bytes_are_kept_in_all_and_of_one_campaign():
    kept, known = recent.Recent(), {"hero": "1" * 400_000}
    for campaign in range(recent.MOST_BYTES // 400_000):
        kept.keep(campaign, "hash", known)
    kept.keep(-1, "hash", {"hero": "🐉" * (recent.MOST_BYTES_EACH // 4)})
    assert [kept.take(campaign, "hash") for campaign in (-1, 0, 1)] == [{}, {}, known]
