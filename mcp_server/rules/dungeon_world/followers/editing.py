"""The `set` of a follower's own fields, and their pay."""

from mcp_server.kit import Character, Refusal, Table, adjusted, msg, public
from mcp_server.rules.dungeon_world.followers import companion, making
from mcp_server.rules.dungeon_world.followers.figures import figures
from mcp_server.rules.dungeon_world.followers.making import LARGEST_FIGURE
from mcp_server.rules.dungeon_world.followers.reading import (
    FIGURES,
    TRAITS,
    Fact,
    cost_named,
    is_money,
    known,
    read,
)
from mcp_server.rules.dungeon_world.followers.records import Hireling
from mcp_server.rules.dungeon_world.followers.showing import cost_term
from mcp_server.rules.dungeon_world.sheet import sheet_of
from mcp_server.story.calendar import day_of


def set_field(table: Table, follower: Character, written: str, value: str) -> bool:
    sheet = sheet_of(follower)
    if not (follower.leader or sheet.hireling or sheet.companion):
        return False
    field, skill = known("dw_follower_field").find(written), known("dw_skill").find(written)
    if sheet.companion:
        return _set_of_companion(table, follower, field, value)
    hireling = sheet.hireling or Hireling()
    if skill:
        rank = adjusted(hireling.skills.get(skill, 0), value, skill, 0, figures().highest_skill)
        facts = [Fact("skills", skill, rank)]
    elif field == "loyalty":
        facts = [
            Fact(field, number=adjusted(hireling.loyalty, value, field, -LARGEST_FIGURE, LARGEST_FIGURE))
        ]
    elif field == "cost" and value.strip():
        facts = [Fact(field, cost_named(value))]
    elif field == "skills":
        parts = [(part, read(f"skills: {part}")) for part in value.split(",")]
        if unknown := [part for part, found in parts if not found]:
            raise Refusal(known("dw_skill").unknown(unknown[0]))
        facts = [fact for _, found in parts for fact in found]
    elif field == "paid" and sheet.hireling:
        _set_paid(table, hireling, known("dw_paid").resolve(value))
        return True
    else:
        return False
    making.hire(table, follower, facts)
    return True


def _set_of_companion(table: Table, animal: Character, field: str | None, value: str) -> bool:
    record = sheet_of(animal).companion
    assert record
    if field in FIGURES:
        more = companion.from_moves(table, animal, field)
        record.figures[field] = adjusted(record.figures[field] + more, value, field, 0, LARGEST_FIGURE) - more
    elif field == "base":
        making.bond(table, animal, [Fact(field, known("dw_base").resolve(value))])
    elif field == "species" or field in TRAITS:
        if field in TRAITS and not value.startswith("+"):
            record.traits[field] = []
        making.bond(table, animal, read(f"{field}: {value.removeprefix('+')}"))
    else:
        return False
    return True


def _set_paid(table: Table, hireling: Hireling, paid: str) -> None:
    most = figures().overdue_after_sessions
    if paid == "yes":
        hireling.paid_before, hireling.unpaid_before = hireling.paid_on, hireling.unpaid_sessions
        hireling.paid_on, hireling.unpaid_sessions = day_of(table.scene.clock), 0
    elif paid == "no":
        hireling.paid_on = hireling.paid_before
        hireling.unpaid_sessions = min(hireling.unpaid_sessions + hireling.unpaid_before, most)
        hireling.paid_before, hireling.unpaid_before = None, 0
    else:
        hireling.unpaid_sessions = most


def received(table: Table, follower: Character, giver: Character | None, coins: int) -> None:
    hireling = sheet_of(follower).hireling if follower.leader else None
    if not (hireling and coins and giver and giver.side == follower.side):
        return
    if is_money(hireling.cost):
        _set_paid(table, hireling, "yes")
        table.say(msg("dw-hireling-paid", name=follower))
    else:
        table.say(msg("dw-hireling-wants-other-pay", name=follower, cost=public(cost_term(hireling))))


def healed(follower: Character) -> None:
    if follower.leader and (hireling := sheet_of(follower).hireling):
        hireling.battered = 0
