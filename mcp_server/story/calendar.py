"""The one calendar, read from the scene's clock. A day runs from dawn to dawn."""

from mcp_server.words import Fields, Phrase, msg, public

HOUR, DAY = 3600, 86_400
DAWN = 6 * HOUR


def day_of(clock: int) -> int:
    return clock // DAY + 1


def date(clock: int) -> Fields:
    hour, seconds = divmod((clock + DAWN) % DAY, HOUR)
    return {"day": day_of(clock), "at": f"{hour:02}:{seconds // 60:02}"}


def told(date: Fields) -> Phrase:
    """After midnight, the day's number alone would read as if time had run backwards."""
    day, at = public(date["day"]), public(date["at"])
    if int(date["at"][:2]) * HOUR < DAWN:
        return msg("date-at-night-phrase", day=day, at=at, next=public(date["day"] + 1))
    return msg("date-phrase", day=day, at=at)


def until_dawn(clock: int) -> int:
    return DAY - clock % DAY
