"""`rulekeeper play --table` in a browser, against a scripted endpoint and with nobody at the terminal."""

import re
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests.cli.scripted_endpoint import Answer, calls, says
from tests.table.cast import ADA, CULTIST, MAE, MARKUP, RUUN, THUG, fight
from tests.table.proxy import Proxy
from tests.table.steps import press, serious_faults, throw

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}
NAMES = ("Ann", "Ben", "Cy")
SECRET = "the foe is the mayor"


@dataclass
class Scene:
    hero: dict
    foe: dict
    opening: dict
    tool: str
    attack: dict
    faces: dict
    """By sides: what every player throws."""
    answer: str = ""
    settings: dict = field(default_factory=dict)
    foes_turn: dict = field(default_factory=dict)
    """The arguments of `advance` after the second blow."""


SCENES = {
    # 2d6+2 makes 8: blows are traded, and three of 9 fell the foe.
    "dungeon_world": Scene(
        ADA, {"kind": "npc", "hp": 25, "gear": [{"name": "club", "damage": "1d4"}]}, {"scene": "fight"},
        "trigger_move", {"move": "hack_and_slash"}, {4: 1, 6: 3, 10: 9},
    ),
    "pbta": Scene(
        {"kind": "pc", "stats": "hard +2"}, {"kind": "npc", "hp": 6}, {"scene": "fight"},
        "trigger_move", {"move": "strike"}, {6: 5},
        settings={"content": '[pbta]\nstats = ["Hard"]\nmoves.strike = { roll = "hard", hit.deal = 2 }'},
    ),
    "d20": Scene(
        MAE, CULTIST | {"hp": 14}, {"scene": "fight"}, "roll_d20", {"roll": "attack"}, {20: 19, 10: 5},
    ),
    "initiative": Scene(
        RUUN, THUG | {"hp": 20}, fight(Ann=0, Ben=1, Foe=2, Cy=3), "resolve_action", {}, {20: 5, 8: 8},
        answer="Confirm the choice", foes_turn={"npc_turns": True},
    ),
}  # fmt: skip


class Teller:
    """Stands in for a script: it makes the calls that the last words ask for, and names the newest entry."""

    def __init__(self, model, game, scene):
        self._model, self._game, self._scene, self._calls = model, game, scene, []

    def pop(self, _):
        last = self._model.requests[-1]["messages"][-1]
        if last["role"] == "user" and (said := re.search(r'"(\w+)" says: "(.*)"', last["content"])):
            self._calls = self._calls_for(*said.groups())
        if self._calls:
            return self._calls.pop(0)
        return says(f"<think>{SECRET}</think>Told up to {self._game.call('get_state')['entry']}.")

    def _calls_for(self, name, words):
        scene = self._scene
        return {
            "We go in.": [
                calls("add_characters", characters=[scene.foe | {"name": "Foe"}]),
                calls("note", text=SECRET, secret=True),
                calls("set_scene", **scene.opening),
            ],
            "I attack.": [calls(scene.tool, actor=name, target="Foe", **scene.attack)],
            "What does it do?": [calls("advance", **scene.foes_turn)],
            "We leave.": [calls("set_scene", scene="free")],
        }[words]


def speak(page, words):
    page.get_by_label("What you say or do").fill(words)
    press(page.locator(".narration"), "Send")


def last_line(page):
    return page.locator(".narration .line").last


@pytest.mark.parametrize("rules", SCENES)
def test_three_browsers_play_a_scene(rules, new_game, narrated_table, model, visit):
    scene = SCENES[rules]
    party = (scene.hero | {"name": name} for name in NAMES)
    # The foe neither flees nor is mourned.
    options = {"npc_tactics": False, "ask_before_death": False}
    options = {} if rules == "pbta" else options
    game = new_game(*party, table_dice="players", rules=[rules], options=options, **scene.settings)
    model.script = Teller(model, game, scene)
    table = narrated_table()
    pages = {name: visit(table.link(name), **PHONE) for name in NAMES}

    def play(name, words):
        speak(pages[name], words)
        expect(pages[name].locator(".line[data-kind=words]").last).to_have_text(f"{name}{words}")
        expect(last_line(pages[name])).to_contain_text("Told up to")
        while pending := (state := game.call("get_state")).get("pending"):
            page = pages[pending["actor"]]
            expect(page.locator(f'.log [data-entry="{state["entry"]}"]')).to_be_attached()
            if "dice" in pending:
                # Their d20s differ, or a tie for the initiative would be thrown for ever.
                faces = scene.faces | {20: scene.faces.get(20, 0) - NAMES.index(pending["actor"])}
                throw(page, *((sides, faces[sides]) for sides in pending["dice"]))
            else:
                press(page, scene.answer)
            expect(page.locator(f'.log [data-entry="{state["entry"] + 1}"]')).to_be_attached()
        for page in pages.values():
            expect(last_line(page)).to_contain_text(f"Told up to {state['entry']}.")

    play("Ann", "We go in.")
    for name in NAMES:
        if name == "Cy" and scene.foes_turn:
            play(name, "What does it do?")
        play(name, "I attack.")
    assert game["Foe"]["harm"] == "6/6" if rules == "pbta" else game["Foe"]["hp"] <= 0
    play("Ben", "We leave.")

    assert [told for told in model.told("tool") if told.startswith("Not run")] == []
    assert game.call("get_state").get("scene", {}).get("kind") != "fight"
    for page in pages.values():
        assert SECRET not in page.content()
        expect(page.locator(".narration .entry, .entry .line")).to_have_count(0)


def test_a_line_whose_reply_is_lost_is_said_once_and_a_failure_is_retried(
    new_game, narrated_table, model, visit, cleanup
):
    new_game(ADA)
    model.script += [Answer("", 500), says(MARKUP)]
    proxy = cleanup.enter_context(Proxy(narrated_table().link("Ada")))
    page = visit(proxy.link, **PHONE)
    expect(page.get_by_label("What you say or do")).to_be_visible()
    proxy.others = "cut"
    speak(page, MARKUP)
    expect(page.locator(".narration .problem")).not_to_be_empty()
    proxy.others = "pass"
    page.reload()
    expect(page.get_by_label("What you say or do")).to_have_value(MARKUP)
    press(page.locator(".narration"), "Send")
    expect(page.get_by_label("What you say or do")).to_have_value("")

    expect(page.locator(".narration")).to_contain_text("The narrator could not answer.")
    press(page, "Ask the narrator again")
    expect(page.locator(".narration .line p")).to_have_text([MARKUP, MARKUP])
    assert page.evaluate("window.hacked") is None


@pytest.mark.parametrize("language", ["en", "de"])
def test_axe_finds_nothing_serious_in_the_story(new_game, narrated_table, model, visit, axe, language):
    game = new_game(ADA, ADA | {"name": "Bo"}, language=language)
    game.call("roll_dice", actor="Bo", dice="d6")
    model.script += [calls("teleport"), says("Rain falls."), Answer("", 500)]
    table = narrated_table()
    page, ada = visit(table.link("Ada"), **PHONE), table.seat("Ada")
    ada.say("I look up.")
    ada.reads("Rain falls.")
    ada.say("And now?")
    expect(page.locator(".narration")).to_have_attribute("data-status", "failed")
    expect(page.locator(".narration .line .correction")).to_be_visible()
    assert serious_faults(page, axe) == []


def test_a_german_story_begins_in_german_and_its_latest_words_stand_above_a_question(
    new_game, narrated_table, model, visit
):
    new_game(ADA, language="de")
    table = narrated_table()
    page = visit(table.link("Ada"), **PHONE)
    expect(page.locator(".status-line")).to_contain_text("Erzähler")
    model.script += [calls("roll_dice", actor="Ada", dice="d6"), says("Der Boden gibt nach.")]
    table.seat("Ada").say("Ich gehe hinein.")
    expect(page.get_by_role("button", name="Der Boden gibt nach.")).to_be_in_viewport()
