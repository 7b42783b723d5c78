"""Any game of moves, from a pack. Described in docs/games/pbta.md."""

from typing import Any, cast

from mcp_server.kit import Calls, Character, Command, Item, RuleSet, Table, Tool, glossary, news
from mcp_server.rules.common.gear.consumables import Consumables
from mcp_server.rules.common.moves.arguments import HoldOptions, SpendHold
from mcp_server.rules.common.moves.modifiers import BATTLE, end_modifiers
from mcp_server.rules.common.moves.scenes import Fights
from mcp_server.rules.pbta import characters, harm, library, lookup, offers, packs, tool
from mcp_server.rules.pbta.arguments import LearnMoves, MakeMove, NewPlaybookCharacter
from mcp_server.rules.pbta.attempt import attempt_of
from mcp_server.rules.pbta.library import RULES
from mcp_server.rules.pbta.sheet import sheet_of

HOLD_LAPSES_AFTER = 3600
SCENE = ("scene", "Szene", "Szenenende")


class _Belongings(Consumables):
    def complete(self, table: Table, character: Character, item: Item) -> None:
        """There is no catalogue."""


class _Calls(Calls):
    def takes_over(self, command: Command) -> Tool[Any] | None:
        return tool.SPEND_HOLD if isinstance(command, SpendHold) and command.move else None

    def reserved_for_the_gm(self, table: Table, command: Command) -> str | None:
        if not isinstance(command, MakeMove):
            return None
        if command.custom or command.amount:
            return "custom" if command.custom else "amount"
        # Another's character is refused elsewhere, and its moves must not show in a refusal here.
        if not all(each.is_pc for each in table.several(command.actor)):
            return None
        attempt = attempt_of(table, command)
        if not attempt.is_the_actors:
            return attempt.move_id
        if command.stat and not attempt.move.roll:
            return "stat"
        is_the_gms = any(effect.pick and effect.chooser in ("gm", "target") for effect in attempt.move.tiers)
        return "choices" if command.choices and is_the_gms else None

    def answers_in_advance(self, table: Table, command: Command) -> str | None:
        picks = (
            isinstance(command, MakeMove)
            and command.choices
            and attempt_of(table, command).move.takes_choices
        )
        return "choices" if picks else None


def _lapse(table: Table, *, hold: bool) -> None:
    for player in table.players():
        end_modifiers(player, (*BATTLE, *SCENE))
        held = sheet_of(player).hold
        for key in list(held) if hold and table.options(HoldOptions).hold_expires else ():
            if not ((move := library.move(table, key)) and move.hold_lasts):
                del held[key]


def _notice(table: Table, heard: news.News) -> None:
    match heard:
        case news.Edited(character, command) if character.rules == RULES:
            characters.update(table, character, cast(LearnMoves, command))
        case news.FreePlay():
            _lapse(table, hold=True)
        case news.TimePassing(seconds, command) if command.seconds:
            _lapse(table, hold=seconds >= HOLD_LAPSES_AFTER)


PBTA = RuleSet(
    id=RULES,
    aliases=glossary("rules")[RULES],
    tools=(tool.TRIGGER_MOVE,),
    extensions=(NewPlaybookCharacter, LearnMoves, SpendHold, HoldOptions),
    guide=(
        "A game of moves (pbta) has no turns: describe, ask what the players do, and call trigger_move when "
        "their action meets a move's trigger. Only players roll. On a miss, make a GM move. Declare the "
        "game's stats, tracks, conditions and moves once, as open_campaign's `content`. Deal harm with "
        "apply_damage, mark other tracks with update_character, and apply what a result calls not applied."
    ),
    conditions=lambda table: library.of(table).conditions,
    scene_kinds=("fight",),
    sheet_fields=("stats", "playbook", "moves"),
    roll_names={"move": ("Spielzug",)},
    sheets=characters.PlaybookSheets(),
    edits=characters.Figures(),
    gear=_Belongings(),
    wounds=harm.HARM,
    scenes=Fights(),
    book=lookup.GameBook(),
    calls=_Calls(),
    notice=_notice,
    offers=offers.standing,
    load_pack=packs.load,
    on_opening=lookup.on_opening,
)
