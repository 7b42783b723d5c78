"""`advance`: the passing of turns and of time."""

from mcp_server.kernel import Refusal, Table, Tool, countdown
from mcp_server.kernel.commands import Advance
from mcp_server.kernel.news import TimePassing
from mcp_server.kernel.scenes import end_scene
from mcp_server.rules.common.fights import options, peril
from mcp_server.rules.common.gear import supplies
from mcp_server.story.calendar import day_of
from mcp_server.words import msg


def _advance(table: Table, command: Advance) -> None:
    scene, by_turns = table.scene, bool(command.turns or command.rounds or command.npc_turns)
    if by_turns == bool(command.seconds):
        raise Refusal(msg("turns-or-time"))
    table.conclude("done")
    if by_turns and scene.rules:
        table.rule_sets[scene.rules].scenes.advance(table, command)
        return
    if by_turns and not command.rounds:
        raise Refusal(msg("no-turns-outside-fights"))
    pass_time(table, command)


def pass_time(table: Table, command: Advance) -> None:
    scene = table.scene
    seconds = command.seconds or (command.rounds or 0) * table.rules_in_use()[0].round_seconds
    if not peril.ask_first(table, seconds):
        return
    end_scene(table)
    hurt = [(c, c.hp) for c in table.everyone() if c.hp < c.max_hp]
    table.announce(TimePassing(seconds, command))
    for character, before in hurt:
        if character.hp > before:
            table.say(msg("rest-heals", name=character, points=character.own(character.hp - before)))
    days = day_of(scene.clock + seconds) - day_of(scene.clock) if options.is_on(table, "common_sense") else 0
    scene.clock += seconds
    for character in table.everyone():
        supplies.use_up_days(character, days * (character.status != "dead"))
        countdown.clock_reaches(character, scene.clock)


ADVANCE = Tool(
    "advance",
    "Let time pass: play the NPCs' turns in one call, skip turns or rounds, or move the clock on.",
    Advance,
    _advance,
)
