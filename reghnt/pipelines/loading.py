"""How `pipeline()` loads a model of ours."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from modeling_reghnt.base import EncoderModel


@dataclass
class SavedModel:
    """A checkpoint that `pipeline()` was asked for, and that the pipeline class then loads.

    `pipeline()` answers any error of its own loading with a second try, and then buries the one
    line that names the cause in two tracebacks.
    """

    source: str
    options: dict[str, Any]
    model_class: ClassVar[type[EncoderModel]]
    device: ClassVar[None] = None  # It is on none yet.

    @classmethod
    def of(cls, model_class: type[EncoderModel]) -> type[Self]:
        """What to register with a task in the place of `model_class`."""
        return type(cls.__name__, (cls,), {"model_class": model_class})

    @classmethod
    def from_pretrained(cls, source: str, **options: Any) -> Self:
        return cls(source, options)

    def load(self) -> tuple[EncoderModel, dict[str, Any]]:
        """The model, and the pipeline's `device` if a `device_map` has put it all on one."""
        model = self.model_class.from_pretrained(self.source, **self.options)
        is_placed = self.options.get("device_map") and not getattr(model, "hf_device_map", None)
        return model, {"device": model.device} if is_placed else {}
