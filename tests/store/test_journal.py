import random
from contextlib import suppress

import pytest

from mcp_server.store import GENESIS, StoreError
from tests.store.saves import play, unbroken

ODD_TEXT = [
    "",
    "Größe 🎲",
    "e\u0301",
    "\ufeff\uffff\u202e",
    "a\r\nb\t",
    "'; DROP TABLE entries; -- ? %s \\",
    "007",
]


def test_a_new_journal_is_empty(store):
    with store.write("ada", "crypt", create=True) as journal:
        assert (journal.name, journal.head, journal.head_hash) == ("crypt", 0, GENESIS)
        assert list(journal.entries()) == []
        assert journal.entity("hero") is journal.entry(1) is journal.find("x") is journal.secret("x") is None


def test_entries_come_back_chained_with_their_changes(store):
    play(store, {"hero": "1", "ghoul": "2"}, {})
    play(store, {"ghoul": None})
    assert [(entry.body, entry.changes) for entry in unbroken(store)] == [
        ("entry 1", {"hero": "1", "ghoul": "2"}),
        ("entry 2", {}),
        ("entry 3", {"ghoul": None}),
    ]


def test_a_writer_sees_what_it_has_just_appended(store):
    with store.write("ada", "crypt", create=True) as journal:
        assert journal.append("body", {"hero": "1"}, fingerprint="f") == 1
        assert (journal.entity("hero"), journal.find("f").hash) == ("1", journal.head_hash)


def test_changes_are_loaded_only_when_asked_for(store):
    play(store, {"hero": "1"})
    with store.read("ada", "crypt") as journal:
        assert journal.entry(1).changes == {}
        assert journal.entry(1, with_changes=True).changes == {"hero": "1"}


def test_every_past_state_matches_a_plain_dictionary_beside_another_campaign(store):
    chance, keys = random.Random(7), ["", "a", "A", "ab", "b", "ä"]
    history = [
        {key: chance.choice([None, f"{key}{number}"]) for key in chance.sample(keys, chance.randrange(3))}
        for number in range(30)
    ]
    play(store, dict.fromkeys(keys, "other"), name="earlier")
    play(store, *history)
    play(store, dict.fromkeys(keys, "other"), name="later")
    state = dict.fromkeys(keys)
    with store.read("ada", "crypt") as journal:
        for number, changes in enumerate(history, 1):
            assert {key: journal.entity_before(key, number) for key in keys} == state
            assert journal.keys_changed_since(number) == set().union(*history[number - 1 :])
            state |= changes
        assert {key: journal.entity(key) for key in keys} == state


def test_a_fingerprint_finds_its_newest_entry_in_this_campaign_only(store):
    with store.write("ada", "other", create=True) as journal:
        journal.append("elsewhere", {}, fingerprint="c")
    with store.write("ada", "crypt", create=True) as journal:
        for fingerprint in ("a", "b", "a", None):
            journal.append("body", {}, fingerprint=fingerprint)
        assert (journal.find("a").number, journal.find("b").number, journal.find("c")) == (3, 2, None)


@pytest.mark.parametrize("newest_first", [False, True])
def test_a_range_over_many_pages_leaves_out_both_bounds(store, newest_first):
    play(store, *({"hero": str(number)} for number in range(1, 501)))
    with store.read("ada", "crypt") as journal:
        entries = journal.entries(after=3, before=498, newest_first=newest_first, with_changes=True)
        seen = [(entry.number, entry.changes["hero"]) for entry in entries]
    assert seen == sorted(((number, str(number)) for number in range(4, 498)), reverse=newest_first)


def test_a_journal_can_be_read_and_written_while_it_is_walked(store):
    play(store, *({"hero": str(number)} for number in range(20)))
    with store.write("ada", "crypt") as journal:
        for entry in journal.entries():
            journal.append(journal.entity_before("hero", entry.number + 1), {})
    assert [entry.body for entry in unbroken(store)[20:]] == [str(number) for number in range(20)]


def test_numbers_far_out_of_range_find_nothing_or_everything(store):
    play(store, {"hero": "1"})
    with store.read("ada", "crypt") as journal:
        assert [journal.entry(number) for number in (-(10**30), 0, 2, 10**30)] == [None] * 4
        assert len(list(journal.entries(after=-(10**30), before=10**30))) == 1
        assert journal.entity_before("hero", 10**30) == "1"
        assert journal.keys_changed_since(10**30) == set()


def test_a_secret_is_replaced_and_leaves_the_chain_alone(store):
    with store.write("ada", "crypt", create=True) as journal:
        journal.put_secret("seed", "old")
        journal.put_secret("seed", "new")
    with store.read("ada", "crypt") as journal:
        assert (journal.secret("seed"), journal.head, journal.head_hash) == ("new", 0, GENESIS)


def test_an_exception_takes_back_the_whole_write_and_passes_through_unchanged(store):
    play(store, {"hero": "1"})
    with pytest.raises(OSError, match="mine"), store.write("ada", "crypt") as journal:
        journal.append("lost", {"hero": "2"})
        journal.put_secret("seed", "lost")
        raise OSError("mine")
    with store.read("ada", "crypt") as journal:
        assert (journal.head, journal.entity("hero"), journal.secret("seed")) == (1, "1", None)


def test_a_journal_opened_for_reading_refuses_to_write(store):
    play(store)
    with store.read("ada", "crypt") as journal, pytest.raises(StoreError, match="opened for reading"):
        journal.append("body", {})


def test_a_journal_refuses_to_be_used_after_its_block(store):
    with store.write("ada", "crypt", create=True) as journal:
        pass
    with pytest.raises(StoreError, match="journal is closed"):
        journal.append("body", {})


def test_odd_text_comes_back_exactly(store):
    for text in ODD_TEXT:
        with store.write(text, text, create=True) as journal:
            journal.append(text, {text: text}, fingerprint=text)
        with store.read(text, text) as journal:
            assert (journal.find(text).body, journal.entity(text)) == (text, text)
    assert store.owners() == sorted(ODD_TEXT)


def test_nul_and_half_a_surrogate_pair_are_stored_as_json_escapes(store):
    play(store, {"note": r'"\u0000\ud83d"'})
    assert unbroken(store)[0].changes == {"note": r'"\u0000\ud83d"'}


@pytest.mark.parametrize("text", ["a\0b", "a\ud83d"], ids=["nul", "surrogate"])
def test_raw_nul_and_half_a_surrogate_pair_are_refused_and_never_found(store, text):
    with store.write("ada", "crypt", create=True) as journal:
        for attempt in (
            lambda: journal.append(text, {}),
            lambda: journal.append("body", {text: "1"}),
            lambda: journal.append("body", {"hero": text}),
            lambda: journal.append("body", {}, fingerprint=text),
            lambda: journal.put_secret("seed", text),
        ):
            with pytest.raises(StoreError, match="NUL or half of a surrogate pair"):
                attempt()
        assert journal.entity(text) is journal.find(text) is journal.secret(text) is None
    assert (unbroken(store), store.names(text), store.tokens.find(text)) == ([], [], None)


def test_the_longest_names_are_stored_and_one_byte_more_is_refused(store):
    owner, name = random.Random(1).randbytes(512).hex(), random.Random(2).randbytes(512).hex()
    play(store, {name: "1"}, owner=owner, name=name)
    with pytest.raises(StoreError, match="longer than 1024 bytes"):
        play(store, owner=owner, name=name + "x")
    assert store.names(owner) == [name]


def test_a_refused_append_leaves_no_part_of_itself(store):
    with store.write("ada", "crypt", create=True) as journal:
        with suppress(StoreError):
            journal.append("refused", {"hero": "1", "k" * 2000: "2"})
        journal.append("kept", {})
    assert [(entry.body, entry.changes) for entry in unbroken(store)] == [("kept", {})]


def test_the_entries_that_changed_a_key_are_found_across_pages(store):
    with store.write("ada", "before", create=True) as journal:
        journal.append("body", {"hero": "other campaign"})
    with store.write("ada", "crypt", create=True) as journal:
        for number in range(1, 61):
            journal.append("body", {"hero" if number % 2 else "ghoul": None if number % 5 == 0 else "text"})
        for after in (0, 11, 44, 59):
            assert journal.entries_changing("hero", after) == [n for n in range(after + 1, 61) if n % 2]
        assert journal.entries_changing("missing") == []
