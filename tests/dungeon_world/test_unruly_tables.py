"""What narrators of unruly players write, and what they should not have to keep in their heads."""

import pytest

from tests.dungeon_world.adventurers import BLADE, FULL, MISS, OGRE, PARTIAL, Party, equipped, hero

JOBS = ["trailblazer: Ada"]


def party(*more, gear=(), **settings):
    return Party(hero(gear=[BLADE, *gear]), OGRE, *more, rules=["dungeon_world"], **settings)


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ("Bündel Pfeile", "ammo", 3),
        ("2 bundles of arrows", "ammo", 6),
        ("quiver with 7 arrows", "ammo", 7),
        ("Jagdpfeile", "ammo", 3),
        ("dumplings (3 rations)", "rations", 3),
        ("4 rations of dried fish", "rations", 4),
        ("Proviant für 2 Tage", "rations", 2),
        ("roll of bandages", "uses", ["roll of bandages 3"]),
        ("chalk (4 uses)", "uses", ["chalk 4"]),
        ("bandages (2 uses)", "uses", ["bandages 2"]),
        ("dented shield of the watch", "armor", 1),
        ("ham (2 rations, 1 weight)", "rations", 2),
        ({"name": "ham", "tags": ["3 Rationen"]}, "rations", 3),
        ("magic sword +1", "weight", 1),
        ("Silberdolch", "weight", 1),
        ("broken shield", "weight", 0),
        ("silver plate", "weight", 0),
        ("2 bolts of silk", "weight", 0),
        ("sword pommel", "weight", 0),
    ],
)
def test_gear_is_what_its_name_says(written, field, value):
    game = party()
    game.update("Ada", add_gear=[written])
    assert game["Ada"][field] == value


def test_without_common_sense_a_described_item_is_only_a_name():
    game = party(gear=["Bündel Pfeile", "dented shield"], options={"common_sense": False})
    assert game["Ada"]["weight"] == 0


@pytest.mark.parametrize(
    "named", [{"weapon": "adventuring gear"}, {"weapon": "rope"}, {"situation": ["Abenteurerausrüstung"]}]
)
def test_a_move_with_adventuring_gear_takes_a_use(named):
    game = party(gear=["Abenteurerausrüstung" if "situation" in named else "Adventuring Gear"])
    game.move("defy_danger", PARTIAL, stat="str", **named)
    assert game["Ada"]["uses"][0].endswith(" 4")
    assert "Only noted" not in game.text


@pytest.mark.parametrize("item", ["thimble", "Healing Potion"])
def test_an_item_that_does_nothing_for_a_move_is_noted_and_kept(item):
    game = party(gear=["Adventuring Gear", "Healing Potion"])
    game.move("defy_danger", PARTIAL, stat="str", weapon=item)
    assert f"Only noted: weapon {item}" in game.text
    assert (game["Ada"]["uses"], game.gear()["Healing Potion"]) == (["Adventuring Gear 5"], 1)


@pytest.mark.parametrize(
    ("amount", "more", "lost"),
    [
        ("3", {"reason": "a forced march"}, 3),
        ("3", {"source": "Erschöpfungsschaden"}, 3),
        ("3 poison", {"source": "Ogre"}, 3),
        ("3", {"reason": "falling rocks"}, 2),
        ("3", {"reason": "mad with hunger", "source": "Ogre"}, 2),
    ],
)
def test_armor_keeps_off_blows_but_no_hardship_or_poison(amount, more, lost):
    game = party(gear=["Chainmail"])
    game.hurt("Ada", amount, **more)
    assert game.lost("Ada") == lost
    assert "Only noted: amount" not in game.text


def test_safe_travel_takes_days_and_rations_and_no_roll():
    game = party(hero(name="Bo"), gear=["10 rations"])
    result = game.move("travel", actor="party", amount=4, target="Callow Cross")
    assert (result["time"]["day"], game["Ada"]["rations"]) == (5, 2)
    assert game.call("get_state")["place"] == "Callow Cross"


def test_days_in_the_wild_take_rations_and_days_in_a_steading_do_not():
    game = party(gear=["10 rations"])
    game.call("advance", days=3)
    game.call("note", about="Ashford", kind="place", tags=["village", "here"])
    game.call("advance", days=3)
    assert game["Ada"]["rations"] == 7


@pytest.mark.parametrize(("faces", "day"), [(FULL, 4), (PARTIAL, 5)])
def test_a_trailblazer_saves_a_quarter_of_the_time(faces, day):
    game = party(gear=["10 rations"])
    result = game.move("journey", faces, amount=4, choices=JOBS)
    assert (result["time"]["day"], game["Ada"]["rations"]) == (day, 6)


def test_answers_and_an_edge_against_the_dead_do_not_outlast_a_camp():
    game = party()
    game.move("discern_realities", PARTIAL)
    game.update(
        "Ada", modifiers=[{"kind": "forward", "value": -1, "target": "Ogre"}, {"kind": "ongoing", "value": 2}]
    )
    game.hurt("Ogre", 60)
    game.move("make_camp", actor="party")
    assert game.bonus(situation=["answers"]) == 2
    assert len(game["Ada"]["modifiers"]) == 1


def test_picks_may_name_what_the_class_has_anyway():
    game = Party(equipped("wizard", picks=["Licht", "Ritual", "Unsichtbarkeit"]))
    assert {"light", "invisibility"} <= set(game["Ada"]["prepared"])
    game.add(equipped("cleric", "Bo", picks=["Bless", "Sanctuary", "Cause Fear"]))
    assert "Only noted: picks Cause Fear" in game.text


def test_a_new_sheet_names_the_situations_that_its_moves_wait_for():
    game = Party(equipped("barbarian"))
    assert "`situation`: appetite" in game.text


@pytest.mark.parametrize(
    ("of", "said", "move"),
    [
        ("paladin", "what here is evil", "paladin_human"),
        ("thief", "check for traps", "trap_expert"),
        ("bard", "check for traps", "discern_realities"),
        ("bard", "defy danger (dex)", "defy_danger"),
        ("bard", "spout lore about giants", "spout_lore"),
        ("wizard", "cast Light", "cast_a_spell"),
    ],
)
def test_a_move_may_be_called_as_a_player_would(of, said, move):
    game = Party(equipped(of))
    game.call("trigger_move", actor="Ada", move=said)
    assert f'"move": "{move}"' in game.text


@pytest.mark.parametrize("said", ["light a torch", "camp followers", "what here is evil"])
def test_a_stray_word_or_another_class_s_deed_is_no_move(said):
    game = Party(equipped("wizard"))
    assert "Unknown move" in game.refused("trigger_move", actor="Ada", move=said)


def test_treasure_goes_straight_to_whoever_takes_it():
    game = party()
    game.all_thrown("roll_table", {12: [1], 8: [3, 4]}, table="treasure", target="Ogre, Ada")
    assert (game["Ada"]["coins"], game["Ogre"].get("coins")) == (7, None)


def test_a_buyer_who_is_short_hears_who_could_chip_in():
    game = party(hero(name="Bo", coins=30))
    assert "Bo" in game.refused("trigger_move", actor="Ada", move="supply", choices=["Adventuring Gear"])


def test_a_rescue_die_raises_a_full_success_and_the_narrator_is_warned():
    game = party(options={"rescue_dice": True})
    game.move("discern_realities", MISS)
    game.move("defy_danger", FULL, stat="dex")
    game.call("spend_rescue_dice", actor="Ada")
    game.call("choose", faces=[2])
    assert "full success already" in game.text and "undo" in game.text


@pytest.mark.parametrize(("text", "is_open"), [("Delivered, and paid.", False), ("Delivered half.", True)])
def test_a_thread_s_new_text_may_report_its_end(text, is_open):
    game = party()
    game.call("note", kind="thread", about="Ice", text="Bring ice to Sarn.")
    game.call("note", kind="thread", about="Ice", text=text, replaces=1)
    assert ("stays open" in game.text) == is_open
    assert bool(game.call("get_state").get("threads")) == is_open


def test_one_use_of_gear_serves_all_who_face_the_danger():
    game = party(hero(name="Bo", gear=["Adventuring Gear"]))
    game.move("defy_danger", FULL + FULL, actor="Ada, Bo", stat="str", weapon="Adventuring Gear")
    assert game["Bo"]["uses"] == ["Adventuring Gear 4"]


def test_a_potion_that_is_drunk_as_a_move_heals():
    game = party(gear=[{"name": "Healing Potion", "tags": ["1 weight"]}])
    game.hurt("Ada", 12)
    game.move("drink healing potion")
    assert game.lost("Ada") == 2


def test_supply_sells_and_buys_in_everyday_words():
    game = party(gear=["Long Sword"])
    game.move("sell", choices=["Long Sword"])
    game.move("supply", choices=["food for 7 days", "Bündel Pfeile"])
    assert (game["Ada"].get("coins"), game["Ada"]["rations"], game["Ada"]["ammo"]) == (None, 10, 3)


def test_climbing_gear_spares_a_climb_by_that_name():
    assert party(gear=["Climbing Gear"]).move("klettern")["outcome"] == "not_triggered"


@pytest.mark.parametrize("field", ["bonds", "Bindung"])
def test_a_bond_may_be_set(field):
    game = party()
    game.update("Ada", set=[f"{field}=Bo: owes me"])
    assert game["Ada"]["bonds"] == ["Bo: owes me"]


def test_a_thread_that_is_over_is_found_by_its_name():
    game = party()
    game.call("note", kind="thread", about="The will", text="Find it.")
    game.call("note", kind="thread", about="The will", text="Done: read aloud.")
    assert not game.call("get_state").get("threads")


def test_a_potion_that_heals_nothing_says_so():
    game = party(gear=["Healing Potion"])
    game.update("Ada", use="Healing Potion")
    assert "Ada stays at 20 hp" in game.text


def test_a_follower_who_stays_behind_does_not_step_in():
    game = party({"name": "Tobin", "follows": "Ada", "picks": ["protector 1"]})
    game.update("Tobin", add_conditions=["stays behind"])
    game.hurt("Ada", 3)
    assert "Tobin" not in game.text


@pytest.mark.parametrize(
    ("conditions", "armor"),
    [(["unarmored"], 1), (["ohne Rüstung"], 1), (["no shield"], 2), (["armour off", "Schild abgelegt"], 0)],
)
def test_armor_that_is_taken_off_stops_nothing_until_it_is_put_on_again(conditions, armor):
    game = party(gear=["scale mail", "shield"])
    weight = game["Ada"]["weight"]
    game.update("Ada", add_conditions=conditions)
    assert "Only noted" not in game.text
    assert ("still counts" in game.text) == (armor == 1)
    game.hurt("Ada", 5)
    assert (game.lost("Ada"), game["Ada"]["weight"]) == (5 - armor, weight)
    game.update("Ada", end=conditions)
    assert game["Ada"]["armor"] == 3


def test_armor_is_put_on_again_under_any_of_the_names():
    game = party(gear=["scale mail"])
    game.update("Ada", add_conditions=["armour off"])
    game.update("Ada", end=["unarmored"])
    assert (game["Ada"]["armor"], game.conditions("Ada")) == (2, [])


def test_armor_that_is_taken_off_is_not_clumsy():
    game = Party(hero("thief", gear=["scale mail"]))
    assert game.bonus() == -1
    game.update("Ada", add_conditions=["unarmored"])
    assert game.bonus() == 0


def test_a_figure_for_armor_is_taken_off_too_and_keeps_its_changes():
    game = party({"name": "Knight", "hp": 12, "armor": 3, "damage": "d8"})
    game.update("Knight", add_conditions=["unarmored"])
    game.hurt("Knight", 5)
    game.set("Knight", armor="+1")
    game.update("Knight", end=["unarmored"])
    assert (game.lost("Knight"), game["Knight"]["armor"]) == (5, 4)
