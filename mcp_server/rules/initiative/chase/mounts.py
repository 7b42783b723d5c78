"""Who rides in a fight, chase or race, and on what."""

import re

from mcp_server.kit import Block, Character, Refusal, Table, fold, glossary, msg, words
from mcp_server.rules.common.fights import options
from mcp_server.rules.common.followers import led_by
from mcp_server.rules.common.gear.naming import listed_as
from mcp_server.rules.initiative.arguments import HIGHEST_VALUE

ON_FOOT = ("climb", "change_level", "duck_under", "balance", "hide", "blend_in")
"""For these a rider leaves the mount behind."""


class Riding(Block):
    is_mounted: bool = False
    mount: str | None = None
    """The id of one that has a sheet."""
    speed: int | None = None
    """Of one that has none, if it was given."""
    is_a_vehicle: bool = False
    behind: str | None = None
    """For a passenger, the id of the rider who steers."""

    @classmethod
    def key(cls) -> str:
        return "initiative_riding"


def steed(table: Table, rider: Character) -> Character | None:
    key = rider.block(Riding).mount
    return table.by_id(key) if key and table.exists(key) else None


def rides(table: Table, rider: Character) -> bool:
    """A mount that is down or gone carries nobody."""
    if not (rider.has_block(Riding) and rider.block(Riding).is_mounted):
        return False
    mount = steed(table, rider)
    return mount.is_standing if mount else rider.block(Riding).mount is None


def has_a_back_seat(rider: Character) -> bool:
    return rider.has_block(Riding) and rider.block(Riding).behind is not None


def driver_of(table: Table, rider: Character) -> Character | None:
    """Whoever steers, if this is a passenger."""
    key = rider.block(Riding).behind if rider.has_block(Riding) else None
    if key is None or key not in table.scene.participants:
        return None
    driver = table.by_id(key)
    is_steering = driver.is_standing and rides(table, driver) and not has_a_back_seat(driver)
    return driver if is_steering and driver.block(Riding).mount == rider.block(Riding).mount else None


def steering(table: Table, named: Character) -> Character | None:
    """Who steers this mount, or the one that this rider is on."""
    if rides(table, named):
        return driver_of(table, named) or named
    riders = (c for c in table.participants() if rides(table, c) and steed(table, c) is named)
    return next((c for c in riders if c.is_standing and not driver_of(table, c)), None)


def is_left_for(rider: Character, action: str) -> bool:
    """Whoever balances in a cart or on a sledge steers it."""
    is_driving = rider.has_block(Riding) and rider.block(Riding).is_a_vehicle
    return action in ON_FOOT and not (is_driving and action == "balance")


def is_a_vehicle(table: Table, name: str, *, is_ridden: bool = False) -> bool:
    last = next((word for word in reversed(words(name)) if not word.isdigit()), "")
    kind = listed_as("ini_vehicle", last)
    return (kind == "vehicle" or (is_ridden and kind is not None)) and options.is_on(table, "common_sense")


def dismount(rider: Character) -> None:
    rider.blocks.pop(Riding.key(), None)


def _means(kind: str, text: str) -> bool:
    return fold(text) in map(fold, glossary("ini_riding")[kind])


def _ridden(text: str) -> str | None:
    first, _, rest = text.replace(":", " ").strip().partition(" ")
    return (rest.strip() or text) if _means("mounted", first) or _means("mounted", text) else None


def is_about_riding(tag: str) -> bool:
    return bool(_ridden(tag)) or _means("mount", tag)


def riding_tag(character: Character) -> str | None:
    """The tag or condition that says so, such as "mounted" or "rides: Blitz", without its first word."""
    written = (*character.tags, *(condition.name for condition in character.conditions))
    return next(filter(None, map(_ridden, written)), None)


def _own_mount(table: Table, rider: Character) -> Character | None:
    for follower in led_by(table, rider):
        called = [*follower.tags, *words(follower.name)]
        if follower.is_standing and any(_means("mount", word) for word in called):
            return follower
    return None


def cannot_carry(mount: Character, rider: Character) -> Refusal:
    if mount is rider:
        return Refusal(msg("ini-own-mount", name=rider))
    if not mount.is_standing:
        return Refusal(msg("ini-mount-is-down", mount=mount, name=rider))
    return Refusal(msg("ini-cannot-carry", mount=mount, name=rider))


def _to_sit_behind(table: Table, rider: Character, named: Character) -> Character | None:
    driver = steering(table, named) if options.is_on(table, "common_sense") else None
    return driver if driver and driver is not rider and driver.id in table.scene.participants else None


def saddle(table: Table, rider: Character, given: str | None) -> None:
    """As the call says, else as the sheet does, else on a follower that is a mount."""
    if given and _means("on_foot", given):
        dismount(rider)
        return
    text = given or riding_tag(rider)
    key = table.roster.vocabulary.find(text) if text else None
    mount = table.by_id(key) if key else None if given else _own_mount(table, rider)
    if mount and (mount is rider or not mount.is_standing):
        if given:
            raise cannot_carry(mount, rider)
    elif mount and given and (driver := _to_sit_behind(table, rider, mount)):
        rider.blocks[Riding.key()] = driver.block(Riding).model_copy(update={"behind": driver.id})
    elif mount:
        rider.blocks[Riding.key()] = Riding(
            is_mounted=True, mount=mount.id, is_a_vehicle=is_a_vehicle(table, mount.name, is_ridden=True)
        )
    elif text:
        figure = re.search(r"\b[1-9]\d{0,2}\b", text)
        speed = min(HIGHEST_VALUE, int(figure[0])) if figure else None
        rider.blocks[Riding.key()] = Riding(
            is_mounted=True, speed=speed, is_a_vehicle=is_a_vehicle(table, text, is_ridden=True)
        )
