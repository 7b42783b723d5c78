"""Reading the value of a `set` entry."""

import re

from mcp_server.kernel.errors import Refusal
from mcp_server.language import tr


def adjusted(current: int, written: str, field: str, lowest: int, highest: int) -> int:
    """ "7" and "=-2" are the new value; "+2" and "-2" change the current one."""
    number = re.fullmatch(r"(=?)([-+]?)(\d{1,9})", re.sub("[−–]", "-", written).replace(" ", ""))
    if not number:
        raise Refusal(tr("`{name}` must be a number, not {value}.", name=field, value=repr(written[:40])))
    absolute, sign, digits = number.groups()
    value = int(sign + digits) + (current if sign and not absolute else 0)
    if not lowest <= value <= highest:
        raise Refusal(
            tr(
                "`{name}` would be {value}; it must be {low} to {high}.",
                name=field,
                value=value,
                low=lowest,
                high=highest,
            )
        )
    return value
