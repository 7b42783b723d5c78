"""What `look_up` says about the referee itself: tools, arguments, options and packs, from their models."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from pydantic import BaseModel

from mcp_server.kernel import RuleSet, Table, Topic
from mcp_server.kernel.content import Numbers, by_path, read_data
from mcp_server.kernel.listed_fields import MORE, ZEROS, ArgumentField, every_field, takes_zeros
from mcp_server.rules.common.fights.numbers import FightNumbers
from mcp_server.rules.common.packs import Loader
from mcp_server.words import Fields, Joined, Localised, Phrase, glossary, msg, public, term
from mcp_server.words.files import files_named, roots

if TYPE_CHECKING:
    from mcp_server.referee.rulebook import Rulebook

OPTIONS = "options."


class Manual:
    def __init__(self, rulebook: "Rulebook", table: Table) -> None:
        self._rulebook, self._in_use = rulebook, table.settings.rules
        self._tools = [
            name for name in rulebook.tool_names.ids if rulebook.owners.get(name) in (None, *self._in_use)
        ]

    def topics(self) -> Iterator[Topic]:
        yield _topic("tools", msg("about-tools", tools=public(self._tools)))
        for tool in self._tools:
            lines = [_line(*each) for each in self._fields(tool)]
            lines += [_about(ZEROS)] * takes_zeros(self._rulebook.command_model(tool))
            text = msg("about-arguments", arguments=Joined(lines, "; "))
            described = _in_both(self._rulebook.description(tool))
            yield Topic(tool, Joined([described, text], " "), glossary("tool_topic").get(tool, ()))
        options = [(path, field) for path, field in self._fields("open_campaign") if path.startswith(OPTIONS)]
        yield _topic(
            "options", msg("about-options", options=Joined([_line(*each) for each in options], "; "))
        )
        rule_sets = [self._rulebook.rule_sets[key] for key in self._in_use]
        tables = Joined([line for rules in rule_sets for line in _pack_tables(rules)], "; ")
        examples = Joined([_help("pack_example", roots()).get(key) for key in self._in_use], "; ")
        example = msg("about-a-pack", example=examples) if examples.parts else None
        about = msg("about-content-packs", tables=tables if tables.parts else msg("no-names-phrase"))
        yield _topic("content_pack", Joined([about, example], " "))
        models = [rules.numbers for rules in rule_sets if rules.numbers]
        models += [FightNumbers] * any(rules.has_turns for rules in rule_sets)
        numbers = Joined(list(map(_numbers, models)), "; ")
        yield _topic("pack_numbers", msg("about-pack-numbers", numbers=numbers))

    def arguments(self) -> Iterator[Topic]:
        """Each by its name, with what it means in each tool."""
        uses: dict[str, dict[Phrase, list[str]]] = {key: {_about(key): []} for key in (ZEROS, MORE)}
        aliases: dict[str, list[str]] = {}
        for tool in self._tools:
            for path, field in self._fields(tool):
                uses.setdefault(field.key, {}).setdefault(_line(path, field), []).append(tool)
                names = glossary("field").get(field.key, ()) if path.startswith(OPTIONS) else ()
                aliases.setdefault(field.key, []).extend(
                    [path, f"{tool}.{path}", *names, *glossary("tool_topic").get(path, ())]
                )
        for key, lines in uses.items():
            each = [Joined([", ".join(tools), line], ": ") for line, tools in lines.items()]
            yield Topic(key, msg("about-arguments", arguments=Joined(each, "; ")), aliases.get(key, ()))

    def _fields(self, tool: str) -> Iterator[tuple[str, ArgumentField]]:
        """Unlisted ones too, but none that only other rule sets read."""
        foreign: tuple[str, ...] = ()
        for path, field in every_field(self._rulebook.command_model(tool)):
            owners = self._rulebook.adding(field.model, field.name)
            if owners and owners.isdisjoint(self._in_use):
                foreign += (f"{path}.",)
            elif not path.startswith(foreign):
                yield path, field


def _topic(key: str, text: Phrase) -> Topic:
    return Topic(term("manual_topic", key), text, glossary("manual_topic")[key])


@cache
def _help(section: str, below: tuple[Path, ...]) -> Fields:
    return {
        k: v for path in files_named("help.toml", below) for k, v in read_data(path).get(section, {}).items()
    }


def _in_both(english: str) -> Localised:
    return Localised((english, _help("german", roots()).get(english, english)))


def _about(key: str) -> Phrase:
    """An argument that the gate reads, and no model has."""
    return Joined([f"`{key}`", Localised(tuple(_help("longer", roots())[key]))], " ")


def _line(path: str, field: ArgumentField) -> Phrase:
    shape, longer = field.shape.item or field.shape, _help("longer", roots()).get(path)
    kind = "object" if shape.is_model else shape.type.__name__
    bounds = {
        name: getattr(mark, name)
        for mark in shape.marks
        for name in ("gt", "ge", "le")
        if hasattr(mark, name)
    }
    lowest = bounds.get("ge", bounds.get("gt"))
    facts = [
        term("value_kind", "list") if field.shape.item else None,
        "|".join(shape.vocabulary.ids) if shape.vocabulary else term("value_kind", kind),
        f"{'' if lowest is None else lowest}…{bounds.get('le', '')}" if bounds else None,
        term("value_kind", "required") if field.info.is_required() else None,
        term("value_kind", "unlisted") if not field.is_listed else None,
    ]
    described = (
        Localised(tuple(longer)) if longer else field.info.description and _in_both(field.info.description)
    )
    return Joined([f"`{path}`", Joined(["(", Joined(facts, " "), ")"], ""), described], " ")


def _pack_tables(rules: RuleSet) -> Iterator[str]:
    """Each table with its keys, and then the tables that stand within those."""
    tables = rules.load_pack.tables if isinstance(rules.load_pack, Loader) else rules.book.pack_tables()
    waiting = {model: f"[{rules.id}.{name}]" for name, model in tables.items()}
    shown: set[type[BaseModel]] = set()
    while model := next((each for each in waiting if each not in shown), None):
        shown.add(model)
        keys = []
        for name, info in model.model_fields.items():
            inner = next(_models_in(info.annotation), None)
            label = waiting.setdefault(inner, f"<{inner.__name__}>") if inner else ""
            keys.append(f"{info.alias or name}{'*' * info.is_required()} {label}".strip())
        yield f"{waiting[model]} {', '.join(keys)}"


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        yield annotation
    for each in get_args(annotation):
        yield from _models_in(each)


def _numbers(model: type[Numbers]) -> str:
    numbers = by_path(read_data(model.file))
    assignments = (f"{path} = {json.dumps(value, ensure_ascii=False)}" for path, value in numbers)
    return f"[{model.rules}.numbers] {', '.join(assignments)}"
