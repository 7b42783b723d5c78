import pytest

from tests.game import Game

ADA = {"name": "Ada", "class": "fighter", "scores": {"str": 10}, "gear": []}  # Load 12.


def test_a_load_can_be_raised_and_the_edit_shows():
    game = Game(ADA)
    assert game.update("Ada", set=[{"field": "load", "value": "+2"}])["changes"]["Ada"]["load"] == [12, 14]


@pytest.mark.parametrize(("weight", "said"), [(12, None), (14, "-1 on moves"), (15, "drop something")])
def test_going_past_the_load_is_said_when_it_happens(weight, said):
    told = Game(ADA).update("Ada", add_gear=[{"name": "anvil", "tags": [f"{weight} weight"]}]).get("tell", [])
    burdens = [line for line in told if f"carries {weight} with a load of 12" in line]
    assert [said in line for line in burdens] == ([True] if said else [])


def test_shopping_past_the_load_is_said_at_once():
    game = Game(ADA | {"coins": 90})
    game.call("trigger_move", actor="Ada", move="supply", choices=["13 dungeon rations"])
    assert "carries 13 with a load of 12" in game.text


@pytest.mark.parametrize(
    ("own_class", "pick", "meant"),
    [("druid", "The Stinking Mire", "mire"), ("bard", "Legends of Heroes Past", "legends"),
     ("bard", "bardic lore: Gods and Their Servants", "gods"), ("druid", "das stinkende Moor", "mire")],
)  # fmt: skip
def test_a_pick_may_have_its_long_name(own_class, pick, meant):
    assert meant in Game({"name": "Bo", "class": own_class, "picks": [pick]})["Bo"]["picks"]


def test_a_shapeshifter_is_reminded_of_their_land():
    game = Game({"name": "Bo", "class": "druid", "picks": ["mire"]})
    result = game.play("trigger_move", {6: [5, 5]}, actor="Bo", move="shapeshifter", target="polar bear")
    assert "(Mire)" in result["next"]


def from_line(line: str, language: str = "en") -> Game:
    game = Game(rules=["dungeon_world"], language=language)
    game.call("add_characters", characters=[line])
    return game


@pytest.mark.parametrize(
    "said",
    ["prepared Magic Missile and Detect Magic", "vorbereitet: Magisches Geschoss und Magie entdecken",
     "Magic Missile, Detect Magic", "Magic Missile and Detect Magic", "staff, Magic Missile, Detect Magic"],
)  # fmt: skip
def test_spells_in_a_casters_line_are_prepared(said):
    game = from_line(f"Bo, wizard, {said}")
    assert "Only noted" not in game.text
    assert {"magic_missile", "detect_magic"} <= set(game["Bo"]["prepared"])
    assert "Detect Magic" not in str([game["Bo"]["gear"], game["Bo"].get("tags")])


@pytest.mark.parametrize("own_class", ["wizard", "thief"])
def test_a_spell_that_is_out_of_reach_stays_a_tag(own_class):
    assert "Only noted: tags Fireball" in from_line(f"Bo, {own_class}, Fireball").text


@pytest.mark.parametrize(("weapon", "armor"), [("halberd", 2), ("long sword", 3)])
def test_the_kit_has_no_shield_for_one_who_has_no_hand_free(weapon, armor):
    assert from_line(f"Bo, paladin, scale armor, {weapon}")["Bo"]["armor"] == armor


@pytest.mark.parametrize(
    ("said", "language"),
    [("Kurzschwert, Hündin Distel", "de"), ("dog Distel", "en"), ("dog named Distel", "en")],
)
def test_a_named_animal_in_a_rangers_line_is_the_companion(said, language):
    game = from_line(f"Bo, ranger, {said}", language)
    assert "Distel" not in str([game["Bo"]["gear"], game["Bo"].get("tags")])
    game.call("add_characters", characters=["Distel, follows Bo"])
    assert ("Hund" if language == "de" else "dog") in game.text


@pytest.mark.parametrize("item", ["Bear Trap", "wolf pelt"])
def test_a_thing_named_after_an_animal_is_gear(item):
    assert item in str(from_line(f"Bo, ranger, short sword, {item}")["Bo"]["gear"])


def test_a_class_may_say_whom_it_serves():
    game = from_line("Bo, cleric of the Evening Dew, prepared Cure Light Wounds and Bless")
    assert {"cure_light_wounds", "bless"} <= set(game["Bo"]["prepared"])


def test_a_weapon_with_a_name_of_its_own_is_the_signature_weapon():
    assert "Signature Weapon" not in str(
        from_line("Bo, fighter, scale armor, hammer called Last Word")["Bo"]["gear"]
    )


def test_a_poison_in_a_thiefs_line_is_the_one_that_they_know():
    gear = str(from_line("Bo, thief, dagger, goldenroot poison")["Bo"]["gear"]).lower()
    assert (gear.count("'name': 'goldenroot"), gear.count("tagit")) == (1, 0)


@pytest.mark.parametrize(("third", "total"), [("Cy", 7), ("Idris", 6)])
def test_a_bond_may_leave_out_a_title(third, total):
    others = ({"name": name, "class": "cleric"} for name in ("Brother Idris", third))
    game = Game(ADA | {"bonds": ["Idris: owes me"]}, *others)
    game.play("trigger_move", {6: [3, 3]}, actor="Ada", move="aid", target="Brother Idris")
    assert f"= {total}" in game.text


def test_without_common_sense_being_called_unarmored_takes_no_armor_off_and_says_so():
    game = Game(ADA | {"gear": ["chainmail"]}, options={"common_sense": False})
    game.update("Ada", add_conditions=["unarmored"])
    assert "Only noted: condition unarmored" in game.text
    assert game["Ada"]["armor"] == 1


@pytest.mark.parametrize("fled", ["fled", "geflohen"])
def test_whoever_fled_joins_a_later_fight_only_by_name(fled):
    game = Game(ADA, "2 goblins", rules=["dungeon_world"])
    game.call("set_scene", scene="fight")
    game.update("Goblin 1", add_conditions=[fled])
    assert "Only noted" not in game.text
    game.call("set_scene", scene="free")
    game.call("set_scene", scene="fight")
    assert "Goblin 1" not in game.text and game.conditions("Goblin 1")
    game.call("set_scene", scene="fight", participants=["Goblin 1"])
    assert not game.conditions("Goblin 1")
