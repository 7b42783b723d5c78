"""How dangerous a fight is for the party, estimated without playing it."""

from collections.abc import Sequence
from contextlib import suppress

from mcp_server.dice import NotationError
from mcp_server.kernel import Character, Refusal, Table
from mcp_server.rules.common.fights import fitness
from mcp_server.rules.common.fights.numbers import numbers
from mcp_server.words import msg, term

MOST_COMPARED = 4
"""Of a larger side, so many stand for all."""
NEVER = 1000.0


def _sample(side: Sequence[Character]) -> Sequence[Character]:
    if len(side) <= MOST_COMPARED:
        return side
    by_size = sorted(side, key=lambda character: character.hp)
    return [by_size[(2 * at + 1) * len(side) // (2 * MOST_COMPARED)] for at in range(MOST_COMPARED)]


def _rounds_to_fell(table: Table, attackers: Sequence[Character], targets: Sequence[Character]) -> float:
    """If all attackers go for one target after another."""
    pressure, some = table.scene_rules.scenes.pressure, _sample(attackers)
    rounds = []
    for target in _sample(targets):
        rate = 0.0
        for hits, damage in (pressure(table, attacker, target) for attacker in some):
            # The last hit wastes half of its damage.
            rate += hits / max(1, target.hp / damage + 0.5) if damage > 0 else 0
        rounds.append(min(NEVER, len(some) / (rate * len(attackers))) if rate else NEVER)
    return sum(rounds) * len(targets) / len(rounds)


def odds_against(table: Table, party: Sequence[Character], foes: Sequence[Character]) -> float:
    """1 for an even fight. A side weakens as its members fall, and a lone fighter never does."""

    def lasting(side: Sequence[Character]) -> float:
        return (len(side) + 1) / (2 * len(side))

    for_foes = _rounds_to_fell(table, party, foes) * lasting(foes)
    return for_foes / (_rounds_to_fell(table, foes, party) * lasting(party))


def verdict(table: Table) -> str | None:
    """None unless player characters face someone."""
    fighting = [
        c
        for c in table.participants()
        if fitness.is_in_the_fight(c) and not fitness.is_noncombatant(table, c)
    ]
    sides = {character.side for character in fighting if character.is_pc}
    party, foes = ([c for c in fighting if (c.side in sides) == is_ours] for is_ours in (True, False))
    if not (party and foes):
        return None
    odds, limits = odds_against(table, party, foes), numbers(table).danger
    return next((key for key, limit in limits.model_dump().items() if odds < limit), "deadly")


def tell_the_gm(table: Table) -> None:
    # Dice too many to weigh are no reason to refuse the fight.
    with suppress(NotationError, Refusal):
        if found := verdict(table):
            table.advise(msg("fight-danger", verdict=term("danger", found)))
