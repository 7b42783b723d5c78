"""Between a transport and the referee: opens the store on first use and turns failures into answers."""

import logging
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from mcp_server.tools.listing import COMPACT, FULL, NOT_WHEN_STRICT, all_rules, tool_list, without_arguments

if TYPE_CHECKING:
    from mcp_server.referee import Referee, Response, Seat

logger = logging.getLogger("rulekeeper")

INTERNAL_ERROR = "Rulekeeper failed on this call, and nothing was changed. The server's log has the cause."
STORE_ERROR = "The server's store failed. Call again with the same `seen`; if it fails again, tell the host."


class Refused(str):
    """An error's message for the caller."""

    for_players: str


def _encodable(text: str) -> str:
    """A refusal may quote a broken surrogate, which no transport can encode."""
    return text.encode(errors="replace").decode()


@dataclass(frozen=True)
class Setup:
    """What whoever runs the server decides."""

    rules: tuple[str, ...] = field(default_factory=all_rules)
    database: str | None = None
    strict: bool = False
    tools: str = FULL
    campaign: str | None = None
    """The only one that is played. If it exists, its rule sets choose the tool list."""

    @property
    def is_compact(self) -> bool:
        return self.tools == COMPACT


class Dispatcher:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._referee: Referee | None = None
        self._opening = threading.Lock()
        self._listed: dict[Seat | None, tuple[str, ...]] = {}

    @property
    def referee(self) -> "Referee":
        return self._referee or self._opened()

    def _opened(self) -> "Referee":
        from mcp_server.referee import Referee, open_store

        with self._opening:
            if self._referee is None:
                self._referee = Referee(
                    open_store(self.setup.database),
                    rules=self.setup.rules,
                    strict=self.setup.strict,
                    campaign=self.setup.campaign,
                )
            return self._referee

    def rules_listed(self, seat: "Seat | None" = None) -> tuple[str, ...]:
        """Those of the seat's or the server's campaign when first asked: no call may change a tool list."""
        seat = seat if seat and seat.token is not None else None
        campaign = (seat and seat.campaign) or self.setup.campaign
        if campaign is None:
            return self.setup.rules
        if seat not in self._listed:
            self._listed.setdefault(seat, self._rules_of(seat, campaign) or self.setup.rules)
        return self._listed[seat]

    def _rules_of(self, seat: "Seat | None", campaign: str) -> tuple[str, ...]:
        from mcp_server.referee import LOCAL_GM
        from mcp_server.referee.which_campaign import rules_of_campaign
        from mcp_server.store import StoreError

        try:
            return rules_of_campaign(self.referee.store, (seat or LOCAL_GM).owner, campaign)
        except StoreError as error:
            # A client hides why a list failed, whereas the first call's error reaches the user.
            logger.error("%s", error)
            return ()

    def tools(
        self, seat: "Seat | None" = None, offers: Callable[[str], bool] = lambda name: True
    ) -> list[dict[str, Any]]:
        """The tool list as it is served."""
        is_tied = self.setup.campaign or (seat and seat.campaign)
        withheld = [*NOT_WHEN_STRICT * self.setup.strict, *["campaign"] * bool(is_tied)]
        tools = tool_list(self.rules_listed(seat), compact=self.setup.is_compact, offers=offers)
        return [without_arguments(tool, withheld) for tool in tools] if withheld else tools

    def call(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None,
        *,
        seat: "Seat | None" = None,
        person: bool = False,
    ) -> "Response | str":
        """The response, or the message of an error. Without a seat, the local GM calls."""
        try:
            listed, seated = self.rules_listed(seat), {"seat": seat} if seat else {}
            return self.referee.call(tool, arguments, person=person, listed=listed, **seated)
        except Exception as error:
            return self._message_for(error, tool, seat, person=person)

    def _message_for(self, error: Exception, tool: str, seat: "Seat | None", *, person: bool) -> str:
        from mcp_server.referee import Refusal
        from mcp_server.store import StoreError
        from mcp_server.words import Reader, msg

        if not isinstance(error, Refusal | StoreError):
            logger.error("%s failed", tool, exc_info=error)
            return INTERNAL_ERROR
        if seat and seat.token is not None and str(error).startswith("The store at "):
            # Where the store is, and what ails it, is for whoever runs the server.
            logger.error("%s", error)
            return STORE_ERROR
        text = str(error)
        if self.setup.is_compact and not person and isinstance(error, Refusal):
            text += f"\n{Reader.narrator(error.language).words(msg('unlisted-go-in-more'))}"
        refused = Refused(_encodable(text))
        refused.for_players = _encodable(error.for_players) if isinstance(error, Refusal) else ""
        return refused
