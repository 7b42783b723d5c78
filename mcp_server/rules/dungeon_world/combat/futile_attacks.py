"""Why an attack does not trigger: it cannot reach the foe, or cannot hurt it."""

from mcp_server.kit import (
    Character,
    Item,
    Message,
    Phrase,
    Table,
    msg,
    term,
)
from mcp_server.rules.dungeon_world.combat.weapons import SERVES, is_out_of_ammo, is_weapon, reach_of
from mcp_server.rules.dungeon_world.moves import perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.situations import situation_id
from mcp_server.rules.dungeon_world.sheet import Rulings, sheet_of


def _may_be_armed(actor: Character) -> bool:
    """The sheet does not say what the character carries, or what an item is."""
    return any(not item.tags and not item.damage for item in actor.gear) or not (
        actor.gear or sheet_of(actor).class_id
    )


def objection(attempt: Attempt) -> Phrase | None:
    attack = attempt.move.attack
    return (_out_of_reach(attempt, attack) or _cannot_hurt(attempt)) if attack else None


def _wielded(attempt: Attempt) -> Item | Message:
    return attempt.weapon or msg("dw-bare-hands-phrase")


def _out_of_reach(attempt: Attempt, attack: str) -> Phrase | None:
    actor, weapon, distance = attempt.actor, attempt.weapon, attempt.command.range
    reach = reach_of(weapon, attack) if weapon else set()
    if weapon and not reach and attack == "ranged" and attempt.has("throws_anything"):
        reach = SERVES[attack]["near"]
    elif not is_weapon(weapon) if weapon else _may_be_armed(actor) and "unarmed" not in attempt.situation:
        reach = set().union(*SERVES[attack].values())
    elif weapon is None and attack == "melee":
        reach = SERVES[attack]["hand"]
    if not reach and attack == "ranged":
        return msg("dw-cannot-shoot", name=actor, weapon=_wielded(attempt))
    if not reach or (distance and distance not in reach):
        return msg("dw-out-of-range", weapon=_wielded(attempt), range=term("gear_tag", distance or "close"))
    if weapon and attack == "ranged" and is_out_of_ammo(actor, weapon):
        return msg("dw-out-of-ammo", name=actor)
    return None


def _cannot_hurt(attempt: Attempt) -> Phrase | None:
    if attempt.situation & {"weak_spot", "wounds_anything"}:
        return None
    is_unarmed = attempt.weapon is None and (
        "unarmed" in attempt.situation or not _may_be_armed(attempt.actor)
    )
    for foe in attempt.foes:
        told = attempt.situation | set(map(situation_id, [*foe.tags, *sheet_of(foe).qualities]))
        if "evil" in told and attempt.has("wounds_evil"):
            continue
        if "impervious" in told or (is_unarmed and _is_too_hard_for_fists(attempt.table, foe, told)):
            return msg("dw-cannot-hurt", weapon=_wielded(attempt), name=foe)
    return None


def _is_too_hard_for_fists(table: Table, foe: Character, told: set[str]) -> bool:
    return "scales" in told or perks.armor(table, foe) >= table.numbers(Rulings).fists_fail_at_armor
