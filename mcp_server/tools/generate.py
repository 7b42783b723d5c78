"""Writes everything that is derived from the argument models: `python -m mcp_server.tools.generate`."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

from mcp_server.kernel.listed_fields import ZEROS
from mcp_server.referee.rulebook import Rulebook, built_in
from mcp_server.tools import app
from mcp_server.tools.compact import compact_form
from mcp_server.tools.input_schemas import input_schema
from mcp_server.tools.listing import CATALOG, COMPACT_FORM, ONLY_FOR, trimmed
from mcp_server.tools.result_schema import SLIM_OUTPUT_SCHEMA, Result
from mcp_server.words import Fields

ROOT = Path(__file__).parents[2]

_REFERENCE_HEAD = """\
# The tools

Generated from the argument models by `python -m mcp_server.tools.generate`. The same in JSON Schema, with the
fields of results, is in [`schemas/`](../schemas). [How calls work](calls.md) explains what they share.
The [compact list](playing.md#a-shorter-tool-list) has the arguments that are marked with °.
"""


def _mark_owners(schema: Fields, alone: dict[str, Fields]) -> None:
    """Note on each property which rule sets need it, given the schema of each rule set alone."""
    if "items" in schema:
        _mark_owners(schema["items"], {rules: own["items"] for rules, own in alone.items()})
    for name, inner in schema.get("properties", {}).items():
        if name == ZEROS:
            continue  # In every list, since a filled call is known by it.
        having = {rules: own["properties"][name] for rules, own in alone.items() if name in own["properties"]}
        _mark_owners(inner, having)
        if len(having) < len(alone):
            inner[ONLY_FOR] = list(having)


def _tool(rulebook: Rulebook, name: str) -> Fields:
    schema = input_schema(rulebook.command_model(name))
    _mark_owners(
        schema, {rules: input_schema(rulebook.command_model(name, rules)) for rules in rulebook.rule_sets}
    )
    # Every other write can be undone or stays in the log. Ending a campaign is final.
    is_final = name == "open_campaign"
    hints = {"readOnlyHint": True} if rulebook.only_reads(name) else {"destructiveHint": is_final}
    return {
        "name": name,
        "description": rulebook.description(name),
        "inputSchema": schema,
        "outputSchema": SLIM_OUTPUT_SCHEMA,
        "annotations": hints | {"openWorldHint": False},
        **app.tool_meta(name, of_a_rule_set=name in rulebook.owners),
        COMPACT_FORM: compact_form(rulebook, name, schema),
    } | ({ONLY_FOR: [rulebook.owners[name]]} if name in rulebook.owners else {})


def _rows(schema: Fields, prefix: str = "", common: Collection[str] = ()) -> Iterator[str]:
    for name, inner in schema.get("properties", {}).items():
        item = inner.get("items", inner)
        kind = ", ".join(f"`{member}`" for member in item["enum"]) if "enum" in item else item["type"]
        notes = [inner.get("description", "").replace("|", "\\|")]
        notes += ["**required**"] * (name in schema.get("required", ()))
        notes += [f"({', '.join(inner[ONLY_FOR])})"] if ONLY_FOR in inner else []
        shown = f"`{prefix}{name}`{'°' * (name in common)}"
        yield f"| {shown} | {'list of ' * ('items' in inner)}{kind} | {' '.join(notes).strip()} |"
        yield from _rows(item, f"{prefix}{name}.")


def _common(tool: Fields) -> list[str]:
    return list(tool[COMPACT_FORM].get("inputSchema", {}).get("properties", ()))


def _reference(tools: list[Fields]) -> str:
    head = "| Argument | Type | Meaning |\n|---|---|---|"
    sections = (
        "\n".join(
            [f"## `{t['name']}`\n\n{t['description']}\n", head, *_rows(t["inputSchema"], common=_common(t))]
        )
        for t in tools
    )
    return "\n".join([_REFERENCE_HEAD, "\n\n".join(sections), ""])


def _json(value: object) -> str:
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"


def catalog_of(rulebook: Rulebook) -> Fields:
    tools = [_tool(rulebook, name) for name in rulebook.tool_names.ids]
    return {"rules": list(rulebook.rule_sets), "tools": tools}


def generated_files() -> dict[Path, str]:
    rulebook = built_in()
    catalog = catalog_of(rulebook)
    tools = catalog["tools"]
    files = {
        CATALOG: _json(catalog),
        ROOT / "schemas" / "result.json": _json(Result.model_json_schema()),
        ROOT / "docs" / "tools.md": _reference(tools),
    }
    for tool in tools:
        files[ROOT / "schemas" / "tools" / f"{tool['name']}.json"] = _json(
            trimmed(tool["inputSchema"], rulebook.rule_sets)
        )
    return files


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
