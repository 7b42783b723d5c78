"""The conditions and modifiers that `update_character` adds and ends."""

from collections.abc import Collection
from contextlib import suppress
from itertools import chain
from operator import attrgetter

from mcp_server.kernel import (
    Character,
    Condition,
    Modifier,
    Refusal,
    Table,
    Vocabulary,
    countdown,
    fold,
)
from mcp_server.kernel.commands import ConditionEntry, ModifierEntry, UpdateCharacter
from mcp_server.kernel.conditions import impose, known_condition
from mcp_server.kernel.names import matches_among
from mcp_server.rules.common.fights import conditions as fight_conditions
from mcp_server.rules.common.roll_names import roll_tag
from mcp_server.rules.common.sheets import declared_conditions
from mcp_server.words import glossary, msg, public

LARGEST_MODIFIER = 4
_labels = attrgetter("until", "source", "situation", "weapon")


def bears(table: Table, character: Character, name: str) -> bool:
    if character.condition(name):
        return True
    known = _known_condition(table, character, name)
    return bool(known and character.condition(known.name))


def _known_condition(table: Table, character: Character, name: str) -> Condition | None:
    return known_condition(declared_conditions(table, character), name)


def add_condition(table: Table, character: Character, entry: ConditionEntry) -> None:
    name, partner = fight_conditions.split_partner(table, entry.name)
    condition = impose(character, _known_condition(table, character, name) or Condition(name=name))
    fight_conditions.given_by_narrator(table, character, condition, partner)
    if entry.rounds:
        countdown.start(
            table.scene, character, condition, entry.rounds, table.rules_of(character).round_seconds
        )


def end_effect(table: Table, character: Character, name: str) -> None:
    if any(
        rules.edits.end_effect(table, character, name) for rules in table.rules_in_use(first=character.rules)
    ):
        return
    # An older save may hold a known condition under the name that the narrator gave it.
    known = None if character.condition(name) else _known_condition(table, character, name)
    if known and (spelt_otherwise := fight_conditions.find(character, known.name)):
        known = spelt_otherwise
    endings = effect_names(character)
    meant = matches_among(known.name if known else name, endings)
    if not (known or meant) and len(shown := _shown_as(character, name)) == 1:
        character.modifiers.remove(shown[0])
        return
    # Rules with turns end some conditions by themselves, which a program may end once more.
    if known and not meant and table.rules_of(character).has_turns:
        table.advise(msg("condition-not-borne", name=character, condition=public(name)))
        return
    ending = Vocabulary("condition", dict.fromkeys(meant if len(meant) == 1 else endings, ())).resolve(
        known.name if known else name
    )
    character.end_condition(ending)
    character.modifiers = [modifier for modifier in character.modifiers if ending not in _labels(modifier)]


def end_effect_once(table: Table, character: Character, name: str, had: Collection[str]) -> None:
    """`had` is from before the call, in which an earlier name may have ended the same effect."""
    try:
        end_effect(table, character, name)
    except Refusal:
        if fold(name) not in map(fold, had) or fold(name) in map(fold, effect_names(character)):
            raise


def effect_names(character: Character) -> list[str]:
    labels = chain.from_iterable(map(_labels, character.modifiers))
    return [*character.condition_names, *filter(None, labels)]


def _shown_as(character: Character, name: str) -> list[Modifier]:
    """The modifiers that a result calls "-2 forward", or for short "forward"."""
    said = name.strip().casefold().replace("\N{MINUS SIGN}", "-")
    return [
        modifier
        for modifier in character.modifiers
        for kind in glossary("bonus")[modifier.kind]
        if said in (kind, f"{modifier.value:+} {kind}")
    ]


def _rolls_meant(table: Table, character: Character, name: str) -> tuple[str | None, str | None]:
    """The tag of a kind of roll, or else the name of a weapon on the sheet."""
    try:
        return roll_tag(table, name), None
    except Refusal:
        if not (table.rules_of(character).has_turns and character.carried().matches(name)):
            raise
    return None, character.item(name).name


def new_modifier(table: Table, character: Character, entry: ModifierEntry, reason: str) -> Modifier:
    if abs(entry.value) > LARGEST_MODIFIER:
        table.overrule(msg("modifier-too-large", limit=public(LARGEST_MODIFIER)))
    move, weapon = _rolls_meant(table, character, entry.move) if entry.move else (None, None)
    return Modifier(
        kind="forward" if entry.kind == "forward" else "ongoing",
        value=entry.value,
        source=reason if len(reason) <= 30 else reason[:29] + "…",
        move=move,
        weapon=weapon,
        target=table.character(entry.target).id if entry.target else None,
        situation=entry.situation,
        until=entry.until,
    )


def with_new_modifiers(table: Table, command: UpdateCharacter) -> list[Character]:
    """Those whom the call names, once it has ended and added effects."""
    characters = table.several(command.name)
    for character in characters:
        with suppress(Refusal):  # The call itself names its faults.
            had = effect_names(character)
            for name in command.end:
                end_effect_once(table, character, name, had)
            character.modifiers += [
                new_modifier(table, character, entry, command.reason) for entry in command.modifiers
            ]
    return characters
