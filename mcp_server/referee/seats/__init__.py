"""Who is calling, and the tokens that stand for a seat."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field, ValidationError

from mcp_server.kernel import Stored
from mcp_server.store import Store, Token

Role = Literal["gm", "player", "spectator"]

LOCAL_OWNER = "local"
TOKEN_PREFIX = "rk_"


class Grant(Stored):
    """A seat as the store keeps it: beside a token's digest, and in each entry that the seat made."""

    role: Role
    characters: list[str] = Field(default_factory=list)
    token: int | None = None


@dataclass(frozen=True)
class Seat:
    owner: str
    role: Role
    campaign: str | None = None
    """None reaches all of the owner's campaigns."""
    characters: frozenset[str] = field(default_factory=frozenset)
    """Ids, so that a seat keeps a character who is renamed."""
    token: int | None = None
    """The id of the token that was shown, if one was."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "characters", frozenset(self.characters))
        if self.characters and (self.role != "player" or self.campaign is None):
            raise ValueError("Only a player's seat in one campaign has characters.")

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    @property
    def grant(self) -> Grant:
        return Grant(role=self.role, characters=sorted(self.characters), token=self.token)

    def stands_for(self, grant: Grant | None) -> bool:
        """Whether this seat has the place of the one that made an entry. None is the local GM."""
        if grant is None:
            return self.is_gm
        return self.role == grant.role and self.characters >= set(grant.characters)

    def campaigns(self, store: Store) -> list[str]:
        """The names of those that it reaches."""
        return [name for name in store.names(self.owner) if self.campaign in (None, name)]


LOCAL_GM = Seat(LOCAL_OWNER, "gm")


def _digest(token: str) -> str:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(store: Store, seat: Seat) -> tuple[int, str]:
    """A new token's id, and the token itself, which cannot be read again."""
    token = TOKEN_PREFIX + secrets.token_urlsafe(32)
    grant = Grant(role=seat.role, characters=sorted(seat.characters))
    return store.tokens.add(_digest(token), seat.owner, grant.dump(), seat.campaign), token


def seat_of(stored: Token) -> Seat | None:
    """None for a grant that this release cannot read."""
    try:
        grant = Grant.model_validate_json(stored.grant)
        return Seat(stored.owner, grant.role, stored.campaign, frozenset(grant.characters), stored.id)
    except (ValidationError, ValueError):
        return None


def seat_for_token(store: Store, token: str) -> Seat | None:
    stored = store.tokens.find(_digest(token))
    return seat_of(stored) if stored else None
