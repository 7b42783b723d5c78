"""Applying the effects that a pack describes as data."""

from collections import Counter
from collections.abc import Sequence

from mcp_server.kit import Character, Damage, Dice, Option, Refusal, Secret, msg, parse, public
from mcp_server.rules.common.moves import aid, modifiers, offering
from mcp_server.rules.common.moves.texts import or_none, quoted
from mcp_server.rules.pbta.attempt import Attempt
from mcp_server.rules.pbta.format import ANY, OF_THE_WEAPON, Effect
from mcp_server.rules.pbta.harm import weapon_harm
from mcp_server.rules.pbta.sheet import figure_names, value_of
from mcp_server.rules.pbta.tracks import Marker


def require_targets(attempt: Attempt, effects: Sequence[Effect]) -> None:
    """All that can be refused, before any die."""
    table, actor = attempt.table, attempt.actor
    if any(effect.deal == OF_THE_WEAPON for effect in effects):
        weapon_harm(actor, attempt.command.weapon)
    if any(effect.aid for effect in effects):
        aid.whom(attempt)
    for track in filter(None, (attempt.shelf.ties.find(key) for effect in effects for key in effect.mark)):
        attempt.figure(track)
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


def require_means(attempt: Attempt, certain: Sequence[Effect]) -> None:
    """What a move takes from a pool, or from a number for its target, must be there."""
    shelf, actor = attempt.shelf, attempt.actor
    costs: Counter[str] = Counter()
    for name, by in (each for effect in certain if effect.to == "self" for each in effect.mark.items()):
        costs[figure_names(shelf, actor).find(name) or name] -= by
    for name, cost in costs.items():
        if (track := shelf.track(name)).shared or (track.between and track.min == 0):
            key = attempt.figure(name)
            if (left := value_of(shelf, actor, key) - track.min) < cost:
                objection = msg(
                    "pbta-cannot-pay", track=public(shelf.called(key)), cost=public(cost), left=public(left)
                )
                attempt.table.overrule(objection)


def _with_conditions_chosen(attempt: Attempt, bearer: Character, effect: Effect) -> Effect:
    if not effect.asks_for_conditions:
        return effect
    shelf, borne = attempt.shelf, [each.name for each in bearer.conditions]
    free = [key for key in shelf.game.conditions if key not in borne]
    chosen = {}
    for field, among, ask in (
        ("condition", free, msg("pbta-mark-which")),
        ("clear", borne, msg("pbta-clear-which")),
    ):
        written = getattr(effect, field)
        named, count = [key for key in written if key != ANY], written.count(ANY)
        among = [key for key in among if key not in named]
        if count and len(among) > count:
            options = [
                Option(id=key, name=shelf.called(key), aliases=list(shelf.called(key).names)) for key in among
            ]
            given = attempt.choices if bearer is attempt.actor else ()
            among = attempt.table.ask(
                bearer if bearer.is_pc else None, field, ask, options, picks=count, given=given
            ).choices
        elif len(among) < count:
            short = (
                msg("pbta-none-to-mark", name=bearer)
                if field == "condition"
                else msg("pbta-none-to-clear", name=bearer)
            )
            attempt.table.say(short if bearer.is_open else Secret(short))
        chosen[field] = (*named, *among[:count])
    return effect.model_copy(update=chosen)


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
            kind = "aid" if effect.aid > 0 else "interfere"
            if (
                aid.lend(table, attempt.targets[0], kind, effect.aid, stacks=effect.stacks)
                and not table.is_aside
            ):
                table.say(msg("pbta-aid-waits", name=attempt.targets[0]))
        for at, receiver in enumerate(modifiers.receivers(attempt, effect)):
            foe_id = modifiers.foe_against(attempt, receiver, effect)
            marker = Marker(table, receiver, toward=attempt.others_for(receiver), marks_pools=not at)
            marker.change(_with_conditions_chosen(attempt, receiver, effect), attempt.move_id, foe_id)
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
