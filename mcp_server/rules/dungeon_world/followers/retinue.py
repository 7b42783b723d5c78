"""Who follows whom, who is at hand, and what they are good at."""

from collections.abc import Iterable

from mcp_server.kit import Bonus, Character, Joined, Table, Term, term
from mcp_server.rules.common.followers import led_by
from mcp_server.rules.dungeon_world.followers.reading import known
from mcp_server.rules.dungeon_world.sheet import sheet_of

SENTRY, LEADING = "standing_sentry", "leading_the_way"
DISARMING, TRACKING = "disarming_a_trap", "studying_a_trail"
GOING_ALONG = ("make_camp", "recover", "undertake_a_perilous_journey")
"""The party's moves, among whose actors a follower may be named."""
SKILLS_FOR = {
    "hireling_first_aid": ("priest",),
    "hireling_sentry": ("protector",),
    "hireling_leads": ("burglar", "tracker"),
    "hireling_disarms": ("burglar",),
    "hireling_tracks": ("tracker",),
}


def is_at_hand(follower: Character) -> bool:
    is_away = any(known("dw_follower_word").find(each.name) == "away" for each in follower.conditions)
    return follower.is_standing and not is_away


def at_hand(table: Table, *leaders: Character) -> list[Character]:
    return list(filter(is_at_hand, led_by(table, *leaders)))


def with_the_party(table: Table, member: Character) -> list[Character]:
    """Those at hand on this side, whoever leads them."""
    followers = map(table.by_id, table.roster.leaders)
    return [each for each in followers if each.side == member.side and is_at_hand(each)]


def rank(follower: Character, skill: str) -> int:
    hireling = sheet_of(follower).hireling
    return hireling.rank(skill) if hireling else 0


def skilled(followers: Iterable[Character], *skills: str) -> list[Character]:
    """Those who have one of the skills, the best first."""
    best = [(max(rank(each, skill) for skill in skills), each) for each in followers]
    return [each for value, each in sorted(best, key=lambda pair: -pair[0]) if value]


def credit(name: str, what: Term) -> Term:
    """The source of a bonus: who gave it, and with what."""
    return Term(f"{name}: {what.id}", called=Joined([name, what], ": "))


def bonus(follower: Character, skill: str, value: int | None = None) -> Bonus:
    source = credit(follower.name, term("dw_skill", skill))
    return Bonus(rank(follower, skill) if value is None else value, source)


def skill_move(table: Table, actor: Character, name: str) -> str | None:
    """The skill that a move's plain name means, for a hireling or one who leads any."""
    if not table.roster.leaders:
        return None
    has_hirelings = any(sheet_of(each).hireling for each in (actor, *led_by(table, actor)))
    return known("dw_skill_move").find(name) if has_hirelings else None
