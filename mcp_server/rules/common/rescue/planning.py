"""What a call of `spend_rescue_dice` comes to, decided on the game as it stands. It may refuse."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from mcp_server.kernel import Character, Name, Names, Refusal, Table, Vocabulary
from mcp_server.kernel.arguments import Action
from mcp_server.kernel.open_action import Mark, Roll
from mcp_server.kernel.protocols import ArmorPlan, RescueArmor
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.rescue.stock import SOURCE, as_dice, in_play
from mcp_server.rules.common.roll_names import roll_kinds, roll_tag
from mcp_server.words import Fields, Handle, msg, public, term

MOST_HELD = 50
BEST_OUTCOMES = ("hit", "full")

USES = Vocabulary.of("rescue_use", "use")
TIMES = Vocabulary.of("rescue_time", "when")


class SpendRescueDice(Action):
    actor: Name = Field(description="A player character")
    use: Annotated[str, USES] = Field("boost", description="armor adds to d20 AC this round")
    count: int | None = Field(None, ge=1, le=MOST_HELD, description="Default 1")
    sizes: list[int] = Field([], description="Which dice, e.g. [8]; default smallest")
    roll: Name | None = Field(None, description="attack, damage, sanity…; default the failed one")
    when: Annotated[str, TIMES] = Field("last", description="Boost the roll just made, or the next")
    to: Names | None = Field(None, description="Who gets the gift")
    odds_only: bool = Field(False, description="Chances only, no roll")

    when_to_call: ClassVar[str] = "A player spends rescue dice."
    common: ClassVar[Mapping[str, str]] = {"count": "How many", "use": "Default boost", "to": "For a gift"}
    examples: ClassVar[Mapping[str, Fields]] = {"Ann spends three rescue dice.": {"actor": "Ann", "count": 3}}
    deed_fields: ClassVar[tuple[str, ...]] = ("use", "to")
    other_names: ClassVar[Mapping[str, str]] = {"target": "to"}

    @staticmethod
    def may_mean(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
        """A die on damage that another has just rolled heals it."""
        if words.keys() >= {"actor", "roll"} and roll_tag(table, words["roll"]) == "damage":
            spender = table.character(words["actor"])
            dealers = {roll.actor_id for roll in table.open_action.rolls if roll.name == "damage"}
            if dealers and spender.id not in dealers and USES.find(words.get("use", "boost")) == "boost":
                yield {"use": "heal", "roll": None}


class Plan(Mark):
    """Whose dice are spent, and which. A hint needs no more."""

    actor: str
    sizes: list[int]
    pays_last: bool = False
    """The open action may hand out new dice, so these are taken after it."""


class Gift(Plan):
    to: list[str]


class LateBoost(Plan):
    key: str
    """Of a roll in the open action."""
    needs: int | None = None
    secret: bool = False
    """Whether `needs` is. Only for odds, which are never stored."""
    was_full: bool = False
    """Any roll may be raised, but the player may have meant another."""


class EarlyBoost(Plan):
    """For the next roll that fits."""

    roll: str | None = None
    past: list[str]


class FutileBoost(Plan):
    futile: bool


class Healing(Plan):
    hp_while_paused: int | None


class Armor(ArmorPlan, Plan):
    pass


PLANS: tuple[type[Plan], ...] = (Gift, LateBoost, EarlyBoost, FutileBoost, Healing, Armor, Plan)


def plan(table: Table, command: SpendRescueDice) -> Plan:
    actor = _spender(table, command)
    if command.use == "gift":
        return _gift(table, actor, command)
    sizes = _pick(actor, command)
    if command.use == "boost":
        return _boost(table, actor, sizes, command)
    if command.use == "heal":
        if actor.hp >= actor.max_hp:
            raise Refusal(msg("rescue-unhurt", name=actor))
        paused_at = actor.hp if table.open_action.question else None
        return Healing(actor=actor.id, sizes=sizes, hp_while_paused=paused_at)
    if command.use == "armor":
        return Armor(actor=actor.id, sizes=sizes, **dict(armor_rules(table).plan(table, actor)))
    return Plan(actor=actor.id, sizes=sizes)


def armor_rules(table: Table) -> RescueArmor:
    for rules in table.rules_in_use():
        if rules.rescue_dice and rules.rescue_dice.armor:
            return rules.rescue_dice.armor
    raise Refusal(msg("rescue-no-armor"))


def _spender(table: Table, command: SpendRescueDice) -> Character:
    if not in_play(table):
        raise Refusal(msg("rescue-off"))
    actor = table.character(command.actor)
    if not actor.is_pc:
        raise Refusal(msg("rescue-not-a-pc", name=actor))
    still_open = command.use == "armor" or (command.use == "boost" and _death_is_open(table, actor))
    if actor.status == "dead" and not still_open:
        raise Refusal(msg("rescue-dead", name=actor))
    if command.to and command.use != "gift" and table.several(command.to) != [actor]:
        raise Refusal(msg("rescue-owner-only"))
    return actor


def _death_is_open(table: Table, character: Character) -> bool:
    """Whether it followed from a roll that more dice could turn, and the player has not let it happen."""
    action = table.open_action
    declined = any(f"/{character.id}/?{SOURCE}/" in key for key in action.answers)
    return not declined and any(roll.actor_id == character.id and roll.shortfall for roll in action.rolls)


def _pick(actor: Character, command: SpendRescueDice, default_count: int = 1) -> list[int]:
    owned, count = sorted(actor.rescue_dice), command.count or len(command.sizes) or default_count
    if not owned:
        raise Refusal(msg("rescue-none-left", name=actor))
    sizes = command.sizes * count if len(command.sizes) == 1 else command.sizes or owned[:count]
    if len(sizes) != count or Counter(sizes) - Counter(owned):
        raise Refusal(msg("rescue-too-few", name=actor, dice=public(as_dice(owned))))
    return sorted(sizes)


def can_receive(table: Table, character: Character) -> bool:
    return character.is_pc and (character.status != "dead" or _death_is_open(table, character))


def _gift(table: Table, actor: Character, command: SpendRescueDice) -> Gift:
    receivers = [other for other in table.several(command.to) if other is not actor] if command.to else []
    if not receivers or not all(can_receive(table, other) for other in receivers):
        raise Refusal(msg("rescue-gift-to-whom"))
    sizes = _pick(actor, command, len(receivers))
    share, left_over = divmod(len(sizes), len(receivers))
    if left_over:
        raise Refusal(msg("rescue-gift-uneven"))
    if any(len(receiver.rescue_dice) + share > MOST_HELD for receiver in receivers):
        raise Refusal(msg("rescue-too-many", limit=public(MOST_HELD)))
    return Gift(actor=actor.id, sizes=sizes, to=[receiver.id for receiver in receivers])


def _boost(table: Table, actor: Character, sizes: list[int], command: SpendRescueDice) -> Plan:
    action = table.open_action
    tag = roll_tag(table, command.roll) if command.roll else None
    own = [roll for roll in action.rolls if roll.actor_id == actor.id and roll.boostable]
    fitting = [r for r in own if r.name == tag] or [r for r in own if tag is None or tag in r.tags]
    failed = [roll for roll in fitting if roll.failed]
    question = action.question if action.question and action.question.actor_id == actor.id else None
    in_hand = question.name if question and question.dice and question.name in roll_kinds(table).ids else None
    past = [roll.key for roll in action.rolls]
    coming = EarlyBoost(actor=actor.id, sizes=sizes, roll=tag or in_hand, past=past)
    if command.when == "next":
        return coming
    if turnable := [roll for roll in failed if roll.shortfall is not None]:
        reachable = [roll for roll in turnable if (roll.shortfall or 0) <= sum(actor.rescue_dice)]
        chosen = _failure_in_question(reachable or turnable, asked=bool(question and not question.dice))
        boost = LateBoost(actor=actor.id, sizes=sizes, key=chosen.key, needs=chosen.shortfall)
        if command.odds_only:
            boost.secret = chosen.hides_its_shortfall
        return boost
    if question and (not fitting or tag == in_hand or (tag is None and in_hand)):
        return coming
    if failed:
        return FutileBoost(actor=actor.id, sizes=sizes, futile=True)
    if not own:
        raise Refusal(msg("rescue-no-open-roll", name=actor))
    if not fitting:
        names = [Handle(term("roll", name)) for name in dict.fromkeys(roll.name for roll in own)]
        raise Refusal(msg("rescue-open-rolls", name=actor, rolls=names))
    main = next((roll for roll in reversed(fitting) if roll.main), fitting[-1])
    damage = [roll for roll in fitting if roll.name == "damage" and main.outcome in BEST_OUTCOMES]
    boost = LateBoost(actor=actor.id, sizes=sizes, key=(damage[-1] if damage else main).key)
    if main.outcome in ("full", "success") and not (damage or tag) and options.is_on(table, "common_sense"):
        boost.was_full = True  # A field that is set is stored, and release 1.0 stored none.
    return boost


def _failure_in_question(failures: list[Roll], *, asked: bool) -> Roll:
    """An open question is about the latest. Otherwise the rest follows from the first kind of roll."""
    return failures[-1] if asked else [roll for roll in failures if roll.name == failures[0].name][-1]
