"""The conversation, kept within a size by forgetting whole turns, so that no result loses its call."""

import json

from mcp_server.cli.play.reply import Message


class History:
    def __init__(self, most_characters: int) -> None:
        self._most = most_characters
        self._turns: list[list[Message]] = []

    def begin_turn(self, text: str) -> None:
        if self._turns and self._turns[-1][-1]["role"] == "user":
            # The last line got no reply, and many chat templates refuse two in a row.
            self._turns[-1][-1]["content"] += f"\n{text}"
        else:
            self._turns.append([{"role": "user", "content": text}])

    def add(self, *messages: Message) -> None:
        self._turns[-1] += messages

    @property
    def awaits_reply(self) -> bool:
        return bool(self._turns) and self._turns[-1][-1]["role"] != "assistant"

    def shorten(self) -> bool:
        """Whether turns were forgotten. It frees half, so that a server's prompt cache lasts for a while."""
        if self._size() <= self._most or len(self._turns) == 1:
            return False
        while len(self._turns) > 1 and self._size() > self._most // 2:
            del self._turns[0]
        return True

    def messages(self) -> list[Message]:
        return [message for turn in self._turns for message in turn]

    def _size(self) -> int:
        return len(json.dumps(self._turns, ensure_ascii=False))
