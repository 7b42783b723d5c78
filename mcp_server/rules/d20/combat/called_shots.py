"""The choice on a natural 20, and what a called shot does to the body part that it hits."""

from dataclasses import replace

from mcp_server.kit import (
    Character,
    Dice,
    Joined,
    Option,
    Refusal,
    Secret,
    Table,
    Vocabulary,
    fold,
    msg,
    parse,
    term,
)
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.arguments import LOCATIONS, SIDES, D20Options
from mcp_server.rules.d20.combat import weapons
from mcp_server.rules.d20.combat.weapons import Weapon
from mcp_server.rules.d20.health import body, conditions, durations, hit_points
from mcp_server.rules.d20.health.body import PAIRED, Part
from mcp_server.rules.d20.health.conditions import DROWNING, GROIN_WOUND, HEAD_WOUND
from mcp_server.rules.d20.sheet import score

EXTRA_DAMAGE = {"head": "1d8", "neck": "1d6", "hand": "1d4", "groin": "1d6", "foot": "1d4"}
DURATION = "1d6"
NATURAL_20 = "natural_20"
CONFIRM = "confirm"
CONFIRMING = ("critical", "crit", "bestätigen", "Krit")
UNDECIDED = ("ask", "none", "auto", "fragen")


def extra_damage(part: Part) -> Dice:
    return parse(EXTRA_DAMAGE[part.location])


def require_called_shots(table: Table) -> None:
    if not table.options(D20Options).called_shots:
        raise Refusal(Joined([msg("d20-shots-are-off"), Secret(msg("d20-switch-shots-on"))], " "))


def read_on_20(table: Table, target: Character, written: str) -> str | None:
    if fold(written) in UNDECIDED:
        return None
    if Vocabulary("option", {CONFIRM: CONFIRMING}).find(written):
        return CONFIRM
    require_called_shots(table)
    part = body.find_part(target, Part.read(written))
    return next(key for key, offered in _choices(target).items() if offered == part)


def _choices(target: Character) -> dict[str, Part]:
    """By option id. Of a pair, the weapon side goes by the bare location."""
    found: dict[str, Part] = {}
    for part in body.parts_of(target):
        found[part.tag if part.location in found else part.location] = part
    return found


def _option(option_id: str, part: Part) -> Option:
    names = [name for name, key in LOCATIONS.by_alias().items() if key == part.location]
    aliases = names if option_id == part.location else []
    sides = [name for name, key in SIDES.by_alias().items() if key == part.side]
    aliases = [*aliases, *(f"{side} {name}" for side in sides for name in names)]
    side = msg("d20-side-meant-phrase", part=part.term) if option_id != part.tag else None
    effect = msg("d20-shot-effect-phrase", location=term("d20_location", part.location))
    return Option(id=option_id, name=part.term, text=Joined([side, effect], ": "), aliases=aliases)


def ask(
    table: Table, attacker: Character, target: Character, weapon: Weapon, given: str | None
) -> Part | None:
    """None to roll for a critical."""
    parts = _choices(target) if table.options(D20Options).called_shots else {}
    if not parts:
        return None
    name, text = term("d20_choice", CONFIRM), msg("d20-confirm-phrase")
    options = [Option(id=CONFIRM, name=name, text=text, aliases=list(CONFIRMING))]
    options += [_option(*choice) for choice in parts.items()]
    question = msg("d20-natural-20", name=target, multiplier=attacker.own(weapon.multiplier))
    return parts.get(
        table.ask(attacker, NATURAL_20, question, options, given=[given] if given else []).choice
    )


def maim(table: Table, target: Character, part: Part, damage: int) -> None:
    """Damage as high as the Constitution score can take a limb, or fell the target."""
    if damage < score(target, "con") or target.status == "dead":
        return
    is_limb = part.location in PAIRED
    if is_limb or table.options(D20Options).vital_hit_save:
        rolled = table.check(rolls.save(table, target, "fortitude", damage, msg("d20-grave-wound-phrase")))
        if not rolled.failed:
            return
        if is_limb:
            hit_points.hold_for_rescue(table, rolled, msg("d20-about-to-lose", name=target, part=part.term))
        elif target.hp >= 0:
            hit_points.hold_for_rescue(table, rolled, msg("d20-about-to-fall", name=target))
    if is_limb:
        table.say(msg("d20-loses-limb", name=target, part=part.term))
        _disarm(table, target, part)
        target.end_condition(f"hurt {part}")
        conditions.afflict(target, f"lost {part}")
        body.refit(table, target)
    else:
        if target.hp >= 0:
            table.say(msg("d20-falls", name=target))
        hit_points.lose_hp(target, target.hp + 1)


def apply_effect(table: Table, attacker: Character, target: Character, part: Part, weapon: Weapon) -> None:
    if target.status == "dead" or body.is_lost(target, part):
        return
    if part.location == "head":
        conditions.afflict(target, HEAD_WOUND)
    elif part.location == "neck":
        dc = score(attacker, "dex" if weapon.ranged else "str")
        save = rolls.save(table, target, "fortitude", dc, part.term)
        if not table.check(replace(save, goal_from=attacker)).failed:
            return
        conditions.afflict(target, DROWNING)
    else:
        name = GROIN_WOUND if part.location == "groin" else f"hurt {part}"
        rounds = table.roll(attacker, "duration", DURATION, label=msg("d20-in-rounds-phrase"))
        durations.afflict_for(table, target, name, rounds, by=attacker)
    table.say(msg("d20-wounded", name=target, location=term("d20_location", part.location)))
    _disarm(table, target, part)


def _disarm(table: Table, target: Character, part: Part) -> None:
    for item in weapons.held_in(target, part):
        weapons.drop(table, target, item)
