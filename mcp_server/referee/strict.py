"""Strict mode: what whoever runs the server has put beyond the narrator's reach."""

from collections.abc import Sequence

from mcp_server.kernel import Modifier, Refusal, Table
from mcp_server.kernel.arguments import Command, Options, RollingAction
from mcp_server.kernel.campaign import UNDONE
from mcp_server.kernel.commands import UpdateCharacter
from mcp_server.kernel.modifiers import applies
from mcp_server.kernel.pack import Pack
from mcp_server.kernel.state import Entities
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.referee.engine import look_at, perform
from mcp_server.referee.entries import Record
from mcp_server.referee.rulebook import Rulebook
from mcp_server.referee.undone import listed_in
from mcp_server.rules.common.effect_edits import LARGEST_MODIFIER, with_new_modifiers
from mcp_server.store import Journal
from mcp_server.words import msg, public

NOT_LISTED = ("seed", "ruling", "table_dice", "faces")
"""Arguments that a strict server leaves out of its tool list."""


def check_settings(command: OpenCampaign) -> None:
    if command.seed:
        raise Refusal(msg("strict-seed"))
    if command.options and command.options.table_dice != "off":
        raise Refusal(msg("strict-table-dice"))
    sections = Pack.parse(command.content).data.values() if command.content else ()
    if any(isinstance(section, dict) and "numbers" in section for section in sections):
        raise Refusal(msg("strict-numbers"))


def check_play(table: Table, tool: str, command: Command) -> None:
    """The campaign may have been made, or last played, on a server that was not strict."""
    if getattr(command, "ruling", None):
        raise Refusal(msg("strict-ruling"))
    if table.settings.seed_chosen:
        raise Refusal(msg("strict-chosen-seed"))
    if table.options(Options).table_dice != "off":
        raise Refusal(msg("strict-table-dice-on"))
    question = table.open_action.question
    if question and question.dice and tool != "undo":
        raise Refusal(msg("strict-hand-throw"))


def check_undo(journal: Journal, changes: dict[str, str | None]) -> None:
    """An answer that revealed a roll counts as one, and so do dice that were drawn unseen."""
    numbers = listed_in(changes[UNDONE]) - listed_in(journal.entity(UNDONE))
    entries = journal.entries(after=min(numbers) - 1, before=max(numbers) + 1)
    records = (Record.model_validate_json(entry.body) for entry in entries if entry.number in numbers)
    if any(record.dice or record.rolls for record in records):
        raise Refusal(msg("strict-undo"))


def check_sums(state: Entities, rulebook: Rulebook, tool: str, command: Command) -> None:
    """What the narrator adds to one roll stays within the bound together, however it is split up."""
    if isinstance(command, UpdateCharacter) and command.modifiers:
        for character in with_new_modifiers(look_at(state, rulebook, command), command):
            for sign in {1 if entry.value > 0 else -1 for entry in command.modifiers if entry.value}:
                if _highest_stack(character.modifiers, sign) > LARGEST_MODIFIER:
                    raise Refusal(msg("strict-stack", name=character, limit=public(LARGEST_MODIFIER)))
    elif isinstance(command, RollingAction) and command.bonus and not command.odds_only:
        trial = perform(state, rulebook, "", 0, tool, command.model_copy(update={"odds_only": True}))
        for check in trial.main_checks:
            standing = (
                sum(each.value for each in check.actor.modifiers if applies(each, check))
                if check.actor
                else 0
            )
            if (
                check.actor
                and standing * command.bonus > 0
                and abs(standing + command.bonus) > command.bonus_limit
            ):
                raise Refusal(msg("strict-stack", name=check.actor, limit=public(command.bonus_limit)))


def _highest_stack(modifiers: Sequence[Modifier], sign: int) -> int:
    """A roll has one target, but can answer to several tags and situations at once."""
    helping = [each for each in modifiers if each.value * sign > 0]
    targets = {each.target for each in helping} | {None}
    return max(
        sum(abs(each.value) for each in helping if each.target in (None, target)) for target in targets
    )
