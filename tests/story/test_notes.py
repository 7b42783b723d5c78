from tests.cast import LURKER, NELL
from tests.game import Game


def facts(result):
    return [fact["text"] for fact in result.get("facts", ())]


def test_a_fact_comes_back_with_its_subject_and_not_with_others():
    game = Game(NELL, LURKER | {"name": "2 lurkers"})
    game.call("note", text="They fear bells.", about="lurkers")
    assert facts(game.call("apply_damage", target="Lurker 2", amount=3)) == ["They fear bells."]
    assert facts(game.call("apply_damage", target="Nell", amount=1)) == []


def test_a_replaced_fact_is_gone():
    game = Game(LURKER)
    first = game.call("note", text="It is blind.", about="Lurker")["note"]
    game.call("note", text="It only feigns blindness.", about="Lurker", replaces=first)
    assert facts(game.call("get_state", name="Lurker")) == ["It only feigns blindness."]


def test_a_recorded_hint_stays_paid_when_the_open_action_is_run_again():
    game = Game(NELL)
    game.play("roll_dice", {6: [2]}, dice="d6", actor="Nell")
    game.call("spend_rescue_dice", actor="Nell", use="hint")
    game.call("note", kind="hint", text="The key is in the clock.")
    game.play("spend_rescue_dice", {4: [1]}, actor="Nell", use="boost")
    assert "hints_owed" not in game["Nell"]
    game.call("note", kind="hint", text="It hates bells.", about="Nell")
    assert "No hint is owed" in game.text
    assert facts(game.call("apply_damage", target="Nell", amount="1")) == ["It hates bells."]
    assert "The key is in the clock." in facts(game.call("get_state", name="Nell"))
