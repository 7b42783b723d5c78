"""`roll_table`: the oracle, the ready tables, and a campaign's own. Every roll stands in the log."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import Field

from mcp_server.dice import parse
from mcp_server.kernel import Check, Name, Refusal, Table, Text, Tool, Vocabulary, fold
from mcp_server.kernel.arguments import Action
from mcp_server.kernel.content import read_data
from mcp_server.story import notes, tables
from mcp_server.story.tables import ROLL
from mcp_server.words import Fields, Handle, Localised, Phrase, Secret, Term, glossary, msg, public, term

DATA = Path(__file__).with_name("oracle.toml")
EVEN = 50

READY = Vocabulary.of("ready_table", "table")


class RollTable(Action):
    table: Name = Field(description="yes_no, reaction, npc, twist, encounter, treasure, or your own")
    rows: list[Annotated[str, Field(max_length=60_000)]] = Field(
        [], description='Defines your own: "1-3 2d6 rats", "4 [other table]", Markdown, CSV'
    )
    chance: int | None = Field(None, ge=1, le=99, description="Of yes, in percent; default 50")
    target: Name | None = Field(
        None, description="Who reacts; an encounter's setting; whose treasure, and who takes it"
    )
    reason: Text | None = Field(None, description="The question, for the log")

    when_to_call: ClassVar[str] = (
        "the oracle and random tables: yes_no, reaction, npc, twist, encounter, treasure"
    )
    common: ClassVar[Mapping[str, str]] = {}
    examples: ClassVar[Mapping[str, Fields]] = {
        "Ask the oracle, yes or no: is it raining?": {"table": "yes_no"}
    }
    is_rare: ClassVar[bool] = True
    other_names: ClassVar[Mapping[str, str]] = {"name": "table", "question": "reason", "setting": "target"}

    @staticmethod
    def may_mean(table: Table, words: Mapping[str, str]) -> Iterator[Fields]:
        written = words.get("table", "")
        if fold(written) in ("yes", "ja"):
            yield {"table": "yes_no"}
        elif written.endswith("?") and "reason" not in words:
            yield {"table": "yes_no", "reason": written}


def _roll_table(table: Table, command: RollTable) -> None:
    name = _table_meant(table, command)
    if isinstance(name, str):
        _roll_own(table, command, name)
        return
    table.name_deed(name, target=command.target if name.id == "reaction" else None)
    if name.id in _READY:
        _READY[name.id](table, command)
    elif not any(rules.book.roll_table(table, name.id, command.target) for rules in table.rules_in_use()):
        raise Refusal(msg("table-not-in-these-rules", table=Handle(name)))


def _table_meant(table: Table, command: RollTable) -> str | Term:
    """A campaign's own by its name, or a ready one. Only the oracle cannot be replaced."""
    ready = READY.find(command.table)
    if command.rows and ready == "yes_no":
        raise Refusal(msg("table-is-the-oracle"))
    if command.rows:
        kept = tables.keep(table, command.table, command.rows)
        table.advise(msg("table-kept", count=public(len(kept.rows)), die=public(kept.die)))
        return kept.name
    own = tables.own_names(table)
    if ready != "yes_no" and (name := own.find(command.table)):
        return name
    if ready:
        return term("ready_table", ready)
    if own.matches(command.table):
        return own.resolve(command.table)
    known = [*(Handle(term("ready_table", key)) for key in READY.ids), *own.ids]
    raise Refusal(msg("table-unknown", name=public(command.table), known=public(known[:40])))


def _roll_own(table: Table, command: RollTable, name: str) -> None:
    if unknown := tables.check_can_be_rolled(table, name):
        table.advise(msg("table-left-as-text", parts=public(unknown[:5])))
    table.name_deed(name)
    row = tables.roll_on(table, name, main=True)
    table.conclude("done")
    table.say(msg("table-gives", table=public(name), row=public(row)))


def _yes_or_no(table: Table, command: RollTable) -> None:
    bands = [("yes", command.chance or EVEN)]
    rolled = table.check(
        Check(None, "oracle", parse("1d100"), (), bands, "no", under=True, main=True, boostable=False)
    )
    table.conclude(rolled.outcome)
    if rolled.total % 11 == 0 or rolled.total == 100:
        table.say(msg("oracle-twist", twist=_drawn(table, "twists")))


def _twist(table: Table, command: RollTable) -> None:
    twists = read_data(DATA)["twists"]
    twist = twists[_die(table, len(twists), term("ready_table", "twist")) - 1]
    table.conclude("done")
    table.say(msg("oracle-twist", twist=Localised(tuple(twist))))


def _reaction(table: Table, command: RollTable) -> None:
    total = table.roll(None, ROLL, "2d6", label=term("ready_table", "reaction"), boostable=False, main=True)
    mood = next(mood for most, *mood in read_data(DATA)["reactions"] if total <= most)
    table.conclude("done")
    table.say(msg("oracle-reaction", mood=Localised(tuple(mood))))


def _npc(table: Table, command: RollTable) -> None:
    names = read_data(DATA)["names"]
    first = table.draw(ROLL, len(names)) - 1
    taken = {fold(name) for name in table.roster.names.values()}
    free = (
        name
        for name in names[first:] + names[:first]
        if fold(name) not in taken and not notes.subjects_called(table, name)
    )
    name = public(command.target or next(free, names[first]))
    table.conclude("done")
    table.say(msg("oracle-npc", name=name, look=_drawn(table, "looks"), manner=_drawn(table, "manners")))
    table.say(Secret(msg("oracle-npc-within", wish=_drawn(table, "wishes"), hidden=_drawn(table, "secrets"))))


def _encounter(table: Table, command: RollTable) -> None:
    home = table.players()[0].rules if table.roster.players else None
    in_use = table.rules_in_use(first=home)
    habitats = next(
        filter(None, (rules.book.habitats(table) for rules in in_use[: None if command.target else 1])), {}
    )
    if habitats:
        names = {key.id: key.names or glossary(key.kind).get(key.id, ()) for key in habitats}
        wanted = Vocabulary("setting", names).resolve(command.target) if command.target else None
        dwellers = [each for key, own in habitats.items() if wanted in (None, key.id) for each in own]
    else:
        book = in_use[0].book
        ids = (getattr(topic.name, "id", topic.name) for topic in book.topics(table) if topic.secret)
        dwellers = [(name, "1d3") for key in ids if (name := book.ready_opponent(table, str(key)))]
    if not dwellers:
        raise Refusal(msg("table-not-in-these-rules", table=Handle(term("ready_table", "encounter"))))
    name, number = dwellers[_die(table, len(dwellers), term("ready_table", "encounter")) - 1]
    count = table.roll(None, ROLL, number, label=msg("how-many-phrase"), boostable=False)
    table.conclude("done")
    table.say(msg("oracle-encounter", count=public(count), name=public(name), doing=_drawn(table, "doings")))
    table.mention(name)


def _die(table: Table, sides: int, label: Phrase) -> int:
    return table.roll(None, ROLL, f"1d{sides}", label=label, boostable=False, main=True)


def _drawn(table: Table, among: str) -> Localised:
    texts = read_data(DATA)[among]
    return Localised(tuple(texts[table.draw(ROLL, len(texts)) - 1]))


_READY: dict[str, Callable[[Table, RollTable], None]] = {
    "yes_no": _yes_or_no,
    "twist": _twist,
    "reaction": _reaction,
    "npc": _npc,
    "encounter": _encounter,
}

ROLL_TABLE = Tool(
    "roll_table",
    "Let the dice decide what you would otherwise invent: a yes-or-no oracle and random tables.",
    RollTable,
    _roll_table,
)
