"""Rolling for the order of a fight."""

from itertools import groupby

from mcp_server.kit import Bonus, Cast, Character, Check, Table, join_scene, msg
from mcp_server.rules.common.scene_setting import MOST_IN_A_SCENE
from mcp_server.rules.d20 import rolls
from mcp_server.rules.d20.arguments import D20Participant
from mcp_server.rules.d20.combat import turns
from mcp_server.rules.d20.combat.fight import Fight, Fighter, running_fight
from mcp_server.rules.d20.health import durations
from mcp_server.rules.d20.sheet import introduce, modifier

MOST_ROLL_OFFS_BY_HAND = 3


def start_fight(table: Table, cast: Cast) -> None:
    fight = table.scene.block(Fight)
    current = fight.up if fight.order else None
    ranked: list[tuple[tuple[int, int], Fighter]] = []
    rolled = set()
    for character, entry in cast:
        assert isinstance(entry, D20Participant)
        fighter = fight.fighter(character)
        if fighter and entry.initiative is None and not fighter.is_late:
            continue
        introduce(table, character)
        if fighter and fighter.is_late:
            fight.order.remove(fighter)
            fighter = None
        fighter = fighter or Fighter(id=character.id, flat_footed=True, surprised=entry.surprised)
        fighter.initiative, fighter.placed = entry.initiative, True
        if fighter.initiative is None:
            fighter.initiative = table.check(_initiative(character)).total
            rolled.add(fighter.id)
        fight.order = [other for other in fight.order if other is not fighter]
        ranked.append((_rank(table, fighter), fighter))
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    for _, equals in groupby(ranked, key=lambda pair: pair[0]):
        tied = [fighter for _, fighter in equals]
        for fighter in _roll_off(table, tied) if all(f.id in rolled for f in tied) else tied:
            _insert(table, fight, fighter)
    fight.place = fight.order.index(current) if current else 0
    for character, _ in cast:
        durations.start_timers(table, character)
    if current is None and fight.order:
        turns.begin_turn(table, fight)


def arrive(table: Table, character: Character) -> None:
    """An NPC who is added during a fight comes last in the round, or wherever it first acts."""
    fight = running_fight(table)
    if fight and not character.is_pc and len(fight.order) < MOST_IN_A_SCENE and join_scene(table, character):
        fight.order.append(Fighter(id=character.id, placed=False, is_late=True))
        table.say(msg("d20-joins-the-fight", name=character))


def _initiative(character: Character) -> Check:
    return Check(character, "initiative", rolls.D20, [Bonus(modifier(character, "dex"), "")], tags=["dex"])


def _rank(table: Table, fighter: Fighter) -> tuple[int, int]:
    return fighter.initiative or 0, modifier(table.by_id(fighter.id), "dex")


def _roll_off(table: Table, tied: list[Fighter], attempt: int = 1) -> list[Fighter]:
    if len(tied) == 1 or table.odds_only:
        return tied
    checks = [Check(table.by_id(f.id), "tiebreak", rolls.D20, general=False) for f in tied]
    faces = [table.check(check).total for check in checks]
    is_by_hand = any(roll.by_hand for roll in table.report.rolls[-len(tied) :])
    order = []
    for face in sorted(set(faces), reverse=True):
        still_tied = [f for f, its in zip(tied, faces, strict=True) if its == face]
        if is_by_hand and attempt >= MOST_ROLL_OFFS_BY_HAND and len(still_tied) > 1:
            table.say(msg("d20-tie-stands", names=[table.by_id(f.id) for f in still_tied]))
            order += still_tied
        else:
            order += _roll_off(table, still_tied, attempt + 1)
    return order


def _insert(table: Table, fight: Fight, fighter: Fighter) -> None:
    slower = (
        place
        for place, other in enumerate(fight.order)
        if other.initiative is not None and _rank(table, other) < _rank(table, fighter)
    )
    fight.order.insert(next(slower, len(fight.order)), fighter)
