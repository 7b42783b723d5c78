"""The sheet, the clock and the track as results show them, and how a scene stands for a simulation."""

from dataclasses import replace

from mcp_server.kit import Character, Fields, Phrase, Standing, Table, msg, term
from mcp_server.rules.common.fights import outcome
from mcp_server.rules.initiative import names, sheet
from mcp_server.rules.initiative.chase import runners, track
from mcp_server.rules.initiative.chase.runners import Runner
from mcp_server.rules.initiative.clock import counters, ground
from mcp_server.rules.initiative.clock.counters import Figure
from mcp_server.rules.initiative.names import VALUES
from mcp_server.rules.initiative.rulings import RULES, rulings
from mcp_server.rules.initiative.sheet import Sheet


def _given(**fields: object) -> Fields:
    return {key: value for key, value in fields.items() if value is not None}


def vitals(table: Table, character: Character) -> Fields:
    if not counters.is_on(table, character):
        return {}
    figure, runner = character.block(Figure), character.block(Runner) if character.has_block(Runner) else None
    return _given(
        counter=counters.counter(table, character)
        if counters.has_turns(table, character)
        else figure.counter,
        position=runner.leg.end if runner and runner.role else figure.position,
        white_dice=figure.white or None,
        red_dice=figure.haste_owed + figure.feinted or None,
        fatigue=(runner and runner.fatigue) or None,
    )


def position_called(character: Character) -> Phrase | None:
    """A runner is still on the way there, so the gaps beside it are other numbers."""
    return msg("ini-runs-to-phrase") if runners.role(character) else None


def character_sheet(table: Table, character: Character) -> Fields:
    own = character.block(Sheet)
    if character.rules != RULES and not (own.values or own.introduced):
        return {}
    values = {names.value(key): sheet.value(table, character, key) for key in VALUES.ids}
    habits = _given(
        reaction=names.reaction(sheet.standing_reaction(character)),
        habit=own.habit and names.action(own.habit),
    )
    armor = sheet.armor(table, character) if character.rules == RULES else None
    return _given(initiative=dict([*values.items(), *habits.items()]), armor=armor)


def scene(table: Table) -> Fields:
    acting = [*counters.queue(table), *counters.waiters(table)]
    first, in_order = counters.up(table), {character.id for character in acting}
    rest = [character for character in table.participants() if character.id not in in_order]
    acting.sort(key=lambda character: character is not first)
    shown = _given(
        time=counters.of(table).time,
        up=first.name if first else None,
        order=[_in_order(table, character) for character in (*acting, *rest)],
    )
    if not runners.are_running(table):
        return shown | _ground(table)
    ground = track.of(table)
    features = [{"at": feature.at, "kind": names.feature(feature.kind)} for feature in ground.features]
    return shown | {
        "track": _given(
            setting=ground.setting and term("ini_setting", ground.setting),
            length=ground.length,
            features=features,
        ),
        "runners": [_runner(table, character) for character in table.participants()],
    }


def _ground(table: Table) -> Fields:
    gaps = [{"between": [a.name, b.name], "metres": metres} for a, b, metres in ground.known_gaps(table)]
    return _given(cover=ground.of(table).cover or None, distances=gaps or None)


def _in_order(table: Table, character: Character) -> Fields:
    stands_by = counters.stands_by(table, character)
    return _given(
        name=character.name,
        counter=character.block(Figure).counter if stands_by else counters.counter(table, character),
        side=term("side", character.side),
        status=None if character.status == "ok" else term("status", character.status),
        position=character.block(Figure).position,
        waiting=character.id in counters.of(table).waiting or stands_by or None,
    )


def _runner(table: Table, character: Character) -> Fields:
    at = round(runners.position(table, character), 1)
    return _given(
        name=character.name,
        role=(role := runners.role(character)) and names.role(role),
        at=int(at) if at == int(at) else at,
        level=runners.level(table, character) or None,
        fatigue=character.block(Runner).fatigue or None,
        state=term("ini_state", runners.state(table, character)),
    )


def standing(table: Table) -> Standing:
    rounds = counters.of(table).time / rulings(table).round
    if not runners.are_running(table):
        return replace(outcome.standing(table), rounds=rounds)
    states = {character.name: runners.state(table, character) for character in table.participants()}
    fates = {
        name: state for name, state in states.items() if state in ("caught", "escaped", "gave_up", "out")
    }
    ends = {states[quarry.name] for quarry in runners.cast(table, "quarry")}
    if not runners.is_over(table):
        winner = None
    elif table.scene.kind == "race":
        winner = " and ".join(name for name, state in states.items() if state == "won") or "nobody"
    else:
        winner = "split" if len(ends) > 1 else "quarry" if ends == {"escaped"} else "pursuers"
    return Standing(winner, rounds, fates)
