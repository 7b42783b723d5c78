"""A monster, wherever it came from."""

from pydantic import BaseModel, ConfigDict

from mcp_server.kernel.names import fold

_SPELT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Monster(BaseModel):
    """The id and all known tags are English; the other text is in the language of the call."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    name: str
    hp: int | None = None
    armor: int = 0
    damage: str | None = None
    attack: str = ""
    attack_tags: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    qualities: tuple[str, ...] = ()
    instinct: str = ""
    moves: tuple[str, ...] = ()


def spellings(name: str) -> set[str]:
    """A name as folded, and as typed on a keyboard without umlauts."""
    return {fold(name), fold(name.lower().translate(_SPELT_UMLAUTS))}
