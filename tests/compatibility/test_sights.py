"""Players and spectators see no more of the sentences that 1.0 stored than 1.0 showed them."""

import json
import re

import pytest

from mcp_server.referee import open_store, seat_for_token
from tests.compatibility.recorded import lines, names, recording, rulekeeper, saved, serving
from tests.compatibility.sights import sights
from tests.sweeps import sampled

SHORTEST = 8


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    with open_store(folder) as store, serving("serve", "--http", "--database", folder) as client:
        yield folder, store, client


def texts(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)
    elif isinstance(value, str):
        yield value


def stored_sentences(line):
    body = json.loads(line["body"])
    result, arguments = body.get("result", {}), body.get("arguments", {})
    worded = [
        *(result.get(field) for field in ("tell", "next")),
        *(note["text"] for note in result.get("facts", ())),
        result.get("pending", {}).get("ask"),
        *(roll["math"] for roll in body.get("rolls", ())),
        arguments.get("text"),
    ]
    return {
        part for text in texts(worded) for part in re.split(r"(?<=[.?!]) ", text) if len(part) >= SHORTEST
    }


def among(sentences, shown):
    whole = "\n".join(texts(shown))
    return {sentence for sentence in sentences if sentence in whole}


@pytest.mark.parametrize("name", sampled(names("sights"), one_in=4, start=1))
def test_a_sentence_that_a_seat_was_not_shown_stays_hidden_from_it(hosted, name, tmp_path):
    (folder, store, client), archive = hosted, recording(f"games/{name}")["archive"]
    where, recorded = ("--campaign", name, "--database", folder), recording(f"sights/{name}")
    rulekeeper("import", saved(archive, tmp_path), *where)
    for role, then in recorded["seats"].items():
        own = ("--character", recorded["character"]) if role == "player" else ()
        token = rulekeeper("seats", "add", role, *own, *where).strip()
        now = sights(store, seat_for_token(store, token), client, token)
        hidden = [
            stored_sentences(line) - among(stored_sentences(line), shown)
            for line, shown in zip(lines(archive)[1:], then, strict=True)
        ]
        assert any(hidden)
        leaks = {at: among(*both) for at, both in enumerate(zip(hidden, now, strict=True), 1)}
        assert {entry: leaked for entry, leaked in leaks.items() if leaked} == {}, role
