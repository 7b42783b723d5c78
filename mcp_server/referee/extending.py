"""The shared argument models, with the fields that rule sets add and the names that they declare."""

import copy
import functools
import operator
import types
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Union, cast, get_args, get_origin

from pydantic import Field, create_model

from mcp_server.kernel import Arguments, RuleSet, Vocabulary
from mcp_server.kernel.campaign import FREE
from mcp_server.kernel.commands import NewCharacter, Scores, SetScene
from mcp_server.kernel.forgiving import UNLISTED
from mcp_server.kernel.listed_fields import fields_of
from mcp_server.referee.arguments import OpenCampaign
from mcp_server.words import glossary, term

Definitions = dict[str, Any]
"""Fields as `create_model` takes them."""


def either(first: type[Arguments], second: type[Arguments]) -> type[Arguments]:
    """With the fields of both. It requires only what both require, and bars no word that one takes."""
    fields = Definitions()
    for key, field in (fields_of(second) | fields_of(first)).items():
        both = [fields_of(model)[key] for model in (first, second) if key in fields_of(model)]
        is_required = len(both) == 2 and all(each.info.is_required() for each in both)
        if any(each.members != field.members for each in both):
            about = "; ".join(dict.fromkeys(filter(None, (each.info.description for each in both))))
            fields[field.name] = (str, Field(... if is_required else None, alias=key, description=about))
        elif field.info.is_required() and not is_required:
            optional = copy.copy(field.info)
            optional.default = None
            fields[field.name] = (field.info.annotation, optional)
    return cast(type[Arguments], create_model(first.__name__, __base__=_leaves([first, second]), **fields))


def _leaves(models: Iterable[type[Arguments]]) -> tuple[type[Arguments], ...]:
    """Without those that another inherits from."""
    unique = list(dict.fromkeys(models))
    return tuple(one for one in unique if not any(one in other.__mro__[1:] for other in unique))


class Extender:
    def __init__(self, rule_sets: Sequence[RuleSet], rule_names: Vocabulary) -> None:
        self._rule_sets, self._rule_names = rule_sets, rule_names
        self._stats = list(dict.fromkeys(rules.stats for rules in rule_sets if rules.stats))
        self._made: dict[tuple[type[Arguments], str | None], type[Arguments]] = {}

    def extended(self, model: type[Arguments], only_for: str | None) -> type[Arguments]:
        if (model, only_for) not in self._made:
            self._made[model, only_for] = self._scores() if model is Scores else self._make(model, only_for)
        return self._made[model, only_for]

    def _make(self, model: type[Arguments], only_for: str | None) -> type[Arguments]:
        extensions = (
            more for rules in self._rule_sets if only_for in (None, rules.id) for more in rules.extensions
        )
        bases = tuple(dict.fromkeys(more for more in extensions if model in more.__bases__))
        declared, fields = self._declared(model), Definitions()
        for base in [model, *bases]:
            for name, field in base.model_fields.items():
                annotation = declared.get(name) or self._within(field.annotation, only_for)
                if annotation != field.annotation:
                    fields[name] = (annotation, copy.copy(field))
        if model is NewCharacter:
            scores = fields["scores"][1]
            scores.description = "; ".join(stats.description for stats in self._stats)
            scores.metadata = [*scores.metadata, *([] if self._stats else [UNLISTED])]
        if not bases and not fields:
            return model
        made = cast(type[Arguments], create_model(model.__name__, __base__=bases or (model,), **fields))
        for name in model.__class_vars__:
            # A plain lookup would find only the first extension's.
            if isinstance(getattr(model, name), tuple):
                setattr(
                    made,
                    name,
                    tuple(dict.fromkeys(each for base in [model, *bases] for each in getattr(base, name))),
                )
        return made

    def _within(self, annotation: Any, only_for: str | None) -> Any:
        origin = get_origin(annotation)
        if origin is None:
            is_model = isinstance(annotation, type) and issubclass(annotation, Arguments)
            return self.extended(annotation, only_for) if is_model else annotation
        if origin not in (list, Union, types.UnionType):
            return annotation
        inner = [self._within(argument, only_for) for argument in get_args(annotation)]
        return types.GenericAlias(list, inner[0]) if origin is list else functools.reduce(operator.or_, inner)

    def _declared(self, model: type[Arguments]) -> Mapping[str, object]:
        """The types of the fields whose values the rule sets name."""
        if model is OpenCampaign:
            return {"rules": types.GenericAlias(list, Annotated[str, self._rule_names])}
        if model is not SetScene:
            return {}
        kinds = [*(kind for rules in self._rule_sets for kind in rules.scene_kinds), FREE]
        names = {kind: glossary("scene").get(kind, ()) for kind in kinds}
        return {"scene": Annotated[str, Vocabulary("scene", names, terms=functools.partial(term, "scene"))]}

    def _scores(self) -> type[Scores]:
        fields = Definitions()
        for stat in (stat for stats in self._stats for stat in stats.names.ids):
            having = [stats for stats in self._stats if stat in stats.names.ids]
            lowest, highest = min(each.lowest for each in having), max(each.highest for each in having)
            fields[f"{stat}_"] = (int | None, Field(None, ge=lowest, le=highest, alias=stat))
        scores: type[Scores] = create_model("Scores", __base__=Scores, **fields)
        scores.other_names = {
            name: stat for each in self._stats for name, stat in each.names.by_alias().items()
        }
        return scores
