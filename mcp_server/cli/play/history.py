"""The conversation, kept within a size by forgetting whole turns, so that no result loses its call."""

import json
from itertools import takewhile

from mcp_server.cli.play.reply import OUTPUT_ITEMS, Message


class History:
    def __init__(self, most_characters: int) -> None:
        self._most = most_characters
        self._turns: list[list[Message]] = []
        self._is_stuck = False
        """The only turn did not fit the context, and must not drag the next one down with it."""

    def begin_turn(self, text: str) -> None:
        if self._turns and self._turns[-1][-1]["role"] == "user" and not self._is_stuck:
            # The last line got no reply, and many chat templates refuse two in a row.
            self._turns[-1][-1]["content"] += f"\n{text}"
        else:
            self._turns.append([{"role": "user", "content": text}])

    def add(self, *messages: Message) -> None:
        self._turns[-1] += messages
        self._is_stuck = False

    @property
    def awaits_reply(self) -> bool:
        return bool(self._turns) and self._turns[-1][-1]["role"] != "assistant"

    def times_in_a_row(self) -> int:
        """How many replies of this turn, counting back from the latest, made the very same calls."""
        replies = [message for message in self._turns[-1] if message["role"] == "assistant"][::-1]
        made = [[call["function"] for call in reply.get("tool_calls", ())] for reply in replies]
        return len(list(takewhile(lambda calls: calls == made[0], made)))

    def shorten(self) -> bool:
        """Whether turns were forgotten. It frees half, so that a server's prompt cache lasts for a while."""
        if self._is_stuck and len(self._turns) > 1:
            self._turns, self._is_stuck = self._turns[-1:], False
            return True
        if self._size() <= self._most or len(self._turns) == 1:
            return False
        while len(self._turns) > 1 and self._size() > self._most // 2:
            del self._turns[0]
        return True

    def make_room(self) -> bool:
        """Whether turns could be forgotten. From now on it stays below the size that did not fit."""
        if len(self._turns) == 1:
            self._is_stuck = True
            return False
        self._most = min(self._most, self._size() * 3 // 4)
        return self.shorten()

    def messages(self) -> list[Message]:
        return [message for turn in self._turns for message in turn]

    def _size(self) -> int:
        # Output items repeat their message, and sealed reasoning is far longer than what it stands for.
        counted = [
            message | {OUTPUT_ITEMS: None} if OUTPUT_ITEMS in message else message
            for message in self.messages()
        ]
        return len(json.dumps(counted, ensure_ascii=False))
