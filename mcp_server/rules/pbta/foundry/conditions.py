"""What a sheet lets one tick, as conditions."""

import re
from collections.abc import Iterator

from mcp_server.kit import Fields, fold, msg, words
from mcp_server.rules.pbta.foundry.fields import LONGEST_NAME, at, is_set, number, text
from mcp_server.rules.pbta.foundry.prose import name_in, shortened
from mcp_server.rules.pbta.foundry.report import Report

_AILMENTS = re.compile("condition|debilit|wound|injur|harm(?!ony)|zust[aä]nd", re.IGNORECASE)
_MODIFIER = re.compile(r"(?<![\w+-])([-+][0-9])(?![0-9-])\s*+(?:to |on |auf )?([^()]*+)")
_SEVERAL = re.compile(r",|/|&| or | and | oder | und ")
_EVERY_ROLL = frozenset({"all", "ongoing", "rolls", "roll", "moves", "everything"})


def holds_conditions(key: str, attribute: object) -> bool:
    return is_set(at(attribute, "condition")) or bool(_AILMENTS.match(key) or "condition" in key.lower())


def condition_of(label: str, stats: Fields, *, modifies: bool) -> Fields:
    """Reads a label such as "Shaken (-1 Nerve)". Only where the list `modifies` rolls may it name moves."""
    found = _MODIFIER.search(re.sub("[−–]", "-", label))
    name = label.partition("(")[0] if "(" in label or not found else label[: found.start()]
    name = shortened(name.strip(" :,") or label, LONGEST_NAME)
    condition: Fields = {"name": name, "text": "" if name == label else label}
    if not found:
        return condition
    by_name = {fold(name): key for key, stat in stats.items() for name in (key, stat["name"] or key)}
    targets = [each.strip() for each in _SEVERAL.split(found[2]) if not _means_every_roll(each)]
    if modifies or (targets and all(fold(each) in by_name for each in targets)):
        on = [by_name.get(fold(each), each[:LONGEST_NAME]) for each in targets]
        condition |= {"modifier": int(found[1]), "on": on}
    return condition


def _means_every_roll(target: str) -> bool:
    return not target.strip() or set(words(target)) <= {*_EVERY_ROLL, "to", "on"}


def toggled_stats(toggle: object, stats: Fields, report: Report) -> Iterator[Fields]:
    """A `statToggle` is a box beside each stat."""
    label, modifier = name_in(at(toggle, "label") or toggle, 30) or "Toggle", at(toggle, "modifier")
    effect = {
        "modifier": number(modifier) or None,
        "advantage": text(modifier) == "adv" or None,
        "disadvantage": text(modifier) == "dis" or None,
    }
    if any(effect.values()):
        yield from (
            {"name": f"{label} {(stat['name'] or key)[:30]}", "on": [key]} | effect
            for key, stat in stats.items()
        )
    elif toggle:
        report.add(msg("foundry-unused-settings-phrase"), "statToggle")
