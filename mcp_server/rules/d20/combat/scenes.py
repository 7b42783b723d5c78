"""A fight as a scene: how it is shown, left and ended."""

from mcp_server.kit import (
    Advance,
    Cast,
    Character,
    Fields,
    Joined,
    Phrase,
    Pressure,
    Scenes,
    SetScene,
    Standing,
    Table,
    countdown,
    msg,
    term,
)
from mcp_server.rules.common import rescue
from mcp_server.rules.common.fights import outcome
from mcp_server.rules.common.gear import holding
from mcp_server.rules.d20 import everyday
from mcp_server.rules.d20.combat import ground, initiative, npc_turns, pressure, turns
from mcp_server.rules.d20.combat.fight import ROUND_SECONDS, Fight, Fighter, Moment, running_fight
from mcp_server.rules.d20.health import dying
from mcp_server.rules.d20.health.conditions import BURNING
from mcp_server.rules.d20.health.passing_time import play_out_peril
from mcp_server.rules.d20.sheet import sheet_of


class Fights(Scenes):
    def start(self, table: Table, command: SetScene, cast: Cast) -> None:
        initiative.start_fight(table, cast)
        ground.lay_out(table, table.scene.block(Fight), command, cast)

    def advance(self, table: Table, command: Advance) -> None:
        npc_turns.advance(table, command)

    def describe(self, table: Table) -> Fields:
        fight = running_fight(table)
        if fight is None:
            return {}
        order = [_place_in_the_order(table.by_id(fighter.id), fighter) for fighter in fight.order]
        if fight.turn.standard:
            order[fight.place]["acted"] = True
        for line, fighter in zip(order, fight.order, strict=True):
            if ground.is_spread(fight) or fight.cover:
                line["position"] = ground.where(fight, table.by_id(fighter.id))
            if fighter.readied or fighter.delays:
                line["waits"] = term("d20_action", "ready" if fighter.readied else "delay")
        shown = {"round": fight.round, "up": table.roster.names[fight.up.id], "order": order}
        return shown | ({"cover_at": fight.cover} if fight.cover else {})

    def standing(self, table: Table) -> Standing:
        return outcome.standing(table)

    def pressure(self, table: Table, attacker: Character, target: Character) -> Pressure:
        return pressure.pressure(table, attacker, target)

    def up_next(self, table: Table) -> Phrase | None:
        fight = running_fight(table)
        if fight is None:
            return None
        present = (table.by_id(key) for key in table.roster.players if key in table.scene.participants)
        in_peril = [player for player in present if dying.is_in_peril(player)]
        warning = msg("d20-first-aid-is-due", names=in_peril) if in_peril else None
        with_dice = [each for each in in_peril if each.hp < 0 and each.rescue_dice and rescue.in_play(table)]
        remedy = msg("d20-could-heal-by-dice", names=with_dice) if with_dice else None
        return Joined([warning, remedy, turns.whose_turn(table, fight)], " ")


def _place_in_the_order(character: Character, fighter: Fighter) -> Fields:
    line: Fields = {"name": character.name, "side": term("side", character.side)}
    if fighter.initiative is not None:
        line["initiative"] = fighter.initiative
    if character.status != "ok" or fighter.surprised:
        line["status"] = term("status", character.status if character.status != "ok" else "surprised")
    return line


def end_fight(table: Table, *, goes_on: bool) -> None:
    if not goes_on:
        play_out_peril(table)
    present = table.participants()
    table.scene.clock += ROUND_SECONDS
    if isinstance(table.command, Advance):
        table.say(msg("d20-fight-is-over"))
    for character in present:
        countdown.clock_reaches(character, table.scene.clock)
        if not goes_on and everyday.is_read(table):
            character.end_condition(BURNING)
        if character.is_standing:
            holding.gather(table, character)
            if sheet_of(character).wielded == "":
                sheet_of(character).wielded = None


def leave(table: Table, character: Character) -> None:
    fight = running_fight(table)
    place = fight.place_of(character.id) if fight else None
    if fight is None or place is None:
        return
    # What would have ended before this character's turn now ends before the following one.
    heir = fight.after(Moment(0, place))
    fight.timed = [key for key in fight.timed if key != character.id]
    for condition in (c for key in fight.timed for c in table.by_id(key).conditions):
        if condition.figures.get("turn_of") == character.id:
            ends = int(condition.figures["round"]) + heir.round
            condition.figures |= {"turn_of": fight.order[heir.place].id, "round": ends}
    if place == fight.place and len(fight.order) > 1:
        turns.pass_turn(table, fight)
    del fight.order[place]
    fight.positions.pop(character.id, None)
    fight.place -= place < fight.place
