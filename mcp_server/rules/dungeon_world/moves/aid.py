"""Aid or Interfere, before a roll or after it."""

from mcp_server.kit import Aside, Character, Offer, Table, glossary
from mcp_server.rules.common.moves import aid, offering
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves import perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.finding import check_actor
from mcp_server.rules.dungeon_world.moves.gm_moves import offer_trouble
from mcp_server.rules.dungeon_world.moves.handlers import Handlers
from mcp_server.rules.dungeon_world.moves.resolving import after_hit
from mcp_server.rules.dungeon_world.moves.rolling import roll_move
from mcp_server.rules.dungeon_world.sheet import sheet_of


def _read(attempt: Attempt) -> tuple[Character, str]:
    attempt.read_choices(glossary("dw_aid"))
    target = aid.whom(attempt)
    if "interfere" in attempt.choices:
        attempt.move_id = "interfere"
    return target, attempt.move_id


def _route(attempt: Attempt) -> Aside | None:
    check_actor(attempt)
    target, kind = _read(attempt)
    return aid.route(attempt.table, target, "full" if kind == "aid" else "miss", attempt.choices)


def _aid_or_interfere(attempt: Attempt) -> None:
    table, (target, kind) = attempt.table, _read(attempt)
    exposed = perks.active(table, target, "interfered", attempt.situation) if kind == "interfere" else []
    tier = roll_move(attempt, None, *perks.bonuses(table, [each for each in exposed if each[1].on]))
    table.conclude(tier)
    if tier == "miss":
        offer_trouble(attempt)
        return
    if tier == "partial" and attempt.move.partial:
        table.say(worded(attempt.move.partial.text))
    _lend(table, target, kind)
    after_hit(attempt, tier)


def _lend(table: Table, target: Character, kind: str) -> None:
    sheet = sheet_of(target)
    edges = [edge for edge in sheet.edges if edge.kind == kind]
    if aid.lend(table, target, kind, aid.VALUES[kind] + sum(int(edge.amount) for edge in edges)):
        sheet.edges = [edge for edge in sheet.edges if edge not in edges]


def _offers(attempt: Attempt) -> list[Offer]:
    return [offering.to_begin(attempt, offering.target(offering.companions(attempt.table, attempt.actor)))]


def on_open_rolls(table: Table, helper: Character) -> list[Offer]:
    def to_aid(other: Character) -> Offer:
        return offering.to_begin(Attempt.unasked(table, helper, "aid"), target=other.name)

    return list(aid.on_open_rolls(table, helper, "full", to_aid))


Handlers(rule=_aid_or_interfere, route=_route, offers=_offers).register(*aid.VALUES)
