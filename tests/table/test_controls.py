"""In random games, whatever the narrator hears that a player may do has a control, and its call is taken."""

import random
from contextlib import suppress

import pytest

from mcp_server.referee import Refusal, Seat
from mcp_server.referee.engine import look_at
from mcp_server.web.table.snapshot import snapshot
from tests.game import Game
from tests.pbta import crew
from tests.table.cast import ADA, CULTIST, ISKA, MAE, RUUN, THUG, reacting
from tests.table.test_snapshot import with_ids

STEPS = 25
BRUTE = reacting(THUG, "parry")
CASTS = {
    "dungeon_world": [ADA, {"name": "Wim", "kind": "pc", "class": "wizard"}, {"name": "Ogre", "hp": 300}],
    "d20": [MAE, MAE | {"name": "Ivo", "gear": ["revolver"]}, CULTIST | {"hp": 300}],
    "pbta": [crew.ADA, crew.BO, crew.WIGHT | {"hp": 300}],
    "initiative": [RUUN, ISKA, BRUTE],
}


def picked(rng, inputs):
    """Any pick that the page's controls allow."""
    arguments = {}
    for each in inputs:
        options, least, most, name = each.get("options", []), each["least"], each["most"], each["argument"]
        if each["kind"] == "number":
            arguments |= {name: value} if (value := rng.randint(least, most)) else {}
        elif each["kind"] == "text":
            arguments[name] = "something"
        elif each["kind"] == "counts":
            dice = [option["value"] for option in options for _ in range(option.get("most", most))]
            some = rng.sample(dice, rng.randint(least, min(most, len(dice), least + 2)))
            arguments |= {name: {value: some.count(value) for value in some}} if some else {}
        elif some := rng.sample(options, rng.randint(least, min(most, len(options)))):
            arguments[name] = some[0]["value"] if each["kind"] == "one" else [one["value"] for one in some]
            arguments |= picked(rng, some[0].get("inputs", ()))
    return arguments


class Evening:
    def __init__(self, rules, scene, seed):
        self.rng, self.rules, self.scene = random.Random(f"{rules}{seed}"), rules, scene
        *heroes, foe = CASTS[rules]
        language = ("en", "de")[seed % 2]
        settings = {"seed": str(seed), "language": language} | (
            {"content": crew.FERRY} if rules == "pbta" else {}
        )
        self.game = Game(*heroes, foe, rules=[rules], table_dice="off", **settings)
        self.foe, self.presses = foe["name"], 0
        self.seats = {
            hero["name"]: Seat("local", "player", "test", {f"c{at}"}) for at, hero in enumerate(heroes, 1)
        }
        self.told, self.result, self.is_fresh_turn = set(), self.begin(), True

    def begin(self):
        self.game.call("set_scene", scene="free")
        health = {"field": "harm", "value": "=0"} if self.rules == "pbta" else {"field": "hp", "value": "=12"}
        for name in self.seats:
            self.game.update(name, set=[{"field": "status", "value": "ok"}, health])
        return self.game.call("set_scene", scene=self.scene) if self.scene else {}

    def prompted(self):
        referee = self.game.referee
        with referee.store.read("local", "test") as journal:
            return [offer for offer in look_at(journal, referee.rulebook).open_action.offers if offer.prompt]

    def check(self, name, page):
        offers, (key,) = page.get("offers", []), self.seats[name].characters
        calls = [(offer["tool"], offer["arguments"]) for offer in offers]
        for offer in self.prompted():
            if offer.actor_id == key:
                assert (offer.tool, offer.arguments) in calls
                self.told.add(offer.kind)
        for boost in self.result.get("rescue", ()):
            if boost["actor"] == name:
                boosts = [offer for offer in offers if offer["kind"] == "boost" and offer["urgent"]]
                shown = {each["chance"] for offer in boosts for each in offer["inputs"][0]["options"]}
                assert shown >= set(boost["percent"]) - {0}
                self.told.add("boost")
        pending = self.result.get("pending")
        if pending and pending.get("actor") == name:
            (choices,) = page["question"]["answer"]["inputs"]
            assert [each["value"] for each in choices["options"]] == [o["id"] for o in pending["options"]]
            self.told.add("answer")
        is_up = self.is_fresh_turn and page["scene"].get("up") == name
        if is_up and not pending and self.game[name]["status"] == "ok":
            assert any(offer["kind"] in ("act", "held") for offer in offers)
        assert not with_ids(page)

    def press(self, name, offer):
        self.presses += 1
        arguments = offer["arguments"] | picked(self.rng, offer.get("inputs", ()))
        try:
            self.game.referee.call(offer["tool"], arguments, seat=self.seats[name], person=True)
        except Refusal as refusal:
            pytest.fail(f"{offer['tool']} {arguments}: {refusal}")

    def step(self):
        controls, question = [], None
        for name, seat in self.seats.items():
            page = snapshot(self.game.referee, seat, "")
            self.check(name, page)
            question = page.get("question")
            answers = [question["answer"] | {"urgent": True}] if question and question.get("mine") else []
            controls += [(name, offer) for offer in [*answers, *page.get("offers", ())]]
        urgent = [each for each in controls if each[1]["urgent"]]
        plays = [each for each in controls if each[1]["tool"] != "spend_rescue_dice"]
        attacks = [each for each in plays if self.foe in str(each[1].get("inputs"))]
        pool = self.rng.choice([urgent, urgent or attacks, urgent or plays, urgent or controls, []])
        if pool or (question and urgent):
            # The narrator could make the same call, and its result is what it would be told.
            name, offer = self.rng.choice(pool or urgent)
            state, seen = self.rng.getstate(), self.game.call("get_state", show="scene")["entry"]
            self.press(name, offer)
            self.game.call("undo", reason="once more, as the narrator", to=seen)
            self.rng.setstate(state)
            arguments = offer["arguments"] | picked(self.rng, offer.get("inputs", ()))
            self.result = self.game.call(offer["tool"], **arguments)
            self.is_fresh_turn = self.rules == "initiative"
        else:
            self.result = self.narrate()

    def narrate(self):
        self.is_fresh_turn = False
        if pending := self.game.call("get_state", show="scene").get("pending"):
            ids = [option["id"] for option in pending["options"]]
            return self.game.call("choose", choices=ids[: pending.get("pick", 1)])
        with suppress(Refusal):
            if not self.scene:
                victim = self.rng.choice(list(self.seats))
                return self.game.call("apply_damage", target=victim, amount="1d6", source=self.foe)
            result = self.game.call("advance", npc_turns=True)
            self.is_fresh_turn = True
            return result
        return self.begin()


@pytest.mark.parametrize(
    ("rules", "scene", "expected"),
    [
        ("dungeon_world", None, {"answer"}),
        ("pbta", None, set()),
        ("d20", "fight", {"boost", "armor"}),
        ("initiative", "fight", {"answer"}),
        ("initiative", "chase", set()),
    ],
)
def test_what_the_narrator_is_told_of_has_a_control_whose_call_is_accepted(rules, scene, expected):
    told = set()
    for seed in range(2):
        evening = Evening(rules, scene, seed)
        for _ in range(STEPS):
            evening.step()
        assert evening.presses
        told |= evening.told
    assert told >= expected
