"""Skill checks, saves and ability checks: alone, as a group, opposed, or to treat someone."""

from dataclasses import replace

from mcp_server.kit import Bonus, Character, Check, Refusal, Table, msg, public, term
from mcp_server.rules.d20 import everyday, rolls
from mcp_server.rules.d20.arguments import RollD20
from mcp_server.rules.d20.catalogue import SKILLS, kind_of_check
from mcp_server.rules.d20.check_names import identify
from mcp_server.rules.d20.combat import closing, ground, turns
from mcp_server.rules.d20.combat.fight import fight_of
from mcp_server.rules.d20.combat.things import has_no_sheet
from mcp_server.rules.d20.health import body, treating
from mcp_server.rules.d20.sheet import introduce, numbers

COSTS = {"free": turns.FREE, "move": turns.MOVE, "standard": turns.STANDARD}
MOVING = ("move_silently", "hide", "tumble")
DELIBERATE = ("str", "dex", "cha", "bluff", "diplomacy", "intimidate", "handle_animal", "perform")
"""Checks that cost no action, but that nobody makes in passing as they do Spot or Knowledge."""
_OPPOSITES = {"hide": "spot", "move_silently": "listen", "bluff": "sense_motive"}
USUAL_DEFENCE = (
    _OPPOSITES
    | {theirs: mine for mine, theirs in _OPPOSITES.items()}
    | {"disguise": "spot", "sleight_of_hand": "spot", "intimidate": "will", "escape_artist": "use_rope"}
)


def _check(table: Table, character: Character, kind: str, which: str, hand: str | None = None) -> Check:
    if kind == "save":
        return replace(rolls.save(table, character, which, 0), bands=())
    return rolls.skill(character, which, hand) if kind == "skill" else rolls.ability(character, which, hand)


def roll_check(table: Table, command: RollD20, actors: list[Character]) -> None:
    if not command.name:
        raise Refusal(msg("d20-name-the-check"))
    kind, which = identify(actors, command.roll, command.name, table)
    command = _against_a_bystander(table, command)
    table.name_deed(rolls.name_of(kind, which), actor=actors, target=command.target)
    is_treatment = kind == "skill" and which in treating.TREATMENTS and not command.against
    is_opposed = not is_treatment and not command.dc and (kind != "save" or bool(command.against))
    if is_opposed and command.target:
        target: Character | None = _best_opponent(table, command, which, actors)
    else:
        target = _target(table, command, needed=is_treatment)
    if is_treatment:
        named, target = target, treating.patient(table, which, target)
        if named and not target and not command.dc:
            table.say(msg("d20-nothing-rolled"))
            table.conclude("done")
            return
    defence = None if is_treatment else _defence(table, command, kind, which, actors, target)
    plans = (
        []
        if kind == "save"
        else [plan(table, a, kind, which, target, command.hand, len(actors)) for a in actors]
    )

    metres = _metres_crept(table, command, which, actors)
    if metres > body.stride(table, actors[0], None):
        plans = [turns.plan(table, actors[0], closing.at_full_tilt(table, actors[0])[0])]

    introduce(table, *actors)
    acts = all(turns.take(table, planned) for planned in plans)
    if acts and target and is_treatment and target.status == "dead":
        table.say(msg("d20-action-lost", name=actors[0]))
        acts = False
    if not acts:
        table.conclude("failure")
        return
    bonus = Bonus(table.take_bonus(), term("bonus", "bonus"))
    checks = [_check(table, actor, kind, which, command.hand) for actor in actors]
    checks = [replace(check, bonuses=[*check.bonuses, bonus], target=target, main=True) for check in checks]
    if defence:
        passed = rolls.contest(table, checks, defence)
    else:
        dc = command.dc or (numbers(table).first_aid_dc if is_treatment else numbers(table).default_dc)
        passed = [not table.check(rolls.against_dc(check, dc)).failed for check in checks]
    if is_treatment and target and any(passed):
        treating.treat(table, which, target)
    if metres:
        _creep(table, plans[0], target, metres)
    for planned in plans:
        turns.exert(table, planned)
    if len(actors) == 1 and _is_a_deed(table, command, kind, which):
        turns.count_as_the_turn(table, actors[0])
    rolls.conclude(table, actors, [any(passed)] * len(actors) if is_treatment else passed)


def _is_a_deed(table: Table, command: RollD20, kind: str, which: str) -> bool:
    is_deliberate = which in DELIBERATE or (kind == "skill" and which not in SKILLS)
    return is_deliberate and not command.by_player and everyday.is_read(table)


def _metres_crept(table: Table, command: RollD20, which: str, actors: list[Character]) -> float:
    """In a fight, sneaking or tumbling is the move itself."""
    moves = which in MOVING and len(actors) == 1 and fight_of(table, actors[0]) and everyday.is_read(table)
    return (command.distance or 0) if moves else 0


def _creep(table: Table, planned: turns.Plan, goal: Character | None, metres: float) -> None:
    actor = planned.actor
    metres = min(metres, body.stride(table, actor, None, planned.cost.moves))
    if goal and ground.to_cover(table, actor, goal):
        ground.approach(table, actor, goal, metres)
    else:
        table.say(msg("d20-covers", name=actor, metres=public(metres)))


def _against_a_bystander(table: Table, command: RollD20) -> RollD20:
    """Someone without a sheet opposes with a DC."""
    given = vars(command)
    if (
        not given["against"]
        or command.by_player
        or (given["target"] and not has_no_sheet(table, given["target"]))
    ):
        return command
    table.claim(*(field for field in ("against", "target", "dc", "hand") if given[field]))
    dc = command.dc or numbers(table).bystander_dc
    table.say(msg("d20-opposed-by-a-bystander", dc=public(dc), against=public(given["against"])))
    return command.model_copy(update={"against": None, "target": None, "dc": dc})


def _target(table: Table, command: RollD20, *, needed: bool) -> Character | None:
    """Beside a DC, the target may be a door or a book."""
    if command.target and (command.against or needed):
        return table.character(command.target)
    return everyday.someone(table, command.target)


def _opposing_check(command: RollD20, which: str, cast: list[Character]) -> tuple[str, str]:
    if not (command.against or kind_of_check(which) or which in SKILLS):
        return "skill", which
    return identify(cast, "skill", command.against or USUAL_DEFENCE.get(which, which))


def _best_opponent(table: Table, command: RollD20, which: str, actors: list[Character]) -> Character:
    """Of several targets, the one who is best at opposing rolls for all."""
    named = table.several(command.target or "") or [table.character(command.target or "")]
    able = [other for other in named if other.is_standing and other not in actors] or named[:1]
    theirs = _opposing_check(command, which, [*actors, *able])
    return max(able, key=lambda other: table.complete(_check(table, other, *theirs)).result(0, 0).total)


def _defence(
    table: Table, command: RollD20, kind: str, which: str, actors: list[Character], target: Character | None
) -> Check | None:
    if command.against and (target is None or command.dc):
        raise Refusal(msg("d20-opposed-takes-no-dc"))
    if target is None or command.dc or (kind == "save" and not command.against):
        return None
    if target in actors:
        raise Refusal(msg("d20-own-target", name=target))
    if not target.is_standing:
        raise Refusal(msg("d20-cannot-oppose", name=target))
    theirs = _opposing_check(command, which, [*actors, target])
    introduce(table, target)
    return _check(table, target, *theirs)


def plan(
    table: Table,
    actor: Character,
    kind: str,
    which: str,
    target: Character | None = None,
    hand: str | None = None,
    group: int = 1,
) -> turns.Plan:
    cost = COSTS[SKILLS[which].action] if kind == "skill" and which in SKILLS else turns.FREE
    hands = rolls.hands_for(actor, which, hand)
    if len(hands) == 1 or not any(body.is_usable(actor, each) for each in hands):
        body.require_hands(table, actor, hands)
    if group > 1:
        # The GM calls for a group's check, so it takes nobody's turn.
        if cost != turns.FREE and (objection := turns.hindrance(table, actor)):
            table.overrule(objection)
        cost = turns.FREE
    return turns.plan(table, actor, cost, joins=target is not None and fight_of(table, target) is not None)
