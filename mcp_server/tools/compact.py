"""A tool as the compact list has it: its common arguments, flat, in their declared order."""

from mcp_server.kernel.arguments import Command
from mcp_server.kernel.listed_fields import MORE, common_wording, fields_of
from mcp_server.referee.rulebook import Rulebook
from mcp_server.tools.input_schemas import SHARED_LAST
from mcp_server.tools.listing import ADDITIONS, ONLY_FOR
from mcp_server.words import Fields

MOST_MEMBERS = 12
STAKES = ("on_failure", "on_success", "gains", "spends", "minutes")


def compact_form(rulebook: Rulebook, name: str, schema: Fields) -> Fields:
    """What differs from the full tool, whose input schema this is. A rare tool has no schema."""
    model = rulebook.command_model(name)
    first_sentence = rulebook.description(name).partition(". ")[0].removesuffix(".") + "."
    if model.is_rare:
        return {"description": model.when_to_call or first_sentence}
    fields, alone = fields_of(model), {key: rulebook.command_model(name, key) for key in rulebook.rule_sets}
    declared, required = common_wording(model), [*schema.get("required", ()), *model.asked_for]
    with_turns = {ONLY_FOR: [key for key, rules in rulebook.rule_sets.items() if rules.has_turns]}
    last = (*STAKES, *SHARED_LAST)
    order = dict.fromkeys([*required, *(key for key in declared if key not in last), *schema["properties"]])
    properties = {
        key: _flat(schema["properties"][key])
        | _described(fields[key].compact_wording)
        | _examples(key, alone)
        | (with_turns if key in model.for_turns else {})
        for key in order
        if key in fields and fields[key].is_common
    }
    if MORE in declared:
        properties[MORE] = {"type": "string"} | _described(declared[MORE])
    for inner in properties.values():
        if len(inner.get("enum", ())) > MOST_MEMBERS and "description" in inner:
            del inner["enum"]  # Its wording names the usual ones.
    return {
        "description": model.when_to_call or first_sentence,
        **({ADDITIONS: [{"text": more} | with_turns]} if (more := model.when_there_are_turns) else {}),
        "inputSchema": schema | {"properties": properties} | ({"required": required} if required else {}),
    }


def _flat(schema: Fields) -> Fields:
    """An object is given as a line of text."""
    flat = {key: value for key, value in schema.items() if key in ("type", "enum", "items", ONLY_FOR)}
    if "items" in flat:
        flat["items"] = _flat(flat["items"])
    return flat | {"type": "string"} if flat["type"] == "object" else flat


def _described(wording: str | None) -> Fields:
    return {"description": wording} if wording else {}


def _examples(key: str, alone: dict[str, type[Command]]) -> Fields:
    inner = {rules: fields_of(model)[key].inner for rules, model in alone.items() if key in fields_of(model)}
    examples = [
        {"text": text, ONLY_FOR: [rules]}
        for rules, model in inner.items()
        if (text := getattr(model, "line_example", ""))
    ]
    return {ADDITIONS: examples} if examples else {}
