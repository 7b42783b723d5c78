"""Applying the effects that a pack describes as data."""

from collections.abc import Sequence

from mcp_server.kit import Character, Damage, Dice, Refusal, msg, parse, public
from mcp_server.rules.common.moves import aid, modifiers, offering
from mcp_server.rules.common.moves.texts import or_none, quoted
from mcp_server.rules.pbta.attempt import Attempt
from mcp_server.rules.pbta.format import OF_THE_WEAPON, Effect
from mcp_server.rules.pbta.harm import weapon_harm
from mcp_server.rules.pbta.tracks import Marker


def require_targets(attempt: Attempt, effects: Sequence[Effect]) -> None:
    """All that can be refused, before any die."""
    table, actor = attempt.table, attempt.actor
    if any(effect.deal == OF_THE_WEAPON for effect in effects):
        weapon_harm(actor, attempt.command.weapon)
    if any(effect.aid for effect in effects):
        aid.whom(attempt)
    if not any(effect.needs_target for effect in effects):
        return
    attempt.targets, deals = attempt.named_targets(), any(effect.deal for effect in effects)
    if not attempt.targets and deals:
        foes = offering.foes(table, actor)
        if len(foes) != 1:
            raise Refusal(msg("moves-give-foe", names=or_none([each.name for each in foes])))
        attempt.targets = foes
    if not attempt.targets or (any(effect.to == "ally" for effect in effects) and not attempt.allies):
        raise Refusal(msg("pbta-give-target", move=attempt.term))
    for dead in (each for each in attempt.targets if each.status == "dead"):
        raise Refusal(msg("moves-target-dead", name=public(dead)))


def apply(attempt: Attempt, effects: Sequence[Effect]) -> None:
    """Harm dealt comes first, as one blow; then the rest; the harm taken last, as one blow too."""
    table, actor = attempt.table, attempt.actor
    for effect in effects:
        if effect.text:
            table.say(quoted(effect.text))
    if dealt := [effect.deal for effect in effects if effect.deal]:
        _strike(attempt, dealt, actor, attempt.foes)
    if held := [parse(effect.hold) for effect in effects if effect.hold]:
        attempt.held[attempt.move_id] = table.roll(actor, "hold", sum(held, parse("0")))
        if attempt.held[attempt.move_id] < 1:
            del attempt.held[attempt.move_id]
    taken: dict[str, list[str]] = {}
    for effect in effects:
        if effect.aid:
            aid.lend(table, attempt.targets[0], "aid" if effect.aid > 0 else "interfere", effect.aid)
        for receiver in modifiers.receivers(attempt, effect):
            foe_id = modifiers.foe_against(attempt, receiver, effect)
            Marker(table, receiver).change(effect, attempt.move_id, foe_id)
            if effect.heal and receiver.status != "dead":
                table.heal(receiver, max(0, table.roll(actor, "healing", effect.heal)))
            if effect.harm:
                taken.setdefault(receiver.id, []).append(effect.harm)
    foe = next((each for each in attempt.foes if each.side != actor.side), None)
    for key, parts in taken.items():
        _strike(attempt, parts, foe if OF_THE_WEAPON in parts else None, [table.by_id(key)])


def _strike(
    attempt: Attempt, parts: Sequence[str], source: Character | None, victims: Sequence[Character]
) -> None:
    table, dice = attempt.table, [parse(part) for part in parts]
    if OF_THE_WEAPON in parts:
        weapon = attempt.command.weapon if source is attempt.actor else None
        if source is None or (own := weapon_harm(source, weapon)) is None:
            table.say(msg("pbta-harm-not-known", names=victims))
            return
        dice.append(own)
    whole: Dice = sum(dice[1:], dice[0])
    amount = max(0, table.roll(source, "damage", whole, target=victims[0]))
    for victim in victims:
        if victim.status != "dead":
            table.rules_of(victim).wounds.take_damage(table, victim, Damage(amount, whole.tags, source))
