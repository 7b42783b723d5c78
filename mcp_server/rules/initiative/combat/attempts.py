"""What players try besides attacking and moving. The source has no entry for any of it."""

from mcp_server.kit import Refusal, Table
from mcp_server.rules.initiative.clock import improvising
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat import errands, handling, wrestling
from mcp_server.rules.initiative.combat.errands import Errand
from mcp_server.rules.initiative.combat.wrestling import Bout

ATTEMPTS = (*wrestling.VALUES, *errands.PLANS)
ERRANDS = errands.PLANS | handling.PLANS
ALSO_OUTSIDE_FIGHTS = (
    "surrender",
    "drink",
    "rest",
    "reload",
    "stand_up",
    "pick_up",
    "drop_prone",
    "carry",
    "put_down",
    "tie_up",
)
AGAINST_A_FOE = ("disarm", "trip", "shove", "grapple")


def plan(table: Table, intent: Intent) -> Bout | Errand:
    if intent.action in ERRANDS:
        return ERRANDS[intent.action](table, intent)
    return wrestling.size_up(table, intent)


def attempt(table: Table, intent: Intent) -> str:
    """With `seconds`, what its rule does not fit is an improvised action, such as shoving a cart."""
    try:
        planned = plan(table, intent)
        if intent.seconds and planned.objection:
            table.overrule(planned.objection)
    except Refusal:
        if not intent.seconds:
            raise
        return improvising.instead(table, intent)
    return wrestling.wrestle(table, planned) if isinstance(planned, Bout) else errands.run(table, planned)
