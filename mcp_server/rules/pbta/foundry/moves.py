"""One of Foundry's moves as a move of a pack. Its outcomes are prose, so none of them is applied."""

import re
from collections.abc import Mapping
from typing import Any

from mcp_server.kit import Fields, msg
from mcp_server.rules.pbta.format import AMOUNT, ANY, NOTHING, Move
from mcp_server.rules.pbta.foundry.fields import at, entries, identifier, number, stat_id, text
from mcp_server.rules.pbta.foundry.fitting import fitting, without_blanks
from mcp_server.rules.pbta.foundry.prose import name_in, prose, shortened
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.foundry.results import band_id

LONGEST_MOVE_NAME = 76
LONGEST_TEXT = 6000
MOST_OUTCOMES = 12

_ADDED_VALUE = re.compile(
    r"\+ ?@(?:(stats|attributes|attrTop|attrLeft)\.)?(\w++)(?:\.value)?+(?= ?(?:[-+]|$))"
)


def system_of(document: Fields) -> Any:
    """Foundry called it `data` until version 10."""
    return document.get("system") or document.get("data")


def move_of(document: Fields, game: Fields, names: Mapping[str, str], report: Report) -> Fields:
    """`game` is the config of the same module, or empty."""
    name, system = name_in(document["name"], LONGEST_MOVE_NAME), system_of(document)
    description, choices = prose(at(system, "description"), names), prose(at(system, "choices"), names)
    given = dict(list(entries(at(system, "moveResults")).items())[:MOST_OUTCOMES])
    results = {key: told for key, each in given.items() if (told := prose(at(each, "value"), names))}
    roll = _roll(system)
    if roll and not fitting(Move, roll):
        report.add(msg("foundry-bad-roll-phrase"), name)
        roll = {}

    def within_limit(*parts: str) -> str:
        whole = " ".join(filter(None, parts))
        report.add(msg("foundry-shortened-phrase"), *[name] * (len(whole) > LONGEST_TEXT))
        return shortened(whole, LONGEST_TEXT)

    if not roll:
        labelled = (f"{name_in(at(given[key], 'label')) or key}: {told}" for key, told in results.items())
        return without_blanks({"name": name, "text": within_limit(description, *labelled, choices)})
    if game and roll["roll"] not in (ANY, AMOUNT, NOTHING, *game.get("stats", ()), *game.get("tracks", ())):
        report.add(msg("foundry-other-stat-phrase"), f"{name} ({roll['roll']})")
    outcomes = {}
    for key, told in results.items():
        if game and band_id(key) not in game["results"]:
            report.add(msg("foundry-other-result-phrase"), f"{name} ({key})")
        else:
            outcomes[band_id(key)] = within_limit(told, choices)
    # The description is told for a result that has no text.
    told = within_limit(description, "" if outcomes.keys() >= {"full", "partial"} else choices)
    return without_blanks({"name": name, "text": told, **roll, "outcomes": outcomes})


def _roll(system: object) -> Fields:
    """Empty for a move that is only read out. `rollFormula` counts only with the type "formula"."""
    kind = stat_id(text(at(system, "rollType")))
    if not kind:
        return {}
    roll = {"roll": {"ask": ANY, "prompt": AMOUNT}.get(kind, kind)}
    if kind == "formula":
        roll = _by_formula(text(at(system, "rollFormula"))[:200])
    written = at(system, "rollMod")
    modifier = number(written)
    # One that is no number stays as written, so that the roll is reported as unusable.
    return roll | {"modifier": text(str(written or "")) if modifier is None else modifier or None}


def _by_formula(formula: str) -> dict[str, str]:
    """Dice, and at most one value from the sheet."""
    added = _ADDED_VALUE.search(formula)
    if not added:
        return {"roll": NOTHING, "dice": formula}
    key = stat_id(added[2]) if added[1] in (None, "stats") else identifier(added[2])
    return {"roll": key, "dice": formula.replace(added[0], "", 1).strip()}
