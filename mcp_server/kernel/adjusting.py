"""Reading the value of a `set` entry."""

import re

from mcp_server.kernel.errors import Refusal
from mcp_server.words import msg, public


def adjusted(current: int, written: str, field: str, lowest: int, highest: int) -> int:
    """ "7" and "=-2" are the new value; "+2" and "-2" change the current one."""
    number = re.fullmatch(r"(=?)([-+]?)(\d{1,9})", re.sub("[−–]", "-", written).replace(" ", ""))
    if not number:
        raise Refusal(msg("argument-not-a-number", name=public(field), value=public(repr(written[:40]))))
    absolute, sign, digits = number.groups()
    value = int(sign + digits) + (current if sign and not absolute else 0)
    if not lowest <= value <= highest:
        raise Refusal(
            msg(
                "argument-out-of-bounds",
                name=public(field),
                value=public(value),
                low=public(lowest),
                high=public(highest),
            )
        )
    return value
