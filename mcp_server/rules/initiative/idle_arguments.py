"""An `Intent` reads every argument, so this says which of them an action has no use for."""

from mcp_server.kit import Table
from mcp_server.rules.initiative.chase import runners
from mcp_server.rules.initiative.chase.manoeuvre_checks import MANOEUVRES
from mcp_server.rules.initiative.clock.intent import Intent
from mcp_server.rules.initiative.combat.aiming import KINDS_BY_ACTION
from mcp_server.rules.initiative.combat.attempts import ERRANDS
from mcp_server.rules.initiative.names import HANDLING, SKILLS

_WITHOUT_A_CHECK = ("move", "step", "wait", "other", "shield", "take_cover", "surrender", "rest", "stand_up")
_IDLE_IN = {
    "weapon": {*_WITHOUT_A_CHECK, *SKILLS, *MANOEUVRES, "trip", "shove", "grapple", "escape", *HANDLING.ids}
    - {"aim"},
    "seconds": {*KINDS_BY_ACTION, *MANOEUVRES, "move", "step", "max_move"},
    "bonus": {*_WITHOUT_A_CHECK, *ERRANDS},
    "metres": set(MANOEUVRES),
    "situation": {*SKILLS, "step"},
    "target": {"surrender"},
}
_WITHOUT_A_DISTANCE = {"wait", "other", "max_move", *ERRANDS, *SKILLS, *MANOEUVRES}
_DONE_TO_NOBODY = {"rest", "reload", "take_cover", "stand_up", "drop_prone", "put_down", "dismount"}


def note(table: Table, intent: Intent, *, takes_a_turn: bool = True) -> None:
    """One that takes a turn is told in a sentence of its own that a situation does not bear on it."""
    for argument, actions in _IDLE_IN.items():
        if intent.action in actions and not (argument == "situation" and takes_a_turn):
            table.only_note(argument)
    is_untargeted = intent.action in _DONE_TO_NOBODY or (intent.action == "wait" and intent.seconds)
    if is_untargeted and not (intent.metres or vars(table.command).get("on_success")):
        table.only_note("target")
    is_a_length = intent.action == "move" and not intent.target
    gaps_decide = runners.are_running(table) and not is_a_length
    if gaps_decide or (intent.action in _WITHOUT_A_DISTANCE and not (intent.target and takes_a_turn)):
        table.only_note("distance")


def note_off_the_clock(table: Table, intent: Intent) -> None:
    """For a deed outside a fight that has no check: it takes no time, and nobody stands anywhere."""
    note(table, intent, takes_a_turn=False)
    for argument in ("metres", "seconds", "situation"):
        table.only_note(argument)
