"""The one way in which a call is turned down."""

from mcp_server.words import WordedError


class Refusal(WordedError):
    """The call changes nothing. The reason says how to call it right."""

    for_players = ""
    """Set by the gate: the reason as anyone at the table may read it."""
    language = "en"
    """Set by the gate: the one that it is worded in."""


class InvalidValue(Refusal, ValueError):
    """Raised by a validator, so that the other fields are read too and the refusal names this one."""
