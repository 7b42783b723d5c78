"""A move's roll: the dice, the stat, all that bears on it, and the result that it lands in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcp_server.kit import Bonus, Check, Dice, Handle, Joined, Refusal, Vocabulary, fold, msg, parse, term
from mcp_server.rules.common.gear.tags import traits
from mcp_server.rules.pbta.attempt import Attempt
from mcp_server.rules.pbta.format import AMOUNT, ANY, CONDITIONS, NOTHING, Perk
from mcp_server.rules.pbta.library import EVERY_ROLL
from mcp_server.rules.pbta.sheet import figure_names, perks_of, stats_of, value_of
from mcp_server.rules.pbta.tracks import Marker

ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"
SITUATIONS = Vocabulary.of("pbta_situation", "situation")
_NO_STAT = Vocabulary.of("pbta_roll")
_ALIKE = re.compile(r"(\d*)d(\d+)([-+]\d+)?")


def stats_to_choose(attempt: Attempt) -> list[str]:
    """Empty if the move leaves no choice."""
    allowed = attempt.move.roll
    if ANY in allowed:
        return list(stats_of(attempt.shelf, attempt.actor)) or [NOTHING]
    return list(allowed) if len(allowed) > 1 else []


def stat_for(attempt: Attempt) -> str | None:
    """What is added to the dice: a stat, a track, NOTHING or AMOUNT. None if there is no roll."""
    shelf, actor, given = attempt.shelf, attempt.actor, attempt.command.stat
    known = figure_names(shelf, actor)
    usual = [key if key in known.ids else known.find(key) or key for key in attempt.move.roll]
    others = [perk.stat for _, perk in _perks(attempt, usual) if perk.stat] if usual else []
    if given is None:
        if choices := stats_to_choose(attempt):
            raise Refusal(msg("pbta-give-stat", stats=actor.own([Handle(shelf.called(k)) for k in choices])))
        return max(
            [*usual, *others], key=lambda key: value_of(shelf, actor, attempt.figure(key)), default=None
        )
    given = given.rpartition("+")[2] or given
    own = next((key for key in usual if fold(key) == fold(given)), None)
    stat = own or known.find(given) or _NO_STAT.find(given) or known.resolve(given)
    if usual and ANY not in usual and stat not in (*usual, *others):
        listed = Joined([shelf.called(key) for key in usual], " | ")
        attempt.table.overrule(msg("moves-other-stat", move=attempt.term, stat=listed))
    attempt.figure(stat)
    return stat


def _perks(attempt: Attempt, stats: Sequence[str]) -> list[tuple[str, Perk]]:
    tags, shelf = {EVERY_ROLL, attempt.move_id, *stats}, attempt.shelf
    return [each for each in perks_of(attempt.table, attempt.actor) if tags & set(shelf.bears_on(each[1]))]


def roll_move(attempt: Attempt, stat: str) -> str:
    """Gives the id of the result."""
    table, actor, game = attempt.table, attempt.actor, attempt.shelf.game
    perks, (*reachable, lowest) = _perks(attempt, [stat]), game.bands
    check = Check(
        actor,
        "move",
        _dice(attempt, [perk for _, perk in perks]),
        [bonus for bonus in _bonuses(attempt, stat, perks) if bonus.value],
        [(key, game.bands[key].totals.low) for key in reachable],
        lowest,
        tags=[attempt.move_id, stat],
        target=next(iter(attempt.foes), None),
        situation=attempt.command.situation,
        label=attempt.term,
        main=True,
        general=not attempt.move.high_is_bad,
        boostable=not attempt.move.high_is_bad,
        open_goal=True,
    )
    attempt.rolled = table.check(_within_limits(attempt, check))
    for name, by in (each for _, perk in perks for each in perk.mark.items()):
        Marker(table, actor).mark(name, by)
    return attempt.rolled.outcome


def note_idle_situations(attempt: Attempt) -> None:
    awaited = {fold(m.situation) for each in attempt.party for m in each.modifiers if m.situation}
    for word in vars(attempt.command)["situation"]:
        if fold(word) not in awaited and not SITUATIONS.find(word):
            attempt.table.only_note("situation", word)


def _bonuses(attempt: Attempt, stat: str, perks: Sequence[tuple[str, Perk]]) -> Iterator[Bonus]:
    shelf, actor = attempt.shelf, attempt.actor
    known = figure_names(shelf, actor)
    if stat == AMOUNT:
        yield Bonus(attempt.command.amount or 0, term("pbta_roll", AMOUNT))
    elif stat == CONDITIONS:
        yield Bonus(len(actor.conditions), term("pbta_roll", CONDITIONS))
    elif stat in known.ids:
        yield Bonus(value_of(shelf, actor, attempt.figure(stat)), shelf.called(stat))
    elif stat != NOTHING:
        attempt.table.say(msg("pbta-stat-assumed", name=actor, stat=shelf.called(stat)))
    yield Bonus(attempt.move.modifier, attempt.term)
    for key in shelf.ties.ids if attempt.others_for(actor) else ():
        if shelf.track(key).modifier and value_of(shelf, actor, attempt.figure(key)) > 0:
            yield Bonus(shelf.track(key).modifier, shelf.called(key))
    yield from (Bonus(perk.modifier, shelf.called(source)) for source, perk in perks)
    for item in actor.gear:
        for value, name in traits(item.tags).bonuses:
            if {known.find(name), shelf.move_names.find(name)} & {stat, attempt.move_id}:
                yield Bonus(value, item.name)


def _within_limits(attempt: Attempt, check: Check) -> Check:
    """Aid and rescue dice come on top."""
    game = attempt.shelf.game
    if game.min_modifier is None and game.max_modifier is None:
        return check
    total = allowed = sum(bonus.value for bonus in attempt.table.complete(check).bonuses)
    allowed = allowed if game.max_modifier is None else min(allowed, game.max_modifier)
    allowed = allowed if game.min_modifier is None else max(allowed, game.min_modifier)
    limit = [Bonus(allowed - total, term("bonus", "limit"))] if allowed != total else []
    return replace(check, bonuses=[*check.bonuses, *limit])


def _dice(attempt: Attempt, perks: Sequence[Perk]) -> Dice:
    """With advantage one more die is thrown and the worst is dropped. A disadvantage cancels it."""
    game, told = attempt.shelf.game, set(map(SITUATIONS.find, attempt.command.situation))
    better = ADVANTAGE in told or any(perk.advantage for perk in perks)
    worse = DISADVANTAGE in told or any(perk.disadvantage for perk in perks)
    dice = parse(attempt.move.dice or game.roll)
    if better == worse:
        return dice
    if (declared := game.advantage if better else game.disadvantage) and dice == parse(game.roll):
        return parse(declared)
    if not (alike := _ALIKE.fullmatch(str(dice))):
        attempt.table.say(msg("pbta-no-advantage"))
        return dice
    count = int(alike[1] or 1)
    return parse(f"{count + 1}d{alike[2]}{'kh' if better else 'kl'}{count}{alike[3] or ''}")
