"""Which weapon an attack is made with, and whether it can reach and hurt the foe."""

import re
from itertools import islice

from mcp_server.caching import cached
from mcp_server.kit import (
    Character,
    Item,
    Joined,
    Message,
    Phrase,
    Refusal,
    Table,
    msg,
    parse,
    public,
    term,
    words,
)
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.dungeon_world.content import library
from mcp_server.rules.dungeon_world.moves import perks, tools_used
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.situations import situation_id
from mcp_server.rules.dungeon_world.sheet import Rulings, sheet_of
from mcp_server.story import notes

SERVES = {
    "melee": {"hand": {"hand", "close"}, "close": {"hand", "close"}, "reach": {"close", "reach"}},
    "ranged": {"near": {"reach", "near"}, "far": {"reach", "near", "far"}},
}
"""For each range tag, the distances at which the weapon is of use."""
CONJURED = "conjured"
"""A weapon that each attack uses up a little, and that is never thrown away."""
BASES = frozenset({"sword", "axe", "hammer", "spear", "flail"})
OF_WEAPONS = BASES | {"weapon", "precise", "ignores_armor", "stun", "messy", "forceful"}
_ANY_WEAPON = "sword|axe|hammer|spear|flail|weapon|blade|schwert|axt|beil|speer|flegel|waffe|klinge"
_NAMING = "called|named|namens|heißt|genannt"


def _reach(item: Item, attack: str) -> frozenset[str]:
    return _distances(tuple(item.tags), bool(item.range), bool(item.damage), attack)


@cached()
def _distances(written: tuple[str, ...], has_range: bool, has_damage: bool, attack: str) -> frozenset[str]:
    traits = tags.traits(written)
    flags = set(traits.flags)
    if CONJURED in flags and attack == "melee":
        # A touch, if nothing gives it more.
        return frozenset({"hand"}.union(*(served for tag, served in SERVES[attack].items() if tag in flags)))
    if not any(flags & set(ranges) for ranges in SERVES.values()):
        # Nothing says how far it reaches, so it serves at any distance of its kind.
        if traits.shoots or has_range or traits.is_thrown:
            flags.add("far")
        elif has_damage or flags & OF_WEAPONS or traits.numbers["damage"] or traits.numbers["piercing"]:
            flags |= {"hand", "reach"}
    return frozenset(
        distance for tag, served in SERVES[attack].items() if tag in flags for distance in served
    )


def _is_for_throwing(item: Item) -> bool:
    return tags.traits(item.tags).is_thrown


def is_weapon(item: Item) -> bool:
    return any(_reach(item, attack) for attack in SERVES)


def _worth(item: Item) -> tuple[bool, float, int]:
    damage = tags.measure(item, "damage") + (float(parse(item.damage).mean) if item.damage else 0)
    return tags.has(item, "signature"), damage, tags.measure(item, "piercing")


def best_weapon(character: Character) -> Item | None:
    weapons = [item for item in character.gear if _reach(item, "melee")]
    return max(weapons or list(filter(is_weapon, character.gear)), key=_worth, default=None)


def take_up(attempt: Attempt) -> None:
    """The item that the call names, or else the best for the attack."""
    actor, named, attack = attempt.actor, attempt.command.weapon, attempt.move.attack
    has_fists = any(tags.has(item, "fists") for item in actor.gear)
    if named and situation_id(named) == "unarmed" and not (actor.carried().find(named) or has_fists):
        attempt.situation.add("unarmed")
    elif named:
        attempt.weapon = _named(attempt, named)
    elif attack and "unarmed" not in attempt.situation:
        weapons = [item for item in actor.gear if _reach(item, attack)]
        fitting = [item for item in weapons if attempt.command.range in (None, *_reach(item, attack))]
        usable = [item for item in fitting if attack == "melee" or not _is_out_of_ammo(actor, item)]
        kept = [item for item in usable if attack == "melee" or not _is_for_throwing(item)]
        attempt.weapon = max(kept or usable or fitting or weapons, key=_worth, default=None)
    elif any(effect.deal for effect in attempt.move.effects) and "unarmed" not in attempt.situation:
        attempt.weapon = best_weapon(actor)
    elif aids := aids_among(actor, attempt.command.situation):
        word, attempt.weapon = aids[0]
        attempt.situation.asked.add(situation_id(word))
    if attempt.weapon:
        attempt.situation |= tags.traits(attempt.weapon.tags).flags
    if attack == "ranged" or (attack is None and attempt.weapon and not _reach(attempt.weapon, "melee")):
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
            if is_listed or actor.carried().suggested(name) or not is_on(table, "common_sense"):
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


def is_thrown(attempt: Attempt) -> bool:
    weapon = attempt.weapon
    if weapon is None or attempt.move.attack != "ranged":
        return False
    return _is_for_throwing(weapon) or bool(_reach(weapon, "melee") and not _reach(weapon, "ranged"))


def _is_out_of_ammo(actor: Character, weapon: Item) -> bool:
    return supplies.ammo(actor) == 0 and not _is_for_throwing(weapon) and not _reach(weapon, "melee")


def _may_be_armed(actor: Character) -> bool:
    """The sheet does not say what the character carries, or what an item is."""
    return any(not item.tags and not item.damage for item in actor.gear) or not (
        actor.gear or sheet_of(actor).class_id
    )


def objection(attempt: Attempt) -> Phrase | None:
    attack = attempt.move.attack
    return (_out_of_reach(attempt, attack) or _cannot_hurt(attempt)) if attack else None


def _wielded(attempt: Attempt) -> Item | Message:
    return attempt.weapon or msg("dw-bare-hands-phrase")


def _out_of_reach(attempt: Attempt, attack: str) -> Phrase | None:
    actor, weapon, distance = attempt.actor, attempt.weapon, attempt.command.range
    reach = _reach(weapon, attack) if weapon else set()
    if weapon and not reach and attack == "ranged" and attempt.has("throws_anything"):
        reach = SERVES[attack]["near"]
    elif not is_weapon(weapon) if weapon else _may_be_armed(actor) and "unarmed" not in attempt.situation:
        reach = set().union(*SERVES[attack].values())
    elif weapon is None and attack == "melee":
        reach = SERVES[attack]["hand"]
    if not reach and attack == "ranged":
        return msg("dw-cannot-shoot", name=actor, weapon=_wielded(attempt))
    if not reach or (distance and distance not in reach):
        return msg("dw-out-of-range", weapon=_wielded(attempt), range=term("gear_tag", distance or "close"))
    if weapon and attack == "ranged" and _is_out_of_ammo(actor, weapon):
        return msg("dw-out-of-ammo", name=actor)
    return None


def _cannot_hurt(attempt: Attempt) -> Phrase | None:
    if attempt.situation & {"weak_spot", "wounds_anything"}:
        return None
    is_unarmed = attempt.weapon is None and (
        "unarmed" in attempt.situation or not _may_be_armed(attempt.actor)
    )
    for foe in attempt.foes:
        told = attempt.situation | set(map(situation_id, [*foe.tags, *sheet_of(foe).qualities]))
        if "evil" in told and attempt.has("wounds_evil"):
            continue
        if "impervious" in told or (is_unarmed and _is_too_hard_for_fists(attempt.table, foe, told)):
            return msg("dw-cannot-hurt", weapon=_wielded(attempt), name=foe)
    return None


def _is_too_hard_for_fists(table: Table, foe: Character, told: set[str]) -> bool:
    return "scales" in told or perks.armor(table, foe) >= table.numbers(Rulings).fists_fail_at_armor
