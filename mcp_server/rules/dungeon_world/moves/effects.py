"""Applying the effects that content describes as data."""

from collections.abc import Sequence
from dataclasses import dataclass

from mcp_server.kit import (
    Bonus,
    Character,
    Dice,
    Joined,
    Mark,
    Offer,
    Refusal,
    msg,
    parse,
    public,
    secret,
    term,
    words,
)
from mcp_server.rules.common.gear import supplies
from mcp_server.rules.common.moves import modifiers
from mcp_server.rules.common.moves.texts import or_none
from mcp_server.rules.dungeon_world import gear
from mcp_server.rules.dungeon_world.combat import damage, wounds
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.content.format import Effect
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.followers import helping
from mcp_server.rules.dungeon_world.moves import durations, handlers, perks
from mcp_server.rules.dungeon_world.moves.attempt import ENEMY_MOVE, Attempt
from mcp_server.rules.dungeon_world.moves.gm_moves import enemy_moves
from mcp_server.rules.dungeon_world.moves.situations import STUN, situation_id
from mcp_server.rules.dungeon_world.sheet import afflict, sheet_of


@dataclass(frozen=True)
class Power:
    """How a spell or a performance is strengthened."""

    factor: int = 1
    maximized: bool = False
    added: int = 0

    def of(self, written: str) -> Dice:
        dice = parse(written)
        return (parse(str(dice.maximum)).with_tags(*dice.tags) if self.maximized else dice) * self.factor


PLAIN = Power()
AIMED_AT_THINGS = ("volley", "cast_a_spell", "deal_damage")


class Countered(Mark):
    """An enemy answered this character's move with damage."""

    counter: str


def require_foes(attempt: Attempt, effects: Sequence[Effect]) -> None:
    if not any(effect.needs_foe for effect in effects):
        return
    table, roster = attempt.table, attempt.table.roster
    if _aims_at_a_thing(attempt):
        table.say(msg("dw-aimed-at-a-thing", target=public(attempt.command.target)))
        table.checkpoint()  # Told with the question that may follow.
        return
    if attempt.command.target:
        try:
            attempt.targets = table.several(attempt.command.target)
        except Refusal as unknown:
            if roster.vocabulary.matches(attempt.command.target):
                raise
            raise Refusal(Joined([unknown.reason, msg("dw-foe-has-no-sheet")], " ")) from None
    elif not attempt.targets:
        others = [name for key, name in roster.names.items() if key not in roster.players]
        if len(others) != 1:
            living = [name for name in others if table.character(name).status != "dead"]
            raise Refusal(msg("moves-give-foe", names=or_none(living[-12:])))
        attempt.targets = [table.character(others[0])]
    if not attempt.targets or any(foe.status == "dead" for foe in attempt.foes):
        dead = next((foe.name for foe in attempt.foes if foe.status == "dead"), attempt.command.target)
        raise Refusal(msg("moves-target-dead", name=public(dead)))
    if attempt.actor in attempt.foes:
        table.overrule(msg("dw-own-target", name=attempt.actor))


def _aims_at_a_thing(attempt: Attempt) -> bool:
    """A shot at a rope or a bell. What may be a misspelt name, or a monster yet to be added, is none."""
    table, target = attempt.table, attempt.command.target
    if attempt.targets or not target or attempt.move_id not in AIMED_AT_THINGS or "," in target:
        return False
    from mcp_server.rules.dungeon_world.monsters import find_monster

    known = table.roster.vocabulary
    return not known.suggested(target) and not any(
        known.matches(word) or find_monster(word, table.settings.language) or word.isdigit()
        for word in (target, *(each for each in words(target) if len(each) > 2 or each.isdigit()))
    )


def apply(
    attempt: Attempt, effects: Sequence[Effect], power: Power = PLAIN, source: str | None = None
) -> None:
    """Damage dealt first, in one roll; then the rest; the enemy's answer last."""
    if dealt := [parse(effect.deal) for effect in effects if effect.deal]:
        foe = attempt.foes[0] if len(attempt.foes) == 1 else None
        own = damage.own_damage(
            attempt.table, attempt.actor, attempt.weapon, attempt.move_id, attempt.situation, foe
        )
        strike(attempt, sum(dealt, own), attempt.foes, damage.flat_bonuses(attempt))
    for effect in effects:
        _apply(attempt, effect, power, source or attempt.move_id)
    if any(effect.counter for effect in effects):
        counter(attempt)


def pay_and_apply(attempt: Attempt, choices: list[str]) -> None:
    durations.change_hold(attempt.table, attempt.actor, attempt.move_id, -len(choices))
    apply(attempt, [attempt.move.spend[key] for key in choices if key in attempt.move.spend])


def strike(attempt: Attempt, dice: Dice, foes: Sequence[Character], within: Sequence[Bonus] = ()) -> None:
    """`within` are the parts of the dice's modifier that the result names."""
    table, actor = attempt.table, attempt.actor
    main = attempt.rolled is None
    if attempt.command.allies and (helped := helping.damage_bonuses(attempt)):
        dice, within = dice + sum(bonus.value for bonus in helped), [*within, *helped]
    if STUN in map(situation_id, attempt.command.situation):
        dice = dice.with_tags(STUN)
    bare = dice - sum(bonus.value for bonus in within)
    amount = table.roll(actor, "damage", bare, bonuses=within, target=next(iter(foes), None), main=main)
    cover = attempt.situation & set(perks.COVER)
    for foe in foes:
        wounds.land(table, Blow(foe, amount, dice.tags, actor, dice, cover))
    handlers.damage_dealt(attempt)


def counter(attempt: Attempt) -> None:
    table, foes = attempt.table, attempt.foes
    armed = [foe for foe in foes if not sheet_of(foe).harmless]
    if ENEMY_MOVE in attempt.choices or not armed:
        own = enemy_moves(table, foes[0])
        moves = Joined(own, "; ") if own else msg("moves-your-choice-phrase")
        table.say(msg("dw-enemy-answers", name=foes[0], moves=secret(moves)))
        return
    leader, dice = damage.strongest(table, armed), damage.joint_damage(table, armed, attempt.actor)
    helpers = len(armed) - 1
    bonuses = [Bonus(helpers, term("dw_situation", "outnumbered"))] if helpers else []
    amount = table.roll(leader, "damage", dice - helpers, bonuses=bonuses, target=attempt.actor)
    table.mark(Countered(counter=attempt.actor.id))
    _offer_enemy_move(attempt, leader)
    victim = helping.bearer_of_the_brunt(attempt)
    wounds.land(table, Blow(victim, amount, dice.tags, leader, dice, attempt.situation - set(perks.COVER)))


def _offer_enemy_move(attempt: Attempt, foe: Character) -> None:
    """The GM's to take, so it is made only in the name of one of the GM's characters."""
    prompt = msg("dw-may-make-enemy-move")
    if foe.is_open:
        attempt.table.advise(prompt)
        return
    label, call = term("dw_any_move", ENEMY_MOVE), {"choices": [ENEMY_MOVE]}
    attempt.table.offer(
        Offer(actor_id=foe.id, kind="react", label=label, tool="choose", arguments=call, prompt=prompt)
    )


def _apply(attempt: Attempt, effect: Effect, power: Power, source: str) -> None:
    table, actor, sheet = attempt.table, attempt.actor, sheet_of(attempt.actor)
    if effect.text:
        table.say(worded(effect.text))
    affected = None
    if effect.roll:
        affected = max(0, table.roll(actor, "dice", power.of(effect.roll), label=perks.source(table, source)))
    if effect.damage:
        foe = next(iter(attempt.foes), None)
        strike(
            attempt,
            power.of(effect.damage) + power.added + damage.spend_damage_edges(actor, foe),
            attempt.targets,
        )
    if effect.heal:
        for patient in (
            attempt.targets or [actor] if effect.to == "self" else modifiers.receivers(attempt, effect)
        ):
            dice = Power(maximized=power.maximized).of(effect.heal) + power.added
            wounds.mend(table, actor, patient, dice, attempt.move_id, power.factor)
    if effect.hold:
        durations.set_hold(table, actor, source, table.roll(actor, "hold", power.of(effect.hold)))
    if effect.loses_hold:
        durations.set_hold(table, actor, attempt.move_id, 0)
    actor.xp += effect.xp
    sheet.coins = max(0, sheet.coins + effect.coins)
    if effect.ammo:
        supplies.spend_ammo(actor, effect.ammo)
    for name in effect.gear:
        gear.give(table, actor, name)
    if effect.gear or effect.coins > 0:
        gear.tell_of_overload(table, actor)
    for foe in [foe for foe in attempt.foes if foe.status != "dead"][:affected]:
        if effect.condition:
            afflict(table, foe, effect.condition)
        if effect.armor_loss:
            foe.armor = max(0, gear.full_armor(foe) - effect.armor_loss)
    if effect.suffer:
        afflict(table, actor, effect.suffer)
    for receiver in modifiers.receivers(attempt, effect):
        _grant(attempt, receiver, effect, power, source)
    if effect.harm:
        dice = parse(effect.harm)
        wounds.land(table, Blow(actor, table.roll(None, "damage", dice), dice.tags, dice=dice))


def _grant(attempt: Attempt, receiver: Character, effect: Effect, power: Power, source: str) -> None:
    foe_id = modifiers.foe_against(attempt, receiver, effect)
    if effect.forward or effect.ongoing:
        situation = situation_id(effect.situation) if effect.situation else None
        modifiers.grant(
            receiver,
            effect,
            source,
            move=effect.move,
            foe_id=foe_id,
            situation=situation,
            factor=power.factor,
        )
    if effect.damage_forward:
        more = [p.damage_forward for _, p in attempt.perks() if p.damage_forward and attempt.move_id in p.on]
        dice = sum(map(parse, more), parse(effect.damage_forward)) * power.factor
        durations.add_edge(receiver, "damage", str(dice), source, foe_id)
    if effect.armor_forward:
        durations.add_edge(receiver, "armor", str(effect.armor_forward * power.factor), source)
    if effect.aid_forward:
        durations.add_edge(receiver, "aid", str(effect.aid_forward * power.factor), source)
