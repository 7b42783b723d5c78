"""On a phone: what is mine to do, what happened, my sheet and our story."""

import re

import pytest
from playwright.sync_api import expect

from mcp_server.referee import Seat
from mcp_server.web.table.snapshot import snapshot
from tests.table.cast import ADA, CHASE, CULTIST, ISKA, MAE, RUUN, THUG, fight, reacting
from tests.table.steps import press, serious_faults, throw
from tests.table.test_page_words import MISS, WIM, all_words, bleeding_at_minus_nine

pytestmark = pytest.mark.browser

PIP = {
    "name": "Pip",
    "kind": "npc",
    "follows": "Ruun",
    "hp": 9,
    "initiative": {"attack": 11},
    "gear": ["dagger"],
}


def pick_action(page, words):
    action = page.get_by_label("Action")
    action.select_option(label=action.locator("option", has_text=words).first.text_content())


def placed(game, scene="fight", **places):
    cast = [{"name": name, "counter": at, "position": place} for name, (at, place) in places.items()]
    game.call("set_scene", scene=scene, rules="initiative", participants=cast)


@pytest.mark.firefox
def test_a_choice_that_kills_is_confirmed_and_a_double_tap_does_not_do_it(new_game, seat_of):
    game = new_game(MAE, CULTIST)
    bleeding_at_minus_nine(game)
    game.call("choose", faces=[99])
    page = seat_of("Mae")
    page.get_by_role("button", name="Let Mae die").dblclick(delay=100)
    expect(page.locator(".confirming")).to_contain_text("This choice means death.")
    press(page, "Go back")
    assert game["Mae"]["status"] == "dying"
    press(page, "Let Mae die")
    press(page, "Yes: Let Mae die")
    expect(page.locator(".member .status")).to_have_text("dead")


def test_deaths_bargain_is_neither_refused_nor_accepted_by_one_tap(new_game, seat_of):
    game = new_game(ADA)
    game.play("apply_damage", {6: [4, 4]}, target="Ada", amount="60")
    page = seat_of("Ada")
    expect(page.locator(".felt .changes")).to_contain_text("25 → 0")
    press(page, "Refuse")
    expect(page.locator(".confirming")).to_contain_text("death")
    press(page, "Go back")
    press(page, "Accept")
    expect(page.locator(".confirming")).to_contain_text("once the GM has named the price")
    press(page, "Yes: Accept")
    expect(page.locator(".felt")).to_contain_text("Chosen: Accept")
    assert game["Ada"]["status"] != "dead"


def test_a_miss_against_an_npc_shows_chances_and_no_button_that_cannot_work(new_game, seat_of):
    new_game(MAE, CULTIST).play("roll_d20", {20: [5]}, **MISS)
    # 8 against 14: one d4 cannot make it, two do in 6 of 16 throws and three in 54 of 64.
    expect(seat_of("Mae").locator(".offer button")).to_have_text(
        [re.compile("2 rescue dice.*2d4.*37.5%"), re.compile("3 rescue dice.*3d4.*84.38%")]
    )


def test_an_enemys_hit_is_turned_by_armor_dice(new_game, seat_of):
    game = new_game(MAE, CULTIST)
    game.play("set_scene", {20: [2, 18]}, scene="fight")
    game.play("roll_d20", {20: [11], 12: [3]}, actor="Cultist", roll="attack", target="Mae")
    page = seat_of("Mae")
    one_die = page.locator(".offer[data-kind=armor]").get_by_role("button", name="1 rescue die")
    expect(one_die).to_contain_text("75%")  # 13 against 12 needs a 2.
    one_die.click()
    throw(page, (4, 4))
    expect(page.locator(".member .gauge").first).to_contain_text("12 / 12")
    expect(page.locator(".felt")).not_to_contain_text("12 → 9")


def test_hold_is_spent_on_a_blow_at_the_ward_and_the_tray_has_the_true_hit_points(new_game, seat_of):
    game = new_game(ADA, WIM, {"name": "goblin"})
    game.play("trigger_move", {6: [6, 6]}, actor="Ada", move="defend", target="Wim")
    game.call("apply_damage", target="Wim", amount="9", source="goblin")
    page = seat_of("Ada")
    expect(page.locator(".felt .changes")).to_contain_text("19 → 11")
    press(page.locator(".offer"), re.compile("halve", re.IGNORECASE))
    expect(page.locator(".member").first).to_contain_text("Hold 2")
    changes = page.locator(".felt .changes")
    expect(changes).to_contain_text("19 → 16")  # Half of 9 is 4, less 1 armor.
    expect(page.locator(".felt h3")).to_contain_text("Wim")
    expect(changes).to_contain_text(re.compile("Defend 3 → Defend 2"))


def test_after_a_boost_the_tray_has_the_whole_action_as_it_now_stands(new_game, seat_of):
    game = new_game(ADA, {"name": "Ogre", "kind": "npc", "hp": 50}, options={"rescue_dice": True})
    game.play("trigger_move", {6: [2, 2]}, actor="Ada", move="defy danger", stat="str")
    tray = (page := seat_of("Ada")).locator(".felt")
    expect(tray).to_contain_text("XP 0 → 1")
    press(page.locator(".offer[data-kind=boost]"), "1 rescue die")
    throw(page, (4, 3))
    expect(tray.locator(".total").last).to_have_text("9")  # 2 + 2, +2 for Strength, and the 3.
    expect(tray.locator("h3")).to_have_text(re.compile("Ada: Defy Danger"))
    expect(tray).not_to_contain_text("XP")
    expect(tray).not_to_contain_text("earlier")


def test_a_secret_in_the_log_is_marked_as_one(new_game, seat_of):
    game = new_game(ADA)
    game.call("note", text="Zanzibar", about="Timbuktu", secret=True)
    game.call("tick_clock", name="Zanzibar", size=4, secret=True)
    log = seat_of("Ada").locator(".log")
    expect(log.get_by_text("Only the GM knows what")).to_have_count(2)
    expect(log).not_to_contain_text(re.compile("Zanzibar|Timbuktu"))


def test_a_german_page_writes_dice_with_a_w(new_game, seat_of):
    new_game(MAE, CULTIST, language="de").play("roll_d20", {20: [15], 10: [3]}, **MISS)
    words = all_words(seat_of("Mae"))
    assert "1W10" in words and "1W20" in words
    assert re.findall(r".*\b\d*d\d+.*", words) == []


def test_the_questions_of_discern_realities_are_asked_on_the_page(new_game, seat_of):
    new_game(ADA).play("trigger_move", {6: [4, 4]}, actor="Ada", move="discern realities")
    page = seat_of("Ada")
    press(page.locator(".offer"), "Who is in charge?")
    expect(page.locator(".felt")).to_contain_text("Ada asks: Who is in charge?")
    expect(page.locator(".offer[data-kind=answer]")).to_have_count(0)


def test_a_held_action_is_taken_out_of_turn(new_game, seat_of):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    game.call("resolve_action", actor="Ruun", action="wait")
    page = seat_of("Ruun")
    page.get_by_text("What Ruun can do").click()
    press(page, "Do it")
    expect(page.get_by_label("Die 1: d20")).to_be_visible()


def test_a_quarry_in_hiding_can_break_cover(new_game, seat_of):
    game = new_game(RUUN, THUG)
    cast = [
        {"name": "Ruun", "role": "quarry", "position": 11, "counter": 0},
        {"name": "Thug", "role": "pursuer", "position": 0, "counter": 6},
    ]
    game.call(
        "set_scene",
        scene="chase",
        participants=cast,
        track={"features": [{"at": 16, "kind": "crowd"}, {"at": 5, "kind": "cover"}]},
    )
    game.play("resolve_action", {20: [2]}, actor="Ruun", action="blend_in")
    page = seat_of("Ruun")
    for fold in page.get_by_text("What Ruun can do").all():
        fold.click()
    pick_action(page, "Break cover: sprint")
    press(page, "Do it")
    expect(page.get_by_label("Die 1: d20")).to_be_visible()


def test_the_tray_follows_entries_without_dice(new_game, seat_of):
    game = new_game(MAE)
    game.play("roll_dice", {6: [3]}, dice="d6", actor="Mae")
    page = seat_of("Mae")
    game.call("apply_damage", target="Mae", amount="1")
    expect(page.locator(".felt .changes")).to_contain_text("12 → 11")
    game.update("Mae", add_gear=["lantern"])
    expect(page.locator(".felt .changes")).to_contain_text("lantern")
    game.play("apply_damage", {20: [13]}, target="Mae", amount="10")
    game.call("choose", choices=["none"])
    expect(page.locator(".felt")).to_contain_text("massive damage")
    expect(page.locator(".felt .changes")).to_contain_text(re.compile("11 → .*dead"))


@pytest.mark.firefox
def test_after_six_attacks_the_question_comes_first_and_is_signalled(new_game, seat_of):
    thugs = [THUG | {"name": f"Thug {number}"} for number in range(1, 8)]
    game = new_game(RUUN, reacting(ISKA, "none") | {"hp": 300}, *thugs, table_dice="off")
    game.call("set_scene", **fight(**{thug["name"]: 0 for thug in thugs}, Ruun=3, Iska=3))
    for thug in thugs[:6]:
        game.call("resolve_action", actor=thug["name"], target="Iska")
    page = seat_of("Ruun")
    expect(page).to_have_title("test · Rulekeeper")
    game.call("open_campaign", campaign="test", options={"table_dice": "all"})
    game.play("resolve_action", {20: [2]}, actor="Thug 7", target="Ruun")
    expect(page.locator(".question h2")).to_be_in_viewport()
    assert page.locator(".question").bounding_box()["y"] < 200
    expect(page).to_have_title(re.compile("^● Over to you"))
    expect(page.locator(".signal")).to_be_hidden()
    page.locator(".log .entry").last.scroll_into_view_if_needed()
    press(page, "Over to you")
    expect(page.locator(".question h2")).to_be_in_viewport()


def test_a_move_goes_as_far_as_its_control_says(new_game, seat_of):
    game = new_game(RUUN, THUG)
    placed(game, Ruun=(0, 0), Thug=(20, 30))
    page = seat_of("Ruun")
    pick_action(page, re.compile("^Move"))
    expect(page.get_by_label("Metres").locator("option")).to_have_text(["1", "2", "3", "4", "5"])
    press(page, "Do it")
    expect(page.locator(".felt .changes")).to_contain_text("0 → 1")
    assert game["Ruun"]["position"] == 1


def test_a_latecomer_leaves_a_half_made_pick_as_it_is(new_game, seat_of):
    game = new_game(RUUN, THUG, THUG | {"name": "Brute"}, THUG | {"name": "Lookout"})
    game.call("set_scene", **fight(Ruun=0, Thug=3, Brute=4))
    page = seat_of("Ruun")
    page.get_by_label("Target").select_option(label="Brute")
    press(page, "More: Black", times=2)
    game.call("set_scene", **fight(Ruun=0, Thug=3, Brute=4, Lookout=9))
    expect(page.get_by_label("Target").locator("option")).to_have_count(3)
    expect(page.get_by_label("Target").locator("option:checked")).to_have_text("Brute")
    expect(page.get_by_role("status", name="Black")).to_have_text("2")


def test_each_of_two_quarries_can_be_the_target(new_game, seat_of):
    game = new_game(RUUN, THUG, THUG | {"name": "Brute"})
    cast = [
        {"name": "Ruun", "role": "pursuer", "position": 0, "counter": 0},
        *({"name": name, "role": "quarry", "position": 6, "counter": 3} for name in ("Thug", "Brute")),
    ]
    game.call("set_scene", scene="chase", participants=cast)
    choices = " ".join(seat_of("Ruun").locator("option").all_text_contents())
    assert "Thug" in choices and "Brute" in choices


def test_my_sheet_explains_moves_and_spells_and_lists_gear(new_game, seat_of):
    new_game(WIM, ADA)
    sheets = seat_of("Wim").locator(".sheets")
    expect(sheets.locator("summary")).to_have_text(["Sheet: Wim"])
    sheets.locator("summary").click()
    expect(sheets.locator("li", has_text="Magic Missile").first).to_contain_text("2d4")
    expect(sheets.locator("li", has_text="Staff")).to_contain_text("two-handed")
    expect(sheets.locator(".figures > div", has_text=re.compile("^INT"))).to_contain_text("16")


def test_a_follower_has_its_sheet_and_its_turn_on_the_leaders_page(new_game, seat_of):
    game = new_game(RUUN, THUG)
    game.add(PIP)
    game.call("set_scene", **fight(Pip=0, Ruun=2, Thug=3))
    page = seat_of("Ruun")
    expect(page.locator(".sheets summary")).to_have_text(["Sheet: Ruun", "Sheet: Pip"])
    expect(page.locator(".member[data-name=Pip]")).to_contain_text("follows Ruun")
    expect(page.get_by_role("heading", name="Pip is up")).to_be_in_viewport()
    press(page, "Do it")
    expect(page.locator(".log .entry").first).to_contain_text("Pip")


def with_a_story(game):
    game.call("note", kind="person", about="Marta", text="The miller.")
    game.call("note", kind="place", about="Ashford", text="A village by the ford.")
    game.call("note", kind="thread", about="The lost bell", text="Bring it back by the new moon.")
    game.call("tick_clock", name="Flood", steps=["Rain", "The ford is gone", "HIDDEN the dam breaks"])
    game.call("tick_clock", name="Flood", by=2)
    game.call("note", about="Marta", text="HIDDEN cultist.", secret=True)
    for kind in ("person", "place", "thread", "summary"):
        game.call("note", kind=kind, about=f"HIDDEN {kind}", text="HIDDEN.", secret=True)
    game.call("tick_clock", name="HIDDEN ritual", size=4, secret=True)
    game.call("advance", hours=27)


def test_our_story_has_the_date_clocks_threads_people_and_places_and_no_secret(new_game, seat_of):
    game = new_game(ADA)
    with_a_story(game)
    page = seat_of("Ada")
    all_words(page)
    story = page.locator(".so-far")
    for words in ("Day 2, 09:00", "2 / 3", "The ford is gone", "by the new moon", "The miller.", "Ashford"):
        expect(story).to_contain_text(words)
    state = str(snapshot(game.referee, Seat("local", "player", "test", {"c1"}), ""))
    assert "Marta" in state and "HIDDEN" not in state
    game.call("note", replaces=1, text="The baker.")
    expect(story.get_by_text("The baker.")).to_be_visible()
    expect(story).not_to_contain_text("The miller.")
    expect(page.locator(".log .entry", has_text="The miller.")).to_contain_text("No longer true")


def test_hand_throws_leave_no_questions_in_the_log(new_game, seat_of):
    new_game(MAE, CULTIST).play("roll_d20", {20: [15], 10: [3]}, **MISS)
    for seat in ("Mae", "Spectator"):
        expect(seat_of(seat).locator(".log")).not_to_contain_text("Question for")


def at_deaths_door(new_game, language):
    game = new_game(ADA, WIM, {"name": "goblin"}, language=language)
    with_a_story(game)
    game.call("note", replaces=1, text="The baker.")
    game.play("apply_damage", {6: [4, 4]}, target="Ada", amount="60")
    return "Ada"


def after_a_miss(new_game, language):
    game = new_game(MAE, CULTIST, language=language)
    game.play("set_scene", {20: [18, 2]}, scene="fight")
    game.play("roll_d20", {20: [7]}, **MISS)
    return "Mae"


def in_a_chase(new_game, language):
    game = new_game(RUUN, THUG, language=language)
    game.call("set_scene", **CHASE)
    return "Ruun"


@pytest.mark.parametrize(
    ("situation", "language"), [(at_deaths_door, "en"), (after_a_miss, "de"), (in_a_chase, "en")]
)
def test_axe_finds_nothing_serious_in_either_theme(new_game, seat_of, axe, situation, language):
    page = seat_of(situation(new_game, language))
    all_words(page)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    assert serious_faults(page, axe) == []
