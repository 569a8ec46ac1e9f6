"""How `pipeline()` loads a model of ours."""

from typing import Any

from modeling_reghnt import RegHNTForTableTextQA
from processing_reghnt.errors import CheckpointError


class ModelLoader:
    """Hands a `CheckpointError` on in the model's place, for the pipeline class to raise.

    If it were raised here, `pipeline()` would load once more and then bury it in two tracebacks.
    """

    @staticmethod
    def from_pretrained(source: str, **options: Any) -> RegHNTForTableTextQA | CheckpointError:
        try:
            return RegHNTForTableTextQA.from_pretrained(source, **options)
        except CheckpointError as error:
            return error
