"""Recipes: YAML files of a training script's flags."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from transformers import HfArgumentParser

from processing_reghnt.errors import InputError

_NESTED = ("config", "processor")

Stage = dict[str, Any]


def read_stages(path: Path) -> list[Stage]:
    """The flags of each stage: those at the top of the recipe, overlaid with the stage's own."""
    try:
        recipe = yaml.safe_load(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    if not isinstance(recipe, dict):
        raise InputError(f"{path}: a recipe must map flags to their values.")
    stages = recipe.pop("stages", [{}])
    if not (stages and isinstance(stages, list) and all(isinstance(s, dict) for s in stages)):
        raise InputError(f"{path}: stages must be a list, each of flags and their values.")
    return [recipe | stage | _merge_nested(recipe, stage) for stage in stages]


def parse_stage(stage: Stage, flags: Sequence[str], classes: Sequence[type]) -> list[Any]:
    """One instance of each dataclass. Flags win, and within `config` and `processor` key by key."""
    parser = HfArgumentParser(classes)
    check_names(stage, vars(parser.parse_args([])), "the recipe")
    parser.set_defaults(**stage)
    values = vars(parser.parse_args(flags))
    values |= _merge_nested(stage, values)
    try:
        return list(parser.parse_dict(values))
    except (ValueError, TypeError) as error:
        raise InputError(" ".join(str(error).split())) from error


def check_names(given: Mapping[str, Any], known: Collection[str], place: str) -> None:
    """Refuse a misspelt setting, which would otherwise train something else in silence."""
    for name in given:
        if name not in known:
            raise InputError(f"Unknown setting {name!r} in {place}.")


def _merge_nested(under: Stage, over: Stage) -> dict[str, str]:
    """`config` and `processor` as their flags take them, in YAML."""
    return {key: yaml.safe_dump(_mapping(under, key) | _mapping(over, key)) for key in _NESTED}


def read_yaml(value: Any, flag: str) -> Any:
    """A nested setting, which a recipe gives as it is and the command line as YAML."""
    try:
        return yaml.safe_load(value) if isinstance(value, str) else value
    except yaml.YAMLError as error:
        raise InputError(f"{flag} is not YAML: {' '.join(str(error).split())}") from error


def _mapping(stage: Stage, key: str) -> dict[str, Any]:
    if not isinstance(value := read_yaml(stage.get(key) or {}, key), dict):
        raise InputError(f"{key} must map names to values, as in '{{name: 1}}', not {value!r}.")
    return value
