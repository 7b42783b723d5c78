"""The last words of a call: the text of its result, or of its refusal."""

import json

from mcp_server.kernel import Refusal
from mcp_server.lines import one_line
from mcp_server.referee import breaking_off
from mcp_server.referee.answers import QuestionStands
from mcp_server.referee.structured import Shown
from mcp_server.referee.text import Writer, render
from mcp_server.referee.visibility import Viewer
from mcp_server.words import Fields, Reader, msg


def word_refusal(refusal: Refusal, viewer: Viewer) -> None:
    """From here on a refusal holds only the words that its caller may read."""
    reader = viewer.reader.as_caller()
    words = reader.words(refusal.reason) or reader.words(msg("not-allowed")) or ""
    if isinstance(refusal, QuestionStands) and reader.makes_calls:
        refusal.last_line = one_line(Writer(reader).pending(viewer.pending(refusal.question)))
    player = Reader(reader.language)
    refusal.for_players = player.words(refusal.reason) or player.words(msg("not-allowed")) or ""
    refusal.reason, refusal.args, refusal.language = words, (words,), reader.language


def result_text(data: Fields, reader: Reader, shown: Shown) -> str:
    """The entry is stored by now, and a failure here must not take it back."""
    try:
        return render(data, reader, shown.places)
    except Exception as error:
        breaking_off.report(error)
        return json.dumps(data, default=str)
