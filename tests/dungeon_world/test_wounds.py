import pytest

from tests.dungeon_world.adventurers import FULL, MISS, OGRE, PARTIAL, Party, hero, options


@pytest.mark.parametrize(
    ("amount", "dice", "lost"),
    [
        ("b[2d8]+1", {8: [2, 7]}, 5),
        ("w[2d8]+2", {8: [2, 7]}, 1),
        ("6, 2 piercing", {}, 5),
        ("6, 2 durchdringend", {}, 5),
        ("6, 9 piercing", {}, 6),
        ("6 ignores armor", {}, 6),
        ("6 ignoriert Rüstung", {}, 6),
        ("6, cover", {}, 2),
        ("2", {}, 0),
        ("9 stun", {}, 0),
    ],
)
@pytest.mark.rule("M4")
def test_damage_meets_3_armor_by_its_tags(amount, dice, lost):
    game = Party(OGRE | {"armor": 3})
    game.hurt("Ogre", amount, dice)
    assert game.lost("Ogre") == lost


def test_the_best_suit_counts_and_shields_add():
    assert Party(hero(gear=["leather", "plate", "shield"]))["Ada"]["armor"] == 4


@pytest.mark.parametrize(("of", "bonus"), [("thief", -1), ("fighter", 0)])
def test_clumsy_armor_hinders_all_but_the_armored(of, bonus):
    assert Party(hero(of, gear=["plate"])).bonus() == bonus


def test_several_attackers_roll_the_strongest_with_its_tags_and_one_more_each():
    game = Party(hero(armor=2), "2 goblins", OGRE | {"damage": "d10, 1 piercing"})
    game.all_thrown("apply_damage", {10: [4]}, target="Ada", source="goblins, Ogre")
    assert game.lost("Ada") == 4 + 2 - 1


def test_stun_damage_makes_a_hero_defy_danger_first():
    game = Party(hero())
    game.hurt("Ada", "5 stun")
    assert game.move("parley")["outcome"] == "not_triggered"
    game.move("defy_danger", PARTIAL, stat="con")
    assert game.move("parley", FULL)["outcome"] == "full"


def test_a_monster_dies_at_0_hp():
    game = Party(hero(), OGRE)
    game.hurt("Ogre", 70)
    assert (game["Ogre"]["hp"], game["Ogre"]["status"]) == (0, "dead")
    assert "dead" in game.refused("trigger_move", actor="Ada", move="hack_and_slash", target="Ogre")


def test_last_breath_on_a_10_leaves_the_hero_stable_until_healed_or_hit_again():
    game = Party(hero())
    game.hurt("Ada", 30, {6: FULL})
    assert (game["Ada"]["hp"], game["Ada"]["status"]) == (0, "stable")
    assert "down" in game.refused("trigger_move", actor="Ada", move="defend")
    game.hurt("Ada", 1, {6: FULL})
    game.hurt("Ada", 2, heal=True)
    assert (game["Ada"]["hp"], game["Ada"]["status"]) == (2, "ok")


@pytest.mark.parametrize(("answer", "status"), [("accept", "stable"), ("refuse", "dead")])
def test_last_breath_on_a_7_to_9_is_a_bargain(answer, status):
    game = Party(hero())
    assert options(game.hurt("Ada", 30, {6: PARTIAL})) == ["accept", "refuse"]
    game.choose(answer)
    assert game["Ada"]["status"] == status


def test_last_breath_on_a_miss_dooms_and_healing_does_not_lift_it():
    game = Party(hero())
    game.hurt("Ada", 30, {6: MISS})
    assert (game["Ada"]["status"], game["Ada"]["xp"]) == ("dying", 1)
    game.hurt("Ada", 5, heal=True)
    assert game.conditions("Ada") == ["doomed"]


def test_rescue_dice_get_their_chance_before_death_claims_a_hero():
    game = Party(hero(), options={"rescue_dice": True})
    assert options(game.hurt("Ada", 30, {6: [3, 3]})) == ["none"]
    game.play("spend_rescue_dice", {4: [4]}, actor="Ada")
    assert (game["Ada"]["status"], game.conditions("Ada")) == ("stable", [])


def test_calling_last_breath_while_its_dice_are_in_hand_asks_for_the_same_throw():
    game = Party(hero())
    game.call("apply_damage", target="Ada", amount="30")
    game.move("last_breath", FULL)
    assert game["Ada"]["status"] == "stable"


def test_a_debility_lowers_its_own_modifier_once_and_leaves_the_hit_points():
    game = Party(hero())
    game.update("Ada", add_conditions=["sick", "Kränklich"])
    assert (game.bonus(stat="con"), game.bonus(stat="dex"), game["Ada"]["max_hp"]) == (-1, 0, 20)


@pytest.mark.parametrize(
    ("item", "healed", "left"),
    [("healing potion", 10, None), ("bandages", 4, ["bandages 2"]), ("poultices", 7, ["poultices 1"])],
)
@pytest.mark.parametrize("patient", ["use_on", "give_to"])
def test_healing_gear_heals_and_is_used_up(item, healed, left, patient):
    game = Party(hero(gear=[item]), hero(name="Bo", hp=1, max_hp=20))
    game.update("Ada", use=item, **{patient: "Bo"})
    assert (game["Bo"]["hp"], game["Ada"].get("uses")) == (1 + healed, left)


def test_a_potion_cures_a_debility_instead_of_healing():
    game = Party(hero(gear=["healing potion"], hp=1, max_hp=20))
    game.update("Ada", add_conditions=["weak"])
    game.update("Ada", use="potion", end=["weak"])
    assert (game["Ada"]["hp"], game.conditions("Ada"), game.gear()) == (1, [], {})


def test_bloodweed_weakens_its_victims_damage_until_an_antitoxin():
    game = Party(hero(gear=["bloodweed", "antitoxin"]), OGRE)
    game.update("Ada", use="bloodweed", use_on="Ogre")
    game.all_thrown("apply_damage", {12: [5], 4: [3]}, target="Ada", source="Ogre")
    game.update("Ada", use="antitoxin", use_on="Ogre")
    assert (game.lost("Ada"), game.conditions("Ogre")) == (2, [])


def test_serpents_tears_make_damage_the_better_of_two_rolls():
    game = Party(hero(gear=["serpent's tears"]), OGRE)
    game.update("Ada", use="serpent", use_on="Ogre")
    game.move("deal_damage", (), {10: [2, 8]})
    assert game.lost("Ogre") == 8


def test_a_book_from_the_bag_helps_only_when_it_is_named():
    game = Party(hero(gear=["bag of books"]))
    assert (game.bonus("spout_lore"), game.bonus("spout_lore", weapon="books")) == (0, 1)
    game.move("spout_lore", FULL, weapon="books")
    assert game["Ada"]["uses"] == ["bag of books 4"]


def test_pipeleaf_takes_two_uses_and_helps_a_parley_with_the_one_who_shared_it():
    game = Party(hero(gear=["pipeleaf"]), OGRE)
    game.update("Ada", use="pipeleaf", use_on="Ogre")
    assert (game["Ada"]["uses"], game.bonus("parley"), game.bonus("parley", target="Ogre")) == (
        ["pipeleaf 4"],
        0,
        1,
    )
