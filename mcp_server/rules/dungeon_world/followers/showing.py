"""A follower's own part of a sheet, and what `look_up` says about them."""

from collections.abc import Iterator

from mcp_server.kit import (
    Character,
    Fields,
    Handle,
    Joined,
    Message,
    Phrase,
    Table,
    Term,
    Topic,
    glossary,
    msg,
    public,
    term,
)
from mcp_server.rules.dungeon_world.followers import companion
from mcp_server.rules.dungeon_world.followers.figures import figures
from mcp_server.rules.dungeon_world.followers.reading import FIGURES, TRAITS
from mcp_server.rules.dungeon_world.followers.records import Companion, Hireling
from mcp_server.rules.dungeon_world.sheet import sheet_of


def is_overdue(hireling: Hireling) -> bool:
    return hireling.unpaid_sessions >= figures().overdue_after_sessions


def _called(kind: str, key: str) -> Term:
    """The table's own words stay as they are."""
    return term(kind, key) if key in glossary(kind) else Term(key, names=(key,))


def cost_term(hireling: Hireling) -> Term:
    return _called("dw_hire_cost", hireling.cost)


def _skills(hireling: Hireling) -> Term | None:
    ranks = {
        skill: f"{hireling.rank(skill)}/{full}" if hireling.rank(skill) < full else str(full)
        for skill, full in hireling.skills.items()
    }
    called = Joined([Joined([term("dw_skill", skill), rank], " ") for skill, rank in ranks.items()])
    return Term(", ".join(map(" ".join, ranks.items())), called=called) if ranks else None


def _traits(record: Companion) -> dict[str, list[Term]]:
    return {trait: [_called(f"dw_{trait}", key) for key in record.traits.get(trait, ())] for trait in TRAITS}


def vitals(table: Table, follower: Character) -> Fields:
    sheet = sheet_of(follower)
    if hireling := sheet.hireling:
        return {
            "hireling_skills": _skills(hireling),
            "loyalty": hireling.loyalty,
            "works_for": cost_term(hireling),
            "paid_on_day": hireling.paid_on,
            "pay_overdue": is_overdue(hireling),
        }
    if record := sheet.companion:
        species = record.species and _called("dw_species", record.species)
        return {"species": species} | {key: companion.value(table, follower, key) for key in FIGURES}
    return {}


def describe(follower: Character) -> Fields:
    record = sheet_of(follower).companion
    return dict(_traits(record)) if record else {}


def introduce(table: Table, follower: Character) -> None:
    sheet, leader, none = sheet_of(follower), table.by_id(follower.leader or ""), msg("moves-none-phrase")
    if hireling := sheet.hireling:
        skills, cost = public(_skills(hireling) or none), public(cost_term(hireling))
        loyalty = public(hireling.loyalty)
        table.say(msg("dw-hired", name=follower, leader=leader, skills=skills, loyalty=loyalty, cost=cost))
        table.advise(msg("dw-how-followers-help"))
        if max(hireling.skills.values(), default=0) > leader.level:
            table.advise(msg("dw-hireling-outranks", name=follower, leader=leader))
    elif record := sheet.companion:
        strengths, trainings, weaknesses = (public(each or none) for each in _traits(record).values())
        event = msg(
            "dw-companion-joins",
            name=follower,
            leader=leader,
            strengths=strengths,
            trainings=trainings,
            weaknesses=weaknesses,
        )
        table.say(event)
        table.advise(msg("dw-how-followers-help"))


def _listed(kind: str) -> list[Phrase]:
    return [Handle(term(kind, key)) for key in glossary(kind)]


def how_to_hire(leader: str) -> Message:
    points = figures().points
    return msg(
        "dw-how-to-hire",
        leader=public(leader),
        village=public(points["village"]),
        town=public(points["town"]),
        keep=public(points["keep"]),
        city=public(points["city"]),
        skills=public(_listed("dw_skill")),
        costs=public(_listed("dw_hire_cost")),
    )


def topics() -> Iterator[Topic]:
    names = glossary("dw_follower_topic")
    skills = [name for each in glossary("dw_skill").values() for name in each[:2]]
    text = Joined([msg("dw-about-hirelings"), how_to_hire("…")], " ")
    yield Topic(term("dw_follower_topic", "hirelings"), text, (*names["hirelings"], *skills))
    about = msg(
        "dw-about-companions",
        species=public(_listed("dw_species")),
        strengths=public(_listed("dw_strengths")),
        trainings=public(_listed("dw_trainings")),
        weaknesses=public(_listed("dw_weaknesses")),
    )
    yield Topic(term("dw_follower_topic", "companions"), about, names["companions"])
