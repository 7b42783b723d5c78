"""The text that both back ends keep alike. PostgreSQL is the stricter, so its limits hold for both."""

from datetime import UTC, datetime

from mcp_server.store.errors import Fault, StoreError

# Two names share one PostgreSQL index row, which holds about 2,700 bytes.
MAX_NAME_BYTES = 1024


def storable(text: str) -> bool:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            return False
    return "\0" not in text


def check_text(what: str, text: str | None) -> None:
    if text is not None and not storable(text):
        raise StoreError(
            f"The {what} holds a NUL or half of a surrogate pair, which cannot be stored. Leave it out."
        )


def check_name(what: str, name: str | None) -> None:
    """Names are indexed, so they are bounded too."""
    check_text(what, name)
    if name is not None and len(name.encode()) > MAX_NAME_BYTES:
        raise StoreError(f"The {what} is longer than {MAX_NAME_BYTES} bytes. Use a shorter one.")


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def read_timestamp(text: str, place: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise Fault.DAMAGED.at(place, "it holds a date that cannot be read") from None
