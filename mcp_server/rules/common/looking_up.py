"""`look_up`: a move, rule, opponent, item or spell, by its name or by words in it."""

import difflib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

from pydantic import Field

from mcp_server.kernel import Name, Refusal, Table, Tool, Topic, fold
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.names import words
from mcp_server.rules.common.fights import attempts, options
from mcp_server.rules.common.fights.topics import topics as fight_topics
from mcp_server.story.topics import HOW_IT_IS_KEPT, remembered
from mcp_server.words import Handle, Joined, Phrase, Reader, Secret, Term, glossary, msg, public, term

MOST_EXPLAINED = 3
MOST_NAMED = 12
STORY = "story"
LISTS = ("moves", "actions", "opponents", "weapons", "tools", "options")
CLOSE_SPELLING = 0.82
ENDINGS = ("", "s", "es", "e", "n", "en")


class LookUp(Command):
    query: Name = Field(description='A name, or a list such as "moves", "opponents", "weapons"')

    when_to_call: ClassVar[str] = "Explain a rule, or all arguments of a tool."
    common: ClassVar[Mapping[str, str]] = {"query": 'A name, or "moves", "opponents"'}


class Manual(Protocol):
    """The referee's topics about itself."""

    def topics(self) -> Iterable[Topic]: ...

    def arguments(self) -> Iterable[Topic]: ...


@dataclass(frozen=True, eq=False)
class _Entry:
    rules: str
    topic: Topic

    @property
    def name(self) -> Term:
        name = self.topic.name
        return name if isinstance(name, Term) else Term(name)

    @property
    def names(self) -> tuple[str, ...]:
        name = self.name
        return (name.id, *(name.names or glossary(name.kind).get(name.id, ())), *self.topic.aliases)

    @cached_property
    def spellings(self) -> list[str]:
        return [fold(each) for each in self.names]

    def marked(self, value: object) -> object:
        return Secret(value) if self.topic.secret else value


def _entries(table: Table, *, with_secrets: bool) -> list[_Entry]:
    rescue_dice = Topic(term("field", "rescue_dice"), msg("rescue-explained"), ["boost", "hint"])
    own = (_Entry(rules.id, topic) for rules in table.rules_in_use() for topic in rules.book.topics(table))
    return [
        *(entry for entry in own if with_secrets or not entry.topic.secret),
        *(_Entry("shared", topic) for topic in (rescue_dice, *fight_topics(table))),
        *(_Entry(STORY, topic) for topic in HOW_IT_IS_KEPT),
    ]


def _called(entries: Iterable[_Entry], query: str) -> list[_Entry]:
    wanted = {fold(query), fold(query).removesuffix("s")}
    return [entry for entry in entries if not wanted.isdisjoint(entry.spellings)]


def _own_topics(topics: Iterable[Topic]) -> list[_Entry]:
    return [_Entry("shared", topic) for topic in topics]


def _meant(entries: list[_Entry], query: str, manual: Manual | None) -> list[_Entry]:
    """By a name of its own. A game's rule comes before an argument that is called the same."""
    found = _called([*entries, *_own_topics(manual.topics() if manual else ())], query)
    if not found and (attempt := attempts.named(query)):
        names = (attempt, *glossary("attempt")[attempt][:2])
        found = next(filter(None, (_called(entries, name) for name in names)), [])
    return found or _called(_own_topics(manual.arguments() if manual else ()), query)


def _searched(entry: _Entry, reader: Reader) -> list[str]:
    return [*entry.spellings, *words(reader.words(entry.topic.text) or "")]


def _has_words(own: Collection[str], query: str) -> bool:
    """Each as a whole word, but for an ending: "front" is not in "confront"."""
    return all(any(word + ending in own for ending in ENDINGS) for word in words(query))


def _is_short_for(query: str, entry: _Entry) -> bool:
    return any(_has_words(words(name), query) for name in entry.names)


def _in_other_rules(table: Table, query: str) -> Phrase | None:
    unused = (rules for key, rules in table.rule_sets.items() if key not in table.settings.rules)
    entries = (
        _Entry(rules.id, each) for rules in unused for each in rules.book.topics(table) if not each.secret
    )
    having = dict.fromkeys(entry.rules for entry in _called(entries, query))
    return msg("topic-in-other-rules", rules=public(list(having))) if having else None


def _nothing_found(entries: list[_Entry], query: str) -> Phrase:
    names = {spelling: entry.name for entry in entries for spelling in entry.spellings}
    alike = [name for name in names if name[:1] == fold(query)[:1]]
    close = difflib.get_close_matches(fold(query), alike, cutoff=CLOSE_SPELLING)
    handles = dict.fromkeys(Handle(names[name]) for name in close)
    return msg("topic-not-found", query=public(query), names=public(list(handles) or LISTS))


def look_up(table: Table, command: LookUp, manual: Callable[[Table], Manual] | None = None) -> None:
    # For a player the secret topics do not exist, or they would crowd out others and show in suggestions.
    reader = Reader(table.settings.language, sees_secrets=not command.by_player, advised=True)
    entries, query = _entries(table, with_secrets=reader.sees_secrets), command.query
    similar = [entry for entry in entries if any(fold(query) in name for name in entry.spellings)]
    noted = [_Entry(STORY, topic) for topic in remembered(table, query, secrets=reader.sees_secrets)]
    found = _meant(entries, query, manual(table) if manual else None)
    if found or noted:
        _explain(table, [*noted[: MOST_EXPLAINED - bool(found)], *found], similar)
    elif shortened := [entry for entry in similar if _is_short_for(query, entry)]:
        _explain(table, shortened, similar, remark=msg("topic-has-it-in-its-name", query=public(query)))
    else:
        _say_there_is_none(table, entries, similar, query, reader)


def _within(entries: list[_Entry], query: str) -> list[_Entry]:
    """What the longest run of its words names, as "rifle" does in "deer rifle"."""
    said = words(query)[:MOST_NAMED]
    runs = (
        said[at : at + size] for size in range(len(said) - 1, 0, -1) for at in range(len(said) - size, -1, -1)
    )
    return next(filter(None, (_called(entries, " ".join(run)) for run in runs if len("".join(run)) > 3)), [])


def _say_there_is_none(
    table: Table, entries: list[_Entry], similar: list[_Entry], query: str, reader: Reader
) -> None:
    texts = [(entry, _searched(entry, reader)) for entry in entries]
    none = Joined([_nothing_found(entries, query), _in_other_rules(table, query)], " ")
    # Programs rely on a result wherever the letters of the query occur at all.
    if not any(all(word in " ".join(text) for word in words(query)) for _, text in texts) and not similar:
        if part := _within(entries, query):
            _explain(table, part, [], remark=msg("topic-within-the-query", query=public(query)))
            return
        if not (reader.sees_secrets and options.is_on(table, "common_sense")):
            raise Refusal(none)
    table.say(none)
    table.advise(msg("topic-rule-it-yourself"))
    # An opponent whose habits mention a word is no rule about it.
    mentions = [entry for entry, text in texts if not entry.topic.secret and _has_words(text, query)]
    begun = [entry for entry in similar if any(name.startswith(fold(query)) for name in entry.spellings)]
    if len(words(query)) > 1:
        _explain(table, mentions, begun, remark=msg("topic-only-mentions-it", query=public(query)))
        return
    _explain(table, [], begun)
    if mentions:
        table.say(msg("topic-mentioned-under", names=[Handle(each.name) for each in mentions[:MOST_NAMED]]))


def _explain(table: Table, found: list[_Entry], more: list[_Entry], remark: Phrase | None = None) -> None:
    explained = found[:MOST_EXPLAINED]
    named = [*found[MOST_EXPLAINED:], *(each for each in more if each not in found)][:MOST_NAMED]
    table.report.fields["found"] = [
        each.marked({"name": each.name, "rules": each.rules, "text": Joined([remark, each.topic.text], " ")})
        for each in explained
    ]
    table.report.fields["also"] = [each.marked(each.name) for each in named]
    for entry in explained:
        if entry.rules != STORY:
            table.mention(entry.name.id)


LOOK_UP = Tool(
    "look_up",
    "Explain a move, action, rule, class, opponent, item, spell or tool, in English or German.",
    LookUp,
    look_up,
    mode="read",
)
