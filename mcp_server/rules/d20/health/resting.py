"""A rest outside a fight, and how long it lasts."""

import re

from mcp_server.kit import Advance, Refusal, Table, fold, glossary, msg, public, words
from mcp_server.rules.common.gear.money import spelt_count
from mcp_server.rules.common.pacing import ADVANCE
from mcp_server.rules.d20.arguments import RollD20
from mcp_server.rules.d20.sheet import numbers

NIGHT_HOURS, MOST_HOURS = 8, 1000
_SLEEP = re.compile(r"sleeps?|schlaf(en)?|(a |the )?night|overnight|(eine |die )?nacht", re.IGNORECASE)
_SPAN = re.compile(
    r"(?:(?:rests?|sleeps?|rast(?:en)?|schlaf(?:en)?) )?(?:for |für )?"
    r"(\w+ (?:(hours?|stunden?)|(days?|tage?)|weeks?|wochen?))"
    r"(?: (?:of )?(?:rest|sleep|rast(?:en)?|schlaf(?:en)?))?",
    re.IGNORECASE,
)


def hours_in(written: str) -> int | None:
    """The length of "sleep", "six hours" or "2 Tage". None unless every word is understood."""
    if not (span := _SPAN.fullmatch(written)):
        return NIGHT_HOURS if _SLEEP.fullmatch(written) else None
    hours = (spelt_count(span[1])[0] or 0) * (1 if span[2] else 24 if span[3] else 7 * 24)
    return hours if 1 <= hours <= MOST_HOURS else None


def _names_care(*written: str) -> bool:
    names = set(map(fold, glossary("d20_topic")["care"]))
    return any(names & {fold(each), *words(each)} for each in written if each)


def rest(table: Table, command: RollD20) -> None:
    if command.by_player:
        raise Refusal(msg("d20-time-is-for-the-gm"))
    hours, minutes, name = command.hours, command.minutes or 0, vars(command)["name"] or ""
    if not (hours or minutes):
        hours = hours_in(name)
    if _SLEEP.fullmatch(name) or (hours and hours == hours_in(name)):
        table.claim("name")
    is_said = bool(hours or minutes)
    hours = (hours or 0) if is_said else numbers(table).rest_hours
    table.conclude("done")
    if hours:  # The minutes pass afterwards, as with any deed.
        began = table.scene.clock
        ADVANCE.rule(table, Advance(hours=hours))
        if table.scene.clock == began:
            return
    if hours and not minutes:
        table.say(msg("d20-rests", hours=public(hours)))
    if not is_said:
        table.advise(msg("d20-rest-may-be-shorter"))
    if _names_care(name, *vars(command)["situation"]):
        table.advise(msg("d20-care-heals-no-faster"))
    is_anyone_hurt = any(each.hp < each.max_hp and each.status != "dead" for each in table.players())
    if hours + minutes / 60 < 24 and is_anyone_hurt:
        table.say(msg("d20-rest-heals-by-the-day"))
