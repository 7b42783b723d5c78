"""What rules report, and how it becomes words for one reader. Described in docs/architecture.md."""

from mcp_server.words.errors import WordedError
from mcp_server.words.files import LANGUAGES, include
from mcp_server.words.glossary import glossary
from mcp_server.words.phrases import (
    Fields,
    Given,
    Handle,
    Joined,
    Localised,
    Message,
    Phrase,
    Public,
    Secret,
    Term,
    in_language,
    msg,
    public,
    secret,
    term,
)
from mcp_server.words.stored import StoredFields, StoredPhrase
from mcp_server.words.wording import Id, Reader

__all__ = [
    "LANGUAGES", "Fields", "Given", "Handle", "Id", "Joined", "Localised", "Message", "Phrase", "Public",
    "Reader", "Secret", "StoredFields", "StoredPhrase", "Term", "WordedError", "glossary", "in_language",
    "include", "msg", "public", "secret", "term",
]  # fmt: skip
