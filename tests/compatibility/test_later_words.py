"""A word that has a rule now was free text in release 1.0, and the calls that used it are still taken."""

import pytest

from mcp_server.archive.versions import touching
from mcp_server.referee import LOCAL_GM, Referee, open_store

CAST = [{"name": "Ada", "kind": "pc"}, {"name": "Orc", "kind": "npc", "hp": 40}]
FIGHT = {"scene": "fight", "participants": [{"name": "Ada", "counter": 0}, {"name": "Orc", "counter": 2}]}
CHASE = {
    "scene": "chase",
    "participants": [
        {"name": "Ada", "counter": 0, "role": "quarry", "position": 30},
        {"name": "Orc", "counter": 2, "role": "pursuer", "position": 0},
    ],
    "track": {"features": []},
}
OWN_MOVE = {"done": "The table's own."}


def campaign(rules, scene=None, *, is_old=True):
    referee = Referee(open_store(":memory:"))
    if is_old:
        referee.begun_under = 1
    referee.call("open_campaign", {"campaign": "old", "rules": [rules], "seed": "words"})
    referee.call("add_characters", {"characters": CAST})
    if scene:
        referee.call("set_scene", scene)
    return referee


def correction_of(referee, tool, arguments):
    with referee.store.read(LOCAL_GM.owner, "old") as journal:
        rulebook = referee.rulebook_of(journal)
        versions = dict.fromkeys(("rules", "initiative", "dungeon_world"), 1)
        found = touching(rulebook, versions, journal, tool, arguments)
    return found and found.id


@pytest.mark.parametrize(
    ("scene", "action"), [(FIGHT, "Ausdauer"), (FIGHT, "sidestep"), (CHASE, "hindurchducken")]
)
def test_a_later_action_word_with_seconds_only_takes_its_time(scene, action):
    call = {"actor": "Ada", "action": action, "seconds": 2}
    result = campaign("initiative", scene).call("resolve_action", call).data
    improvised = campaign("initiative", scene).call("resolve_action", call | {"action": "other"}).data
    assert "rolls" not in result and result | {"action": None} == improvised | {"action": None}


def test_a_later_action_word_makes_no_abbreviation_ambiguous():
    response = campaign("initiative").call("resolve_action", {"actor": "Ada", "action": "ste"})
    assert "stealth" in response.text


def test_a_timed_shove_that_reaches_nobody_in_a_chase_is_improvised():
    referee = campaign("initiative", CHASE, is_old=False)
    result = referee.call("resolve_action", {"actor": "Ada", "action": "knock down", "seconds": 2}).data
    assert result["outcome"] == "done" and "rolls" not in result


def test_a_manoeuvre_against_a_foe_in_a_fight_is_corrected_to_be_opposed():
    referee, call = campaign("initiative", FIGHT), {"actor": "Ada", "action": "hide", "seconds": 2}
    assert correction_of(referee, "resolve_action", call | {"target": "Orc"}) == "plain_actions"
    assert correction_of(referee, "resolve_action", call) is None


def test_a_later_condition_s_name_is_a_correction():
    call = {"name": "Ada", "reason": "x", "add_conditions": [{"name": "Clawed Form"}]}
    assert correction_of(campaign("dungeon_world"), "update_character", call) == "everyday_words"


@pytest.mark.parametrize("name", ["Rast", "Samson", "Keen Shot", "The Echo", "hireling_leads"])
def test_a_table_s_own_move_may_have_a_name_that_was_built_in_later(name):
    referee, call = campaign("dungeon_world", is_old=False), {"actor": "Ada", "move": name}
    assert OWN_MOVE["done"] in referee.call("trigger_move", call | {"custom": OWN_MOVE}).text
    assert OWN_MOVE["done"] in referee.call("trigger_move", call).text


def test_a_condition_that_ended_with_the_scene_may_be_ended_again():
    referee, change = campaign("d20", {"scene": "fight"}), {"name": "Ada", "reason": "x"}
    referee.call("update_character", change | {"add_conditions": [{"name": "fleeing"}]})
    referee.call("set_scene", {"scene": "free"})
    assert "does not have" in referee.call("update_character", change | {"end": ["fleeing"]}).text
