"""The recorded games, played today: what the rules really report has words for each of its readers."""

import json

import pytest

from mcp_server.referee import Referee, Refusal, Seat, open_store
from mcp_server.referee.entries import Record
from mcp_server.referee.text import render
from mcp_server.referee.visibility import Viewer
from mcp_server.words import LANGUAGES, Joined, Message, Reader, Secret
from mcp_server.words.catalogue import catalogue
from mcp_server.words.wording import FACT
from tests.compatibility.recorded import lines, names, recording
from tests.sweeps import sampled
from tests.words.source import ID_IN_WORDS


def archives(name):
    folder, _, _ = name.partition("/")
    recorded = recording(name)
    return [game["archive"] for game in ([recorded] if folder == "games" else recorded.values())]


def played(archive):
    """The store after the calls of an archive, as far as today's rules take them."""
    header, *entries = lines(archive)
    referee = Referee(open_store(":memory:"))
    seeds = iter(header["seeds"])
    referee.new_seed = lambda: next(seeds)
    for entry in entries:
        call = json.loads(entry["body"])
        try:
            referee.call(call["tool"], call.get("arguments", {}) | {"campaign": "game"})
        except Refusal:
            break
    return referee.store


def is_advice(phrase):
    if isinstance(phrase, Joined):
        return all(map(is_advice, phrase.parts))
    is_for_nobody_else = isinstance(phrase, Message) and FACT not in catalogue("en").wordings(phrase.id)
    return is_for_nobody_else or isinstance(phrase, Secret)


def faults_of(record, viewer):
    language, player = viewer.reader.language, viewer.reader
    narrator, question = Reader.narrator(language), record.question
    for event in record.events:
        if not narrator.words(event.what):
            yield f"no words for the narrator: {event.what}"
        if event.kind != "advice" and not is_advice(event.what) and not player.words(event.what):
            yield f"no words for a player: {event.what}"
    if question and not narrator.fact(question.ask):
        yield f"a blank question: {question.ask}"
    if question and question.is_open and not player.words(question.ask):
        yield f"a blank question for a player: {question.ask}"
    for option in question.options if question and question.is_open else ():
        if not player.words(option.name):
            yield f"an option without a name: {option.id} of {question.name}"


def what_a_person_reads(record, viewer, entry):
    shown = viewer.shown(record, entry.number)
    pending = shown.result.pop("pending", {})
    options = (option.get(key, "") for option in pending.get("options", ()) for key in ("name", "text"))
    return [
        *render(shown.result, viewer.reader).splitlines(),
        *(pending.get("ask", ""), *options),
        viewer.log_line(entry, longest=10_000)["text"],
    ]


GAMES, SCENES = ([f"{folder}/{name}" for name in names(folder)] for folder in ("games", "scenes"))


@pytest.mark.parametrize("name", [*sampled(GAMES, one_in=8, start=3), *sampled(SCENES, one_in=3)])
def test_every_entry_has_words_for_the_narrator_and_words_without_ids_for_a_player(name):
    faults = set()
    for archive in archives(name):
        with played(archive).read("local", "game") as journal:
            seat = Seat("local", "player", "game", frozenset({f"c{n}" for n in range(1, 30)}))
            for entry in journal.entries():
                record = Record.model_validate_json(entry.body)
                for language in LANGUAGES:
                    viewer = Viewer.of(journal, seat, person=True).speaking(language)
                    faults.update(faults_of(record, viewer))
                    read = what_a_person_reads(record, viewer, entry)
                    faults.update(line for line in read if ID_IN_WORDS.search(line))
    assert sorted(faults) == []
