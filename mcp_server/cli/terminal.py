"""Showing text that someone else wrote."""

import re

# Control characters but tab and newline, the marks that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Text that cannot move the cursor, retitle the window or reach the clipboard."""
    return _UNSAFE.sub("\ufffd", text.replace("\r\n", "\n"))
