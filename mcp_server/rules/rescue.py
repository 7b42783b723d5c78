"""Rescue dice: a player character's small store of luck, given once per level."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from pydantic import Field

from mcp_server.dice import Dice, parse
from mcp_server.kernel import (
    Aside,
    Bonus,
    Boost,
    Character,
    Check,
    Modifier,
    Name,
    Names,
    Option,
    Refusal,
    Rolled,
    Table,
    Tool,
    Vocabulary,
)
from mcp_server.kernel.commands import Action, Options
from mcp_server.kernel.odds import percent
from mcp_server.kernel.open_action import RESCUE, Roll
from mcp_server.language import tr
from mcp_server.rules.shared.roll_names import roll_tag

HOME_RULES = "d20"
ALLOWANCE = ((10, [10] * 6), (7, [8] * 5), (4, [6] * 4), (1, [4] * 3))  # From which level, which dice.

USES = Vocabulary(
    "use",
    {
        "boost": ("improve", "verbessern"),
        "hint": ("clue", "idea", "Hinweis", "Idee"),
        "gift": ("give", "schenken", "Geschenk"),
        "armor": ("armour", "AC", "Rüstung", "Rüstungsklasse"),
        "heal": ("healing", "heilen", "Heilung"),
    },
)
TIMES = Vocabulary(
    "when", {"last": ("after", "nachher", "letzter"), "next": ("before", "vorher", "nächster")}
)


class SpendRescueDice(Action):
    actor: Name = Field(description="A player character")
    use: Annotated[str, USES] = Field("boost", description="armor adds to d20 AC this round")
    count: int | None = Field(None, ge=1, le=50, description="Default 1")
    sizes: list[int] = Field([], description="Which dice, e.g. [8]; default smallest")
    roll: Name | None = Field(None, description="attack, damage, sanity…; default the failed one")
    when: Annotated[str, TIMES] = Field("last", description="Boost the roll just made, or the next")
    to: Names | None = Field(None, description="Who gets the gift")
    odds_only: bool = Field(False, description="Chances only, no roll")

    deed_fields: ClassVar[tuple[str, ...]] = ("use", "to")
    other_names: ClassVar[Mapping[str, str]] = {"target": "to"}


def in_play(table: Table) -> bool:
    switch = table.options(Options).rescue_dice
    return HOME_RULES in table.settings.rules if switch is None else switch


def renew(table: Table, character: Character) -> None:
    """Give the dice of a level that is reached for the first time; what was left lapses."""
    if character.is_player and character.level > character.rescue_level:
        character.rescue_dice = list(next(dice for level, dice in ALLOWANCE if character.level >= level))
        character.rescue_level = character.level
        # A re-run would pay for later spending out of the old dice.
        table.settle()


def _as_dice(sizes: Sequence[int]) -> Dice:
    return parse("+".join(f"{count}d{sides}" for sides, count in Counter(sizes).items()))


def _chance(sizes: Sequence[int], needed: int) -> Fraction:
    return _as_dice(sizes).distribution().chance(needed.__le__)


def _within_reach(table: Table, actor: Character, shortfall: int | None, rules: str) -> bool:
    offered = in_play(table) and (rules == HOME_RULES or table.options(Options).rescue_dice is True)
    return offered and shortfall is not None and sum(actor.rescue_dice) >= shortfall


def could_turn(table: Table, rolled: Rolled, rules: str = HOME_RULES) -> bool:
    """Whether the player will be offered rescue dice for this roll, so that a run of turns should stop."""
    actor = rolled.check.actor
    return (
        actor is not None and rolled.check.boostable and _within_reach(table, actor, rolled.shortfall, rules)
    )


def last_chance(table: Table, rolled: Rolled, stake: str, rules: str = HOME_RULES) -> None:
    """Hold the game before a failed roll kills, maims or maddens. `stake` is a sentence saying which."""
    if could_turn(table, rolled, rules):
        ask = stake + " " + tr("Ask the player: spend_rescue_dice, or choose `none` to let it happen.")
        table.ask(rolled.check.actor, "rescue", ask, [Option(id="none", aliases=["no", "accept", "nein"])])


def offers(table: Table, rolls: Sequence[Roll], rules: str | None) -> list[dict[str, Any]]:
    """For each failed roll that rescue dice could turn: the percentage with one die, with two, and so on."""
    found = []
    for roll in rolls:
        if roll.shortfall is None or not roll.boostable or roll.actor_id not in table.roster.players:
            continue
        actor = table.by_id(roll.actor_id)
        if actor.status != "dead" and _within_reach(table, actor, roll.shortfall, rules or actor.rules):
            chances: list[float] = []
            while len(chances) < len(actor.rescue_dice) and 100 not in chances:
                chances.append(
                    percent(_chance(sorted(actor.rescue_dice)[: len(chances) + 1], roll.shortfall))
                )
            found.append(
                {"actor": actor.name, "roll": roll.name, "needs": roll.shortfall, "percent": chances}
            )
    return found


# Deciding, on the game as it stands


def _route(table: Table, command: SpendRescueDice) -> Aside:
    if not in_play(table):
        raise Refusal(tr("Rescue dice are off. Switch them on with open_campaign: options.rescue_dice."))
    actor = table.character(command.actor)
    if not actor.is_player:
        raise Refusal(tr("{name} is no player character, and only those have rescue dice.", name=actor.name))
    if actor.status == "dead":
        raise Refusal(tr("{name} is dead, and past the help of rescue dice.", name=actor.name))
    receivers = _receivers(table, actor, command) if command.use == "gift" else []
    bound: dict[str, Any] = {"actor": actor.id, "sizes": _pick(actor, command, len(receivers) or 1)}
    if command.use == "gift":
        if len(bound["sizes"]) % len(receivers):
            raise Refusal(tr("`count` is the total and must split evenly. Or give to one at a time."))
        bound["to"] = [receiver.id for receiver in receivers]
    elif command.use == "boost":
        bound |= _aim(table, actor, command)
    elif command.use == "heal":
        if actor.hp >= actor.max_hp:
            raise Refusal(tr("{name} is unhurt, so the dice would be wasted.", name=actor.name))
        bound["hp_while_paused"] = actor.hp if table.open_action.question else None
    elif command.use == "armor":
        bound |= table.rule_sets[HOME_RULES].plan_rescue_armor(table, actor)
    return Aside(bound, order=RESCUE)


def _pick(actor: Character, command: SpendRescueDice, default_count: int) -> list[int]:
    owned, count = sorted(actor.rescue_dice), command.count or len(command.sizes) or default_count
    if not owned:
        raise Refusal(tr("{name} has no rescue dice left until the next level.", name=actor.name))
    sizes = command.sizes * count if len(command.sizes) == 1 else command.sizes or owned[:count]
    if len(sizes) != count or Counter(sizes) - Counter(owned):
        dice = _as_dice(owned)
        raise Refusal(tr("{name} has only {dice}. Make `count` and `sizes` fit.", name=actor.name, dice=dice))
    return sorted(sizes)


def _receivers(table: Table, actor: Character, command: SpendRescueDice) -> list[Character]:
    receivers = [other for other in table.several(command.to) if other is not actor] if command.to else []
    if not receivers or not all(other.is_player and other.status != "dead" for other in receivers):
        raise Refusal(tr("A gift needs `to`: one or more other living player characters."))
    return receivers


def _aim(table: Table, actor: Character, command: SpendRescueDice) -> dict[str, Any]:
    action = table.open_action
    tag = roll_tag(table, command.roll) if command.roll else None
    own = [roll for roll in action.rolls if roll.actor_id == actor.id and roll.boostable]
    fitting = [roll for roll in own if tag is None or tag == roll.name or tag in roll.tags]
    in_hand = action.question is not None and action.question.actor_id == actor.id
    if command.when == "next" or (in_hand and not fitting):
        return {"roll": tag, "past": [roll.key for roll in action.rolls]}
    if not fitting:
        if own:
            names = ", ".join(dict.fromkeys(roll.name for roll in own))
            raise Refusal(
                tr("{name}'s open rolls: {rolls}. Or give when=next.", name=actor.name, rolls=names)
            )
        raise Refusal(tr("{name} has no roll still open. Give when=next to boost the next.", name=actor.name))
    failed = [roll for roll in fitting if roll.failed]
    turnable = [roll for roll in failed if roll.shortfall is not None]
    if failed and not turnable:
        raise Refusal(tr("That roll failed on its natural face, which no boost changes."))
    if turnable:
        # An open question is about the latest failure; otherwise the rest follows from the first.
        chosen = turnable[-1 if action.question else 0]
        return {"key": chosen.key, "needs": chosen.shortfall}
    return {"key": next((roll for roll in fitting if roll.main), fitting[-1]).key}


# Applying, before the main action on each of its runs


def _spend(table: Table, command: SpendRescueDice) -> None:
    bound = table.bound
    actor, sizes = table.by_id(bound["actor"]), bound["sizes"]
    for sides in sizes:
        actor.rescue_dice.remove(sides)
    if command.use != "boost":
        table.conclude("done")
    if command.use == "gift":
        for turn, sides in enumerate(sizes):
            receiver = table.by_id(bound["to"][turn % len(bound["to"])])
            receiver.rescue_dice = sorted([*receiver.rescue_dice, sides])
    elif command.use == "hint":
        actor.hints_bought += 1
        table.say(
            tr("You owe {name} a decisive clue. Tell it, then record it: note, kind=hint.", name=actor.name)
        )
    elif table.odds_only and "needs" in bound:
        chance = _chance(sizes, bound["needs"])
        table.give_odds(Check(actor, "rescue", _as_dice(sizes)), {"success": chance, "failure": 1 - chance})
    else:
        faces = table.roll(actor, "rescue", _as_dice(sizes), boostable=False, main=True)
        if command.use == "boost":
            _boost(table, actor, faces)
        elif command.use == "heal":
            _heal(table, actor, faces)
        else:
            table.rule_sets[HOME_RULES].apply_rescue_armor(table, actor, faces)


def _boost(table: Table, actor: Character, faces: int) -> None:
    bound = table.bound
    boost = Boost(
        actor.id, Bonus(faces, "rescue"), bound.get("key"), bound.get("roll"), bound.get("past", ())
    )
    table.post(boost)

    def keep_for_later(later: Table) -> None:
        if boost.key is None and not boost.used:
            forward = Modifier(kind="forward", value=faces, source="rescue", move=boost.roll)
            later.by_id(actor.id).modifiers.append(forward)

    table.afterwards(keep_for_later)


def _heal(table: Table, actor: Character, faces: int) -> None:
    def mend(now: Table) -> None:
        patient = now.by_id(actor.id)
        if patient.status != "dead":
            now.rules_of(patient).heal(now, patient, faces)

    # Healing follows a blow that has landed, or the cap would swallow it, but precedes one still in the air.
    if table.bound["hp_while_paused"] == actor.hp:
        mend(table)
    else:
        table.afterwards(mend)


SPEND_RESCUE_DICE = Tool(
    "spend_rescue_dice",
    "Spend rescue dice when their player says so, even while a question is pending. A boost after a roll "
    "reworks everything that followed from it; that is possible until the next action.",
    SpendRescueDice,
    _spend,
    route=_route,
)
