"""Who is calling, and the tokens that stand for a seat."""

import hashlib
import secrets
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import Field, ValidationError

from mcp_server.kernel import Stored
from mcp_server.kernel.campaign import ROSTER, read_roster
from mcp_server.referee.seats.tenure import UNDATED, has_lost
from mcp_server.store import Journal, Store, Token

Role = Literal["gm", "player", "spectator"]

LOCAL_OWNER = "local"
TOKEN_PREFIX = "rk_"


class Grant(Stored):
    """A seat as the store keeps it: beside a token's digest, and in each entry that the seat made."""

    role: Role
    characters: list[str] = Field(default_factory=list)
    token: int | None = None
    stands_in: bool = False


class _TokenGrant(Grant):
    since: int = UNDATED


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
    since: int | None = field(default=None, compare=False)
    """The entry at which `characters` had these ids. None means whoever has them at each call."""
    stands_in: bool = False
    """It plays for players who are away, and the log says so."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "characters", frozenset(self.characters))
        if self.characters and (self.role != "player" or self.campaign is None):
            raise ValueError("Only a player's seat in one campaign has characters.")

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    @property
    def grant(self) -> Grant:
        return Grant(
            role=self.role, characters=sorted(self.characters), token=self.token, stands_in=self.stands_in
        )

    def as_of(self, journal: Journal) -> "Seat":
        """Without the characters whose adding has been undone: their ids may be someone else's by now."""
        if self.since is None:
            return self
        kept = {key for key in self.characters if not has_lost(journal, key, self.since, self.token)}
        return replace(self, characters=frozenset(kept), since=None)

    def plays(self, journal: Journal, entry: int | None = None) -> list[str]:
        """The ids of its player characters and their followers. With `entry`, only if they had them then."""
        ids = read_roster(journal.entity(ROSTER)).played_with(self.as_of(journal).characters)
        return ids if entry is None else [key for key in ids if not has_lost(journal, key, entry)]

    def stands_for(self, grant: Grant | None) -> bool:
        """Whether this seat has the role and the characters of a grant. None is the local GM."""
        return (
            self.is_gm
            if grant is None
            else self.role == grant.role and self.characters >= set(grant.characters)
        )

    def made(self, journal: Journal, grant: Grant | None, entry: int) -> bool:
        """Whether this seat has the place of the one that made an entry, and has had it since."""
        ids = grant.characters if grant else ()
        return self.as_of(journal).stands_for(grant) and not any(has_lost(journal, key, entry) for key in ids)

    def came_after(self, journal: Journal, entry: int) -> bool:
        """Whether one of its characters has an id that was someone else's at this entry."""
        return any(has_lost(journal, key, entry) for key in self.characters)

    def campaigns(self, store: Store) -> list[str]:
        """The names of those that it reaches."""
        return [name for name in store.names(self.owner) if self.campaign in (None, name)]


LOCAL_GM = Seat(LOCAL_OWNER, "gm")


def token_digest(token: str) -> str:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(store: Store, seat: Seat) -> tuple[int, str]:
    """A new token's id, and the token itself, which cannot be read again."""
    token = TOKEN_PREFIX + secrets.token_urlsafe(32)
    grant = _TokenGrant(role=seat.role, characters=sorted(seat.characters))
    if seat.characters and seat.campaign:
        with store.read(seat.owner, seat.campaign) as journal:
            grant.since = journal.head if seat.since is None else seat.since
    return store.tokens.add(token_digest(token), seat.owner, grant.dump(), seat.campaign), token


def seat_of(stored: Token) -> Seat | None:
    """None for a grant that this release cannot read."""
    try:
        grant = _TokenGrant.model_validate_json(stored.grant)
        characters = frozenset(grant.characters)
        return Seat(stored.owner, grant.role, stored.campaign, characters, stored.id, grant.since)
    except (ValidationError, ValueError):
        return None


def seat_for_token(store: Store, token: str) -> Seat | None:
    stored = store.tokens.find(token_digest(token))
    return seat_of(stored) if stored else None
