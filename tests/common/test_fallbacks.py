import pytest

from tests.game import Game


def game_of(rules, *characters):
    return Game(*characters, rules=[rules], table_dice="off")


def chase():
    game = game_of("d20", "Kurt, detective", "cultist")
    call = {"scene": "chase", "participants": ["Kurt, quarry", "Cultist, pursuer"]}
    assert "with choose" in game.referee.call("set_scene", call, listed=("d20",)).data["next"]
    game.call("advance", npc_turns=True)
    return game


@pytest.mark.parametrize(
    ("tool", "deed"), [("choose", {"choices": ["sprint"]}), ("roll_d20", {"roll": "run"})]
)
def test_a_chase_under_d20_is_played_with_the_tools_of_d20(tool, deed):
    game = chase()
    game.call(tool, actor="Kurt", **deed)
    assert "Kurt check sprint" in game.text
    assert game.call("set_scene", scene="fight")["scene"]["rules"] == "d20"


def test_in_a_fight_a_choice_without_a_question_is_no_deed():
    game = game_of("initiative", "Ruun, pc, hp 20", "Thug, npc, hp 20")
    game.call("set_scene", scene="fight")
    assert "question" in game.refused("choose", actor="Ruun", choices=["sprint"])


def test_a_refused_chase_takes_up_no_rules():
    game = game_of("d20", "Kurt, detective")
    game.refused("set_scene", scene="chase", participants=["Nobody"])
    assert game.call("open_campaign", campaign="test")["rules"] == ["d20"]


def test_a_chase_in_a_game_of_moves_is_told():
    result = game_of("dungeon_world", "Ada, fighter").call("set_scene", scene="chase")
    assert result["scene"]["kind"] == "free" and "call for a move" in result["next"]


def test_a_whole_cast_replaces_that_of_a_fight_without_turns():
    game = game_of("dungeon_world", "Ada, fighter", "Duke, npc, hp 3", "2 Ruderer, npc, hp 3")
    game.call("set_scene", scene="fight")
    order = game.call("set_scene", scene="fight", participants=["Ada", "Ruderer"])["scene"]["order"]
    assert [each["name"] for each in order] == ["Ada", "Ruderer 1", "Ruderer 2"]


@pytest.mark.parametrize(
    ("plural", "one"),
    [("harpies", "Harpy"), ("axemen", "Axeman"), ("selkies", "Selkie"), ("thieves", "Thief")],
)
def test_a_group_is_named_in_the_singular_and_found_by_the_plural(plural, one):
    game = game_of("d20", f"2 {plural}, hp 5")
    assert game[f"{plural} 2"]["name"] == f"{one} 2"
    assert len(game.call("get_state", name=plural)["characters"]) == 2


@pytest.mark.parametrize(
    ("rules", "line", "gear", "tags"),
    [
        ("d20", "Hat, detective, gear .45 automatic, derringer, receipt book",
         [".45 automatic", "derringer", "receipt book"], None),
        ("d20", "Hat, professor, age 62, revolver, pipe", ["revolver", "pipe"], ["age 62"]),
        ("d20", "Hat, npc, TP 6, bloodhound", [], ["bloodhound"]),
        ("initiative", "Hat, SC, Ausrüstung Hammer (Schaden 1W6+1, Verzögerung 7), 12 Silber, Seil",
         ["Hammer", "Seil"], None),
        ("initiative", "Hat, pc, grumpy, hp 9, halberd, tent", ["halberd", "tent"], ["grumpy"]),
    ],
)  # fmt: skip
def test_a_part_of_a_line_without_a_key_is_gear_or_a_tag(rules, line, gear, tags):
    game = game_of(rules, line)
    assert ("Only noted: tags" in game.text) == bool(tags)
    assert ([item["name"] for item in game["Hat"].get("gear", ())], game["Hat"].get("tags")) == (gear, tags)


def test_a_field_that_only_describes_is_kept_as_a_tag():
    game = game_of("d20", "Kurt, detective")
    game.update("Kurt", set=["hair=red"])
    game.update("Kurt", set=["hair=grey", "age=62"])
    assert game["Kurt"]["tags"] == ["hair: grey", "age: 62"]
    assert "Unknown field" in game.refused("update_character", name="Kurt", reason="x", set=["luck=3"])


def test_an_npc_pays_without_a_purse_and_a_tag_gives_a_price():
    game = game_of(
        "d20", {"name": "Kurt", "gear": [{"name": "urn", "tags": ["200 Münzen"]}]}, "Duke, npc, hp 5"
    )
    game.update("Duke", remove_gear=["50 coins"], give_to="Kurt")
    game.update("Kurt", remove_gear=["urn"], give_to="market")
    assert game["Kurt"]["coins"] == 250


@pytest.mark.parametrize(("dice", "outcome"), [("1d20+5>=15", "success"), ("1d20+5 > 15", "failure")])
def test_bare_dice_may_have_a_goal(dice, outcome):
    assert Game().play("roll_dice", {20: [10]}, dice=dice)["outcome"] == outcome


def test_a_look_up_finds_a_part_or_says_how_to_rule():
    game = game_of("d20")
    assert game.call("look_up", query="rescue dice while unconscious")["found"][0]["name"] == "rescue_dice"
    result = game.call("look_up", query="xylophone")
    assert result["found"] == [] and "Rule it yourself" in result["next"]


def test_a_search_finds_related_words_or_says_what_there_is():
    game = game_of("d20")
    game.call("note", about="Maud", text="She swore to bring the ledger back.")
    game.call("note", about="Corin", text="He is slower than he looks.")
    assert [each["about"] for each in game.call("get_state", query="oath")["facts"]] == ["Maud"]
    assert "facts" not in game.call("get_state", query="debt")
    assert "Corin, Maud" in game.text


def test_a_note_is_not_recalled_with_every_blow():
    game = game_of("d20", "Kurt, hp 90")
    game.call("note", about="Kurt", text="He has a cough.")
    blows = [game.call("apply_damage", target="Kurt", amount="1d2") for _ in range(3)]
    assert ["facts" in each for each in blows] == [True, False, False]
    assert "facts" in game.call("get_state", name="Kurt")


def test_the_opening_and_a_new_sheet_spare_the_look_ups():
    game = game_of("initiative")
    assert "Bandit" in game.text
    game.add("Tor, pc, gear halberd, chain mail")
    assert all(each in game.text for each in ("halberd 2d6", "armor 2", "athletics 10"))
