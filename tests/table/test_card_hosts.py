"""The card in hosts that strip, lose or understate things, and in a chat that is opened again."""

import pytest
from playwright.sync_api import expect

from tests.table.cast import CULTIST, MAE, RUUN, THUG, fight
from tests.table.steps import chance, in_tray, press, throw

pytestmark = pytest.mark.browser

EVERYTHING = {"serverTools": {}, "message": {}, "updateModelContext": {}}


def missed_attack(game, chat, face, **host):
    """Mae needs an 11."""
    game.call("roll_d20", actor="Mae", roll="attack", target="Cultist")
    return chat.narrate("choose", host, faces=[face])


def boost_to_a_hit(game):
    game.play("spend_rescue_dice", {4: [2], 10: [6]}, actor="Mae", use="boost", count=1)


def test_a_host_that_declares_nothing_is_tried_all_the_same(new_game, chat):
    new_game(MAE)
    throw(chat.narrate("roll_dice", {"offers": {}, "takes": EVERYTHING}, actor="Mae", dice="d6"), (6, 4))
    assert "I pressed: 4." in chat.told()[0]
    assert "1d6[4] = 4" in chat.context


@pytest.mark.parametrize("fields", [["_meta"], ["_meta", "structuredContent"]])
def test_a_host_that_strips_results_gets_the_whole_card_and_no_secret(new_game, chat, fields):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Thug=0, Ruun=3))
    game.call("resolve_action", actor="Thug", target="Ruun")
    card = chat.narrate("choose", {"strips": fields}, faces=[2])
    press(card, "More: Yellow")
    expect(chance(card, "success")).to_contain_text("17/40")
    press(card, "Confirm the choice")
    throw(card, (20, 4), (6, 1))
    expect(card.locator(".felt header")).to_contain_text("Defended")
    assert len(chat.told()) == 1
    assert "7391" not in card.locator("body").inner_text()


@pytest.mark.firefox
def test_a_press_whose_reply_is_lost_counts_once_and_reaches_the_narrator(new_game, chat):
    game = new_game(MAE)
    card = chat.narrate("roll_dice", {"loses": 1}, actor="Mae", dice="d6")
    asked = game.call("get_state")["entry"]
    throw(card, (6, 4))
    expect(in_tray(card, "d6: 4")).to_be_visible()
    assert "I pressed: 4." in chat.told()[0]
    assert game.call("get_state")["entry"] == asked + 1


def test_a_card_that_never_hears_a_reply_still_shows_what_came_of_the_press(new_game, chat):
    new_game(MAE)
    card = chat.narrate("roll_dice", {"loses": 99}, actor="Mae", dice="d6")
    throw(card, (6, 4))
    expect(in_tray(card, "d6: 4")).to_be_visible()
    expect(card.get_by_role("status")).to_have_text("Done. Ask the narrator to go on.")


@pytest.mark.firefox
def test_a_card_shows_a_later_boost_also_in_a_reloaded_chat_and_is_then_marked_as_past(new_game, chat):
    game = new_game(MAE, CULTIST)
    card = missed_attack(game, chat, 9)
    expect(card.locator(".felt")).to_contain_text("Miss")
    boost_to_a_hit(game)
    expect(card.locator(".felt")).to_contain_text("Hit")
    card = chat.reload()
    expect(card.locator(".felt")).to_contain_text("Hit")
    expect(card.get_by_role("button")).to_have_count(0)
    game.call("roll_dice", dice="d6")
    card = chat.reload()
    expect(card.get_by_role("status")).to_have_text("The game has moved on since this roll.")
    expect(card.locator(".felt")).to_contain_text("Hit")


def test_a_card_follows_a_boost_that_the_referee_rolled(new_game, chat):
    game = new_game(MAE, table_dice="off")
    card = chat.narrate("roll_d20", actor="Mae", roll="skill", name="climb", dc=21)
    expect(card.locator(".felt .roll")).to_have_count(1)
    game.call("spend_rescue_dice", actor="Mae", use="boost", count=3)
    card = chat.reload()
    expect(card.locator(".felt .roll")).to_have_count(2)
    expect(card.locator(".felt h3")).to_have_text("Mae: Climb")
    expect(card.get_by_role("status")).to_be_hidden()


def test_the_narrator_is_woken_only_when_no_further_die_is_on_offer_or_the_player_goes_on(new_game, chat):
    card = missed_attack(new_game(MAE, CULTIST), chat, 8)
    press(card, "1 rescue die")
    throw(card, (4, 1))
    expect(card.get_by_role("button", name="Go on")).to_be_visible()
    expect(card.get_by_role("button", name="1 rescue die")).to_be_visible()
    assert chat.told(0) == []
    press(card, "Go on")
    assert "1 rescue die" in chat.told()[0]
    expect(card.get_by_role("button", name="Go on")).to_be_hidden()


def test_the_scene_never_unfolds_to_nothing_and_the_card_asks_for_no_image(new_game, chat):
    game = new_game(RUUN, THUG)
    game.call("set_scene", **fight(Ruun=0, Thug=3))
    card = chat.narrate("apply_damage", target="Thug", amount="1")
    card.get_by_text("The scene now").wait_for()
    assert card.locator("link, img").count() == 0
    card.get_by_text("The scene now").click()
    expect(card.get_by_role("list", name="Tick clock")).to_be_visible()
    game.call("set_scene", scene="free")
    card.locator("details").dispatch_event("toggle")
    expect(card.get_by_role("list", name="Tick clock")).to_have_count(0)
    expect(card.locator("details > div")).not_to_be_empty()
