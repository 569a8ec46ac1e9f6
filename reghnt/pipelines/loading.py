"""How `pipeline()` loads a model of ours."""

from typing import Any

from modeling_reghnt.base import EncoderModel
from processing_reghnt.errors import CheckpointError


def loader_of(model_class: type[EncoderModel]) -> type:
    """What `pipeline()` takes for an Auto class.

    It hands a `CheckpointError` on in the model's place, for the pipeline class to raise. If it
    were raised here, `pipeline()` would load once more and then bury it in two tracebacks.
    """

    class ModelLoader:
        @staticmethod
        def from_pretrained(source: str, **options: Any) -> EncoderModel | CheckpointError:
            try:
                return model_class.from_pretrained(source, **options)
            except CheckpointError as error:
                return error

    return ModelLoader
