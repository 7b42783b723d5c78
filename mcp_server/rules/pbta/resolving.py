"""Making a move: roll, pick, apply, and tell what is only prose."""

from collections.abc import Sequence

from mcp_server.kit import Joined, msg
from mcp_server.rules.common.moves import asking, hold
from mcp_server.rules.common.moves.modifiers import end_modifiers
from mcp_server.rules.common.moves.texts import quoted
from mcp_server.rules.pbta import effects
from mcp_server.rules.pbta.attempt import Attempt
from mcp_server.rules.pbta.format import HIT, TIERS, Choice, Effect
from mcp_server.rules.pbta.ranges import read_range
from mcp_server.rules.pbta.rolling import roll_move
from mcp_server.story import clocks

DONE = "done"
GM_MOVES_OFFERED = 3


def resolve(attempt: Attempt, stat: str | None) -> str:
    """Gives the outcome."""
    table, move, game = attempt.table, attempt.move, attempt.shelf.game
    band = roll_move(attempt, stat) if stat else DONE
    end_modifiers(attempt.actor, [attempt.move_id, *move.name])
    table.conclude(band)
    is_miss = bool(stat) and game.tier_of(band) == "miss"
    reached = [*filter(None, [move.done]), *(_outcomes(attempt, band) if stat else ())]
    own = [*reached, *(option for effect in reached for option in _picked(attempt, effect))]
    usual = [game.bands[band], *filter(None, [game.on_miss] if is_miss else [])] if stat else []
    told = _tell_the_rest(attempt, reached, is_miss=is_miss)
    effects.apply(attempt, [*own, *usual])
    if told or any(each.text and each.is_fiction for each in own):
        is_all_prose = all(each.is_fiction for each in own)
        table.say(msg("pbta-nothing-applied") if is_all_prose else msg("pbta-only-changes-applied"))
    if any(each.hold for each in own):
        hold.offer_hold(attempt)
    if is_miss and not move.high_is_bad:
        _offer_trouble(attempt)
    return band


def _outcomes(attempt: Attempt, band: str) -> list[Effect]:
    """What holds for any hit, for the result or else for what it counts as, and for the total."""
    assert attempt.rolled is not None
    game, outcomes, total = attempt.shelf.game, attempt.move.outcomes, attempt.rolled.total
    tier = game.tier_of(band)
    alike = [key for key in (*game.bands, *TIERS) if TIERS.get(key) == tier]
    named = [*([HIT] if tier != "miss" else []), next((k for k in (band, *alike) if k in outcomes), "")]
    ranges = {key: totals for key in outcomes if (totals := read_range(key)) and totals.has(total)}
    return [outcomes[key] for key in (*named, *sorted(ranges, key=ranges.__getitem__)) if key in outcomes]


def _picked(attempt: Attempt, effect: Effect) -> list[Choice]:
    if not effect.pick:
        return []
    options = {k: each for k, each in attempt.move.options.items() if not effect.among or k in effect.among}
    if effect.chooser == "talk":
        asking.offer(attempt, options, effect.pick)
        return []
    left = {key: each for key, each in options.items() if key not in attempt.picked}
    chooser = attempt.targets[0] if effect.chooser == "target" else attempt.actor
    picked = attempt.pick(left, effect.pick, gm=effect.chooser == "gm" or not chooser.is_pc, by=chooser)
    return [left[key] for key in picked]


def _tell_the_rest(attempt: Attempt, reached: Sequence[Effect], *, is_miss: bool) -> bool:
    """The move's text where it has none for this result, and options that are only listed."""
    table, move = attempt.table, attempt.move
    text = move.text if not reached and not (is_miss and move.outcomes) else ()
    listed = [] if move.picks or is_miss else [quoted(o.text or o.name) for o in move.options.values()]
    if text:
        table.say(quoted(text))
    if listed:
        table.say(msg("moves-options-phrase", options=Joined(listed, " | ")))
    return bool(text or listed)


def _offer_trouble(attempt: Attempt) -> None:
    assert attempt.rolled is not None
    table, moves = attempt.table, attempt.shelf.game.gm_moves
    if moves:
        # Others come up from one miss to the next.
        start = (attempt.rolled.natural * GM_MOVES_OFFERED + attempt.rolled.total) % len(moves)
        offered = (moves * 2)[start : start + min(len(moves), GM_MOVES_OFFERED)]
        table.advise(msg("moves-make-gm-move", moves=Joined(list(map(quoted, offered)), "; ")))
    else:
        table.advise(msg("pbta-make-gm-move"))
    clocks.offer_to_tick(table)
