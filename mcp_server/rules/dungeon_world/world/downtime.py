"""Days of rest or training: Recover, and Bolster with the preparation that it gives."""

from mcp_server.kit import Aside, Option, Refusal, Vocabulary, msg
from mcp_server.rules.dungeon_world.combat import wounds
from mcp_server.rules.dungeon_world.content import library, terms
from mcp_server.rules.dungeon_world.moves.attempt import (
    PREPARATION,
    Attempt,
    LateChoices,
    require_preparation,
)
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.rolling import open_roll
from mcp_server.rules.dungeon_world.sheet import debilities, sheet_of
from mcp_server.rules.dungeon_world.world.party import days, let_time_pass, offer_levels
from mcp_server.story.calendar import DAY

DAYS_PER_DEBILITY, DAYS_WITH_A_HEALER = 3, 2
PREPARATION_BY_DAYS = ((30, 3), (7, 1))


def _recover(attempt: Attempt) -> None:
    table = attempt.table
    ailments = {key: library.conditions(table)[key] for key in debilities(table)}
    spent = days(attempt, msg("dw-give-days")) if attempt.command.amount else 1
    wished = [library.names("condition", ailments).resolve(name) for name in attempt.command.choices]
    cures = spent // (DAYS_WITH_A_HEALER if "healer" in attempt.situation else DAYS_PER_DEBILITY)
    let_time_pass(attempt, spent * DAY)
    for member in attempt.party:
        wounds.restore(table, member, member.max_hp - member.hp)
        cured = [key for key in ailments if member.condition(key)]
        if len(cured) > cures:
            options = [
                Option(id=key, name=terms.of(key, ailments[key]), aliases=list(ailments[key].name))
                for key in cured
            ]
            ask = msg("dw-which-debility")
            cured = table.ask(member, "debility", ask, options, picks=cures, given=wished).choices
        for key in cured:
            member.end_condition(key)
    offer_levels(attempt)
    table.conclude("done")


def _bolster(attempt: Attempt) -> None:
    named = [int(Vocabulary.of("dw_span", "option").resolve(choice)) for choice in attempt.command.choices]
    spent = named[0] if named else days(attempt, msg("dw-give-days-of-training"))
    gained = next((count for least, count in PREPARATION_BY_DAYS if spent >= least), 0)
    if not gained:
        raise Refusal(msg("dw-give-days-of-training"))
    let_time_pass(attempt, spent * DAY)
    for member in attempt.party:
        sheet_of(member).preparation += gained
    attempt.table.conclude("done")


def _spend_after_the_roll(attempt: Attempt) -> Aside:
    open_roll(attempt)
    late = LateChoices(actor=attempt.actor.id, late=[PREPARATION])
    for step in attempt.table.open_action.steps:
        if step.bound == late.stored() or PREPARATION in step.arguments.get("choices", ()):
            raise Refusal(msg("dw-one-preparation"))
    require_preparation(attempt.actor)
    return Aside(late)


Handlers(rule=_recover, of_the_party=True, for_the_fallen=True, gm_only=True).register("recover")
Handlers(rule=_bolster, route_spending=_spend_after_the_roll, of_the_party=True, gm_only=True).register(
    "bolster"
)
