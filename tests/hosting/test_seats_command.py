import json

import pytest
from click.testing import CliRunner

from mcp_server.cli import main
from mcp_server.referee import Referee, Seat, open_store, seat_for_token


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path) as store:
        cast = [{"name": name, "kind": "pc", "hp": 9} for name in ("Ada", "Jörg")]
        cast.append({"name": "Ogre", "kind": "npc", "hp": 9})
        Referee(store).call("add_characters", {"campaign": "Crypt", "characters": cast})
        yield store


@pytest.fixture
def seats(store, tmp_path):
    return lambda *words: CliRunner().invoke(main, ["seats", *words], env={"RULEKEEPER_HOME": str(tmp_path)})


@pytest.mark.parametrize(
    "named", [["--character", "ada, jorg"], ["--character", "Ada", "--character", "Jörg"]]
)
def test_add_prints_only_the_token_and_it_opens_that_seat(seats, store, named):
    token = seats("add", "Player", "--campaign", "crypt", *named).stdout.removesuffix("\n")
    assert seat_for_token(store, token) == Seat("local", "player", "Crypt", {"c1", "c2"}, token=1)


def test_only_a_gms_seat_reaches_past_one_campaign(seats, store):
    tokens = [seats("add", role).stdout.strip() for role in ("gm", "spectator")]
    assert [seat_for_token(store, token).campaign for token in tokens] == [None, "Crypt"]


def test_the_token_is_in_no_file_and_no_list(seats, tmp_path):
    token = seats("add", "gm").stdout.strip()
    assert len(token) > 40
    assert not any(token[3:].encode() in file.read_bytes() for file in tmp_path.iterdir())
    assert token[3:] not in seats("list").output + seats("list", "--json").output


def test_a_seat_follows_its_campaign_and_character_through_renames(seats, store):
    seats("add", "player", "--character", "Ada")
    store.rename("local", "Crypt", "Tomb")
    renaming = {"name": "Ada", "reason": "crowned", "set": [{"field": "name", "value": "Queen"}]}
    Referee(store).call("update_character", renaming)
    (listed,) = json.loads(seats("list", "--json").output)
    assert (listed["campaign"], listed["characters"]) == ("Tomb", ["Queen"])
    assert "Tomb      Queen" in seats("list").output


def test_revoke_ends_that_seat_and_no_other(seats, store):
    first, second = (seats("add", "gm").stdout.strip() for _ in range(2))
    assert seats("revoke", "1").exit_code == 0
    assert seat_for_token(store, first) is None
    assert seat_for_token(store, second).token == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["add", "player"], "needs --character"),
        (["add", "gm", "--character", "Ada"], "no other seat takes it"),
        (["add", "player", "--character", "Ogre"], "is an NPC"),
        (["add", "player", "--character", "Zed"], "Known: Ada"),
        (["add", "spectator", "--campaign", "Tomb"], "Known: Crypt"),
        (["add", "gm", "--campaign", ""], "Known: Crypt"),
        (["add", "spectator", "--owner", "bo"], "no campaigns"),
        (["add", "gm", "--owner", " "], "printable"),
        (["revoke", "7"], "no seat 7"),
    ],
)
def test_a_mistake_is_named_and_makes_no_token(seats, store, words, message):
    done = seats(*words)
    assert done.exit_code != 0
    assert message in done.output
    assert store.tokens.list() == []
