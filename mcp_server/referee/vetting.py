"""What a plug-in must be before any campaign gets it. The messages are for its builder."""

import re
from pathlib import Path

from mcp_server.kernel import Arguments, RuleSet, Tool
from mcp_server.kernel.arguments import Command
from mcp_server.kernel.content import read_data
from mcp_server.kernel.listed_fields import every_field
from mcp_server.referee.collisions import Collision
from mcp_server.referee.rulebook import Rulebook
from mcp_server.words import LANGUAGES
from mcp_server.words.files import files_named
from mcp_server.words.glossary import read_names

ID = re.compile(r"[a-z][a-z0-9_]{1,39}")
RESERVED = ("rules", "tables", "fights", "free", "set")
"""They stand beside the ids of rule sets in packs, versions or sheets."""
OPEN_KINDS = ("rules", "field", "roll", "outcome", "scene", "condition", "option", "bonus", "noun")
"""Of the glossary. These only name things; some others say what every campaign accepts."""
LISTABLE = (str, int, float, bool, dict)


class Unfit(Exception):
    pass


def vet(name: str, found: object) -> RuleSet:
    if not isinstance(found, RuleSet):
        raise Unfit(f"Its entry point is a {type(found).__name__}, and must be a RuleSet.")
    if found.id != name:
        raise Unfit(f'Its entry point is called "{name}" and its id is "{found.id}". Make them the same.')
    for tool in found.tools:
        if not (
            isinstance(tool, Tool) and isinstance(tool.command, type) and issubclass(tool.command, Command)
        ):
            raise Unfit("Each of its `tools` must be a Tool whose arguments are a subclass of Command.")
    for each in (name, *(tool.name for tool in found.tools)):
        if not ID.fullmatch(each) or each in RESERVED:
            raise Unfit(f'"{each}" is reserved, or is not 2 to 40 small letters, digits and underscores.')
    for extension in found.extensions:
        if not (isinstance(extension, type) and issubclass(extension, Arguments)):
            raise Unfit("Each of its `extensions` must subclass a shared model, such as NewCharacter.")
    if found.words:
        _vet_words(name, found.words)
    try:
        _vet_arguments(Rulebook([found]))
    except Collision as collision:
        raise Unfit(f"{collision} Rename one of them.") from collision
    return found


def _vet_arguments(rulebook: Rulebook) -> None:
    for tool in rulebook.tool_names.ids:
        model = rulebook.command_model(tool)
        model.model_rebuild()
        for path, field in every_field(model):
            shape = field.shape.item or field.shape
            if not (shape.is_model or shape.type in LISTABLE):
                raise Unfit(
                    f"`{path}` of {tool} must be a str, int, float, bool, dict, Arguments or a list of them. "
                    "For a choice of words, use Annotated[str, Vocabulary(...)]."
                )


def _vet_words(name: str, folder: Path) -> None:
    """All campaigns share one catalogue and one glossary, so a fault here would be everybody's."""
    from mcp_server.words.catalogue import Catalogue, read_messages

    if not (isinstance(folder, Path) and folder.is_dir()):
        raise Unfit("Its `words` must be the Path of a folder.")
    prefix = name.replace("_", "-") + "-"
    for language in LANGUAGES:
        paths = files_named(f"{language}.ftl", (folder,))
        sources = dict(message for path in paths for message in read_messages(path))
        catalogue = Catalogue(language, sources)
        for key in sources:
            if not key.startswith(prefix):
                raise Unfit(f'The id of its message "{key}" must begin with "{prefix}".')
            catalogue.wordings(key)
    for path in files_named("names.toml", (folder,)):
        for kind, ids in read_names(path).items():
            if kind not in OPEN_KINDS and not kind.startswith(f"{name}_"):
                raise Unfit(
                    f"Call [{kind}] in names.toml [{name}_{kind}]. Shared are: {', '.join(OPEN_KINDS)}."
                )
            if not all(isinstance(each, str) for names in ids.values() for each in names):
                raise Unfit(f"The names under [{kind}] in names.toml must be text.")
    for path in files_named("help.toml", (folder,)):
        if not all(isinstance(section, dict) for section in read_data(path).values()):
            raise Unfit("Its help.toml must hold only tables.")
