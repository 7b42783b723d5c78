"""What a conversion left out or had to decide, with the names that it concerns."""

from collections.abc import Iterator

from mcp_server.kit import Joined, Message, Phrase

MOST_NAMED = 30
LONGEST_NAME = 120


class Report:
    def __init__(self) -> None:
        self._remarks: dict[str, tuple[Message, dict[str, None]]] = {}

    def add(self, remark: Message, *names: str) -> None:
        for name in names:
            self._remarks.setdefault(remark.id, (remark, {}))[1][name[:LONGEST_NAME]] = None

    def __bool__(self) -> bool:
        return bool(self._remarks)

    def lines(self) -> Iterator[Phrase]:
        for remark, names in self._remarks.values():
            more = f"+{len(names) - MOST_NAMED}" if len(names) > MOST_NAMED else None
            yield Joined([remark, Joined([*list(names)[:MOST_NAMED], more])], ": ")
