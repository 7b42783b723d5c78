"""The armor that followers lend against one blow."""

from collections.abc import Collection

from mcp_server.kit import Character, Mark, Offer, Table, msg, public, words
from mcp_server.rules.common.gear import tags
from mcp_server.rules.dungeon_world.combat.blow import Blow
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.followers import companion, helping, retinue
from mcp_server.rules.dungeon_world.followers.reading import known
from mcp_server.rules.dungeon_world.followers.retinue import SENTRY, rank, skilled
from mcp_server.rules.dungeon_world.moves import perks
from mcp_server.rules.dungeon_world.sheet import sheet_of

SENTRY_MOVE = "hireling_sentry"


class Shielded(Mark):
    """A protector has stood before this character."""

    ward: str
    shielded_by: str


def lent_armor(table: Table, blow: Blow, told: Collection[str]) -> int:
    target, total = blow.target, 0
    if not (target.is_pc and table.roster.leaders):
        return 0
    # The companion's is among the ranger's perks already.
    for key, perk in perks.active(table, target, told=told):
        if perk.armor and key.startswith(companion.SOURCE) and (animal := companion.of(table, target)):
            table.say(msg("dw-lends-armor", name=animal, count=public(perk.armor), ward=target))
    for burglar in helping.in_front(table, target, "burglar")[:1] if _is_a_trap(table, blow) else ():
        total += rank(burglar, "burglar")
        table.say(msg("dw-lends-armor", name=burglar, count=public(total), ward=target))
    for protector in _sentries(table, target)[:1]:
        hireling, armor = sheet_of(protector).hireling, rank(protector, "protector")
        assert hireling
        table.say(msg("dw-lends-armor", name=protector, count=public(armor), ward=target))
        hireling.battered += 1
        protector.end_condition(SENTRY)
        table.mark(Shielded(ward=target.id, shielded_by=protector.id))
        total += armor
    return total


def _is_a_trap(table: Table, blow: Blow) -> bool:
    """By a word of the damage, or of what `apply_damage` gives as its source or reason."""
    given = vars(table.command)
    texts = [*blow.tags, *([] if blow.source else [given.get("source"), given.get("reason")])]
    said = (word for text in texts if text for word in words(text))
    return any(known("dw_follower_word").find(word) == "trap" or word.endswith("falle") for word in said)


def _sentries(table: Table, ward: Character) -> list[Character]:
    given = vars(table.command)
    is_helped = given.get("allies") and ward in table.several(given["actor"])
    named = [each for each in table.several(given["allies"]) if each.leader] if is_helped else []
    posted = [
        each
        for each in retinue.with_the_party(table, ward)
        if (post := each.condition(SENTRY)) and post.figures.get("ward") == ward.id
    ]
    return skilled([*named, *posted], "protector")


def offer_sentry(table: Table, blow: Blow) -> None:
    """For a leader who has just been hurt."""
    ward = blow.target
    if not table.roster.leaders or tags.traits(blow.tags).ignores_armor:
        return
    if any(mark.ward == ward.id for mark in table.marked(Shielded)):
        return
    for protector in skilled(retinue.at_hand(table, ward), "protector")[:1]:
        call = {"actor": protector.name, "move": SENTRY_MOVE, "target": ward.name}
        offer = Offer(
            actor_id=ward.id,
            kind="react",
            label=msg("moves-deed-phrase", move=terms.move(table, SENTRY_MOVE), details=protector),
            tool="trigger_move",
            arguments=call,
            cost=msg("dw-cost-sentry-phrase"),
            prompt=msg("dw-may-stand-sentry", name=protector),
        )
        table.offer(offer)
