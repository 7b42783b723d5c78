"""Sorts a module's files into its manifest, its sheet configs and its documents."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from mcp_server.kernel.pack import LONGEST_CAUSE
from mcp_server.kernel.pasted_toml import readings
from mcp_server.kit import Fields, Refusal, msg, public
from mcp_server.parsing import load_json, load_toml
from mcp_server.rules.common.pasted.documents import read_yaml
from mcp_server.rules.pbta.foundry.fields import at, entries, text
from mcp_server.rules.pbta.foundry.fitting import MOST_DOCUMENTS, too_many
from mcp_server.rules.pbta.foundry.report import Report
from mcp_server.rules.pbta.foundry.script import SETS_CONFIG, config_in

LONGEST_CONFIG = 200_000
LONGEST_YAML = 1_000_000

_SCRIPTS = (".js", ".mjs")
_YAML = (".yml", ".yaml")
_MANIFEST = "module.json"
_LEVELDB_MARK = "CURRENT"
_CONFIG_MARK = re.compile(r"^\W{0,40}?(?:rollFormula\s*+=|\[(?:rollResults|character)[.\]])", re.MULTILINE)
_ITEM_MARK = re.compile("moveResults|rollType|choiceSets")
_LOCK_FILES = ("package-lock.json", "pnpm-lock.yaml")


@dataclass
class Sources:
    manifest: Fields = field(default_factory=dict)
    configs: dict[str, Fields] = field(default_factory=dict)
    documents: list[Fields] = field(default_factory=list)


def is_source(path: str) -> bool:
    file = PurePosixPath(path)
    known = file.suffix.lower() in (".toml", ".json", ".db", *_YAML, *_SCRIPTS)
    return (known and file.name not in _LOCK_FILES) or file.name == _LEVELDB_MARK


def read_file(name: str, content: str, report: Report) -> Sources | None:
    """None if it is none of Foundry's. A config may have any name, since people paste it from a page."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in (*_SCRIPTS, ".db"):
        return read_sources({name: content}, report)
    if suffix in (".json", *_YAML):
        found = read_sources({name: content}, report)
        is_ours = any(each.get("type") in ("move", "playbook") for each in found.documents)
        return found if is_ours or (report and _ITEM_MARK.search(content)) else None
    config = _toml_config(content)
    return None if config is None else Sources(configs={name: config})


def read_sources(files: Mapping[str, str], report: Report) -> Sources:
    """`files` has each text by its path."""
    if (
        sum(content.count("\n") for path, content in files.items() if path.lower().endswith(".db"))
        > MOST_DOCUMENTS
    ):
        raise too_many()
    found = Sources()
    trees: dict[str, Any] = {}
    for path, content in files.items():
        suffix = PurePosixPath(path).suffix.lower()
        try:
            if suffix == ".db":
                found.documents += _nedb(path, content, report)
            elif suffix in _YAML:
                trees[path] = read_yaml(content, LONGEST_YAML, compiled=True)
            elif suffix == ".json":
                trees[path] = load_json(content, strict=False)
            elif suffix == ".toml" and (config := _toml_config(content)):
                found.configs[path] = config
        except (Refusal, ValueError) as error:
            line = getattr(error, "lineno", None)
            report.add(msg("foundry-broken-phrase"), f"{path}:{line}" if line else path)
    found.documents += [document for tree in trees.values() for document in _documents(tree)]
    if len(found.documents) > MOST_DOCUMENTS:
        raise too_many()
    found.manifest, translations = _manifest(trees)
    unpacked = {PurePosixPath(path).parent.name for path in trees}
    for path, content in files.items():
        file = PurePosixPath(path)
        if file.name == _LEVELDB_MARK and not (file.parent.name and file.parent.name in unpacked):
            report.add(msg("foundry-leveldb-phrase"), str(file.parent))
        elif file.suffix.lower() in _SCRIPTS and SETS_CONFIG.search(content):
            try:
                found.configs[path] = config_in(content, partial(_translated, translations))
            except ValueError:
                report.add(msg("foundry-computed-config-phrase"), path)
    return found


def _toml_config(content: str) -> Fields | None:
    if len(content) > LONGEST_CONFIG or not _CONFIG_MARK.search(content):
        return None
    for reading in readings(content):
        try:
            data = load_toml(reading)
        except ValueError as error:
            cause = str(error)[-LONGEST_CAUSE:]
        else:
            return data if data.keys() & {"rollFormula", "rollResults", "character"} else None
    raise Refusal(msg("foundry-broken-config", cause=public(cause)))


def _documents(tree: Any) -> Iterator[Fields]:
    for each in tree if isinstance(tree, list) else [tree]:
        if at(each, "system") or (at(each, "name") and (at(each, "_id") or at(each, "data"))):
            yield each | {"name": text(each.get("name")), "type": text(each.get("type")).lower()}


def _nedb(path: str, content: str, report: Report) -> list[Fields]:
    """NeDB only appends: a later line replaces or deletes an earlier one with its id."""
    latest: dict[object, object] = {}
    for count, line in enumerate(content.split("\n"), 1):
        if line.strip():
            try:
                document = load_json(line, strict=False)
            except ValueError:
                report.add(msg("foundry-broken-phrase"), f"{path}:{count}")
                continue
            latest[text(at(document, "_id")) or count] = document
    return list(_documents(list(latest.values())))


def _manifest(trees: Mapping[str, Any]) -> tuple[Fields, Any]:
    """The topmost one, with its English strings or else those of its first language."""
    paths = sorted((path for path in trees if PurePosixPath(path).name == _MANIFEST), key=len)
    if not paths:
        return {}, {}
    manifest = entries(trees[paths[0]])
    languages = sorted(entries(manifest.get("languages")).values(), key=lambda each: at(each, "lang") != "en")
    folder = PurePosixPath(paths[0]).parent
    return manifest, trees.get(str(folder / text(at(languages[0], "path")))) if languages else {}


def _translated(strings: object, key: str) -> str | None:
    """A dot in the key may be a level of the file, or part of a name in it."""
    parts = key.split(".")[:20]
    for cut in range(len(parts)):
        if found := text(at(strings, *parts[:cut], ".".join(parts[cut:]))):
            return found
    return None
