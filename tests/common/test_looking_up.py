"""`look_up` gives the rule, or says that there is none; and it explains the referee itself."""

import pytest

from mcp_server.kernel import Refusal
from mcp_server.kernel.listed_fields import every_field
from mcp_server.referee.rulebook import built_in
from tests.game import Game


def look_up(query, **settings):
    game = Game(**settings)
    try:
        return game.call("look_up", query=query).get("found", []), game.text
    except Refusal as refusal:
        return [], str(refusal)


@pytest.mark.parametrize(
    ("query", "rules", "near_miss"),
    [
        ("mercy", "dungeon_world", "dragon"),
        ("Zauber", "initiative", "bandit"),
        ("Pferd", "d20", "spear"),
    ],
)
def test_a_monster_or_a_near_miss_is_not_passed_off_as_a_rule(query, rules, near_miss):
    found, text = look_up(query, rules=[rules])
    assert not found
    assert "no such rule" in text
    assert near_miss not in text.lower()


@pytest.mark.parametrize(("query", "name"), [("front", "fronts"), ("treasure", "treasure")])
def test_a_rule_comes_without_the_monsters_that_mention_it(query, name):
    assert [each["name"] for each in look_up(query, rules=["dungeon_world"])[0]] == [name]


def test_mentions_and_parts_of_names_are_marked_as_such():
    assert "only mentioned under: end_of_session" in look_up("prize")[1]
    assert "has it in its name" in look_up("hack")[0][0]["text"]


def test_rules_that_are_not_in_use_are_named_if_they_have_it():
    assert "does not use have it: dungeon_world" in look_up("horse", rules=["d20"])[1]


@pytest.mark.parametrize(
    ("query", "name"), [("Rast", "make_camp"), ("rest", "make_camp"), ("Deckung", "damage")]
)
def test_a_rule_is_found_by_what_is_attempted(query, name):
    assert name in [each["name"] for each in look_up(query, rules=["dungeon_world"])[0]]


@pytest.mark.parametrize("tool", built_in().tool_names.ids)
def test_a_tool_is_explained_with_every_argument_listed_or_not(tool):
    text = look_up(tool)[1]
    assert [path for path, _ in every_field(built_in().command_model(tool)) if f"`{path}`" not in text] == []


def test_arguments_of_rules_that_are_not_in_use_are_left_out():
    assert "characters.d20" not in look_up("add_characters", rules=["initiative"])[1]


@pytest.mark.parametrize(
    ("query", "language", "part"),
    [
        ("zeros", "en", "mean not given"),
        ("apply_damage", "de", "Heilt um `amount`"),
        ("options", "en", "no_dice forbids"),
        ("count_ammo", "de", "nachgeladen"),
        ("Inhaltspaket", "de", "[dungeon_world.classes.ID] name, hp*"),
        ("content pack", "en", "[initiative.opponents.ID] name"),
        ("pack numbers", "en", "npc_hp = "),
        ("pack numbers", "en", "[fights.numbers] "),
    ],
)
def test_arguments_options_and_packs_are_explained_in_both_languages(query, language, part):
    assert part in look_up(query, language=language)[1]


def test_the_example_of_a_pack_loads():
    example = look_up("content pack", rules=["dungeon_world"])[0][0]["text"].partition("in one line: ")[2]
    assert Game(content=example).call("look_up", query="force the door")["found"]
