"""A refused call whose meaning is plain is made as it was meant, and the result says so."""

import json

import pytest

from tests.game import Game

ORC = {"name": "Orc", "kind": "npc", "hp": 30}
TOOLS = {"dungeon_world": "trigger_move", "initiative": "resolve_action", "d20": "roll_d20"}


def game_of(rules):
    own = {"class": "wizard"} if rules == "dungeon_world" else {"hp": 20, "gear": ["dagger"]}
    return Game({"name": "Ada", "kind": "pc"} | own, ORC, rules=[rules])


def last_call(game):
    with game.referee.store.read("local", "test") as journal:
        entry = json.loads(journal.entry(journal.head).body)
    return entry["tool"], entry["arguments"]


@pytest.mark.parametrize(
    ("rules", "written", "meant"),
    [
        ("dungeon_world", {"move": "swings", "target": "Orc"}, {"move": "hack_and_slash", "target": "Orc"}),
        ("dungeon_world", {"move": "ausweichen"}, {"move": "defy_danger", "stat": "dex"}),
        ("dungeon_world", {"move": "dodge", "stat": "int"}, {"move": "defy_danger", "stat": "int"}),
        ("dungeon_world", {"move": "spout_lore", "stat": "str"}, {"move": "spout_lore"}),
        (
            "dungeon_world",
            {"move": "cast_a_spell", "weapon": "Magic Missile", "target": "Orc"},
            {"move": "cast_a_spell", "spell": "Magic Missile", "target": "Orc"},
        ),
        ("initiative", {"action": "stab", "target": "Orc"}, {"action": "attack", "target": "Orc"}),
        ("initiative", {"action": "stealth", "target": "crates"}, {"action": "stealth"}),
        ("d20", {"roll": "hit", "target": "Orc", "weapon": "none"}, {"roll": "attack", "target": "Orc"}),
        ("d20", {"roll": "dagger", "target": "Orc"}, {"roll": "attack", "target": "Orc", "weapon": "dagger"}),
        ("d20", {"roll": "searches", "target": "desk"}, {"roll": "skill", "name": "search"}),
        ("d20", {"roll": "listens", "dc": 12}, {"roll": "skill", "name": "listen", "dc": 12}),
    ],
)
def test_the_journal_holds_what_was_meant_and_the_result_says_it(rules, written, meant):
    game = game_of(rules)
    result = game.call(TOOLS[rules], actor="Ada", **written)
    assert last_call(game) == (TOOLS[rules], {"actor": "Ada"} | meant)
    assert result["tell"][0].startswith(f"Taken as {TOOLS[rules]}")


def test_a_word_that_is_dropped_is_named():
    result = game_of("d20").call("roll_d20", actor="Ada", roll="search", target="desk")
    assert "Only noted: target desk." in result["tell"][0]


def test_everyones_initiative_starts_the_fight():
    game = game_of("d20")
    game.call("roll_d20", actor="party", roll="initiative")
    assert last_call(game) == ("set_scene", {"scene": "fight"})


def test_a_monsters_blow_is_its_damage():
    game = game_of("dungeon_world")
    game.call("trigger_move", actor="Orc", move="hits", target="Ada")
    assert last_call(game) == ("apply_damage", {"target": "Ada", "source": "Orc"})


def test_a_question_for_a_table_is_one_for_the_oracle():
    game = Game()
    game.call("other_tool", tool="roll_table", more="Is it locked?")
    assert last_call(game) == ("roll_table", {"table": "yes_no", "reason": "Is it locked?"})


def asked_to_defend():
    game = Game({"name": "Ada", "kind": "pc", "hp": 20}, ORC, rules=["initiative"])
    order = [{"name": "Orc", "counter": 0}, {"name": "Ada", "counter": 5}]
    game.call("set_scene", scene="fight", participants=order)
    game.call("resolve_action", actor="Orc", target="Ada")
    assert "dodge" in str(game.call("choose", faces=[1])["pending"])
    return game


def test_a_sentence_in_place_of_the_questions_id_is_dropped_but_another_id_is_not():
    game = asked_to_defend()
    for stale in ("q1", "1", "#1", "It was q1"):
        assert "no longer open" in game.refused("choose", choices=["dodge"], question=stale)
    game.call("choose", choices=["dodge"], question="How does Ada defend?")
    assert last_call(game) == ("choose", {"choices": ["dodge"]})


@pytest.mark.parametrize("rules", TOOLS)
def test_a_remedy_is_used_by_its_name_in_the_other_language(rules):
    game = Game(
        {"name": "Ada", "kind": "pc", "hp": 2, "max_hp": 20, "gear": ["healing potion"]}, rules=[rules]
    )
    result = game.call("update_character", name="Ada", reason="trinkt", use="Heiltrank")
    assert "pending" in result or game["Ada"]["hp"] > 2


def test_a_defence_made_as_an_action_answers_the_question_of_that_character_alone():
    game = asked_to_defend()
    assert "choose" in game.refused("resolve_action", actor="Orc", action="dodge")
    game.call("resolve_action", actor="Ada", action="dodge")
    assert last_call(game) == ("choose", {"choices": ["dodge"]})


@pytest.mark.parametrize(
    ("rules", "written", "fault"),
    [
        ("dungeon_world", {"move": "dance"}, 'Unknown move: "dance"'),
        ("dungeon_world", {"move": "cast_a_spell", "weapon": "wand"}, "wand"),
        ("initiative", {"action": "knock", "target": "Orc"}, "knock"),
        ("initiative", {"action": "hit", "target": "Orcc"}, "hit"),
        ("d20", {"roll": "hide", "target": "Orcc"}, "Orcc"),
        ("d20", {"roll": "heal", "target": "stranger"}, "stranger"),
        ("d20", {"roll": "hide", "target": "Orcc", "against": "spot"}, "Orcc"),
        ("d20", {"roll": "initiative"}, "set_scene"),
    ],
)
def test_what_is_in_doubt_stays_refused(rules, written, fault):
    assert fault in game_of(rules).refused(TOOLS[rules], actor="Ada", **written)
