"""Which words of a call's `situation` bear on its move."""

from collections.abc import Iterator
from contextlib import contextmanager

from mcp_server.rules.dungeon_world.moves import perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.situations import SITUATIONS, STUN, situation_id

_OF_A_BLOW = (*perks.COVER, "scales", "impervious", STUN)


@contextmanager
def noting_idle_situations(attempt: Attempt) -> Iterator[None]:
    """A word that no rule knows is noted even if the move stops to ask; a known one, once it is through."""
    if not attempt.command.situation:
        yield
        return
    awaited, is_through = _awaited(attempt), False
    try:
        yield
        is_through = True
    finally:
        heeded = awaited | attempt.situation.asked
        for word in attempt.command.situation:
            if situation_id(word) not in heeded and (is_through or not SITUATIONS.find(word)):
                attempt.table.only_note("situation", word)


def _awaited(attempt: Attempt) -> set[object]:
    """What the move's data and the sheets could answer to, on any outcome."""
    table, move, involved = attempt.table, attempt.move, [attempt.actor, *attempt.party, *attempt.targets]
    found = [perk for each in involved for _, perk in perks.all_perks(table, each)]
    found += [perk for each in table.players() for _, perk in perks.all_perks(table, each) if perk.party]
    fitting = [p for p in [*found, *move.perks] if not p.on or {attempt.move_id, "interfered"} & set(p.on)]
    modifiers = [modifier for each in [attempt.actor, *attempt.party] for modifier in each.modifiers]
    return {
        *move.unless,
        *(["helpless"] if "aware" in move.unless else ()),
        *(tag for perk in fitting for tag in (*perk.when, *perk.unless)),
        *(situation_id(modifier.situation) for modifier in modifiers if modifier.situation),
        *(_OF_A_BLOW if any(effect.needs_foe for effect in move.effects) else ()),
    }
