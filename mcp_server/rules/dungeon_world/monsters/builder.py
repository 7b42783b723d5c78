"""Makes a monster from its tags, as the book's questionnaire does."""

import re
from collections.abc import Sequence

from mcp_server.kit import Refusal, msg, parse, public, slug
from mcp_server.rules.dungeon_world.monsters.monster import Monster
from mcp_server.rules.dungeon_world.monsters.tags import Tag, any_tag, tag_ids, tag_term

MAX_TAGS = 50

_DIE_SIZES = (4, 6, 8, 10, 12)
_ARMOR = re.compile(r"([0-9]{1,2}) ?(?:armou?r|rüstung)|(?:armou?r|rüstung):? ?([0-9]{1,2})")
_BONUS = re.compile(r"([+-][0-9]{1,3}) ?(?:(?P<armor>armou?r|rüstung)|(?P<hp>hp|tp|lp)|damage|schaden)")


def has_builder_tags(tags: Sequence[str]) -> bool:
    """Whether there is enough to build on: horde, group or solitary."""
    return any(tag.kind == "organization" for tag in _read(tags))


def build_monster(name: str, tags: Sequence[str]) -> Monster:
    given = _read(tags)
    organization = _only(given, "organization")
    if organization is None:
        raise Refusal(msg("dw-monster-needs-organization", name=public(name)))
    size = _only(given, "size") or any_tag("medium")
    defense = max((tag.armor for tag in given if tag.kind == "defense"), default=0)
    armor = defense + sum(tag.armor for tag in given if tag.kind != "defense")
    piercing = sum(tag.piercing for tag in given)
    granted = [any_tag(granted) for tag in (size, *given) for granted in tag.grants]
    kept = [tag for tag in (*given, *granted) if not (tag.kind == "attack" and tag.piercing)]
    return Monster(
        id=slug(name),
        name=name.strip(),
        hp=max(1, sum(tag.hp for tag in given)),
        armor=max(0, armor),
        damage=_damage(organization, given),
        attack_tags=((f"{piercing} piercing",) if piercing else ()) + tag_ids(kept, of_attack=True),
        tags=tag_ids(kept, of_attack=False),
    )


def _damage(organization: Tag, tags: list[Tag]) -> str:
    step = _DIE_SIZES.index(organization.sides) + sum(tag.die for tag in tags)
    sides = _DIE_SIZES[min(max(step, 0), len(_DIE_SIZES) - 1)]
    dice = {1: f"b[2d{sides}]", 0: f"d{sides}", -1: f"w[2d{sides}]"}[sum(tag.rolls for tag in tags)]
    return str(parse(dice) + sum(tag.damage for tag in tags))


def _only(tags: list[Tag], kind: str) -> Tag | None:
    found = [tag for tag in tags if tag.kind == kind]
    if len(found) > 1:
        raise Refusal(msg("dw-monster-tags-clash", one=tag_term(found[0].id), other=tag_term(found[1].id)))
    return found[0] if found else None


def _read(tags: Sequence[str]) -> list[Tag]:
    """Each tag once, even if several share a string or one comes in two languages."""
    texts = [text for entry in tags for text in re.split("[,;]", entry) if text.strip()]
    if len(texts) > MAX_TAGS:
        raise Refusal(msg("dw-monster-too-many-tags", limit=public(MAX_TAGS)))
    return list({tag.id: tag for tag in map(_tag, texts)}.values())


def _tag(text: str) -> Tag:
    tag = any_tag(text)
    if armor := _ARMOR.fullmatch(tag.id):
        amount = int(armor[1] or armor[2])
        return Tag(name=(f"{amount} armor",), kind="defense", armor=amount)
    if bonus := _BONUS.fullmatch(tag.id):
        number = bonus.lastgroup or "damage"
        return Tag.model_validate({"name": f"{int(bonus[1]):+} {number}", number: int(bonus[1])})
    return tag
