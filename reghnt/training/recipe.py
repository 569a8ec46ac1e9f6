"""Recipes: YAML files of a training script's flags."""

from pathlib import Path
from typing import Any

import yaml

from processing_reghnt.errors import InputError

_NESTED = ("config", "processor")


def read_stages(path: Path) -> list[dict[str, Any]]:
    """The flags of each stage: those at the top of the recipe, overlaid with the stage's own."""
    try:
        recipe = yaml.safe_load(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    if not isinstance(recipe, dict):
        raise InputError(f"{path}: a recipe must map flags to their values.")
    stages = []
    for stage in recipe.pop("stages", [{}]):
        nested = {key: yaml.safe_dump(recipe.get(key, {}) | stage.get(key, {})) for key in _NESTED}
        stages.append(recipe | stage | nested)
    return stages
