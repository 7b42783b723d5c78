"""Shapeshifter with what shapes the form, Shed and Balance."""

from mcp_server.kit import Character, Modifier, Option, Table, glossary, msg, term
from mcp_server.rules.common.abilities import STATS
from mcp_server.rules.common.moves.modifiers import end_modifiers
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Reaction
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.moves import durations, effects, handlers, offer_parts
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import roll_and_apply
from mcp_server.rules.dungeon_world.sheet import afflict, sheet_of, stat_tag

FORM, LAND = "shapeshifter", "born_of_the_soil"
MOST_STUDIED = 40


def _shapeshift(attempt: Attempt) -> None:
    boons = glossary("dw_boon") if attempt.has("shapes_form") else {}
    stats = dict.fromkeys(STATS.ids, ()) if attempt.has("crafts_form") else {}
    attempt.read_choices({**boons, **stats})
    attempt.choices += filter(None, [attempt.command.stat if stats else None])
    attempt.command = attempt.command.model_copy(update={"stat": None})
    durations.set_hold(attempt.table, attempt.actor, FORM, 0)
    roll_and_apply(attempt)
    _remind_of_the_land(attempt)
    if stats:
        _craft_form(attempt)
    if boons:
        options = [Option(id=key, name=term("dw_boon", key), aliases=list(boons[key])) for key in boons]
        boon = attempt.table.ask(attempt.actor, "boon", msg("dw-form-boon"), options, given=attempt.choices)
        afflict(attempt.table, attempt.actor, boon.choice)


def _remind_of_the_land(attempt: Attempt) -> None:
    """Which animals live where is the table's to judge."""
    picks, lands = sheet_of(attempt.actor).picks, library.move(attempt.table, LAND, "druid").options
    own = [terms.of(key, lands[key]) for key in picks.get(LAND, ()) if key in lands]
    if own:
        attempt.table.advise(msg("dw-shape-of-the-land", lands=own))
    if studied := sheet_of(attempt.actor).studied:
        attempt.table.advise(msg("dw-studied", name=attempt.actor, animals=attempt.actor.own(studied)))


def _study(attempt: Attempt, tier: str) -> None:
    druid, animal = attempt.actor, attempt.command.target
    if animal:
        sheet = sheet_of(druid)
        sheet.studied = list(dict.fromkeys([*sheet.studied, animal]))[-MOST_STUDIED:]
        attempt.table.advise(msg("dw-studied", name=druid, animals=druid.own(sheet.studied)))


def _craft_form(attempt: Attempt) -> None:
    table, druid = attempt.table, attempt.actor
    options = [
        Option(id=stat, name=terms.stat(stat), aliases=list(glossary("stat")[stat])) for stat in STATS.ids
    ]
    better = table.ask(druid, "better", msg("dw-form-better"), options, given=attempt.choices).choice
    rest = [option for option in options if option.id != better]
    worse = table.ask(None, "worse", msg("dw-form-worse"), rest, given=attempt.choices).choice
    druid.modifiers += [
        Modifier(kind="ongoing", value=value, source="formcrafter", move=stat_tag(stat), until=FORM)
        for stat, value in ((better, 1), (worse, -1))
    ]


def _use_form(attempt: Attempt, choices: list[str]) -> None:
    effects.pay_and_apply(attempt, choices)
    if not _is_shifted(attempt.actor):
        attempt.table.say(msg("dw-own-shape", name=attempt.actor))


def _leave_form(table: Table, druid: Character) -> None:
    end_modifiers(druid, [FORM])
    for boon in glossary("dw_boon"):
        druid.end_condition(boon)


def _is_shifted(druid: Character) -> bool:
    return FORM in sheet_of(druid).hold


@handlers.circumstance.listen
def _shifted(druid: Character) -> str | None:
    return "shifted" if _is_shifted(druid) else None


def _shed(table: Table, blow: Blow, answer: Answer) -> None:
    durations.set_hold(table, answer.actor, FORM, 0)


@handlers.damage_dealt.listen
def _gather_balance(attempt: Attempt) -> None:
    if attempt.has("gathers_balance"):
        durations.change_hold(attempt.table, attempt.actor, "balance", 1)


Handlers(rule=_shapeshift, offers=offer_parts.as_it_is, spend=_use_form, hold_gone=_leave_form).register(FORM)
Handlers(after_tier=_study).register("studied_essence")
Reaction(
    "victim", _shed, msg("dw-cost-form-phrase"), cancels=True, is_ready=lambda druid, _: _is_shifted(druid)
).register("revert")
