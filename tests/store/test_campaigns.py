from datetime import UTC, datetime

import pytest

from mcp_server.store import CampaignExists, NoSuchCampaign, StoreError, open_store
from tests.databases import run_sql
from tests.store.saves import play, save, unbroken


def test_a_campaign_outlives_its_store_being_closed(location):
    save(location, {"hero": "1"})
    with open_store(location) as store:
        assert unbroken(store)[0].changes == {"hero": "1"}


def test_a_listing_gives_each_campaigns_length_and_last_change(store):
    play(store, {}, name="tower")
    play(store, {})
    between = datetime.now(UTC)
    play(store, {})
    crypt, tower = store.campaigns("ada")
    assert (crypt[:2], tower[:2]) == (("crypt", 2), ("tower", 1))
    assert tower.updated <= between <= crypt.updated


def test_names_match_exactly_and_sort_alike_everywhere(store):
    for name in ("ärger", "crypt ", "crypt", "Crypt"):
        play(store, name=name)
    assert store.names("ada") == ["Crypt", "crypt", "crypt ", "ärger"]


def test_two_owners_may_use_one_name(store):
    play(store, {"hero": "ada's"})
    play(store, {"hero": "bo's"}, owner="bo")
    store.delete("ada", "crypt")
    assert (store.owners(), store.names("ada")) == (["bo"], [])
    assert unbroken(store, "bo")[0].changes == {"hero": "bo's"}


def test_another_owners_campaign_does_not_exist(store):
    play(store)
    for attempt in (
        lambda: store.read("bo", "crypt").__enter__(),
        lambda: store.write("bo", "crypt").__enter__(),
        lambda: store.rename("bo", "crypt", "mine"),
        lambda: store.copy("bo", "crypt", "mine"),
        lambda: store.delete("bo", "crypt"),
        lambda: store.tokens.add("digest", "bo", "{}", "crypt"),
    ):
        with pytest.raises(NoSuchCampaign, match="crypt"):
            attempt()


def test_a_write_that_fails_takes_back_the_creation_too(store):
    with pytest.raises(KeyError), store.write("ada", "crypt", create=True):
        raise KeyError
    assert store.names("ada") == []


def test_a_renamed_campaign_keeps_its_chain(store):
    play(store, {"hero": "1"})
    before = unbroken(store)
    store.rename("ada", "crypt", "tomb")
    assert (store.names("ada"), unbroken(store, name="tomb")) == (["tomb"], before)


def test_a_copy_has_everything_and_then_goes_its_own_way(store):
    with store.write("ada", "crypt", create=True) as journal:
        journal.append("body", {"hero": "1"}, fingerprint="f")
        journal.put_secret("seed", "s")
    store.copy("ada", "crypt", "tomb")
    assert unbroken(store, name="tomb") == unbroken(store)
    play(store, {"hero": "2"})
    store.delete("ada", "crypt")
    with store.read("ada", "tomb") as journal:
        assert (journal.head, journal.entity("hero"), journal.secret("seed")) == (1, "1", "s")


@pytest.mark.parametrize("action", ["rename", "copy"])
def test_a_name_in_use_is_never_overwritten(store, action):
    play(store, {})
    play(store, {}, {}, name="tomb")
    with pytest.raises(CampaignExists, match="tomb"):
        getattr(store, action)("ada", "crypt", "tomb")
    assert [info[:2] for info in store.campaigns("ada")] == [("crypt", 1), ("tomb", 2)]


def test_a_deleted_campaign_leaves_no_row_behind(location):
    with open_store(location) as store:
        with store.write("ada", "crypt", create=True) as journal:
            journal.append("body", {"hero": "1"})
            journal.put_secret("seed", "s")
        store.tokens.add("digest", "ada", "{}", "crypt")
        store.delete("ada", "crypt")
    for table in ("campaigns", "entries", "versions", "secrets", "tokens"):
        assert run_sql(location, f"SELECT * FROM {table}") == []


def test_a_closed_store_says_so(store):
    store.close()
    with pytest.raises(StoreError, match="is closed"):
        store.names("ada")
