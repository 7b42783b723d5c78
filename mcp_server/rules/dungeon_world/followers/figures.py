"""The numbers of figures.toml."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from mcp_server.kit import read_data


class Figures(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="forbid")

    highest_skill: int
    first_aid_factor: int
    points: dict[str, str]
    unnatural_ally: dict[str, int]
    bases: dict[str, dict[str, int]]
    overdue_after_sessions: int
    usual: dict[str, list[str]]


@cache
def figures() -> Figures:
    return Figures.model_validate(read_data(Path(__file__).with_name("figures.toml")))
