import json

import pytest

from mcp_server.referee import Seat
from tests.archive.saga import LAST, SECOND_SEED, statuses


def next_faces(shell, campaign):
    return shell.call("roll_dice", campaign=campaign, dice="10d100")["rolls"][0]["faces"]


def test_the_list_shows_entries_chapter_and_state(saga):
    row = json.loads(saga.run("campaigns", "list", "--json"))
    assert (row["name"], row["entries"], row["chapter"], row["state"]) == ("saga", LAST, 2, "running")
    assert saga.run("campaigns").splitlines()[1].split()[:3] == ["12", "2", "running"]


def test_each_owner_has_a_list_of_their_own(saga):
    saga.referee.call("open_campaign", {"campaign": "theirs"}, seat=Seat("bo", "gm"))
    for words in (["--owner", "bo"], ["--owner", "bo", "list"], ["list", "--owner", "bo"]):
        assert [line.split()[-1] for line in saga.run("campaigns", *words).splitlines()[1:]] == ["theirs"]


def test_a_renamed_campaign_plays_on_and_verifies(saga):
    saga.run("campaigns", "rename", "SAGA", "  Die  Sage ")
    assert saga.call("roll_dice", dice="1d6")["campaign"] == "Die Sage"
    assert statuses(saga.findings()) == ("ok", "ok", "ok")


@pytest.mark.parametrize(("name", "message"), [("Öther", "already"), (" ", "needs a name"), ("x" * 81, "80")])
def test_a_name_that_a_narrator_could_not_reach_is_refused(saga, name, message):
    saga.call("open_campaign", campaign="other")
    assert message in saga.run("campaigns", "rename", "saga", name, code=1)
    assert saga.store.names("local") == ["other", "saga"]


def test_a_copy_and_its_original_get_dice_of_their_own_and_both_verify(saga):
    saga.run("campaigns", "copy", "saga", "twin")
    assert next_faces(saga, "saga") != next_faces(saga, "twin")
    for name in ("saga", "twin"):
        findings = saga.findings(name)
        assert statuses(findings) == ("ok", "ok", "ok")
        assert [chapter["revealed_at"] for chapter in findings["chapters"]] == [10, 13, None]


def test_an_exact_copy_has_the_same_dice_and_says_so(saga):
    assert "same seed as saga" in saga.run("campaigns", "copy", "saga", "twin", "--exact")
    assert next_faces(saga, "saga") == next_faces(saga, "twin")


def test_sealing_an_exact_copy_asks_before_it_gives_away_the_originals_dice(saga):
    saga.run("campaigns", "copy", "saga", "twin", "--exact")
    output = saga.run("campaigns", "seal", "twin", typed="n\n", code=1)
    assert "reveals the dice of saga" in output
    assert SECOND_SEED not in output


def test_no_copy_is_left_when_an_open_question_prevents_the_seal(saga):
    saga.call("open_campaign", options={"table_dice": "all"})
    saga.call("roll_dice", dice="1d6")
    assert "--exact" in saga.run("campaigns", "copy", "saga", "twin", code=1)
    assert saga.store.names("local") == ["saga"]


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
@pytest.mark.parametrize("verb", ["delete", "end"])
def test_nothing_is_deleted_or_ended_without_a_yes(saga, verb, typed):
    assert "--yes" in saga.run("campaigns", verb, "saga", typed=typed, code=1)
    assert saga.call("roll_dice", dice="1d6")["entry"] == LAST + 1


@pytest.mark.parametrize(("words", "typed"), [(["--yes"], None), ([], "y\n")])
def test_a_yes_deletes(saga, words, typed):
    saga.run("campaigns", "delete", "saga", *words, typed=typed)
    assert saga.store.names("local") == []


def test_an_abbreviation_deletes_nothing(saga):
    assert "Did you mean saga?" in saga.run("campaigns", "delete", "sag", "--yes", code=1)


@pytest.mark.parametrize("verb", ["seal", "end"])
def test_closing_a_chapter_prints_its_seed_and_a_hash_to_note(saga, verb):
    output = saga.run("campaigns", verb, "--yes")
    assert f"Revealed seed: {SECOND_SEED}" in output
    assert statuses(saga.findings("--hash", output.split()[-1])) == ("ok", "ok", "ok")


def test_a_name_cannot_steer_the_terminal(shell):
    with shell.store.write("local", "\x1b[2J[red]x\u202e", create=True):
        pass
    assert shell.run("campaigns").splitlines()[1].endswith(r"\x1b[2J[red]x\u202e")
