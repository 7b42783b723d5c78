"""Gathering all that is wrong with a call, so that one refusal can name it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mcp_server.kernel.errors import Refusal
from mcp_server.words import Joined, Phrase, msg, public

MOST_NAMED = 20


def in_field(field: str, reason: Phrase) -> Phrase:
    """Only those who make calls are told the field."""
    return Joined([msg("fault-field-phrase", name=public(field)), reason], " ") if field else reason


def all_of(reasons: Sequence[Phrase]) -> Phrase:
    left = len(reasons) - MOST_NAMED
    return Joined([*reasons[:MOST_NAMED], msg("more-faults", count=public(left)) if left > 0 else None], " ")


class _TooMany(Exception):
    pass


class Faults:
    """As a context, it refuses at its end if anything in it was at fault. No die may be thrown in it."""

    def __init__(self) -> None:
        self._found: list[tuple[str, Phrase]] = []

    def add(self, field: str, reason: Phrase) -> None:
        if (field, reason) not in self._found:
            self._found.append((field, reason))

    @contextmanager
    def of(self, field: str) -> Iterator[None]:
        """Keeps a refusal as a fault of this field, such as `set[1]`, and goes on."""
        try:
            yield
        except Refusal as refusal:
            self.add(field, refusal.reason)
            # Finding what a wrong name may have meant is slow, and no more would be named.
            if len(self._found) > MOST_NAMED:
                raise _TooMany from None

    def refuse(self) -> None:
        if self._found:
            raise Refusal(all_of([in_field(*each) for each in self._found]))

    def __enter__(self) -> "Faults":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, _TooMany):
            named = [in_field(*each) for each in self._found[:MOST_NAMED]]
            raise Refusal(Joined([*named, msg("more-faults-uncounted")], " ")) from None
        if isinstance(error, Refusal) and self._found:
            self.add("", error.reason)
        if error is None or isinstance(error, Refusal):
            self.refuse()
