"""Where fighters stand: on one line, and all in reach of each other until a call says otherwise."""

from math import copysign

from mcp_server.kit import Cast, Character, SetScene, Table, msg, public
from mcp_server.rules.common.fights import conditions as shared
from mcp_server.rules.d20.combat.fight import Fight, running_fight, standing_foes
from mcp_server.rules.d20.sheet import numbers


def is_spread(fight: Fight | None) -> bool:
    return fight is not None and bool(fight.camps or fight.positions)


def where(fight: Fight, character: Character) -> float:
    return fight.positions.get(character.id, fight.camps.get(character.side, 0))


def gap(table: Table, one: Character, other: Character) -> float:
    fight = running_fight(table)
    return round(abs(where(fight, one) - where(fight, other)), 1) if fight and is_spread(fight) else 0


def to_cover(table: Table, one: Character, other: Character) -> float:
    """The metres that one must go to reach the other."""
    apart = gap(table, one, other)
    return apart and max(0, round(apart - numbers(table).reach, 1))


def _heading(fight: Fight, mover: Character, away_from: Character) -> float:
    """Where they stand together, the party's way out is down the line."""
    return copysign(1, where(fight, mover) - where(fight, away_from) or (-1 if mover.side == "party" else 1))


def lay_out(table: Table, fight: Fight, command: SetScene, cast: Cast) -> None:
    """`position` and `track` come from the rules for chases, so a referee may be without them."""
    for character, entry in cast:
        if (position := getattr(entry, "position", None)) is not None:
            fight.positions[character.id] = position
    features = getattr(getattr(command, "track", None), "features", None) or ()
    marks = [feature.at for feature in features if feature.kind == "cover"]
    if others := [feature.kind for feature in features if feature.kind != "cover"]:
        table.only_note("track", *others)
    if marks:
        fight.cover = sorted({*fight.cover, *marks})
        table.say(msg("d20-cover-lies-at", metres=public(marks)))
        for character, _ in cast:
            if character.id in fight.positions and abs(way_to_cover(fight, character)) <= 1:
                shared.put(table, character, shared.IN_COVER)


def way_to_cover(fight: Fight, character: Character) -> float:
    """Signed. Where no cover was laid out, some is at hand."""
    return min((mark - where(fight, character) for mark in fight.cover), key=abs, default=0)


def take_word_for(table: Table, actor: Character, target: Character, metres: float) -> None:
    """A call's `distance`. The first one parts the sides, but for those who are at grips already."""
    fight, reach = running_fight(table), numbers(table).reach
    known = gap(table, actor, target)
    if fight is None or known == metres or max(known, metres) <= reach:
        return
    if is_spread(fight) or actor.side == target.side:
        moved, fixed = (target, actor) if actor.is_open else (actor, target)
        fight.positions[moved.id] = where(fight, fixed) + _heading(fight, moved, fixed) * metres
        return
    engaged = {key for each in fight.order if each.foe for key in (each.id, each.foe)} - {actor.id, target.id}
    party, others = (actor, target) if actor.is_open or not target.is_open else (target, actor)
    fight.camps[others.side] = metres
    for key in sorted(engaged & set(table.scene.participants)):
        if table.by_id(key).side == actor.side:
            fight.positions[key] = where(fight, others if actor is party else party)


def shift(table: Table, mover: Character, metres: float) -> None:
    if fight := running_fight(table):
        fight.positions[mover.id] = round(where(fight, mover) + metres, 1)
    leave_the_spot(table, mover)


def leave_the_spot(table: Table, mover: Character) -> None:
    shared.end(mover, shared.IN_COVER)
    if table.scene.has_block(shared.Ties):
        shared.stop_shielding(table, mover)


def approach(table: Table, mover: Character, goal: Character, metres: float) -> None:
    fight, apart = running_fight(table), gap(table, mover, goal)
    if fight and to_cover(table, mover, goal):
        shift(table, mover, -_heading(fight, mover, goal) * min(metres, apart - 1))
        left = gap(table, mover, goal)
        if to_cover(table, mover, goal):
            table.say(msg("d20-closes-in", name=mover, target=goal, metres=public(left)))
        else:
            table.say(msg("d20-reaches", name=mover, target=goal))


def withdraw(table: Table, mover: Character, metres: float, threat: Character | None = None) -> None:
    """From the nearest foe, unless another is named."""
    fight = running_fight(table)
    threat = threat or min(standing_foes(table, mover), key=lambda foe: gap(table, mover, foe), default=None)
    if fight and threat:
        shift(table, mover, _heading(fight, mover, threat) * metres)
        table.say(msg("d20-is-away", name=mover, target=threat, metres=public(gap(table, mover, threat))))
