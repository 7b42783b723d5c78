"""Lay on Hands, Quest, Exterminatus, Bloody Aegis and Indomitable."""

from mcp_server.kit import (
    Character,
    Condition,
    Dice,
    Modifier,
    Offer,
    Option,
    Refusal,
    Table,
    fold,
    glossary,
    in_language,
    msg,
    parse,
    term,
)
from mcp_server.rules.common.fights.conditions import PART_OF
from mcp_server.rules.common.moves import offering
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.combat.reactions import Answer, Reaction, open_up
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.magic.invulnerability import HARMS, INVULNERABILITY
from mcp_server.rules.dungeon_world.moves import handlers, perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import roll_and_apply
from mcp_server.rules.dungeon_world.sheet import afflict, debilities_left, sheet_of

LAYING_ON = "1d8"
EXTERMINATUS, INDOMITABLE, QUEST = "exterminatus", "indomitable", "quest"
AGAINST_SWORN_FOE, AGAINST_OTHERS = "2d4", -4


def _lay_on_hands(attempt: Attempt) -> None:
    table, paladin = attempt.table, attempt.actor
    patients = attempt.named_targets() if attempt.command.target else [paladin]
    if len(patients) != 1 or patients[0].status == "dead":
        raise Refusal(msg("dw-one-living-target"))
    patient = patients[0]
    diseases = {condition.name: () for condition in patient.conditions if not condition.figures}
    attempt.read_choices({**glossary("dw_cure"), **diseases})
    tier = roll_and_apply(attempt)
    if tier == "miss":
        return
    disease = next((choice for choice in attempt.choices if choice in diseases or choice == "disease"), None)
    if disease is None:
        healed = wounds.mend(table, paladin, patient, parse(LAYING_ON), attempt.move_id)
        wounds.lose_hp(table, paladin, healed if tier == "partial" else 0)
        return
    patient.end_condition(disease)
    table.say(msg("dw-disease-leaves", name=patient))
    if tier == "partial":
        afflict(table, paladin, disease)


def _offer_hands(attempt: Attempt) -> list[Offer]:
    patients = [*offering.companions(attempt.table, attempt.actor), attempt.actor]
    return [offering.to_begin(attempt, offering.target(patients))]


def _harm_in(attempt: Attempt, choice: str) -> str | None:
    """Of "invulnerability: fire", or of "fire" alone."""
    boon, _, kind = choice.partition(":")
    if kind.strip() and library.names("option", attempt.move.options).find(boon) == INVULNERABILITY:
        return kind.strip()
    return choice if HARMS.find(choice) else None


@handlers.move_begins.listen
def _read_boons(attempt: Attempt, paladin: Character) -> None:
    if attempt.move_id == QUEST:
        boons = [INVULNERABILITY if _harm_in(attempt, each) else each for each in attempt.command.choices]
        attempt.command = attempt.command.model_copy(update={"choices": boons})


def _drop_boons(paladin: Character) -> None:
    paladin.conditions = [each for each in paladin.conditions if each.figures.get(PART_OF) != QUEST]


@handlers.ended.listen
def _end_quest(table: Table, paladin: Character, name: str) -> bool:
    """The quest itself is a condition like any other."""
    if paladin.condition(INVULNERABILITY) and fold(name) in map(fold, library.move(table, QUEST).name):
        _drop_boons(paladin)
    return False


def _grant_invulnerability(attempt: Attempt, tier: str) -> None:
    table, paladin = attempt.table, attempt.actor
    _drop_boons(paladin)
    if INVULNERABILITY not in attempt.picked:
        return
    named = (_harm_in(attempt, choice) for choice in getattr(table.command, "choices", ()))
    kind = next(filter(None, named), None)
    if kind is None and table.settings.begun_under > 1:
        options = [Option(id=key, name=term("dw_harm", key)) for key in HARMS.ids]
        key = table.ask(paladin, "harm", msg("dw-invulnerable-to-what", name=paladin), options).choice
        kind = None if key == "other" else in_language(glossary("dw_harm")[key], table.settings.language)
    if kind is None:
        table.advise(msg("dw-name-the-harm"))
    else:
        paladin.end_condition(INVULNERABILITY)
        paladin.conditions.append(Condition(name=INVULNERABILITY, note=kind, figures={PART_OF: QUEST}))


def _swear(attempt: Attempt) -> None:
    foes = attempt.named_targets()
    if len(foes) != 1 or not foes[0].is_standing:
        raise Refusal(msg("dw-one-living-target"))
    sheet_of(attempt.actor).sworn_foe = foes[0].id
    attempt.table.say(worded(attempt.move.text))
    attempt.table.conclude("done")


def _offer_oath(attempt: Attempt) -> list[Offer]:
    return [offering.to_begin(attempt, offering.target(offering.foes(attempt.table, attempt.actor)))]


@handlers.added_damage.listen
def _oath(table: Table, paladin: Character, foe: Character | None) -> Dice | int:
    sheet = sheet_of(paladin)
    if sheet.sworn_foe and not (table.exists(sheet.sworn_foe) and table.by_id(sheet.sworn_foe).is_standing):
        sheet.sworn_foe = None
    if sheet.sworn_foe is None:
        return 0
    return parse(AGAINST_SWORN_FOE) if foe and foe.id == sheet.sworn_foe else AGAINST_OTHERS


@handlers.ended.listen
def _end_oath(table: Table, paladin: Character, name: str) -> bool:
    if not sheet_of(paladin).sworn_foe or fold(name) != EXTERMINATUS:
        return False
    sheet_of(paladin).sworn_foe = None
    return True


def _take_debility(table: Table, blow: Blow, answer: Answer) -> None:
    afflict(table, answer.actor, answer.price)
    if perks.has_knack(table, answer.actor, "defiant"):
        open_up(answer.actor, blow.source.id if blow.source else None, INDOMITABLE)


@handlers.debilitated.listen
def _defy_the_cause(table: Table, paladin: Character) -> None:
    if perks.has_knack(table, paladin, "defiant"):
        paladin.modifiers.append(Modifier(kind="forward", value=1, source=INDOMITABLE, situation="cause"))


Handlers(rule=_lay_on_hands, offers=_offer_hands).register("lay_on_hands")
Handlers(after_tier=_grant_invulnerability).register(QUEST)
Handlers(rule=_swear, offers=_offer_oath).register(EXTERMINATUS)
Reaction(
    "victim", _take_debility, msg("dw-cost-debility-phrase"), cancels=True, prices=debilities_left
).register("debility")
