"""What an entry of `open_campaign` changed, as its title in everyone's log."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mcp_server.kernel import Table, fold
from mcp_server.kernel.campaign import Settings
from mcp_server.kernel.content import by_path
from mcp_server.kernel.events import Deed
from mcp_server.kernel.pack import Pack
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.words import Fields, Joined, Phrase, Secret, Term, msg, public, term

MOST_NAMED = 12


def title(before: Table, after: Settings, command: OpenCampaign) -> Deed | None:
    old = before.settings
    parts: list[Phrase] = [
        _changed(name, old.options.get(name), value)
        for name, value in after.options.items()
        if value != old.options.get(name)
    ]
    if after.rules != old.rules:
        parts.append(_changed("rules", "+".join(old.rules), "+".join(after.rules)))
    if after.language != old.language:
        parts.append(_changed("language", old.language, after.language))
    if command.content:
        parts += _of_a_pack(before, old, after, Pack.parse(command.content).data)
    return Deed(what=msg("settings-phrase", changes=Joined(parts, "; "))) if parts else None


def _changed(name: str, old: object, new: object) -> Phrase:
    values = [term("switch", str(each).lower()) for each in (old, new) if each is not None]
    return Joined([term("field", name), Joined(values, "→")], " ")


def _of_a_pack(before: Table, old: Settings, after: Settings, pack: Fields) -> list[Phrase]:
    was = dict(by_path(old.numbers))
    numbers = [f"{path} {value}" for path, value in by_path(after.numbers) if was.get(path) != value]
    games = Counter(number.partition(".")[0] for number in numbers)
    counts = [
        msg("numbers-of-game-phrase", count=public(count), game=term("rules", game))
        for game, count in games.items()
    ]
    entries = list(_replaced(before, pack))
    replaced = [*entries, *numbers]
    if not replaced:
        return [msg("pack-loaded-phrase")]
    return [msg("pack-overrides-phrase", names=_first(replaced), summary=_first([*counts, *entries]))]


def _first(names: Sequence[Phrase]) -> Joined:
    more = f"+{len(names) - MOST_NAMED}" if len(names) > MOST_NAMED else None
    return Joined([*names[:MOST_NAMED], more])


def _replaced(table: Table, pack: Fields) -> Iterator[Phrase]:
    """The entries that the book had already. New ones go unnamed, since they may be surprises."""
    for rules in (table.rule_sets[key] for key in pack if key in table.rule_sets):
        section = pack[rules.id]
        topics = {
            fold(topic.name.id if isinstance(topic.name, Term) else topic.name): topic
            for topic in rules.book.topics(table)
        }
        shelves = (
            entries for kind, entries in section.items() if kind != "numbers" and isinstance(entries, dict)
        )
        for name in (name for entries in shelves for name in entries):
            topic = topics.get(fold(name))
            if topic and not topic.secret:
                yield Joined([topic.name])
            elif topic or rules.book.ready_opponent(table, name):
                yield Secret(name, msg("an-opponent-phrase"))
