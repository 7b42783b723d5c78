"""Refusals whose remedy only the GM can apply."""

from mcp_server.kit import Joined, Phrase, Secret


def with_gm_advice(reason: Phrase, advice: Phrase) -> Phrase:
    """A refusal's own advice reaches every caller, but a player can neither set a scene nor pass a turn."""
    return Joined([reason, Secret(advice)], " ")
