"""A sheet config as the roll, stats, tracks and conditions of a pack."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from mcp_server.kit import Fields, Refusal, explain_invalid, msg, public
from mcp_server.rules.pbta.format import NO_TRACKS, Condition, Game, Track
from mcp_server.rules.pbta.foundry.conditions import condition_of, holds_conditions, toggled_stats
from mcp_server.rules.pbta.foundry.fields import (
    at,
    entries,
    entry_id,
    identifier,
    is_set,
    number,
    stat_id,
    text,
)
from mcp_server.rules.pbta.foundry.fitting import fitting, without_blanks
from mcp_server.rules.pbta.foundry.prose import name_in
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.foundry.results import results_of

LONGEST_NOTE = 300
FEWEST_BOXES = 3
LOWEST_NUMBER = -1000

_GROUPS = ("attributes", "attributesTop", "attributesLeft", "attrTop", "attrLeft")
_COUNTED = ("Clock", "Xp", "Resource", "Number", "Track")
_USED = ("rollFormula", "rollResults", "minMod", "maxMod", "statToggle", "actorTypes", "npc")
_NO_STATS = ("ask", "prompt", "formula")
_HIT_POINTS = ("hp", "hitpoints")
_BOXES = re.compile(r"(.*)\|\s*([0-9])")


def actor_type(config: Fields) -> tuple[str, Any]:
    """The kind of sheet that players fill in."""
    kinds = _actor_types(config)
    with_stats = (key for key, kind in kinds.items() if at(kind, "stats"))
    key = "character" if "character" in kinds else next(with_stats, "character")
    return key, kinds.get(key)


def stats_of(config: Fields) -> Fields:
    given = entries(at(actor_type(config)[1], "stats"))
    return {
        stat_id(key): {"name": name_in(at(stat, "label") or stat)}
        for key, stat in given.items()
        if stat_id(key) not in ("", *_NO_STATS)
    }


def basic_move_types(config: Fields) -> set[str]:
    """Those that Foundry gives to each new sheet."""
    return {
        stat_id(key)
        for key, kind in entries(at(actor_type(config)[1], "moveTypes")).items()
        if is_set(at(kind, "creation"))
    }


def game_of(config: Fields, report: Report) -> Fields:
    kind, sheet = actor_type(config)
    stats = stats_of(config)
    game: Fields = {
        "roll": text(config.get("rollFormula")),
        "min_modifier": number(config.get("minMod")),
        "max_modifier": number(config.get("maxMod")),
        "results": results_of(config.get("rollResults"), report),
    }
    if not fitting(Game, {"roll": game["roll"]}) or not game["roll"]:
        raise Refusal(msg("foundry-bad-formula", text=public(str(config.get("rollFormula") or "")[:80])))
    if not fitting(Game, {"results": game["results"]}) or len(game["results"]) < 2:
        raise Refusal(msg("foundry-no-results"))
    tracks: Fields = {}
    conditions = list(toggled_stats(config.get("statToggle"), stats, report))
    for key, attribute in _attributes(sheet).items():
        counted = {name: track for name, track in _tracks(key, attribute) if fitting(Track, track)}
        ticked = [] if counted else list(_conditions(key, attribute, stats))
        if counted and text(at(attribute, "playbook")):
            # Every sheet has a game's tracks, and this one is for one playbook.
            report.add(msg("foundry-playbook-tracks-phrase"), _label(key, attribute))
            continue
        tracks |= {_track_id(name, stats): track for name, track in counted.items()}
        conditions += ticked
        if not counted and not ticked:
            report.add(msg("foundry-unused-fields-phrase"), _label(key, attribute))
    for key, attribute in _attributes(_actor_types(config).get("npc")).items():
        if at(attribute, "type") in _COUNTED and _track_id(key, stats) in tracks:
            tracks[_track_id(key, stats)]["npc"] = True
        else:
            report.add(msg("foundry-unused-npc-fields-phrase"), _label(key, attribute))
    others = [key for key in _actor_types(config) if key not in (kind, "npc")]
    report.add(msg("foundry-unused-sheets-phrase"), *others)
    unused = (key for key, value in config.items() if value and key not in (*_USED, kind, *others))
    unclear = (key for key in ("minMod", "maxMod") if key in config and number(config[key]) is None)
    report.add(msg("foundry-unused-settings-phrase"), *unused, *unclear)
    refused = [each["name"] for each in conditions if not fitting(Condition, each)]
    report.add(msg("foundry-unused-fields-phrase"), *refused)
    by_id = {entry_id(each["name"]): each for each in conditions if each["name"] not in refused}
    return _checked(without_blanks(game | {"stats": stats, "tracks": tracks, "conditions": by_id}))


def _checked(game: Fields) -> Fields:
    try:
        Game.model_validate(game)
    except ValidationError as error:
        raise Refusal(msg("foundry-config-past-limits", cause=public(explain_invalid(error)))) from error
    return game


def _actor_types(config: Fields) -> Fields:
    """A script has them under one key; in TOML they stand among the settings."""
    return entries(config.get("actorTypes")) or {
        key: kind
        for key, kind in config.items()
        if isinstance(kind, dict) and kind.keys() & {"stats", "moveTypes", *_GROUPS} and key != "statShifting"
    }


def _attributes(sheet: object) -> Fields:
    return {
        key: {"type": attribute} if isinstance(attribute, str) else attribute
        for group in _GROUPS
        for key, attribute in entries(at(sheet, group)).items()
    }


def _label(key: str, attribute: object) -> str:
    return name_in(at(attribute, "label")) or name_in(identifier(key).replace("_", " ").capitalize())


def _track_id(key: str, stats: Fields) -> str:
    name = "hp" if stat_id(key) in _HIT_POINTS else identifier(key)
    return f"{name}_track" if name in NO_TRACKS or name in stats else name


def _tracks(key: str, attribute: object) -> Iterator[tuple[str, Fields]]:
    kind = at(attribute, "type")
    if kind == "ListMany":
        yield from _rows_of_boxes(attribute)
    if kind not in _COUNTED:
        return
    start = number(at(attribute, "default")) or number(at(attribute, "value"))
    track = {"name": _label(key, attribute), "text": name_in(at(attribute, "description"), LONGEST_NOTE)}
    if kind == "Number":
        bounds = {"min": LOWEST_NUMBER}
    elif kind == "Track":
        lowest, highest = (number(at(attribute, side, "max")) for side in ("negative", "positive"))
        bounds = {"min": -(lowest or 3), "max": highest or 5}
    else:
        bounds = {"max": most} if (most := number(at(attribute, "max"))) else {}
    # Hit points count down, so a sheet that began at none would begin beaten.
    full = bounds.get("max") if stat_id(key) in _HIT_POINTS else None
    yield key, track | bounds | {"start": start or full}


def _rows_of_boxes(attribute: object) -> Iterator[tuple[str, Fields]]:
    """A list may draw a track as "Fatigue|4", or as the heading "Fatigue|0" above "|4"."""
    for (label, boxes), (below, boxes_below) in pairwise([*_options(attribute), ("", None)]):
        most = boxes_below if boxes == 0 and not below else boxes
        if label.isalpha() and most and most >= FEWEST_BOXES:
            yield label.lower(), {"name": name_in(label.capitalize()), "max": most}


def _conditions(key: str, attribute: object, stats: Fields) -> Iterator[Fields]:
    if at(attribute, "type") == "Checkbox":
        note = at(attribute, "description") or at(attribute, "checkboxLabel")
        yield {"name": _label(key, attribute), "text": name_in(note, LONGEST_NOTE)}
    elif at(attribute, "type") == "ListMany" and holds_conditions(key, attribute):
        for label, boxes in _options(attribute):
            if boxes != 0 and re.search(r"[^\W\d]", label) and "[Text]" not in label:
                yield condition_of(label, stats, modifies=is_set(at(attribute, "condition")))


def _options(attribute: object) -> Iterator[tuple[str, int | None]]:
    """Each label, with its number of boxes if it says one."""
    for option in entries(at(attribute, "options")).values():
        label = name_in(at(option, "label") or option, LONGEST_NOTE)
        if found := _BOXES.fullmatch(label):
            yield found[1].strip(), int(found[2])
        else:
            yield label, None if at(option, "values") is None else len(entries(at(option, "values")))
