"""A newcomer who is called a hireling, in a call that names no leader."""

from mcp_server.kit import Character, NewCharacter, Table, msg
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.followers import follow
from mcp_server.rules.dungeon_world.arguments import NewAdventurer
from mcp_server.rules.dungeon_world.followers import reading


def sign_on(table: Table, newcomer: Character, new: NewAdventurer) -> None:
    """With whom "hireling of Ada" names, or else with the first player character."""
    said = [text for text in (*newcomer.tags, *new.picks) if reading.says_hireling(text)]
    if not (said and is_on(table, "common_sense")) or (newcomer.is_pc and not kind_is_assumed(table, new)):
        return
    newcomer.kind, newcomer.side = "npc", new.side or "foes"
    table.enrol(newcomer)
    players = [each for each in table.players() if each.status != "dead" and new.side in (None, each.side)]
    if employer := next(filter(None, map(reading.employer_in, said)), None):
        meant = table.roster.vocabulary.matches(employer)
        players = [each for each in players if [each.id] == meant]
    # Players see a follower's sheet, so an opponent does not become one by default.
    if not players or (not employer and (new.template or new.stat_block)):
        table.advise(msg("dw-hireling-lacks-leader", name=newcomer))
        return
    follow(table, newcomer, players[0].name)
    newcomer.tags = ["hireling" if reading.employer_in(tag) else tag for tag in newcomer.tags]
    if not employer and len(players) > 1:
        table.advise(msg("dw-leader-assumed", name=newcomer, leader=players[0]))


def kind_is_assumed(table: Table, new: NewCharacter) -> bool:
    return any(each.name == new.name and not each.kind for each in getattr(table.command, "characters", []))
