"""Sanity checks, losses, and the three kinds of insanity."""

from dataclasses import replace

from mcp_server.kit import Bonus, Character, Dice, Refusal, Rolled, Table, fold, msg, term
from mcp_server.rules.common import rescue
from mcp_server.rules.d20 import everyday, rolls
from mcp_server.rules.d20.arguments import RollD20, read_loss
from mcp_server.rules.d20.health import conditions, durations
from mcp_server.rules.d20.health.conditions import (
    INDEFINITE_INSANITY,
    PERMANENT_INSANITY,
    SLIPPING,
    TEMPORARY_INSANITY,
)
from mcp_server.rules.d20.health.hit_points import hold_for_rescue
from mcp_server.rules.d20.sheet import from_the_sheet, is_monster, max_sanity, sanity, score, sheet_of
from mcp_server.story.calendar import DAY, HOUR

INCURABLE_AT = -10
MONTH = 30 * DAY
LONGEST_SHORT_SPELL = 7  # On a d10; above it, temporary insanity lasts hours.


def check_sanity(table: Table, command: RollD20, witnesses: list[Character]) -> None:
    written, of_the_mythos = command.loss, "mythos" in fold(command.name or "-")
    if not of_the_mythos and fold(command.name or "") not in ("sanity", "san", "stabilitat"):
        table.only_note("name")
    # Beside a loss, the target may be any sight at all.
    is_named_in_full = command.target and table.roster.vocabulary.find(command.target)
    is_known = is_named_in_full or (everyday.is_read(table) and everyday.someone(table, command.target))
    if command.target and (is_known or not written):
        horror = table.character(command.target)
        written, of_the_mythos = written or sheet_of(horror).loss, of_the_mythos or is_monster(horror)
    if not written:
        raise Refusal(msg("d20-sanity-needs-loss"))
    lose(table, witnesses, written, mythos=of_the_mythos)


def lose(table: Table, witnesses: list[Character], written: str, *, mythos: bool) -> None:
    """After a check for a loss like "1/1d6", and without one for a single amount."""
    if "/" not in written:
        for witness in witnesses:
            pay(table, witness, read_loss(written)[0], mythos=mythos)
            table.checkpoint()
        table.conclude("done")
        return
    losses, bonuses = read_loss(written), [Bonus(table.take_bonus(), term("bonus", "bonus"))]
    checks = [rolls.percentile(witness, "sanity", sanity(witness)) for witness in witnesses]
    rolled = [table.check(replace(check, bonuses=bonuses, main=True)) for check in checks]
    if table.odds_only and table.report.odds:
        return
    for witness, roll in zip(witnesses, rolled, strict=True):
        _suffer(table, witness, roll, losses, mythos)
        table.checkpoint()
    rolls.conclude(table, witnesses, [not roll.failed for roll in rolled])


def pay(table: Table, character: Character, cost: Dice, *, mythos: bool = False) -> None:
    """A loss that no check averts."""
    _suffer(table, character, None, (cost, cost), mythos)


def _suffer(
    table: Table, witness: Character, rolled: Rolled | None, losses: tuple[Dice, Dice], mythos: bool
) -> None:
    sheet, before, now = sheet_of(witness), sanity(witness), table.scene.clock
    loss = max(0, table.roll(witness, "sanity_loss", losses[not rolled or rolled.failed], is_loss=True))
    recent = [(second, points) for second, points in sheet.recent_losses if now - second < HOUR]
    earlier = sum(points for _, points in recent)

    def madness(points: int) -> str | None:
        if points > 0 and before - points <= 0:
            return SLIPPING if before > 0 else None
        a_fifth = points > 0 and 5 * (earlier + points) >= before + earlier
        return INDEFINITE_INSANITY if a_fifth and not witness.condition(INDEFINITE_INSANITY) else None

    lasting = madness(loss)
    stake = msg("d20-about-to-go-insane", name=witness)
    if rolled and lasting and lasting != madness(losses[0].minimum):
        hold_for_rescue(table, rolled, stake)
    set_sanity(witness, before - loss)
    sheet.recent_losses = [*recent, (now, loss)] if loss else recent

    temporary = False
    shock = max(1, score(witness, "wis") // 2)
    if loss >= shock and sanity(witness) > 0:
        second = table.check(rolls.percentile(witness, "sanity", sanity(witness), msg("d20-shock-phrase")))
        if temporary := second.failed:
            # Out of reach itself, the second check is still avoided by passing the first.
            avoidable = losses[0].minimum < shock and not lasting and not rescue.could_turn(table, second)
            hold_for_rescue(table, rolled if rolled and avoidable else second, stake)
            _go_temporarily_insane(table, witness)
    if lasting == INDEFINITE_INSANITY:
        table.say(from_the_sheet(witness, msg("d20-a-fifth-is-lost", name=witness)))
        months = table.roll(witness, "duration", "1d6", is_loss=True, label=msg("d20-in-months-phrase"))
        durations.afflict_until(table, witness, INDEFINITE_INSANITY, max(1, months) * MONTH)
    if witness.condition(SLIPPING) and lasting:
        table.say(from_the_sheet(witness, msg("d20-slips", name=witness)))
    if temporary or lasting:
        table.advise(msg("d20-tell-the-madness", name=witness))
        if mythos:
            set_mythos(witness, sheet.mythos + (1 if sheet.maddened_by_mythos else 2))
            sheet.maddened_by_mythos = True


def _go_temporarily_insane(table: Table, witness: Character) -> None:
    if table.roll(witness, "insanity", "1d10", is_loss=True) <= LONGEST_SHORT_SPELL:
        rounds = table.roll(witness, "duration", "1d10+4", is_loss=True, label=msg("d20-in-rounds-phrase"))
        durations.afflict_for(table, witness, TEMPORARY_INSANITY, max(1, rounds))
    else:
        hours = table.roll(witness, "duration", "1d10×10", is_loss=True, label=msg("d20-in-hours-phrase"))
        durations.afflict_until(table, witness, TEMPORARY_INSANITY, max(1, hours) * HOUR)


def set_sanity(character: Character, points: int) -> None:
    before = sanity(character)
    points = sheet_of(character).sanity = max(INCURABLE_AT, min(points, max_sanity(character)))
    if points == INCURABLE_AT:
        character.end_condition(SLIPPING)
        conditions.afflict(character, PERMANENT_INSANITY)
    elif points > 0:
        character.end_condition(SLIPPING)
    elif points < before:
        conditions.afflict(character, SLIPPING)
    if points > INCURABLE_AT:
        character.end_condition(PERMANENT_INSANITY)


def set_mythos(character: Character, ranks: int) -> None:
    current = sanity(character)
    sheet_of(character).sanity, sheet_of(character).mythos = current, min(ranks, 99)
    set_sanity(character, current)


def slip(character: Character, rounds: int) -> None:
    if character.condition(SLIPPING) and character.status != "dead":
        set_sanity(character, sanity(character) - rounds)


def steady(character: Character) -> None:
    """Psychoanalysis ends a fit, and halts the slide at the price of a madness with no set end."""
    character.end_condition(TEMPORARY_INSANITY)
    if character.condition(SLIPPING):
        character.end_condition(SLIPPING)
        conditions.afflict(character, INDEFINITE_INSANITY).ends_at = None
