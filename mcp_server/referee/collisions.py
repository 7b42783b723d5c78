"""Rule sets share the tool list and the shared tools' arguments, so no name may mean two things."""

import inspect
from collections.abc import Collection, Iterable, Sequence

from mcp_server.kernel import Arguments, RuleSet, fold

SHARED = "the shared tools"
_FREE_STATS = "stats"
"""Another name for `scores`, unless a game whose stats are not fixed has an argument of that name."""


class Collision(ValueError):
    """These rule sets cannot stand in one campaign."""


class _Claims:
    def __init__(self) -> None:
        self._taken: dict[tuple[str, str], tuple[str, object]] = {}

    def claim(self, what: str, name: str, owner: str, meaning: object) -> None:
        """Names count as callers' spellings do. Several owners may give a name the same meaning."""
        first, meant = self._taken.setdefault((what, fold(name)), (owner, meaning))
        if meant != meaning:
            raise Collision(f'Both {first} and {owner} have "{name}" as {what}.')

    def claim_arguments(
        self, model: type[Arguments], shared: type[Arguments], owner: str, taken_over: Collection[str] = ()
    ) -> None:
        what = f"an argument of {shared.__name__}"
        own = model.model_fields if model is shared else inspect.get_annotations(model)
        keys = {field.alias or name: name for name, field in model.model_fields.items()}
        for key, name in keys.items():
            if name in own:
                self.claim(what, key, owner, (model, key))
        for other, key in vars(model).get("other_names", {}).items():
            # Of a model's own, a field goes before an other name.
            if other not in keys and other not in taken_over:
                self.claim(what, other, owner, (model if keys.get(key) in own else shared, key))


def check_for_collisions(rule_sets: Sequence[RuleSet], shared_tools: Iterable[str]) -> None:
    claims = _Claims()
    for name in shared_tools:
        claims.claim("a tool", name, SHARED, SHARED)
    for place, rules in enumerate(rule_sets):
        owner = f"the {rules.id} rules"
        for name in (rules.id, *rules.aliases):
            claims.claim("the name of a rule set", name, owner, place)
        for tool in rules.tools:
            claims.claim("a tool", tool.name, owner, (place, id(tool)))
        for name, stat in rules.stats.names.by_alias().items() if rules.stats else ():
            claims.claim("a stat", name, owner, stat)
        for extension in rules.extensions:
            shared = next(base for base in extension.__bases__ if issubclass(base, Arguments))
            claims.claim_arguments(shared, shared, SHARED, taken_over=[_FREE_STATS])
            claims.claim_arguments(extension, shared, owner)
