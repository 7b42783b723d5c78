"""Two games that differ only in a secret must look the same from every seat that may not know it."""

import pytest

from mcp_server.referee import LOCAL_GM
from mcp_server.referee.entries import Record
from mcp_server.referee.visibility import Viewer
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from tests.hosting.watched import ADA, BO, SPECTATOR, Watched, assert_only_known_to, hero
from tests.sweeps import sampled


def shared_tools(language, n):
    ogre = {"name": "Ogre", "kind": "npc", "hp": [517, 733][n], "armor": 5 + n, "damage": "d4"}
    ogre |= {"tags": [["ring", "crown"][n]], "gear": [["ring", "crown"][n]]}
    game = Watched(hero("Ada"), hero("Bo"), ogre, language=language)
    for kind in ("fact", "house_rule"):
        game.do(LOCAL_GM, "note", text=["a ring", "a crown"][n], kind=kind, about="Ogre", secret=True)
    for amount in ("2", "20"):
        game.do(LOCAL_GM, "apply_damage", target="Ogre", amount=amount)
    game.do(LOCAL_GM, "apply_damage", target="Ada", source="Ogre")
    game.do(
        LOCAL_GM, "update_character", name="Ogre", reason="x", set=[{"field": "hp", "value": f"-{n + 1}"}]
    )
    game.do(LOCAL_GM, "undo", reason="a slip")
    assert game.do(ADA, "roll_dice", dice="d6", seen=1)["missed"]
    assert game.do(ADA, "roll_dice", dice="d6", seen=1)["repeat"]
    game.do(LOCAL_GM, "update_character", name="Ogre", reason="x", add_conditions=[["ring", "crown"][n]])
    return game


def dungeon_world(language, n):
    ogre = {"name": "Ogre", "kind": "npc", "hp": [517, 733][n], "armor": 1 + n, "damage": "d8"}
    fighter = hero("Ada", gear=[{"name": "blade", "tags": ["close"]}]) | {"class": "fighter"}
    game = Watched(fighter, hero("Bo"), ogre, language=language, table_dice="all", rules=["dungeon_world"])
    game.do(LOCAL_GM, "note", text=["a ring", "a crown"][n], about="Ogre", secret=True)
    blow = {"move": "hack_and_slash", "target": "Ogre"}
    assert game.do(ADA, "trigger_move", **blow, odds_only=True)["odds"]
    assert game.throw(ADA, "trigger_move", [3, 3, 6, 4], **blow)["outcome"] == "partial"
    assert game.throw(ADA, "trigger_move", [1, 1], **blow)["outcome"] == "miss"
    return game


def initiative(language, n):
    values = {"attack": 16 + n, "parry": 11 + n, "dodge": 5 + n, "speed": 5, "reaction": "ask"}
    club = [{"name": "club", "damage": "1d8", "delay": 6}]
    ogre = {
        "name": "Ogre",
        "kind": "npc",
        "hp": [517, 733][n],
        "armor": 1 + n,
        "initiative": values,
        "gear": club,
    }
    ada = hero("Ada", initiative={"attack": 15, "reaction": "none"}, gear=club)
    game = Watched(ada, hero("Bo"), ogre, language=language, table_dice="all")
    order = [{"name": "Ada", "counter": 1}, {"name": "Ogre", "counter": 2}]
    game.do(LOCAL_GM, "set_scene", scene="fight", rules="initiative", participants=order)
    odds = game.do(ADA, "resolve_action", target="Ogre", odds_only=True)["odds"]
    assert odds[0]["exact"] == {"success": "3/4", "failure": "1/4"}
    assert "options" not in game.throw(ADA, "resolve_action", [3], target="Ogre")["pending"]
    game.refused(ADA, "roll_dice", dice="d6")
    game.refused(ADA, "choose", choices=["none"])
    game.look_everywhere(ADA, SPECTATOR)
    assert game.throw(LOCAL_GM, "choose", [19, 6], choices=["dodge"])["outcome"] == "hit"
    assert {"en": "damage 6", "de": "Schaden 6"}[language] in game.do(ADA, "get_state")["log"][-1]["text"]
    assert game.throw(LOCAL_GM, "resolve_action", [4, 5], actor="Ogre", target="Ada")["outcome"] == "hit"
    return game


def chase(language, n):
    values = {"speed": 5, "wits": 9 + n, "toughness": 9 + n, "athletics": 9 + n}
    ogre = {"name": "Ogre", "kind": "npc", "hp": 30, "initiative": values}
    game = Watched(
        hero("Ada", initiative={"speed": 5}), hero("Bo"), ogre, language=language, table_dice="all"
    )
    runners = [
        {"name": "Ada", "role": "quarry", "position": 4, "counter": 1},
        {"name": "Ogre", "role": "pursuer", "position": 0, "counter": 2},
    ]
    game.do(LOCAL_GM, "set_scene", scene="chase", participants=runners, track={"features": ["wall 90"]})
    for action in MANOEUVRES:
        game.attempt(ADA, "resolve_action", {"action": action, "odds_only": True})
    assert game.throw(ADA, "resolve_action", [2, 19], action="feint_direction")["outcome"] == "success"
    return game


def d20(language, n):
    values = {"attack": 8 + n, "ac": 14 + n, "reduction": 1 + n, "skills": f"Spot +{3 + n}"}
    bar = [{"name": "crowbar", "damage": "1d6"}]
    ogre = {"name": "Ogre", "kind": "npc", "hp": [517, 733][n], "d20": values, "gear": bar}
    ada = hero("Ada", d20={"attack": 3, "ac": 12}, gear=bar)
    game = Watched(ada, hero("Bo"), ogre, language=language, table_dice="all")
    order = [{"name": "Ada", "initiative": 20}, {"name": "Ogre", "initiative": 10}]
    game.do(LOCAL_GM, "set_scene", scene="fight", rules="d20", participants=order)
    game.refused(ADA, "roll_d20", roll="attack", target="Ogre", odds_only=True)
    missed = game.throw(ADA, "roll_d20", [9], roll="attack", target="Ogre")
    assert missed["rescue"] == [{"actor": "Ada", "roll": "attack"}]
    game.refused(ADA, "spend_rescue_dice", odds_only=True)
    assert game.throw(ADA, "spend_rescue_dice", [4, 5])["outcome"] == "hit"
    assert (
        game.throw(LOCAL_GM, "roll_d20", [15, 3], actor="Ogre", roll="attack", target="Ada")["outcome"]
        == "hit"
    )
    game.throw(ADA, "roll_d20", [18, 2], roll="skill", name="Hide", target="Ogre", against="Spot")
    return game


@pytest.mark.parametrize("language", sampled(["en", "de"], one_in=2))
@pytest.mark.parametrize("story", [shared_tools, dungeon_world, initiative, chase, d20])
def test_only_the_gm_can_tell_two_npc_sheets_or_secret_notes_apart(story, language):
    games = [story(language, n) for n in (0, 1)]
    for game in games:
        game.look_everywhere(*game.told)
    assert_only_known_to([LOCAL_GM], *games)


def test_the_gm_learns_from_the_log_what_the_rules_said_of_a_players_call():
    game = dungeon_world("en", 0)
    assert "GM move" in game.do(LOCAL_GM, "note", text="and now", seen=1)["missed"][-1]["tell"]
    assert "GM move" not in str(game.do(ADA, "get_state", show="log"))


def test_a_players_refusal_keeps_the_numbers_in_names_and_whose_turn_it_is():
    game = Watched(hero("Ada", d20={"attack": 1}), {"name": "2 ogres", "hp": 9, "d20": {"ac": 9}})
    order = [{"name": "Ada", "initiative": 1}, {"name": "Ogre 2", "initiative": 20}]
    game.do(LOCAL_GM, "set_scene", scene="fight", rules="d20", participants=order)
    assert "Round 1: Ogre 2" in game.refused(ADA, "roll_d20", roll="attack", target="Ogre 2")


def test_players_see_the_party_public_notes_and_every_ruling_and_bonus():
    game = d20("en", 0)
    game.do(LOCAL_GM, "note", text="The gate is shut")
    roll = {"actor": "Ogre", "roll": "save", "name": "will", "bonus": 9, "reason": "rage", "ruling": "boss"}
    game.throw(LOCAL_GM, "roll_d20", [7], **roll)
    assert (
        game.do(BO, "get_state", name="Ada")["characters"]
        == game.do(LOCAL_GM, "get_state", name="Ada")["characters"]
    )
    seen = game.do(SPECTATOR, "get_state")
    assert seen["facts"] == [{"id": 1, "text": "The gate is shut"}]
    assert (seen["log"][-2]["ruling"], seen["log"][-2]["bonus"], seen["log"][-1]["by_hand"]) == (
        "boss",
        "+9 rage",
        True,
    )


def test_where_no_npc_is_involved_a_player_gets_all_that_the_gm_gets():
    game = Watched(hero("Ada", d20={"will": 1}), table_dice="all")
    missed = game.throw(ADA, "roll_d20", [9], roll="save", name="will", dc=12)
    assert (missed["rescue"][0]["needs"], missed["rolls"][0]["math"][-4:]) == (2, "≥12?")
    assert game.do(ADA, "spend_rescue_dice", odds_only=True)["odds"][0]["exact"]["success"] == "3/4"


def test_secret_notes_take_no_room_on_a_players_page():
    game = Watched(hero("Ada"))
    game.do(LOCAL_GM, "note", text="an open ring")
    for number in range(25):
        game.do(LOCAL_GM, "note", text=f"ring {number}", secret=True)
    found = game.do(ADA, "get_state", show="facts", query="ring")
    assert (found["facts"], found.get("next")) == ([{"id": 1, "text": "an open ring"}], None)


@pytest.mark.parametrize("rules", ["dungeon_world", "initiative", "d20"])
def test_players_look_up_rules_but_no_opponent(rules):
    game = Watched(hero("Ada"), rules=[rules])
    name = {"dungeon_world": "goblin", "initiative": "bandit", "d20": "cultist"}[rules]
    block = game.do(LOCAL_GM, "look_up", query=name)["found"][0]["text"]
    for query in (name, block[:70], "opponents"):
        game.attempt(ADA, "look_up", {"query": query})
    assert block not in str(game.told[ADA])
    assert game.do(ADA, "look_up", query="rescue dice")["found"]


def test_a_profession_stays_open_though_another_rule_set_has_an_opponent_of_its_name():
    found = Watched(hero("Ada")).do(ADA, "look_up", query="soldier")["found"]
    assert [topic["rules"] for topic in found] == ["d20"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_field_that_the_filter_does_not_list_stays_in(version):
    record = Record(
        rules_version=version, tool="new", arguments={"plot": "x"}, result={"outcome": "done", "plot": "x"}
    )
    with Watched(hero("Ada")).referee.store.read("local", "game") as journal:
        seen = Viewer.of(journal, ADA).shown(record)
    assert (seen.deed.what, seen.result) == ("", {"outcome": "done"})
