"""Whatever fails after a die is stored with it, so that no refusal foretells a roll."""

import json
import random

import pytest

from mcp_server.archive.archive_file import archive_header, archived
from mcp_server.archive.verifying import verify
from mcp_server.referee import Referee, Refusal, Seat, open_store, visibility
from mcp_server.rules.dungeon_world.moves import effects
from tests.cast import BRYN, LURKER, NELL, ZEALOT
from tests.game import Game
from tests.sweeps import sampled

pytestmark = pytest.mark.usefixtures("late_failures_are_stored")

TOO_MANY_DICE = json.dumps({"roll": "dex", "hit": "fine", "miss": {"deal": "200d1-150"}})
ZAP = {"actor": "Bryn", "move": "zap", "target": "Lurker", "custom": TOO_MANY_DICE}
SLASH = {"actor": "Bryn", "move": "hack_and_slash", "target": "Lurker"}


def rules_verdict(game):
    with game.referee.store.read("local", "test") as journal:
        findings = verify(archive_header(journal), archived(journal))
    assert not findings.dice.faults
    return findings.rules


def broken(*arguments, **more):
    raise KeyError("a bug")


def test_a_rule_that_refuses_after_a_hand_throw_is_stored_and_applies_nothing():
    game = Game(BRYN, LURKER)
    result = game.play("trigger_move", {6: [1, 2]}, **ZAP)
    assert (result["rolls"][0]["faces"], result["entry"]) == ([1, 2], 4)
    assert "broke off" in game.text and "200 dice" in game.text and "pending" not in result
    assert (game["Bryn"]["xp"], game["Lurker"]["hp"]) == (0, 18)
    assert rules_verdict(game).checked == 4


def test_a_bug_uses_up_its_dice_and_the_entry_verifies_once_it_is_mended(monkeypatch):
    game, twin = (Game(BRYN, LURKER, table_dice="off") for _ in range(2))
    with monkeypatch.context() as patch:
        patch.setattr(effects, "apply", broken)
        first = game.call("trigger_move", actor="Bryn", move="spout_lore")
        assert not rules_verdict(game).faults
    second = game.call("trigger_move", actor="Bryn", move="spout_lore")
    expected = [twin.call("trigger_move", actor="Bryn", move="spout_lore") for _ in range(2)]
    assert [each["rolls"][0]["faces"] for each in (first, second)] == [
        e["rolls"][0]["faces"] for e in expected
    ]
    verdict = rules_verdict(game)
    assert not verdict.faults and verdict.unchecked.total() == 1
    log = game.referee.call("get_state", {"show": "log"}, seat=Seat("local", "spectator", "test")).text
    assert "broke off" in log


def test_a_result_that_cannot_be_worded_is_stored_all_the_same(monkeypatch):
    game = Game(BRYN, table_dice="off")
    with monkeypatch.context() as patch:
        patch.setattr(visibility, "worded", broken)
        assert game.call("roll_dice", dice="d20")["entry"] == 3
    assert rules_verdict(game).checked == 3


def test_a_boost_that_breaks_off_is_no_way_out_of_the_roll():
    game = Game(BRYN, LURKER, options={"rescue_dice": True})
    custom = json.dumps({"roll": "dex", "hit": {"deal": "200d1-150"}, "miss": {"suffer": "weak"}})
    game.play("trigger_move", {6: [3, 3]}, **ZAP | {"custom": custom})
    before = game["Bryn"]
    game.play("spend_rescue_dice", {sides: [2] for sides in before["rescue_dice"]}, actor="Bryn", use="boost")
    assert "broke off" in game.text
    assert game["Bryn"] == before and game.conditions("Bryn") == ["weak"]
    assert not rules_verdict(game).faults


def test_a_chase_that_cannot_start_is_refused_before_the_dying_roll():
    game = Game({"name": "Mae", "kind": "pc", "hp": 5}, "cultist", rules=["d20", "initiative"])
    order = [{"name": "Mae", "initiative": 9}, {"name": "Cultist", "initiative": 1}]
    game.call("set_scene", scene="fight", participants=order)
    game.call("apply_damage", target="Mae", amount="7")
    game.refused("set_scene", scene="chase")


@pytest.mark.parametrize("dc", [12, 13])
def test_a_player_cannot_probe_an_armor_class(dc):
    game, seat = Game(NELL, ZEALOT), Seat("local", "player", "test", frozenset({"c1"}))
    with pytest.raises(Refusal, match="dc"):
        game.referee.call("roll_d20", {"roll": "attack", "target": "Zealot", "dc": dc}, seat=seat)


def random_move(chance):
    dice = ["1d4", "0", "200d1-150", "150d2", "b[2d8]", "1d6-9", "2d6 ignores armor"]

    def effect():
        fields = {
            **{name: chance.choice(dice) for name in ("deal", "heal", "hold", "take")},
            **{"suffer": "weak", "condition": "zork", "forward": 1, "ongoing": -1, "ammo": 1, "pick": 1},
        }
        return dict(chance.sample(sorted(fields.items()), chance.randint(1, 2)))

    move = {"roll": chance.choice(["str", "dex"])} | {tier: effect() for tier in ("full", "partial", "miss")}
    if any("pick" in move[tier] for tier in ("full", "partial", "miss")):
        move["options"] = {key: {"text": key, "deal": chance.choice(dice)} for key in "ab"}
    return move


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline(each)}" for key, each in value.items()) + "}"
    return json.dumps(value)


def is_refused(seed, move, *, as_a_pack, target):
    game = Game(BRYN, LURKER, table_dice="off", seed=seed, rules=["dungeon_world"])
    try:
        if as_a_pack:
            game.call("open_campaign", content=f"[dungeon_world.moves]\nzap = {inline(move)}")
        custom = None if as_a_pack else json.dumps(move)
        result = game.call("trigger_move", actor="Bryn", move="zap", target=target, custom=custom, ruling="r")
    except Refusal:
        return True
    while "pending" in result:
        result = game.call("choose", choices=[result["pending"]["options"][-1]["id"]])
    assert not rules_verdict(game).faults
    return False


@pytest.mark.parametrize("number", sampled(range(20), one_in=3))
def test_whether_a_made_up_move_is_refused_never_depends_on_the_seed(number):
    chance = random.Random(number)
    move, how = (
        random_move(chance),
        {"as_a_pack": number % 2, "target": chance.choice(["Lurker"] * 4 + [None])},
    )
    assert len({is_refused(f"seed {seed}", move, **how) for seed in range(5)}) == 1


class TestStrictSums:
    @pytest.fixture
    def call(self):
        referee = Referee(open_store(":memory:"), strict=True)
        referee.call("add_characters", {"characters": [BRYN, LURKER, ZEALOT]})
        return lambda tool, **arguments: referee.call(tool, arguments | {"reason": "r"})

    def test_modifiers_share_one_bound_over_several_calls(self, call):
        for value in (3, 1, -4):
            call("update_character", name="Bryn", modifiers=[{"kind": "ongoing", "value": value}])
        with pytest.raises(Refusal, match="±4"):
            call("update_character", name="Bryn", modifiers=[{"kind": "forward", "value": 1}])

    def test_modifiers_against_different_foes_never_meet(self, call):
        against = [{"kind": "ongoing", "value": 4, "target": name} for name in ("Lurker", "Zealot")]
        call("update_character", name="Bryn", modifiers=against)

    def test_a_bonus_counts_with_the_modifiers_that_reach_its_roll(self, call):
        call(
            "update_character",
            name="Bryn",
            modifiers=[{"kind": "ongoing", "value": 3, "move": SLASH["move"]}],
        )
        call("trigger_move", actor="Bryn", move="spout_lore", bonus=4)
        with pytest.raises(Refusal, match="±4"):
            call("trigger_move", **SLASH, bonus=2)
        call("trigger_move", **SLASH, bonus=1)
