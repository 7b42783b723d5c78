"""The arguments of `trigger_move` in a game from a pack, and what it adds to the shared tools."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from mcp_server.kit import (
    ZERO_IS_BLANK,
    Name,
    Names,
    NewCharacter,
    RollingAction,
    Table,
    Tags,
    Text,
    UpdateCharacter,
    slug,
    words,
)
from mcp_server.rules.common.moves.custom import as_text
from mcp_server.rules.pbta import library, stat_text


class MakeMove(RollingAction):
    actor: Names = Field(description='A player character, or "party"')
    move: Name = Field(description="Any move of the game, aid or interfere")
    stat: Name | None = Field(None, description='If the move leaves it open or is not declared; or "nothing"')
    target: Names | None = Field(None, description="Foe(s), ally or subject")
    weapon: Name | None = Field(None, description="Default: the best")
    situation: Tags = Field([], description="advantage, disadvantage, or what a modifier waits for")
    choices: Tags = Field([], description="Option ids picked in advance")
    amount: Annotated[int, ZERO_IS_BLANK] | None = Field(
        None, ge=-5, le=5, description="What a move adds in place of a stat"
    )
    custom: str | None = Field(
        None, max_length=8000, description='Defines `move`, as JSON: {"roll":"cool","10+":"…","7-9":"…"}'
    )

    when_to_call: ClassVar[str] = (
        "A player character makes a move: rolls and applies it. NPCs never roll: use apply_damage. "
        "open_campaign says how to declare the game."
    )
    common: ClassVar[Mapping[str, str]] = {
        "actor": 'The player character, or "party"',
        "move": "Its name",
        "stat": "To roll with, unless the move fixes it",
        "target": "Foe or ally",
    }
    deed_fields: ClassVar[tuple[str, ...]] = ("move",)
    loosely_spelt: ClassVar[tuple[str, ...]] = ("move",)
    makes_up_rules: ClassVar[tuple[str, ...]] = ("custom",)
    other_names: ClassVar[Mapping[str, str]] = {
        "character": "actor",
        "targets": "target",
        "choice": "choices",
        "rating": "stat",
        "item": "weapon",
    }

    @field_validator("custom", mode="before")
    @classmethod
    def _as_text(cls, given: object) -> object:
        return as_text(given)


class NewPlaybookCharacter(NewCharacter):
    stats: Text | None = Field(None, description='Stats and tracks: "cool +2, edge -1, luck 0/7"')
    playbook: Name | None = Field(None, description="Brings its moves, if the pack has it")
    moves: Tags = Field([], description="Besides the basic ones")

    line_example: ClassVar[str] = '"Ada, cool +2, edge -1"'
    common: ClassVar[Mapping[str, str]] = {}
    other_names: ClassVar[Mapping[str, str]] = {"class": "playbook", "picks": "moves", "ratings": "stats"}

    @staticmethod
    def key_for_bare(table: Table, text: str) -> str | None:
        if library.of(table).playbook_names.find(text):
            return "playbook"
        name = stat_text.name_in(text)
        others = (
            *NewPlaybookCharacter.model_fields,
            *NewCharacter.other_names,
            *NewPlaybookCharacter.other_names,
        )
        is_an_argument = name and {slug(name), words(name)[0]} & set(map(slug, others))
        return "stats" if name and not is_an_argument else None

    @model_validator(mode="before")
    @classmethod
    def _stats_as_text(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        # With no other game at the table, `scores` can mean nothing else.
        scores: Any = cls.model_fields["scores"].annotation
        keys = ("stats", "ratings", *(() if scores.__args__[0].model_fields else ("scores",)))
        texts = [stat_text.as_text(given[key]) for key in keys if given.get(key)]
        rest = {key: value for key, value in given.items() if key not in keys}
        return rest | ({"stats": ", ".join(texts)} if texts else {})

    @model_validator(mode="after")
    def _kind_follows(self) -> Self:
        """Only NPCs go by `hp` alone."""
        given = {key for key, value in self.given().items() if value}
        is_a_foe = "hp" in given and given <= {"name", "hp", "max_hp", "armor", "tags", "gear", "side"}
        return self.model_copy(update={"kind": "npc"}) if is_a_foe else self


class LearnMoves(UpdateCharacter):
    add_moves: Tags = Field([], description="Moves gained")
    remove_moves: Tags = Field([], description="Moves lost")

    common: ClassVar[Mapping[str, str]] = {}
    other_names: ClassVar[Mapping[str, str]] = {"moves": "add_moves", "learn": "add_moves"}
