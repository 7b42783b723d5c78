"""Reactions to an attack: the parry, the dodge and the block."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from mcp_server.kit import Character, Check, Option, Phrase, Refusal, Secret, Table, glossary, msg, public
from mcp_server.rules.initiative import checks, combat_dice, hindrances, names, sheet
from mcp_server.rules.initiative.checks import Allowance, Edge, Effort
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.combat import thinking, weapons
from mcp_server.rules.initiative.combat.weapons import Weapon
from mcp_server.rules.initiative.rulings import rulings


@dataclass(frozen=True)
class Threat:
    """All that a defender knows of an attack. Of its combat dice, that is the blue ones."""

    attacker: Character
    defender: Character
    weapon: Weapon
    blue: int
    distance: float
    situation: Sequence[str]


@dataclass(frozen=True)
class Defence:
    name: str
    allowance: Allowance
    edges: Sequence[Edge]

    def check(self, table: Table, threat: Threat, effort: Effort) -> Check:
        edges = [*self.edges, (-threat.blue, "blue"), checks.owed(threat.defender, reacting=True)]
        return checks.build(table, threat.defender, self.name, effort, edges, target=threat.attacker)

    def chance(self, table: Table, threat: Threat) -> Fraction:
        return checks.chance(table, self.check(table, threat, Effort()))


def open_to(table: Table, threat: Threat, ends: int) -> list[Defence]:
    """The defences against an attack that is complete at the IP `ends`."""
    defender, weapon, numbers = threat.defender, threat.weapon, rulings(table)
    is_able = not hindrances.is_helpless(table, defender) and "unnoticed" not in threat.situation
    if not is_able or counters.counter(table, defender) >= ends:
        return []
    penalty = numbers.dodging_penalty(weapon.kind)
    far = (int(threat.distance // weapon.range) if weapon.is_missile else 0, "distance")
    found = []
    if weapon.kind == "melee" and (own := weapons.parrying_weapon(table, defender)):
        allowance = Allowance(names.reaction("parry"), own.delay, ("yellow", "white", "orange"), is_blow=True)
        found.append(Defence("parry", allowance, ()))
    if weapon.dodgeable and "no_room" not in threat.situation and not hindrances.is_wrestling(defender):
        allowance = Allowance(names.reaction("dodge"), numbers.dodge_delay)
        found.append(Defence("dodge", allowance, [(-penalty, "missile"), far]))
    if weapon.kind != "spell" and weapons.has_shield(defender):
        allowance = Allowance(names.reaction("block"), numbers.block_delay)
        found.append(Defence("block", allowance, [(-(penalty // 2), "missile"), far]))
    return found


def standing_choice(table: Table, threat: Threat, defences: Sequence[Defence]) -> Defence | None:
    """What the defender does unasked."""
    reaction = sheet.standing_reaction(threat.defender)
    if reaction != "best":
        return next((defence for defence in defences if defence.name == reaction), None)
    if not defences or threat.defender.block(Figure).reacted:
        return None
    weighed = [(defence.chance(table, threat), defence) for defence in defences]
    chance, best = max(weighed, key=lambda pair: (pair[0], -pair[1].allowance.delay))
    return best if chance * 100 >= rulings(table).least_chance_to_react else None


def choice(table: Table, threat: Threat, defences: Sequence[Defence]) -> tuple[Defence | None, Effort]:
    if not defences or sheet.standing_reaction(threat.defender) != "ask":
        standing = standing_choice(table, threat, defences)
        if standing and standing.name == "parry" and thinking.thinks(table, threat.defender):
            check = standing.check(table, threat, Effort())
            return standing, thinking.parry_effort(table, check, threat.weapon)
        return standing, Effort()
    ask = msg("ini-defend", attacker=threat.attacker, defender=threat.defender, blue=public(threat.blue))
    options = [_option(table, threat, defence) for defence in defences]
    options.append(Option(id="none", name=msg("ini-take-the-hit-phrase"), aliases=_aliases("none")))
    # Named after the attacker, so that a reworked run of turns hands no answer to another's attack.
    name = f"defence {threat.attacker.id}"
    answer = table.ask(threat.defender, name, ask, options, details=["combat_dice"], conceals=True)
    defence = next((defence for defence in defences if defence.name == answer.choice), None)
    effort = Effort(answer.details.get("combat_dice", {}))
    if defence:
        checks.verify(table, threat.defender, effort, defence.allowance)
    elif effort.chosen:
        raise Refusal(msg("ini-no-check-no-dice"))
    return defence, effort


def _option(table: Table, threat: Threat, defence: Defence) -> Option:
    own, percent = threat.defender.own, round(float(defence.chance(table, threat)) * 100)
    return Option(
        id=defence.name,
        name=names.reaction(defence.name),
        text=msg("ini-chance-and-delay-phrase", percent=own(percent), ip=own(defence.allowance.delay)),
        aliases=_aliases(defence.name),
        inputs=combat_dice.inputs(table, defence.allowance),
    )


def _aliases(reaction: str) -> list[str]:
    return list(glossary("ini_reaction")[reaction][1:])


def react(table: Table, threat: Threat, defence: Defence, effort: Effort) -> bool:
    """Whether the defence stops the hit."""
    defender = threat.defender
    rolled = checks.roll(table, defence.check(table, threat, effort), effort, reacting=True)
    figure = defender.block(Figure)
    figure.reacted, figure.may_step = True, False
    counters.spend(table, defender, defence.allowance.paid(effort, rolled))
    if rolled.failed:
        return False
    land_feint(defender, threat.attacker, effort)
    if defence.name == "dodge" and table.scene.kind == "fight":
        # Entries of older campaigns must come out as they were stored, so there the GM sets `position`.
        figure.may_step = table.settings.begun_under >= 2
        step = msg("ini-may-step", name=defender) if figure.may_step else msg("ini-may-shift", name=defender)
        table.say(step)
    return True


def land_feint(feinter: Character, opponent: Character, effort: Effort) -> None:
    feinter.block(Figure).white += effort.count("white")
    opponent.block(Figure).feinted += effort.count("orange")


def why_none(table: Table, threat: Threat, defences: Sequence[Defence], ends: int) -> Phrase:
    """Why a hit goes undefended. An NPC's reasons would give away its standing reaction."""
    defender = threat.defender
    reaction, ip = sheet.standing_reaction(defender), counters.counter(table, defender)
    if "unnoticed" in threat.situation:
        return msg("ini-unaware", name=defender)
    if reaction != "none" and ip >= ends:
        return msg("ini-busy", name=defender, ip=public(ip), ends=public(ends))
    if reaction != "none" and not defences:
        return msg("ini-defenceless", name=defender)
    plain = msg("ini-does-not-defend", name=defender)
    if reaction in ("none", "ask"):
        return plain
    if reaction != "best":
        reason = msg("ini-reaction-not-open", name=defender, reaction=names.reaction(reaction))
    elif defender.block(Figure).reacted:
        reason = msg("ini-defended-already", name=defender)
    else:
        reason = msg("ini-poor-chance", name=defender)
    return reason if defender.is_open else Secret(reason, instead=plain)
