import pytest

from tests.dungeon_world.adventurers import FULL, MISS, OGRE, PARTIAL, Party, hero

BO, CY = hero(name="Bo"), hero(name="Cy")


@pytest.mark.rule("M1")
def test_aid_rolls_the_helpers_bonds_with_the_target():
    game = Party(hero(bonds=["Bo: owes me Cy's horse", "I trust Bo.", "Cy is soft"]), BO, CY)
    assert (game.bonus("aid", target="Bo"), game.bonus("aid", target="Cy")) == (2, 1)


@pytest.mark.parametrize(
    ("move", "faces", "bonus"),
    [
        ("aid", FULL, 1),
        ("aid", PARTIAL, 1),
        ("aid", MISS, 0),
        ("interfere", FULL, -2),
        ("interfere", PARTIAL, -2),
    ],
)
def test_aid_or_interference_before_a_roll_waits_for_it(move, faces, bonus):
    game = Party(hero(), BO)
    game.move(move, faces, actor="Bo", target="Ada")
    assert game.bonus() == bonus


def test_aid_after_a_miss_plays_out_the_hit():
    game = Party(hero(), BO, OGRE)
    game.move("hack_and_slash", [3, 3])
    game.move("aid", FULL, {10: [5], 12: [2]}, actor="Bo", target="Ada")
    assert (game["Ada"]["xp"], game.lost("Ogre"), game.lost("Ada"), game.bonus()) == (0, 5, 2, 0)


def test_interference_passes_an_open_question_and_removes_it():
    game = Party(hero(), BO, OGRE)
    game.move("hack_and_slash", FULL)
    assert "pending" not in game.move("interfere", FULL, {10: [5], 12: [2]}, actor="Bo", target="Ada")
    assert game.lost("Ada") == 2


@pytest.mark.parametrize("first_is_early", [True, False])
def test_aid_counts_once_for_a_roll(first_is_early):
    game = Party(hero(), BO, CY)
    steps = [
        lambda: game.move("aid", FULL, actor="Bo", target="Ada"),
        lambda: game.move("defy_danger", [2, 3], stat="str"),
    ]
    for step in steps if first_is_early else reversed(steps):
        step()
    game.move("aid", FULL, actor="Cy", target="Ada")
    assert game["Ada"]["xp"] == 1


def test_a_rescue_die_turns_the_aid_which_turns_the_move():
    game = Party(hero(), BO)
    game.move("defy_danger", [3, 3], stat="str")
    game.move("aid", [3, 3], actor="Bo", target="Ada")
    assert (game["Ada"]["xp"], game["Bo"]["xp"]) == (1, 1)
    game.play("spend_rescue_dice", {4: [1]}, actor="Bo")
    assert (game["Ada"]["xp"], game["Bo"]["xp"]) == (0, 0)


def test_aid_after_a_full_success_is_kept_for_the_next_roll():
    game = Party(hero(), BO)
    game.move("defy_danger", FULL, stat="str")
    game.move("aid", FULL, actor="Bo", target="Ada")
    assert game.bonus() == 1


@pytest.fixture
def guarded():
    """Bo defends Ada, who has just taken 9 from the ogre."""
    game = Party(hero(), BO | {"armor": 2, "level": 3, "picks": ["heirloom", "blacksmith"]}, OGRE)
    game.move("defend", FULL, actor="Bo", target="Ada")
    assert "Bo defend" in game.move("hack_and_slash", PARTIAL, {10: [5], 12: [9]})["next"]
    return game


@pytest.mark.parametrize(("faces", "hold"), [(FULL, {"defend": 3}), (PARTIAL, {"defend": 1}), (MISS, {})])
def test_defend_gives_hold_by_tier(faces, hold):
    game = Party(hero())
    game.move("defend", faces, target="the gate")
    assert game.hold() == hold


@pytest.mark.parametrize(
    ("choices", "lost"),
    [
        (["redirect"], [0, 7, 5]),
        (["halve"], [4, 0, 5]),
        (["strike_back"], [9, 0, 8]),
        (["redirect", "halve", "strike_back"], [0, 2, 8]),
    ],
)
def test_hold_is_spent_on_the_attack_just_resolved(guarded, choices, lost):
    guarded.choose(*choices, actor="Bo", move="defend")
    assert [guarded.lost(name) for name in ("Ada", "Bo", "Ogre")] == lost
    assert guarded.hold("Bo").get("defend", 0) == 3 - len(choices)


@pytest.mark.rule("M5")
def test_an_opening_gives_the_ally_a_forward_on_the_attacker_only(guarded):
    guarded.choose("open_up", actor="Bo", move="defend")
    assert (guarded.bonus(), guarded.bonus("hack_and_slash")) == (0, 1)


def test_one_blow_is_not_halved_twice(guarded):
    guarded.choose("halve", actor="Bo", move="defend")
    assert "already" in guarded.refused("choose", actor="Bo", move="defend", choices=["halve"])


def test_hold_comes_back_when_a_boost_takes_the_blow_away(guarded):
    guarded.choose("halve", actor="Bo", move="defend")
    guarded.play("spend_rescue_dice", {4: [4]}, actor="Ada")
    guarded.choose("avoid_attack")
    assert (guarded.hold("Bo"), guarded.lost("Ada")) == ({"defend": 3}, 0)


def test_a_defender_can_take_a_killing_blow_while_death_waits():
    game = Party(hero(hp=3, max_hp=20), BO, OGRE)
    game.move("defend", PARTIAL, actor="Bo")
    assert "pending" in game.all_thrown("apply_damage", {12: [9], 6: PARTIAL}, target="Ada", source="Ogre")
    assert "pending" not in game.choose("redirect", actor="Bo", move="defend")
    assert (game["Ada"]["hp"], game["Ada"]["status"], game.lost("Bo")) == (3, "ok", 9)


def test_hold_is_spent_outside_a_blow_too():
    game = Party(hero(), OGRE)
    game.move("defend", FULL)
    game.choose("strike_back", "halve", actor="Ada", move="defend", target="Ogre")
    assert (game.hold(), game.lost("Ogre")) == ({"defend": 1}, 1)


@pytest.mark.rule("M6")
def test_hold_buys_only_its_own_moves_options_and_no_more_than_there_is():
    game = Party(hero("thief"))
    game.move("trap_expert", PARTIAL)
    assert "no hold for defend" in game.refused("choose", actor="Ada", move="defend", choices=["halve"])
    assert "trigger" in game.refused("choose", actor="Ada", move="trap_expert", choices=["halve"])
    assert "only 1" in game.refused("choose", actor="Ada", move="trap_expert", choices=["trigger", "effect"])
    game.choose("hidden", actor="Ada", move="trap_expert")
    assert game.hold() == {}


EVENTS = {
    "free": ("set_scene", {"scene": "free"}),
    "camp": ("trigger_move", {"actor": "party", "move": "make_camp"}),
    "day": ("advance", {"days": 1}),
    "minute": ("advance", {"minutes": 1}),
    "fight": ("set_scene", {"scene": "fight"}),
}


@pytest.mark.parametrize("expires", [True, False])
@pytest.mark.parametrize("event", EVENTS)
@pytest.mark.rule("M6")
def test_hold_lapses_with_the_situation_but_never_a_shapeshifters(event, expires):
    game = Party(hero("druid"), options={"hold_expires": expires})
    game.move("defend", FULL)
    game.move("shapeshifter", FULL)
    game.call(EVENTS[event][0], **EVENTS[event][1])
    lapses = expires and event in ("free", "camp", "day")
    assert game.hold() == {"shapeshifter": 3} | ({} if lapses else {"defend": 3})


def test_hold_spent_outside_a_blow_strikes_the_only_foe():
    game = Party(hero(), OGRE)
    game.move("defend", FULL)
    game.choose("counterattack", actor="Ada", move="defend")
    assert (game.lost("Ogre"), game.hold()) == (1, {"defend": 2})


@pytest.mark.parametrize(
    ("move", "faces", "arguments"),
    [
        ("defy_danger", FULL, {"stat": "dex", "situation": ["leaves_post"]}),
        ("defend", MISS, {"target": "Cy"}),
        ("recruit", FULL, {}),
    ],
)
def test_a_defender_who_turns_to_something_else_loses_the_hold(move, faces, arguments):
    game = Party(hero(), hero(name="Bo"), hero(name="Cy"))
    game.move("defend", FULL, target="Bo")
    game.move(move, faces, **arguments)
    assert game.hold() == {}


def test_a_defender_who_fights_on_keeps_the_hold_and_the_narrator_is_reminded():
    game = Party(hero(), hero(name="Bo"), OGRE)
    game.move("defend", FULL, target="Bo")
    assert "still on guard" in game.move("hack_and_slash", MISS, target="Ogre")["next"]
    assert game.hold() == {"defend": 3}
