"""Which combat dice pay best, from exact chances. It sees only numbers that an NPC could know."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from mcp_server.caching import cached
from mcp_server.kit import Dice
from mcp_server.rules.initiative.checks import Effort, chance_with

FACES = range(1, 7)
MEAN_FACE = 3.5


class Roll(NamedTuple):
    """A check before any combat dice."""

    needed: int
    edge: int
    """Advantages less disadvantages."""

    def chance(self, chosen: int, eased: int = 0) -> float:
        edge = self.edge + eased
        return chance_with(self.needed, chosen + max(0, -edge), max(0, edge))

    def mean_face(self, chosen: int, eased: int) -> float:
        """Of one chosen die when the check succeeds, which favours low faces."""
        shares = [self._replace(needed=self.needed - face).chance(chosen - 1, eased) for face in FACES]
        return sum(face * share for face, share in zip(FACES, shares, strict=True)) / sum(shares)


class Guard(NamedTuple):
    """The defence that the foe is expected to make."""

    roll: Roll
    delay: int
    ready_in: int
    """IP until the foe is free. An attack that is over by then meets no defence."""
    least_chance: float


class Stakes(NamedTuple):
    feint: float
    """The damage that a held white die is worth."""
    their_blow: float
    """The foe's mean damage."""
    hit_points: int
    """What anyone is taken to have."""
    most_dice: int
    least_gain: float
    least_chance: float

    def telling(self, damage: float) -> float:
        """Half of a fight's last blow is surplus on average, so twice the damage is not twice as good."""
        return damage / (1 + damage / (2 * self.hit_points))

    def affordable(self, roll: Roll, eased: int = 0) -> int:
        """The most dice that leave the check likely enough."""
        too_many = (
            dice for dice in range(self.most_dice) if roll.chance(dice + 1, eased) < self.least_chance
        )
        return next(too_many, self.most_dice)


class Blow(NamedTuple):
    roll: Roll
    damage: Dice
    armor: int
    delay: int
    shortest: int
    colours: tuple[str, ...]
    held: int
    guard: Guard | None


def _picks(colours: tuple[str, ...], most: int) -> Iterator[dict[str, int]]:
    for counts in product(range(most + 1), repeat=len(colours)):
        if sum(counts) <= most:
            yield {colour: count for colour, count in zip(colours, counts, strict=True) if count}


@cached()
def _through_armor(damage: Dice, shift: float) -> float:
    weights = damage.distribution().weights
    return sum(max(0, total + shift) * weight for total, weight in weights.items()) / sum(weights.values())


def _setback(roll: Roll, dice: int) -> float:
    """The share of blows that so many red dice turn into misses."""
    return roll.chance(0) - roll.chance(dice)


@cached()
def _pace(undefended: Blow, stakes: Stakes) -> float:
    """The damage that an IP is worth."""
    return _damage_per_ip(undefended, stakes, best_attack(undefended, stakes))


def _damage_per_ip(blow: Blow, stakes: Stakes, effort: Effort) -> float:
    chosen, eased = sum(effort.chosen.values()), effort.feint.get("advantage", 0)
    lands, quick = blow.roll.chance(chosen, eased), blow.delay - effort.count("yellow")
    black = effort.feint.get("black", 0) * MEAN_FACE
    if own := effort.chosen.get("black"):
        black += own * blow.roll.mean_face(chosen, eased)
    plain = stakes.telling(_through_armor(blow.damage, -blow.armor))
    gain = stakes.telling(_through_armor(blow.damage, round(black, 1) - blow.armor))
    guard = blow.guard
    if guard and guard.ready_in < quick:
        stopped = guard.roll.chance(0, -effort.count("blue"))
        if stopped >= guard.least_chance:
            # A blow that lands draws the defence, and that costs the foe time in which to strike.
            lost = guard.delay * _pace(blow._replace(guard=None, held=0), stakes)
            thrown_off = _setback(blow.roll, effort.count("orange")) * stakes.their_blow
            gain = gain * (1 - stopped) + lost + effort.count("white") * stakes.feint + thrown_off
    debt = _setback(blow.roll, effort.chosen.get("yellow", 0)) * plain
    return (lands * gain - (1 - lands) * debt) / (lands * quick + (1 - lands) * blow.delay)


def _efforts(blow: Blow, stakes: Stakes) -> Iterator[Effort]:
    paying = tuple(colour for colour in blow.colours if blow.guard or colour in ("black", "yellow"))
    uses = [colour for colour in ("advantage", *paying) if colour not in ("white", "orange")]
    for feint in [{colour: blow.held} for colour in uses] if blow.held else [{}]:
        for chosen in _picks(paying, stakes.affordable(blow.roll, feint.get("advantage", 0))):
            effort = Effort(chosen, feint)
            eases_a_feint = "advantage" in feint and chosen.keys() & {"white", "orange"}
            if blow.delay - effort.count("yellow") >= blow.shortest and not eases_a_feint:
                yield effort


@cached()
def best_attack(blow: Blow, stakes: Stakes) -> Effort:
    def promise(effort: Effort) -> float:
        risk = 1 + stakes.least_gain if effort.chosen else 1
        return round(_damage_per_ip(blow, stakes, effort) / risk, 9)

    return max(_efforts(blow, stakes), key=promise)


@cached()
def best_parry(roll: Roll, their_attack: Roll, stakes: Stakes) -> Effort:
    """A feint pays where the blow matters little or the parry is sure. Black dice are feared, not known."""
    feared = stakes.their_blow + MEAN_FACE

    def promise(chosen: dict[str, int]) -> float:
        thrown_off = _setback(their_attack, chosen.get("orange", 0)) * stakes.their_blow
        gain = feared + chosen.get("white", 0) * stakes.feint + thrown_off
        return round(roll.chance(sum(chosen.values())) * gain / (1 + stakes.least_gain * bool(chosen)), 9)

    return Effort(max(_picks(("white", "orange"), stakes.affordable(roll)), key=promise))
