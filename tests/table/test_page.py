"""The page in Chromium, served by `rulekeeper table` from another process than the narrator's."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.cast import ADA, CHASE, CULTIST, ISKA, MAE, RUUN, THUG, fight, reacting
from tests.table.steps import chance, in_tray, press, throw

pytestmark = pytest.mark.browser


def test_a_fight_is_played_from_picking_dice_to_parrying_the_answer(new_game, local_table, visit):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    page = visit(local_table().link("Ruun"))
    clock = page.get_by_role("list", name="Tick clock").get_by_role("listitem")
    expect(clock).to_have_text([re.compile("Ruun.*is up.*0"), re.compile("Thug.*in 3 IP.*3")])

    expect(chance(page, "success")).to_contain_text("3/4")
    press(page, "More: Black", times=2)
    expect(chance(page, "success")).to_contain_text("2/5")  # 15 less an average of 7, out of 20
    press(page, "Do it")
    throw(page, (20, 5), (6, 2), (6, 3))
    expect(in_tray(page, "black d6: 3")).to_be_visible()
    throw(page, (8, 4))
    expect(page.locator(".felt .total")).to_have_text(["10", "9"])
    assert game["Thug"]["hp"] == THUG["hp"] - 9
    expect(clock).to_have_text([re.compile("Thug.*is up.*3"), re.compile("Ruun.*in 4 IP.*7")])

    game.play("resolve_action", {20: [2]}, actor="Thug", target="Ruun")
    press(page, "More: Yellow")
    expect(chance(page, "success")).to_contain_text("17/40")  # 12 less an average of 3.5
    press(page, "Confirm the choice")
    throw(page, (20, 4), (6, 1))
    expect(page.locator(".felt header")).to_contain_text("Defended")
    assert (game["Ruun"]["hp"], game["Ruun"]["counter"]) == (30, 7 + 6)


def test_white_dice_of_a_feint_can_be_spent_in_the_next_action(new_game, local_table, visit):
    game = new_game(RUUN, reacting(THUG, "parry"))
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    game.play("resolve_action", {20: [2, 20], 6: [1], 8: [1]}, actor="Ruun", combat_dice={"white": 1})
    page = visit(local_table().link("Ruun"))
    more = page.get_by_role("group", name="Feint").get_by_role("button", name="More: Advantage")
    more.dblclick()
    expect(more).to_be_disabled()
    # Only one is held. It raises 15 by 1 to 6, but a 20 always fails: (16+17+18+19+19+19) / 120.
    expect(chance(page, "success")).to_contain_text("9/10")


def test_the_odds_follow_a_change_to_the_sheet_and_keep_the_pick(new_game, local_table, visit):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    page = visit(local_table().link("Ruun"))
    press(page, "More: Black", times=2)
    expect(chance(page, "success")).to_contain_text("2/5")
    game.update("Ruun", modifiers=[{"kind": "ongoing", "value": 1}])
    expect(chance(page, "success")).to_contain_text("9/20")


def test_a_called_shot_is_chosen_on_the_page(new_game, local_table, visit):
    game = new_game(MAE, CULTIST)
    page = visit(local_table().link("Mae"))
    game.call("roll_d20", actor="Mae", roll="attack", target="Cultist")
    throw(page, (20, 20))
    press(page, "Head")
    throw(page, (10, 4), (8, 3))
    expect(page.locator(".felt .total")).to_have_text(["23", "7"])
    assert game["Cultist"]["hp"] == 23


def test_a_rescue_die_turns_a_miss_into_a_hit(new_game, local_table, visit):
    game = new_game(MAE, CULTIST)
    game.play("roll_d20", {20: [9]}, actor="Mae", roll="attack", target="Cultist")
    page = visit(local_table().link("Mae"))
    press(page, "1 rescue die")
    throw(page, (4, 2))
    throw(page, (10, 6))
    expect(page.locator(".felt .total").last).to_have_text("6")
    expect(page.locator(".purse .die")).to_have_count(2)
    assert game["Cultist"]["hp"] == 24


def test_before_a_failed_save_kills_the_player_may_spend_dice_or_let_it_happen(new_game, local_table, visit):
    game = new_game(MAE)
    game.play("apply_damage", {20: [13]}, target="Mae", amount="10")  # Massive damage: a save against 15.
    page = visit(local_table().link("Mae"))
    expect(page.get_by_role("button", name="1 rescue die")).to_contain_text("75%")
    expect(page.locator(".question")).not_to_contain_text("`")
    press(page, "Let it happen")
    press(page, "Yes: Let it happen")
    expect(page.locator(".member .status")).to_have_text("dead")


def test_a_chase_moves_the_runners_along_the_track(new_game, local_table, visit):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **CHASE)
    page = visit(local_table().link("Ruun"))
    expect(page.get_by_role("list", name="Along the way")).to_contain_text("wall 30\u00a0m")
    quarry = page.get_by_role("list", name="Track").get_by_role("listitem").filter(has_text="Ruun")
    expect(quarry).to_contain_text("10\u00a0m")
    start = quarry.locator(".token").bounding_box()["x"]

    page.get_by_label("Action").select_option(label="Sprint")
    expect(chance(page, "success")).to_contain_text("13/20")
    press(page, "Do it")
    throw(page, (20, 10))  # Two degrees, so 7 m.
    expect(page.locator(".felt .verdict").first).to_have_text("Success")
    game.play("resolve_action", {20: [19]}, actor="Thug", action="sprint")
    expect(quarry).to_contain_text("17\u00a0m")
    assert quarry.locator(".token").bounding_box()["x"] > start


def test_the_party_shows_wounds_conditions_hold_and_modifiers(new_game, local_table, visit):
    game = new_game(ADA, MAE)
    game.play("trigger_move", {6: [6, 6]}, actor="Ada", move="defend")
    game.update("Ada", modifiers=[{"kind": "forward", "value": 1}, {"kind": "ongoing", "value": -1}])
    game.update("Mae", add_conditions=[{"name": "soaked", "rounds": 3}], set=[{"field": "hp", "value": "5"}])
    page = visit(local_table().link("Spectator"))
    ada, mae = (page.locator(f".member[data-name={name}]") for name in ("Ada", "Mae"))
    supplies = ["Rations: 5", re.compile("Uses: adventuring gear 5", re.IGNORECASE)]
    expect(ada.locator(".chip")).to_have_text(["Hold 3 · Defend", *supplies, "+1 forward", "-1 ongoing"])
    expect(mae).to_contain_text("5 / 12")
    expect(mae).to_contain_text(re.compile("soaked · (3 rounds|18 sec)"))


def test_a_german_game_names_classes_and_moves_in_german(new_game, local_table, visit):
    game = new_game(ADA, language="de")
    game.play("trigger_move", {6: [4, 3]}, actor="Ada", move="defy danger", stat="dex")
    page = visit(local_table().link("Ada"))
    expect(page.locator(".felt h3")).to_have_text("Ada: Gefahr trotzen")
    expect(page.locator(".member")).not_to_contain_text("Fighter")


def test_several_options_are_picked_together(new_game, local_table, visit):
    game = new_game(ADA | {"name": "Pim", "class": "thief", "race": "human"}, CULTIST)
    pending = game.play("trigger_move", {6: [6, 6]}, actor="Pim", move="backstab", target="Cultist")[
        "pending"
    ]
    page = visit(local_table().link("Pim"))
    options = page.locator(".question [aria-pressed]")
    expect(options).to_have_count(len(pending["options"]))
    options.nth(3).click()
    press(page, "Confirm the choice")
    expect(page.get_by_role("alert")).to_have_text("Pick 2.")
    options.nth(0).click()
    press(page, "Confirm the choice")
    expect(options).to_have_count(0)
    assert "pending" not in game.call("get_state")


def test_rulings_bonuses_undos_and_hand_thrown_dice_are_marked(new_game, local_table, visit):
    game = new_game(MAE, CULTIST)
    page = visit(local_table().link("Spectator"))
    save = {"actor": "Mae", "roll": "save", "name": "will", "dc": 10}
    game.play("roll_d20", {20: [12]}, **save, bonus=9, reason="blessed", ruling="a holy place")
    asking, thrown = (page.locator(f".log [data-entry='{result['entry']}']") for result in game.results)
    expect(asking).to_contain_text("GM's ruling: a holy place")
    expect(asking).to_contain_text("GM's bonus: +9 blessed")
    expect(thrown).to_contain_text("Thrown by hand")
    expect(thrown).not_to_contain_text("Taken back")
    game.call("undo", reason="wrong save")
    expect(thrown).to_contain_text("Taken back")
    expect(page.locator(".log .entry").first).to_contain_text("Undo: wrong save")


def test_earlier_entries_are_loaded_on_request(new_game, local_table, visit):
    game = new_game(table_dice="off")
    for _ in range(39):
        game.call("roll_dice", dice="d6")
    page = visit(local_table().link("Spectator"))
    expect(page.locator(".log .entry")).to_have_count(30)
    press(page, "Earlier entries")
    expect(page.locator(".log .number")).to_have_text([f"#{number}" for number in range(40, 0, -1)])
    expect(page.get_by_role("button", name="Earlier entries")).to_be_hidden()


def test_a_face_that_the_die_lacks_is_named_and_the_form_outlives_other_news(new_game, local_table, visit):
    game = new_game(MAE)
    game.call("roll_dice", actor="Mae", dice="2d6")
    page = visit(local_table().link("Mae"))
    throw(page, (6, 3), (6, 7))
    expect(page.get_by_role("alert")).to_have_text("Die 2 needs a face from 1 to 6.")
    game.call("note", text="It rains.")
    expect(page.locator(".log")).to_contain_text("It rains.")
    expect(page.get_by_label("Die 1: d6")).to_have_value("3")
    expect(page.get_by_label("Die 2: d6")).to_be_focused()


def test_only_its_own_player_gets_the_controls_of_a_question(new_game, local_table, visit):
    game = new_game(RUUN, ISKA)
    game.call("roll_dice", actor="Ruun", dice="d6")
    page = visit(local_table().link("Iska"))
    expect(page.get_by_text("Waiting for Ruun…")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)


def test_an_attack_can_be_made_with_the_keyboard_alone(new_game, local_table, visit):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    page = visit(local_table().link("Ruun"))

    def tab_to(control):
        expect(control).to_be_visible()
        for _ in range(25):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail(f"Tab does not reach {control}")

    tab_to(page.get_by_role("button", name="More: Blue"))
    page.keyboard.press("Space")
    tab_to(page.get_by_role("button", name="Do it"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_label("Die 1: d20"))
    page.keyboard.type("19")
    page.keyboard.press("Tab")
    page.keyboard.type("6\n")
    expect(in_tray(page, "blue d6: 6")).to_be_visible()


def test_each_colour_has_its_name_and_a_sign_of_its_own(new_game, local_table, visit):
    colours = ["blue", "black", "yellow", "white", "orange", "red"]
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    game.play("resolve_action", {20: [19], 6: [1] * 6}, actor="Ruun", combat_dice=dict.fromkeys(colours, 1))
    captions = visit(local_table().link("Spectator")).locator(".felt .colour")
    expect(captions).to_have_text(colours)
    assert len({sign.get_attribute("d") for sign in captions.locator("path").all()}) == 6


def test_a_german_game_fits_a_small_phone_whatever_the_names(new_game, local_table, visit):
    name = "Donaudampfschifffahrtsgesellschaftskapitänswitwe"
    game = new_game(RUUN | {"name": name}, THUG, language="de")
    game.call("set_scene", **fight(**{name: 0, "Thug": 3}))
    page = visit(local_table().link(name), viewport={"width": 320, "height": 640})
    expect(page.get_by_role("button", name="Mehr: Schwarz")).to_be_visible()
    expect(chance(page, "success")).to_contain_text("Erfolg")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_theme_follows_the_system_until_it_is_switched(new_game, local_table, visit, browser):
    if browser.browser_type.name == "firefox":
        pytest.skip("Playwright cannot set the system's theme in this Firefox")
    new_game()
    page = visit(local_table().link("Spectator"), color_scheme="dark")

    def is_dark():
        background = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return max(map(int, re.findall(r"\d+", background))) < 64

    assert is_dark()
    press(page, "Light or dark")
    page.reload()
    assert not is_dark()
