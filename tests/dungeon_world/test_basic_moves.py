from fractions import Fraction

import icepool
import pytest

from tests.dungeon_world.adventurers import AVERAGE, BLADE, FULL, MISS, OGRE, PARTIAL, Party, hero, options

BO = hero(name="Bo")
ARCHER = hero(gear=["ragged bow", "arrows"])


@pytest.mark.parametrize(
    ("score", "modifier"),
    [
        (3, -3),
        (4, -2),
        (5, -2),
        (6, -1),
        (8, -1),
        (9, 0),
        (12, 0),
        (13, 1),
        (15, 1),
        (16, 2),
        (17, 2),
        (18, 3),
    ],
)
@pytest.mark.rule("M1")
def test_a_score_gives_the_books_modifier(score, modifier):
    assert Party(hero(scores=AVERAGE | {"wis": score})).bonus() == modifier


@pytest.mark.parametrize(
    ("faces", "tier", "xp"),
    [([3, 3], "miss", 1), ([3, 4], "partial", 0), ([4, 5], "partial", 0), ([4, 6], "full", 0)],
)
@pytest.mark.rule("M1")
def test_the_tiers_begin_at_7_and_10_and_only_a_miss_marks_xp(faces, tier, xp):
    game = Party(hero())
    assert (game.move("defy_danger", faces, stat="dex")["outcome"], game["Ada"]["xp"]) == (tier, xp)


def test_the_odds_are_those_of_2d6_plus_every_modifier():
    game = Party(hero(scores=AVERAGE | {"str": 16}), OGRE)
    odds = game.call("trigger_move", actor="Ada", move="hack_and_slash", bonus=-1, odds_only=True)["odds"][0]
    roll = 2 @ icepool.d6 + 1
    assert Fraction(odds["exact"]["full"]) == roll.probability(">=", 10)
    assert Fraction(odds["exact"]["miss"]) == roll.probability("<=", 6)


def test_an_ordinary_move_is_one_call_with_the_referees_dice():
    game = Party(hero(), OGRE | {"damage": "1"}, table_dice="off")
    for _ in range(5):
        assert "pending" not in game.call(
            "trigger_move", actor="Ada", move="Hauen & Stechen", choices=["avoid_attack"]
        )


@pytest.mark.rule("M2")
def test_hack_and_slash_trades_blows_on_a_7_to_9():
    game = Party(hero(armor=1), OGRE | {"armor": 2})
    game.move("hack_and_slash", PARTIAL, {10: [7], 12: [4]})
    assert (game.lost("Ogre"), game.lost("Ada")) == (5, 3)


@pytest.mark.parametrize(
    ("choice", "dice", "lost"),
    [("avoid_attack", {10: [7]}, (7, 0)), ("extra_damage", {10: [7], 6: [2], 12: [4]}, (9, 4))],
)
@pytest.mark.rule("M2", "M10")
def test_hack_and_slash_leaves_the_choice_on_a_10_to_the_player(choice, dice, lost):
    game = Party(hero(), OGRE)
    assert options(game.move("hack_and_slash", FULL)) == ["avoid_attack", "extra_damage"]
    game.choose(choice, dice=dice, actor="Ada", move="hack_and_slash")
    assert (game.lost("Ogre"), game.lost("Ada")) == lost


@pytest.mark.rule("M3")
def test_the_enemy_may_answer_with_a_move_named_in_advance():
    game = Party(hero(), "Goblin")
    game.move("hack_and_slash", PARTIAL, {10: [1]}, choices=["enemy_move"])
    assert game.lost("Ada") == 0 and game["Goblin"]["moves"][0] in game.text


@pytest.mark.rule("M3")
def test_the_narrator_may_swap_the_counterattack_for_a_move_afterwards():
    game = Party(hero(), OGRE)
    game.move("hack_and_slash", PARTIAL, {10: [7], 12: [4]})
    game.choose("enemy_move")
    assert (game.lost("Ogre"), game.lost("Ada")) == (7, 0)


@pytest.mark.rule("M3")
def test_a_miss_offers_gm_moves_the_enemys_moves_and_the_tags_complications():
    game = Party(hero(gear=["halberd"]), "Goblin")
    result = game.move("hack_and_slash", MISS)
    assert all(part in result["next"] for part in ("GM move", game["Goblin"]["moves"][0], "two-handed"))
    assert result["changes"] == {"Ada": {"xp": [0, 1]}}


def test_one_roll_hits_several_targets_and_they_answer_as_one():
    game = Party(hero(), OGRE, OGRE | {"name": "Imp", "armor": 2, "damage": "d4"})
    game.move("hack_and_slash", PARTIAL, {10: [7], 12: [4]}, target="Imp, Ogre")
    assert [game.lost(name) for name in ("Ogre", "Imp", "Ada")] == [7, 5, 5]


def test_a_precise_weapon_rolls_dex():
    assert Party(hero(scores=AVERAGE | {"dex": 16}, gear=["rapier"]), OGRE).bonus("hack_and_slash") == 2


def test_another_stat_than_the_moves_needs_a_ruling():
    call = {"actor": "Ada", "move": "parley", "stat": "str"}
    assert "Only noted: stat str" in Party(hero()).call("trigger_move", **call)["tell"][0]
    assert "noted" not in str(Party(hero()).call("trigger_move", **call, ruling="She looms"))


def test_a_volley_deals_its_damage_on_a_10():
    game = Party(ARCHER, OGRE)
    game.move("volley", FULL, {10: [6]})
    assert (game.lost("Ogre"), game["Ada"]["ammo"]) == (6, 3)


@pytest.mark.parametrize(
    ("choice", "d6", "lost", "ammo"), [("danger", [], 6, 3), ("less_damage", [2], 4, 3), ("ammo", [], 6, 2)]
)
@pytest.mark.rule("M10")
def test_a_volley_costs_the_chosen_price_on_a_7_to_9(choice, d6, lost, ammo):
    game = Party(ARCHER, OGRE)
    game.move("volley", PARTIAL, {10: [6], 6: d6}, choices=[choice])
    assert (game.lost("Ogre"), game["Ada"]["ammo"]) == (lost, ammo)


def test_damage_lowered_below_zero_heals_nobody():
    game = Party(ARCHER, OGRE | {"hp": 10, "max_hp": 20})
    game.move("volley", PARTIAL, {10: [1], 6: [6]}, choices=["less_damage"])
    assert game["Ogre"]["hp"] == 10


def test_an_empty_quiver_stops_the_volley():
    game = Party(ARCHER, OGRE)
    game.set("Ada", ammo=0)
    assert game.move("volley")["outcome"] == "not_triggered"


def test_a_thrown_weapon_has_no_ammo_option_and_is_gone_until_the_fight_ends():
    game = Party(hero(gear=["spear", "arrows"]), OGRE)
    assert options(game.move("volley", PARTIAL)) == ["danger", "less_damage"]
    game.choose("danger", dice={10: [1]})
    assert "spear" not in game.gear()
    game.call("set_scene", scene="free")
    assert game.gear()["spear"] == 1


@pytest.mark.parametrize(("faces", "count"), [(FULL, 3), (PARTIAL, 1)])
def test_discern_realities_lists_its_questions_without_blocking(faces, count):
    result = Party(hero()).move("discern_realities", faces)
    assert "pending" not in result and f"Pick {count}" in result["next"]


@pytest.mark.rule("M5")
def test_the_forward_of_discern_realities_waits_for_a_call_that_acts_on_the_answers():
    game = Party(hero())
    game.move("discern_realities", PARTIAL)
    assert (game.bonus(), game.bonus(situation=["acting on the answers"])) == (0, 1)


@pytest.mark.rule("M11")
def test_a_noted_fact_comes_back_with_its_subject():
    game = Party(hero())
    game.call("note", text="It was built on a grave.", about="Black Tower")
    assert "grave" in game.move("spout_lore", FULL, target="the Black Tower")["facts"][0]["text"]


@pytest.mark.parametrize(
    ("gear", "arguments", "triggers"),
    [
        (["halberd"], {"range": "hand"}, False),
        (["halberd"], {"range": "reach"}, True),
        (["dagger"], {"range": "hand"}, True),
        (["dagger"], {"range": "reach"}, False),
        (["halberd", "dagger"], {"range": "hand"}, True),
        (["halberd", "dagger"], {"range": "hand", "weapon": "halberd"}, False),
        (["halberd"], {}, True),
        ([BLADE], {"range": "far"}, False),
        ([], {}, True),
        ([], {"situation": ["dragon scales"]}, False),
        ([BLADE], {"situation": ["scales"]}, True),
        ([BLADE], {"situation": ["scales"], "weapon": "fists"}, False),
        ([], {"situation": ["scales", "weak spot"]}, True),
        ([BLADE], {"situation": ["helpless"]}, False),
        ([BLADE], {"range": "far", "ruling": "a leap"}, True),
        (["odd thing"], {"range": "reach"}, True),
    ],
)
@pytest.mark.rule("M7", "M8")
def test_gear_and_situation_decide_whether_hack_and_slash_triggers(gear, arguments, triggers):
    result = Party(hero(gear=gear), OGRE).call(
        "trigger_move", actor="Ada", move="hack_and_slash", **arguments
    )
    assert ("pending" in result, result.get("outcome") == "not_triggered") == (triggers, not triggers)


@pytest.mark.rule("M4", "M7")
def test_fists_do_nothing_to_a_dragon():
    assert Party(hero(gear=[]), "Dragon").move("hack_and_slash")["outcome"] == "not_triggered"


@pytest.mark.parametrize(
    ("gear", "distance"), [([BLADE], "near"), (["ragged bow"], "far"), (["fine bow"], "hand")]
)
@pytest.mark.rule("M8")
def test_a_volley_needs_a_weapon_for_the_distance(gear, distance):
    assert Party(hero(gear=gear), OGRE).move("volley", range=distance)["outcome"] == "not_triggered"


@pytest.mark.rule("M7", "M8")
def test_climbing_gear_spares_defy_danger_only_when_the_call_says_climbing():
    game = Party(hero(gear=["Kletterausrüstung"]))
    assert game.move("defy_danger", stat="str", situation=["climbing"])["outcome"] == "not_triggered"
    assert game.move("defy_danger", FULL, stat="str")["outcome"] == "full"


@pytest.mark.parametrize("arguments", [{"target": "Bo"}, {"situation": ["no leverage"]}])
def test_parley_needs_leverage_and_an_npc(arguments):
    assert Party(hero(), BO).move("parley", **arguments)["outcome"] == "not_triggered"


def test_a_helpless_foe_takes_damage_without_a_move():
    game = Party(hero(), OGRE)
    game.move("deal_damage", (), {10: [9]})
    assert game.lost("Ogre") == 9


@pytest.mark.rule("M9")
def test_tags_on_gear_help_a_move_or_a_stat_and_unknown_ones_are_kept():
    game = Party(hero(gear=[{"name": "ring", "tags": ["+1 WIS", "+2 forward to parley", "cursed"]}]))
    assert (game.bonus(), game.bonus("parley"), game.bonus("spout_lore")) == (1, 2, 0)
    assert "cursed" in game["Ada"]["gear"][0]["tags"]


@pytest.mark.rule("M12")
def test_a_monster_never_rolls_a_move_but_makes_its_own():
    game = Party(hero(), "Goblin")
    assert "apply_damage" in game.refused("trigger_move", actor="Goblin", move="hack_and_slash", target="Ada")
    assert game.move(game["Goblin"]["moves"][0], actor="Goblin")["outcome"] == "done"


@pytest.mark.rule("M5")
def test_an_ongoing_modifier_ends_with_the_move_that_it_names():
    game = Party(hero("cleric"))
    game.update("Ada", modifiers=[{"kind": "ongoing", "value": -1, "until": "the next Commune"}])
    assert game.bonus() == -1
    game.move("commune", choices=["bless"])
    assert game.bonus() == 0


def test_a_party_defies_one_danger_in_one_call():
    game = Party(hero(), BO)
    assert game.move("defy_danger", FULL + MISS, actor="party", stat="con")["outcome"] == "miss"
    assert (game["Ada"]["xp"], game["Bo"]["xp"]) == (0, 1)


def test_a_sheet_of_another_rule_set_attacks_with_its_weapons_damage():
    ruun = {
        "name": "Ada",
        "hp": 30,
        "initiative": {"attack": 15},
        "gear": [{"name": "cleaver", "damage": "1d8"}],
    }
    game = Party(ruun, OGRE)
    game.move("hack_and_slash", FULL, {8: [5]}, choices=["avoid_attack"])
    assert game.lost("Ogre") == 5


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ({"move": "hack_and_slahs"}, "hack_and_slash"),
        ({"move": "defy_danger"}, "dex"),
        ({"move": "backstab"}, "lacks"),
        ({"move": "hack_and_slash", "target": "Zork"}, "Ogre"),
        ({"move": "hack_and_slash", "choices": ["dance"]}, "avoid_attack"),
        ({"move": "hack_and_slash", "weapon": "halberd"}, "blade"),
    ],
)
def test_a_wrong_call_is_told_what_would_be_right(arguments, hint):
    assert hint in Party(hero(), OGRE, table_dice="off").refused("trigger_move", actor="Ada", **arguments)


def test_a_modifier_finds_its_situation_under_any_of_its_names():
    game = Party(hero())
    game.update("Ada", modifiers=[{"kind": "ongoing", "value": 2, "situation": "Unterzahl"}])
    assert (game.bonus(), game.bonus(situation=["outnumbered"])) == (0, 2)


@pytest.mark.parametrize(("tag", "lost"), [("2 piercing", 4), ("ignores armor", 5), ("messy", 2)])
def test_a_tag_that_only_weapons_have_makes_an_item_a_weapon(tag, lost):
    game = Party(hero(gear=[{"name": "pick", "tags": [tag]}]), OGRE | {"armor": 3})
    game.move("hack_and_slash", FULL, {10: [5]}, target="Ogre", choices=["avoid_attack"])
    assert game.lost("Ogre") == lost


@pytest.mark.rule("M4")
def test_damage_names_its_bonuses_and_the_armor_that_piercing_leaves():
    pick = {"name": "pick", "tags": ["close", "+1 damage", "2 piercing"]}
    game = Party(hero(gear=[pick]), OGRE | {"armor": 2}, OGRE | {"name": "Troll"})
    game.move("hack_and_slash", PARTIAL, {10: [5], 12: [3]}, target="Ogre, Troll")
    assert "+1 pick = 6" in game.text and "+1 outnumbered = 4" in game.text
    assert "Ogre's armor counts as 0" in game.text


def test_the_return_of_a_thrown_weapon_is_told():
    game = Party(hero(gear=["throwing dagger"]), OGRE)
    game.move("volley", FULL, {10: [5]}, target="Ogre")
    game.call("set_scene", scene="free")
    assert "picks up" in game.text and game.gear() == {"throwing dagger": 1}


def test_a_monster_that_is_given_a_move_of_any_name_is_pointed_to_apply_damage():
    assert "apply_damage" in Party(hero(), OGRE).refused("trigger_move", actor="Ogre", move="gnaw")
