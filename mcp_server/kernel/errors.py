"""The one way in which a call is turned down."""


class Refusal(Exception):
    """The call changes nothing. The message says how to call it right."""
