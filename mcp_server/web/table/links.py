"""The seats of `rulekeeper table`. Their tokens are derived from one key, so a link outlives a restart."""

import hmac
import json
import os
import secrets
import tempfile
from pathlib import Path

from mcp_server.referee import Seat
from mcp_server.referee.seats import LOCAL_OWNER

KEY_FILE = "table.key"
KEY_BYTES = 32
SPECTATOR = "watch"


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


class Links:
    def __init__(self, key: bytes, campaign: str) -> None:
        self._key = key
        self.campaign = campaign

    def token(self, place: str) -> str:
        """`place` is a character's id, or SPECTATOR."""
        signature = hmac.digest(self._key, json.dumps([self.campaign, place]).encode(), "sha256")
        return f"{place}.{signature[:16].hex()}"

    def seat(self, token: str) -> Seat | None:
        place = token.partition(".")[0]
        if not token.isascii() or not hmac.compare_digest(token, self.token(place)):
            return None
        if place == SPECTATOR:
            return Seat(LOCAL_OWNER, "spectator", self.campaign)
        return Seat(LOCAL_OWNER, "player", self.campaign, frozenset({place}))
