"""The seats of `rulekeeper table`. Their tokens are derived from one key, so a link outlives a restart."""

import hmac
import json
import os
import secrets
import tempfile
from pathlib import Path

from mcp_server.referee import Seat
from mcp_server.referee.seats import LOCAL_OWNER
from mcp_server.referee.seats.tenure import UNDATED, vacancies
from mcp_server.store import Journal

KEY_FILE = "table.key"
KEY_BYTES = 32
SPECTATOR = "watch"
STAND_IN = "standin"


def read_key(folder: Path, *, anew: bool = False) -> bytes:
    path = folder / KEY_FILE
    if anew or not path.exists() or path.stat().st_size != KEY_BYTES:
        folder.mkdir(parents=True, exist_ok=True)
        # A temporary file is readable by its owner alone.
        handle, draft = tempfile.mkstemp(dir=folder, prefix=KEY_FILE)
        with os.fdopen(handle, "wb") as file:
            file.write(secrets.token_bytes(KEY_BYTES))
        Path(draft).replace(path)
    return path.read_bytes()


def place_of(journal: Journal, character_id: str) -> str:
    """The id, and if another character had it before, the entry that freed it."""
    return "-".join([character_id, *map(str, vacancies(journal, character_id)[-1:])])


class Links:
    def __init__(self, key: bytes, campaign: str, salt: str = "") -> None:
        self._key = key + salt.encode()
        self.campaign = campaign

    def token(self, place: str) -> str:
        """`place` is SPECTATOR, STAND_IN, or what `place_of` says."""
        signature = hmac.digest(self._key, json.dumps([self.campaign, place]).encode(), "sha256")
        return f"{place}.{signature[:16].hex()}"

    def seat(self, token: str) -> Seat | None:
        place = token.partition(".")[0]
        if not token.isascii() or not hmac.compare_digest(token, self.token(place)):
            return None
        if place == SPECTATOR:
            return Seat(LOCAL_OWNER, "spectator", self.campaign)
        if place == STAND_IN:
            return Seat(LOCAL_OWNER, "player", self.campaign, stands_in=True)
        key, _, since = place.partition("-")
        return Seat(LOCAL_OWNER, "player", self.campaign, frozenset({key}), since=int(since or UNDATED))
