"""Which item a move is made with: the one that the call names, or else the best."""

import re
from itertools import islice

from mcp_server.kit import (
    Character,
    Item,
    Joined,
    Refusal,
    Table,
    msg,
    public,
    words,
)
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import tags
from mcp_server.rules.dungeon_world.combat.weapons import (
    BASES,
    best_weapon,
    is_for_throwing,
    is_out_of_ammo,
    is_weapon,
    reach_of,
    worth,
)
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves import tools_used
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.ids import CAST
from mcp_server.rules.dungeon_world.moves.situations import situation_id
from mcp_server.rules.dungeon_world.sheet import sheet_of
from mcp_server.story import notes

_ANY_WEAPON = "sword|axe|hammer|spear|flail|weapon|blade|schwert|axt|beil|speer|flegel|waffe|klinge"
_NAMING = "called|named|namens|heißt|genannt"


def take_up(attempt: Attempt) -> None:
    """The item that the call names, or else the best for the attack."""
    actor, named, attack = attempt.actor, attempt.command.weapon, attempt.move.attack
    has_fists = named and any(tags.has(item, "fists") for item in actor.gear)
    if named and situation_id(named) == "unarmed" and not (actor.carried().find(named) or has_fists):
        attempt.situation.add("unarmed")
    elif named:
        attempt.weapon = _named(attempt, named)
    elif attack and "unarmed" not in attempt.situation:
        weapons = [item for item in actor.gear if reach_of(item, attack)]
        fitting = [item for item in weapons if attempt.command.range in (None, *reach_of(item, attack))]
        usable = [item for item in fitting if attack == "melee" or not is_out_of_ammo(actor, item)]
        kept = [item for item in usable if attack == "melee" or not is_for_throwing(item)]
        attempt.weapon = max(kept or usable or fitting or weapons, key=worth, default=None)
    elif any(effect.deal for effect in attempt.move.effects) and "unarmed" not in attempt.situation:
        attempt.weapon = best_weapon(actor)
    elif aids := aids_among(actor, attempt.command.situation):
        word, attempt.weapon = aids[0]
        attempt.situation.asked.add(situation_id(word))
    if attempt.weapon:
        attempt.situation |= tags.traits(attempt.weapon.tags).flags
    if attack == "ranged" or (attack is None and attempt.weapon and not reach_of(attempt.weapon, "melee")):
        attempt.situation.add("ranged")


def aids_among(actor: Character, situation: list[str]) -> list[tuple[str, Item]]:
    """Words that name a carried item which adds to a roll, such as the bag of books."""
    named = ((word, actor.item(word)) for word in situation if actor.carried().find(word))
    return [(word, item) for word, item in named if tags.traits(item.tags).bonuses]


def _named(attempt: Attempt, name: str) -> Item | None:
    """What is not on the sheet is improvised, unless it is real gear that the actor lacks."""
    table, actor = attempt.table, attempt.actor
    try:
        return _carried(actor, name)
    except Refusal as unknown:
        if actor.carried().matches(name):
            raise
        if not attempt.strikes:
            is_listed = library.gear_named(table, name) or _is_real_gear(table, actor, name)
            may_be_a_spell = attempt.move_id == CAST and not attempt.command.spell
            if is_listed or may_be_a_spell or actor.carried().suggested(name):
                raise
            if not is_on(table, "common_sense"):
                raise
            return tools_used.stand_in(attempt, name)
        if meant := _described(actor, name) or _named_in_a_note(table, actor, name):
            table.say(msg("dw-weapon-taken-as", said=public(name), weapon=actor.own(meant.name)))
            table.checkpoint()
            return meant
        if actor.carried().suggested(name) or _is_real_gear(table, actor, name):
            raise Refusal(Joined([unknown.reason, msg("dw-weapon-not-carried")], " ")) from None
    table.say(msg("dw-improvised", weapon=public(name)))
    if own := next((item for item in actor.gear if tags.has(item, "signature")), None):
        table.advise(msg("dw-may-name-weapon", weapon=actor.own(own.name)))
    table.checkpoint()  # Told with the question that may follow.
    return Item(name=name, tags=["thrown", "near"] if attempt.move.attack == "ranged" else [])


def _described(actor: Character, name: str) -> Item | None:
    """The one weapon that a word of the name calls, as in "my trusty dagger"."""
    said = set(words(name))
    kinds = tags.traits(said).flags & BASES
    called = [
        item
        for item in filter(is_weapon, actor.gear)
        if set(words(item.name)) <= said or kinds & tags.traits(item.tags).flags
    ]
    return called[0] if len(called) == 1 else None


def _named_in_a_note(table: Table, actor: Character, name: str) -> Item | None:
    """The signature weapon, after a note such as "His hammer is called Objection"."""
    naming = rf"(?:{_ANY_WEAPON}),? (?:is |ist )?(?:{_NAMING})\W+{re.escape(name)}(?!\w)"
    known = islice(notes.notes_about(table, actor.name), notes.NOTES_PER_PAGE)
    if any(re.search(naming, note.text, re.IGNORECASE) for note in known if not note.secret):
        return next((item for item in actor.gear if tags.has(item, "signature")), None)
    return None


def _is_real_gear(table: Table, actor: Character, name: str) -> bool:
    """A listed weapon, one that shoots, a spell, or what was thrown or is in other hands."""
    listed = filter(None, (library.gear_named(table, each) for each in (name, *words(name))))
    elsewhere = [*sheet_of(actor).thrown, *(item for each in table.players() for item in each.gear)]
    return bool(
        any(is_weapon(Item(name=name, tags=list(entry.tags))) for entry in listed)
        or tags.traits(words(name)).flags & BASES
        or tags.kind_by_name(name) in ("bow", "firearm", "spell")
        or library.names("spell", library.spells(table)).find(name)
        or any(words(item.name) == words(name) for item in elsewhere)
    )


def _carried(actor: Character, name: str) -> Item:
    """Also by its kind: "sword" is the one item with that tag."""
    kind = tags.traits(["fists" if situation_id(name) == "unarmed" else name]).flags
    tagged = [item for item in actor.gear if kind & tags.traits(item.tags).flags]
    if actor.carried().matches(name) or len(tagged) > 1:
        return actor.item(name)
    # Whatever the narrator calls a fighter's one weapon, it is that one.
    weapons = list(filter(is_weapon, actor.gear))
    own = [item for item in weapons if len(weapons) == 1 and tags.has(item, "signature") and kind & BASES]
    return next(iter(tagged or own), None) or actor.item(name)
