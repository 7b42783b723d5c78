"""One figure carries another, by a condition such as "carrying Ott" or "carried by Bartel" on either."""

from mcp_server.caching import cached
from mcp_server.kit import Block, Character, Condition, Table, Vocabulary, glossary, in_language
from mcp_server.rules.common.fights import fitness, options

_PARTS = Vocabulary.of("ini_carrying", "condition")


class Named(Block):
    by: str | None = None
    """Whose condition last named this figure, so that no other sheet is loaded to find it."""

    @classmethod
    def key(cls) -> str:
        return "initiative_carrying"


def read(table: Table, written: str) -> tuple[str, Character] | None:
    """The bearer's part in it, and the other one."""
    first, _, rest = written.partition(" ")
    if not (rest and (part := _PARTS.find(first)) and options.is_on(table, "common_sense")):
        return None
    found = table.roster.vocabulary.matches(rest.removeprefix("by ").removeprefix("von "))
    return (part, table.by_id(found[0])) if len(found) == 1 else None


@cached(per_character=4)
def _about_carrying(written: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in written if _PARTS.find(each.partition(" ")[0]))


def _said(table: Table, character: Character) -> list[tuple[str, Character]]:
    if not (character.conditions and (written := _about_carrying(character.condition_names))):
        return []
    found = filter(None, (read(table, each) for each in written))
    return [(part, other) for part, other in found if other is not character]


def take_note(table: Table, character: Character) -> None:
    for _, other in _said(table, character):
        other.block(Named).by = character.id


def _partner(table: Table, character: Character, part: str) -> Character | None:
    if not (character.conditions or character.has_block(Named)):
        return None
    if named := next((other for own, other in _said(table, character) if own == part), None):
        return named
    key = character.block(Named).by if character.has_block(Named) else None
    if not (key and table.exists(key)):
        return None
    other = table.by_id(key)
    return other if any(own != part and who is character for own, who in _said(table, other)) else None


def load_of(table: Table, carrier: Character) -> Character | None:
    return _partner(table, carrier, "carrying") if fitness.can_act(carrier) else None


def take_up(table: Table, carrier: Character, load: Character) -> None:
    put_down(table, carrier)
    word = in_language(glossary("ini_carrying")["carrying"], table.settings.language)
    carrier.conditions.append(Condition(name=f"{word} {load.name}"))
    take_note(table, carrier)


def put_down(table: Table, carrier: Character) -> None:
    if load := load_of(table, carrier):
        for one, other in ((carrier, load), (load, carrier)):
            one.conditions = [
                each for each in one.conditions if not ((said := read(table, each.name)) and said[1] is other)
            ]


def is_carried(table: Table, character: Character) -> bool:
    """Of two who claim to carry each other, both walk."""
    carrier = _partner(table, character, "carried")
    return bool(carrier and fitness.can_act(carrier)) and load_of(table, character) is not carrier
