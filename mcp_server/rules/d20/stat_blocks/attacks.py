"""Reads a block's attacks, in the orders in which the editions print name, bonus and damage."""

import re
from dataclasses import dataclass, field

from mcp_server.kit import NotationError, parse
from mcp_server.rules.d20.arguments import LARGEST_TOTAL, D20Gear
from mcp_server.rules.d20.stat_blocks.block import DICE, Block

MOST_ATTACKS = 8
MOST_WEAPONS = 12

_WAY = r"(?:melee|ranged|nahkampf|fernkampf)"
_ATTACK = (
    r"(?<![0-9dw/])(?P<bonus>[-+][0-9]{1,2}(?: ?/ ?[-+][0-9]{1,2}){0,7})(?![0-9dw])\*?"
    rf"(?:\s(?:to hit|(?P<way>{_WAY}))(?: touch)?\*?)?"
    rf"(?:\s?\((?P<bracket>(?:[^()]|\([^()]{{0,40}}\)){{1,160}})\)(?: (?P<way_after>(?-i:melee|ranged))\b)?"
    rf"|[ ,:]{{1,2}}(?:damage:? )?(?P<bare>{DICE}[^,;\n]{{0,40}}))?"
)
_DAMAGE = re.compile(rf"(?<![\w-]){DICE}|^[0-9]{{1,2}}(?![0-9]| ?(?:ft|m\b))", re.IGNORECASE)
_CRITICAL = re.compile(
    r"(?<![-+0-9dw])(?:(1[0-9]) ?- ?20(?:[/, ]{0,2}[x×*] ?([2-5]))?|(?<![a-z])[x×] ?([2-5]))\b", re.I
)
_BEFORE_NAME = re.compile(r"[,;:\n\t•)]|\b(?:and|or|und|oder|atk)\b", re.IGNORECASE)
_NOT_A_NAME = re.compile(r"\b(?:fort\w*|ref\w*|will|init\w*|bab|grapple|hd|hp|hit dice|dc)\b", re.IGNORECASE)
_AFTER_SENTENCE = re.compile(r"[a-z]{3}\. \w+:\s*$")
_NAME_IN_BRACKET = r"(?:, ?|(?<=\())(?![dw][0-9])(?=[0-9]{1,2} [a-z]|[.a-z])([^,]+)"
_NATURAL = re.compile(
    r"\b(?:bite|claw|slam|gore|sting|talon|tentacle|tail|hoo[fv]|wing|horn|pincer|rake|butt|touch|tendril|beak"
    r"|pseudopod|biss|klaue|kralle|hieb|stachel|tentakel|schwanz)",
    re.IGNORECASE,
)


@dataclass
class _Attack:
    name: str
    count: int
    bonuses: list[int]
    is_ranged: bool
    bonus_at: tuple[int, int]
    count_at: tuple[int, int] = (0, 0)
    damage: str | None = None
    critical: str | None = None
    damage_at: list[tuple[int, int]] = field(default_factory=list)

    @property
    def stem(self) -> str:
        return re.sub(r"(?:e?s|e?n|e)$", "", self.name.lower())


def read_attacks(block: Block, *, is_monster: bool) -> tuple[list[D20Gear], dict[str, int]]:
    """The weapons, and the sheet's `attack`, `ranged` and `attacks`. A sheet has one bonus for each way."""
    fields = [(kind, span) for kind in ("attack", "melee", "ranged", "full") for span in block.fields(kind)]
    attacks = [
        each for kind, span in fields for each in _attacks_in(block, *span, is_ranged=kind == "ranged")
    ]
    _read_damage_line(block, attacks)
    if not attacks:
        attacks = [each for each in _attacks_in(block, 0, len(block.text)) if each.damage and each.name]
    if not attacks:
        # After a sentence, "Damage:" belongs to a special ability.
        own = [
            span for span in block.fields("damage") if not _AFTER_SENTENCE.search(block.text[: span[0]][-20:])
        ]
        return _without_a_bonus(block, [*(span for _, span in fields), *own]), {}
    attacks.sort(key=lambda each: each.damage is None)
    figures: dict[str, int] = {}
    weapons: dict[tuple[str, bool], _Attack] = {}
    for attack in attacks:
        attack.name = attack.name or ("shot" if attack.is_ranged else "attack")
    for attack in attacks:
        bonus = figures.setdefault("ranged" if attack.is_ranged else "attack", attack.bonuses[0])
        first = (
            weapons.setdefault((attack.stem, attack.is_ranged), attack)
            if attack.damage and len(weapons) < MOST_WEAPONS
            else None
        )
        if first and (first.damage, first.critical) == (attack.damage, attack.critical):
            for span in attack.damage_at:
                block.place(*span)
        times = max(attack.count, len(attack.bonuses))
        is_main = (attack.stem, attack.is_ranged) == (attacks[0].stem, attacks[0].is_ranged)
        if is_main and times <= MOST_ATTACKS:
            figures["attacks"] = max(figures.get("attacks", 1), times)
        # A monster's further attacks keep the bonus; anyone else's fall.
        if is_main and is_monster and times <= MOST_ATTACKS:
            block.place(*attack.count_at)
        if bonus == attack.bonuses[0] and ((is_main and not is_monster) or len(attack.bonuses) == 1):
            block.place(*attack.bonus_at)
    gear = {each.name.lower(): _weapon(each) for each in reversed(weapons.values())}
    return [gear[name] for name in dict.fromkeys(each.name.lower() for each in weapons.values())], figures


def _without_a_bonus(block: Block, spans: list[tuple[int, int]]) -> list[D20Gear]:
    """As a swarm's attack is printed."""
    for start, end in spans:
        if not (dice := block.find(DICE, start, end)):
            continue
        name = block.text[start : dice[0].start()].strip(" (")
        attack = _Attack(name or "attack", 1, [], False, (0, 0))
        _read_damage(block, attack, dice[0].start(), end)
        if not attack.damage or not re.fullmatch(r"[^\W\d]{0,30}", name):
            raise block.unreadable(start)
        block.place(*attack.damage_at[0])
        return [_weapon(attack)]
    return []


def _attacks_in(block: Block, start: int, end: int, *, is_ranged: bool = False) -> list[_Attack]:
    attacks = []
    for found in block.find(_ATTACK, start, end):
        # In "+1 longsword +5" the first is the weapon's magic.
        is_whole = found["way"] or found["bracket"] or found["bare"]
        if not is_whole and re.match(r" (?!and|or|und|oder)[^\W\d]", block.text[found.end() : end]):
            continue
        before = re.sub(r"\([^()]*\)", lambda aside: " " * len(aside[0]), block.text[start : found.start()])
        name_at = start + max((cut.end() for cut in _BEFORE_NAME.finditer(before)), default=0)
        name_span = (name_at, name_at + len(before[name_at - start :].rstrip()))
        start = found.end()
        bonuses = [int(bonus) for bonus in re.findall("[-+][0-9]+", found["bonus"])]
        if _NOT_A_NAME.search(block.text[slice(*name_span)]) or not -20 <= bonuses[0] <= LARGEST_TOTAL:
            continue
        way = found["way"] or found["way_after"]
        shoots = way.lower() in ("ranged", "fernkampf") if way else is_ranged
        attack = _Attack("", 1, bonuses, shoots, found.span("bonus"))
        _read_name(block, attack, *name_span)
        if part := "bracket" if found["bracket"] else "bare" if found["bare"] else None:
            _read_damage(block, attack, *found.span(part))
            if not attack.name and (named := block.find(_NAME_IN_BRACKET, *found.span(part))):
                _read_name(block, attack, *named[-1].span(1))
        attacks.append(attack)
    return attacks


def _read_name(block: Block, attack: _Attack, start: int, end: int) -> None:
    if counted := re.compile(r"\s*([1-9][0-9]?) (?=[^\W\d])").match(block.text, start, end):
        attack.count, attack.count_at, start = int(counted[1]), counted.span(1), counted.end()
    name = " ".join(block.text[start:end].split()[-5:]).strip(" *-")[:50]
    attack.name = name if re.search(r"[^\W\d_]", name) else ""


def _read_damage(block: Block, attack: _Attack, start: int, end: int) -> None:
    text = block.text[start:end]
    dice = _DAMAGE.search(text)
    # Dice after "plus" are poison or fire, and those before an ability do not take hit points.
    if (
        not dice
        or re.search(r"\bplus\b", text[: dice.start()])
        or re.match(r" (?:Str|Dex|Con|Int|Wis|Cha)", text[dice.end() :])
    ):
        return
    try:
        attack.damage = str(parse(dice[0]))
    except NotationError as error:
        raise block.unreadable(start) from error
    attack.damage_at = [(start + dice.start(), start + dice.end())]
    if critical := _CRITICAL.search(text, dice.end()):
        attack.critical = (
            f"{f'{critical[1]}-20/' if critical[1] else '20/'}x{critical[2] or critical[3] or 2}"
        )
        attack.damage_at.append((start + critical.start(), start + critical.end()))


def _read_damage_line(block: Block, attacks: list[_Attack]) -> None:
    """The third edition prints damage apart: by the attacks' names, or else in their order."""
    parts = [
        part
        for span in block.fields("damage")
        for part in block.find(r"(?:\([^()]*\)|(?!\b(?:or|oder)\b)[^,;])+", *span)
        if _DAMAGE.search(part[0])
    ]
    unarmed = [attack for attack in attacks if attack.damage is None]
    for at, attack in enumerate(unarmed):
        named = (
            [part for part in parts if attack.stem and attack.stem.split()[-1] in part[0].lower()]
            if attack.stem.strip()
            else []
        )
        if part := next(iter(named or (parts[at:] if len(parts) == len(unarmed) or not at else ())), None):
            _read_damage(block, attack, *part.span())


def _weapon(attack: _Attack) -> D20Gear:
    tags = ["ranged"] * attack.is_ranged + ["natural"] * bool(_NATURAL.search(attack.name))
    given = {"name": attack.name, "damage": attack.damage, "tags": tags, "critical": attack.critical}
    return D20Gear.model_validate({key: value for key, value in given.items() if value})
