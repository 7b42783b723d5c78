"""Dice notation, keyed rolling and exact odds. Described in docs/games/shared-rules.md."""

from mcp_server.dice.distribution import Distribution
from mcp_server.dice.expression import Dice
from mcp_server.dice.keyed import ALGORITHM, keyed_faces, new_seed, seed_hash
from mcp_server.dice.limits import MAX_DICE, MAX_LENGTH, MAX_SIDES, NotationError
from mcp_server.dice.notation import parse

__all__ = [
    "ALGORITHM",
    "MAX_DICE",
    "MAX_LENGTH",
    "MAX_SIDES",
    "Dice",
    "Distribution",
    "NotationError",
    "keyed_faces",
    "new_seed",
    "parse",
    "seed_hash",
]
