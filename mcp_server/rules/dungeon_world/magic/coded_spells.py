"""The spells that do more than their data can say."""

from collections.abc import Iterable

from mcp_server.kit import Character, Offer, Option, Refusal, Table, msg
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.magic.spellbook import known_spells
from mcp_server.rules.dungeon_world.magic.spellcasting import Cast, check_targets, offer_spell, take_effect
from mcp_server.rules.dungeon_world.moves import durations, handlers
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.sheet import Rulings, afflict, sheet_of

RESURRECTION, MIRROR_IMAGE, DOMINATE = "resurrection", "mirror_image", "dominate"
HIGHEST_CONTINGENT = 5
MIRROR_IMAGE_FOOLS_FROM = 4


def _heal(attempt: Attempt, cast: Cast) -> None:
    caster = attempt.actor
    for patient in attempt.targets or [caster]:
        wounds.mend(attempt.table, caster, patient, cast.power.of(str(caster.max_hp)) + cast.power.added)


def _require_corpse(attempt: Attempt) -> None:
    if [each.status for each in attempt.targets] not in ([], ["dead"]):
        raise Refusal(msg("dw-one-dead-target"))


def _mark_corpse(attempt: Attempt, cast: Cast) -> None:
    for corpse in attempt.targets:
        afflict(attempt.table, corpse, RESURRECTION)


@handlers.ended.listen
def _resurrect(table: Table, corpse: Character, name: str) -> bool:
    """The terms of a Resurrection are met, or the GM lets them wait."""
    is_marked = corpse.condition(RESURRECTION)
    if not is_marked or library.names("spell", library.spells(table)).find(name) != RESURRECTION:
        return False
    corpse.end_condition(RESURRECTION)
    if corpse.status == "dead":
        corpse.end_condition("doomed")
        corpse.hp, corpse.status = min(corpse.max_hp, table.numbers(Rulings).hp_after_resurrection), "ok"
    return True


def _require_undead(attempt: Attempt) -> None:
    if all(each.is_pc for each in attempt.targets):
        raise Refusal(msg("dw-undead-target"))


def _consume(attempt: Attempt, cast: Cast) -> None:
    undead = next(each for each in attempt.targets if not each.is_pc)
    patient = next((each for each in attempt.allies if each is not undead), attempt.actor)
    wounds.restore(attempt.table, patient, undead.hp)
    undead.hp, undead.status = 0, "dead"


def _afflictions(attempt: Attempt) -> dict[str, tuple[str, ...]]:
    """What Repair could end."""
    table = attempt.table
    table.claim("amount")
    known = library.conditions(table) | library.spells(table)
    names = [each.name for patient in attempt.targets or [attempt.actor] for each in patient.conditions]
    return {name: known[name].name if name in known else () for name in names}


def _repair(attempt: Attempt, cast: Cast) -> None:
    table = attempt.table
    for patient in attempt.targets or [attempt.actor]:
        for name in filter(patient.condition, attempt.choices):
            durations.lift(table, patient, name)
        wounds.restore(table, patient, attempt.command.amount or 0)


def _hold_ready(attempt: Attempt, cast: Cast) -> None:
    table, caster, sheet = attempt.table, attempt.actor, sheet_of(attempt.actor)
    known = known_spells(table, caster, cast.tradition) if cast.tradition in sheet.casting else {}
    options = [
        Option(id=key, name=terms.move(table, key)) for key in known if known[key] <= HIGHEST_CONTINGENT
    ]
    sheet.contingent = next(
        iter(table.ask(caster, "contingency", msg("dw-contingency"), options).choices), None
    )


def _unleash(attempt: Attempt) -> None:
    """The spell that Contingency holds takes effect without a roll."""
    sheet = sheet_of(attempt.actor)
    spell_id, sheet.contingent = sheet.contingent, None
    if spell_id is None:
        raise Refusal(msg("dw-nothing-to-unleash", name=attempt.actor))
    cast = Cast(spell_id, library.spells(attempt.table)[spell_id], "wizard")
    attempt.name_deed(cast.term)
    check_targets(attempt, cast)
    attempt.table.conclude("done")
    take_effect(attempt, cast)


def _offer_unleashing(attempt: Attempt) -> Iterable[Offer]:
    spell_id = sheet_of(attempt.actor).contingent
    return offer_spell(attempt, spell_id) if spell_id else ()


@handlers.blow_foiled.listen
def _hits_the_mirror_image(table: Table, blow: Blow) -> bool:
    if not blow.target.condition(MIRROR_IMAGE) or blow.source in (None, blow.target):
        return False
    face = table.roll(blow.target, "dice", "d6", label=terms.move(table, MIRROR_IMAGE))
    if face < MIRROR_IMAGE_FOOLS_FROM:
        return False
    durations.lift(table, blow.target, MIRROR_IMAGE)
    table.say(msg("dw-mirror-image-hit"))
    return True


@handlers.wounded.listen
def _loosen_domination(table: Table, victim: Character) -> None:
    if master := durations.caster_of(table, victim, DOMINATE):
        durations.change_hold(table, master, DOMINATE, -1)


Handlers(after_cast=_heal).register("heal")
Handlers(before_cast=_require_corpse, after_cast=_mark_corpse, on_the_dead=True).register(RESURRECTION)
Handlers(before_cast=_require_undead, after_cast=_consume).register("consume_unlife")
Handlers(cast_choices=_afflictions, after_cast=_repair).register("repair")
Handlers(after_cast=_hold_ready).register("contingency")
Handlers(
    rule=_unleash, offers=_offer_unleashing, granted=lambda attempt: bool(sheet_of(attempt.actor).casting)
).register("unleash")
