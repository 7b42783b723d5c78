"""Casting a spell, and letting one go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mcp_server.kit import Bonus, Condition, Handle, Modifier, Offer, Refusal, Term, msg, public, term
from mcp_server.rules.common.moves import hold, offering
from mcp_server.rules.common.moves.texts import or_none
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.content.format import Spell
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.followers import helping
from mcp_server.rules.dungeon_world.magic import empowering, servants
from mcp_server.rules.dungeon_world.magic.spellbook import (
    CASTING_STATS,
    PREPARING_MOVES,
    forget,
    prepared_spell,
    printed_level,
    ready_spells,
)
from mcp_server.rules.dungeon_world.moves import durations, effects, handlers, offer_parts
from mcp_server.rules.dungeon_world.moves.attempt import Attempt, not_triggered
from mcp_server.rules.dungeon_world.moves.effects import Power
from mcp_server.rules.dungeon_world.moves.gm_moves import offer_trouble
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.ids import CAST
from mcp_server.rules.dungeon_world.moves.resolving import after_hit
from mcp_server.rules.dungeon_world.moves.rolling import roll_move
from mcp_server.rules.dungeon_world.sheet import Rulings, Sustained, sheet_of

MOST_SUSTAINED = 20


@dataclass(frozen=True)
class Cast:
    spell_id: str
    spell: Spell
    tradition: str
    power: Power = effects.PLAIN

    @property
    def term(self) -> Term:
        return terms.of(self.spell_id, self.spell)


def _cast_a_spell(attempt: Attempt) -> None:
    table, caster, spells = attempt.table, attempt.actor, library.spells(attempt.table)
    spell_id, tradition = prepared_spell(attempt, _named_spell(attempt))
    cast, gains = Cast(spell_id, spells[spell_id], tradition), empowering.gains(attempt)
    attempt.name_deed(cast.term)
    own_choices = handlers.of(spell_id).cast_choices
    attempt.read_choices({**(own_choices(attempt) if own_choices else {}), **gains})
    check_targets(attempt, cast, may_double=bool(gains))
    sustained = [each.spell for each in sheet_of(caster).sustained]
    blocking = next((key for key in sustained if spells[key].blocks_casting), None)
    if blocking and not attempt.command.ruling:
        not_triggered(table, msg("dw-casting-blocked", spell=terms.move(table, blocking)))
        return
    strain = sum(spells[key].penalty for key in sustained) - sum(perk.steady for _, perk in attempt.perks())
    tier = roll_move(attempt, CASTING_STATS[tradition], Bonus(-max(0, strain), term("dw_bonus", "sustained")))
    table.conclude(tier)
    if attempt.command.allies:
        helping.assist_casting(attempt, printed_level(table, spell_id, tradition), tier)
    if tier == "miss":
        offer_trouble(attempt)
        return
    gain = next((choice for choice in attempt.choices if choice in gains), None) if tier == "full" else None
    if tier == "partial" or (gain and not empowering.is_free(attempt)):
        _pay(attempt, cast)
    if cast.spell.targets:
        attempt.targets = attempt.targets[: cast.spell.targets * (2 if gain == "double_targets" else 1)]
    durations.end_cast_spells(table, caster, "cast")
    power = Power(
        2 if gain == "double_effect" else 1, gain == "maximize", sum(handlers.added_to_spell(caster))
    )
    take_effect(attempt, replace(cast, power=power))
    after_hit(attempt, tier)
    if tier == "full" and gains and not gain:
        empowering.offer(attempt)


def _named_spell(attempt: Attempt) -> str | None:
    """`spell`, or one that has strayed into `choices`."""
    command, known = attempt.command, library.names("spell", library.spells(attempt.table))
    strayed = next(filter(known.find, command.choices), None)
    if strayed and not command.spell:
        attempt.command = command.model_copy(update={"choices": [c for c in command.choices if c != strayed]})
    return command.spell or strayed


def check_targets(attempt: Attempt, cast: Cast, *, may_double: bool = False) -> None:
    spell, code = cast.spell, handlers.of(cast.spell_id)
    if code.before_cast:
        code.before_cast(attempt)
    if spell.done and spell.done.heal:
        attempt.targets = attempt.named_targets()
    effects.require_foes(attempt, spell.effects)
    dead = next((each for each in attempt.targets if each.status == "dead"), None)
    if dead and spell.targets and not code.on_the_dead:
        raise Refusal(msg("moves-target-dead", name=dead))
    if spell.targets and len(attempt.targets) > spell.targets * (1 + may_double):
        raise Refusal(msg("dw-too-many-targets", spell=cast.term, count=public(spell.targets)))
    if spell.ongoing and len(sheet_of(attempt.actor).sustained) >= MOST_SUSTAINED:
        raise Refusal(msg("dw-too-many-spells", limit=public(MOST_SUSTAINED)))


def _pay(attempt: Attempt, cast: Cast) -> None:
    caster, cost = attempt.actor, attempt.pick(attempt.move.options)[0]
    if cost == "forget":
        forget(caster, cast.spell_id, cast.tradition)
    elif cost == "penalty":
        until = PREPARING_MOVES[cast.tradition]
        penalty = Modifier(kind="ongoing", value=-1, source="penalty", move=CAST, until=until)
        if attempt.table.numbers(Rulings).casting_penalty_stacks or penalty not in caster.modifiers:
            caster.modifiers.append(penalty)
    else:
        effects.apply(attempt, [attempt.move.options[cost]])


def take_effect(attempt: Attempt, cast: Cast) -> None:
    table, spell = attempt.table, cast.spell
    if not (spell.done and (spell.done.damage or spell.done.heal)):
        table.say(worded(spell.text) or cast.term)
        if spell.targets and attempt.command.target and not (attempt.targets or spell.summons):
            table.advise(msg("dw-spell-on-no-sheet", target=public(attempt.command.target)))
    if spell.summons:
        attempt = replace(attempt, targets=[servants.call_up(attempt, cast.spell_id, spell)])
    if spell.ongoing:
        _sustain(attempt, cast)
    if spell.done:
        effects.apply(replace(attempt, move_id=cast.spell_id), [spell.done], cast.power)
    if spell.done and spell.done.damage:
        durations.end_borne_spells(table, attempt.actor, "attack")
    if spell.spend:
        hold.offer_hold(replace(attempt, move_id=cast.spell_id, move=spell))
    if after_cast := handlers.of(cast.spell_id).after_cast:
        after_cast(attempt, cast)


def _sustain(attempt: Attempt, cast: Cast) -> None:
    table, caster, spell = attempt.table, attempt.actor, cast.spell
    helps = any(perk.bonus or perk.damage or perk.healed for perk in spell.perks) or "attack" in spell.ends
    bearers = [caster] if spell.on_caster or (helps and not attempt.command.target) else attempt.targets
    if not bearers:
        durations.dismiss(table, caster, cast.spell_id)
    for bearer in bearers:
        durations.lift(table, bearer, cast.spell_id)
        bearer.conditions.append(Condition(name=cast.spell_id, figures={"caster": caster.id}))
    level = printed_level(table, cast.spell_id, cast.tradition)
    sheet_of(caster).sustained.append(
        Sustained(spell=cast.spell_id, level=level, bearers=[each.id for each in bearers])
    )


def offer_spell(attempt: Attempt, spell_id: str, **more: str) -> Iterator[Offer]:
    """Nothing for a spell that asks more of its targets than its data says."""
    table, caster = attempt.table, attempt.actor
    spell = library.spells(table)[spell_id]
    is_one_too_many = spell.ongoing and len(sheet_of(caster).sustained) >= MOST_SUSTAINED
    if is_one_too_many or handlers.of(spell_id).before_cast:
        return
    inputs = attempt.targets_for(spell.effects)
    if not inputs and (spell.targets or spell.perks):
        everyone = [*offering.foes(table, caster), *offering.companions(table, caster), caster]
        inputs = [offering.target(everyone, required=False)]
    for each in () if spell.targets else inputs:
        each.kind, each.most = "several", len(each.options)
    offer = offering.to_begin(attempt, *inputs, **more)
    offer.label = msg("moves-deed-phrase", move=attempt.term, details=terms.of(spell_id, spell))
    offer.text = worded(spell.text)
    yield offer


def _offer_spells(attempt: Attempt) -> Iterator[Offer]:
    for spell_id in ready_spells(attempt.actor):
        yield from offer_spell(attempt, spell_id, spell=spell_id)


def _dismiss(attempt: Attempt) -> None:
    table, spells = attempt.table, library.spells(attempt.table)
    ongoing = {each.spell: spells[each.spell] for each in sheet_of(attempt.actor).sustained}
    named = [*attempt.command.choices, *filter(None, [attempt.command.spell])]
    if not named and len(ongoing) != 1:
        listed = or_none([Handle(terms.of(key, spell)) for key, spell in ongoing.items()])
        raise Refusal(msg("dw-give-ongoing-spell", spells=listed))
    ended = [library.names("spell", ongoing).resolve(name) for name in named] or list(ongoing)
    attempt.name_deed(*(terms.of(key, ongoing[key]) for key in ended))
    for spell_id in ended:
        durations.dismiss(table, attempt.actor, spell_id)
    table.conclude("done")


def _offer_dismissal(attempt: Attempt) -> list[Offer]:
    ongoing = dict.fromkeys(each.spell for each in sheet_of(attempt.actor).sustained)
    return [offering.to_begin(attempt, offer_parts.spell(attempt.table, ongoing))]


Handlers(rule=_cast_a_spell, offers=_offer_spells).register(CAST)
Handlers(rule=_dismiss, offers=_offer_dismissal).register("dismiss_spell")
