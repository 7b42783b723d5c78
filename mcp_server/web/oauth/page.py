"""The sign-in page. It has no script and loads nothing."""

from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from mcp.server.auth.routes import AUTHORIZATION_PATH
from pydantic import AnyUrl
from starlette.requests import Request
from starlette.responses import HTMLResponse

from mcp_server.page import FOLDER as TABLE_PAGE
from mcp_server.page import policy_hash
from mcp_server.web.oauth.clients import is_loopback
from mcp_server.words import LANGUAGES, Message, Reader, msg, public

# Not "no-referrer": the form would then be posted with `Origin: null`, which the server refuses.
PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}

_FOLDER = Path(__file__).parent


@cache
def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _language(request: Request) -> str:
    """Browsers list theirs in the order of preference."""
    wanted = request.headers.get("accept-language", "").lower().split(",")
    codes = (each.partition(";")[0].partition("-")[0].strip() for each in wanted)
    return next((code for code in codes if code in LANGUAGES), LANGUAGES[0])


def _destination(url: AnyUrl) -> Message:
    if is_loopback(url):
        return msg("sign-in-to-this-device-phrase")
    # An app's address can name any host, so only its scheme says who gets the seat.
    if url.scheme != "https":
        return msg("sign-in-to-app-phrase", scheme=public(url.scheme))
    return msg("sign-in-to-site-phrase", host=public(url.host))


class SignInPage:
    def __init__(self, request: Request, issuer: str) -> None:
        self._reader = Reader(_language(request))
        self._server = urlsplit(issuer).netloc

    def form(
        self,
        client: str | None,
        redirect: AnyUrl,
        carried: Mapping[str, str],
        declined: str,
        problem: Message | None,
    ) -> HTMLResponse:
        body = Template(_text(_FOLDER / "form.html")).substitute(
            action=AUTHORIZATION_PATH,
            client_label=self._say(msg("sign-in-client-phrase")),
            client=escape(client) if client else self._say(msg("sign-in-nameless-phrase")),
            destination_label=self._say(msg("sign-in-destination-phrase")),
            destination=self._say(_destination(redirect)),
            redirect=escape(str(redirect)),
            warning=self._say(msg("sign-in-warning")),
            carried="".join(
                f'<input type="hidden" name="{name}" value="{escape(value)}">'
                for name, value in carried.items()
            ),
            seat_label=self._say(msg("sign-in-seat-phrase")),
            hint=self._say(msg("sign-in-hint")),
            invalid=' aria-invalid="true" autofocus' if problem else "",
            problem=self._say(problem) if problem else "",
            connect=self._say(msg("sign-in-connect-phrase")),
            declined=escape(declined),
            cancel=self._say(msg("sign-in-cancel-phrase")),
        )
        return self._whole(msg("sign-in-title-phrase"), body, 400 if problem else 200)

    def refusal(self, reason: str, back: str | None) -> HTMLResponse:
        body = (
            f'<p>{self._say(msg("sign-in-refused"))}</p><p class="faint" lang="en">{escape(reason[:300])}</p>'
        )
        if back:
            where = self._say(_destination(AnyUrl(back)))
            body += f'<a href="{escape(back)}">{self._say(msg("sign-in-back-phrase"))}: {where}</a>'
        return self._whole(msg("sign-in-refused-phrase"), body, 400)

    def _say(self, message: Message) -> str:
        return escape(self._reader.words(message) or "")

    def _whole(self, title: Message, body: str, status: int) -> HTMLResponse:
        styles = _text(TABLE_PAGE / "styles" / "base.css") + _text(_FOLDER / "page.css")
        html = Template(_text(_FOLDER / "page.html")).substitute(
            language=self._reader.language,
            title=self._say(title),
            server=escape(self._server),
            icon=_text(TABLE_PAGE / "icon.html"),
            styles=styles,
            body=body,
        )
        # No `form-action`: browsers hold it against each redirect that follows, and those are the client's.
        policy = (
            f"default-src 'none'; style-src {policy_hash(styles)}; img-src data:; base-uri 'none'; "
            "frame-ancestors 'none'"
        )
        return HTMLResponse(html, status, PRIVATE | {"Content-Security-Policy": policy})
