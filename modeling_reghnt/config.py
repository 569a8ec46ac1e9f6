"""`RegHNTConfig`, and the fields that NC-BERT shares with it."""

from copy import deepcopy
from inspect import get_annotations
from typing import Any, ClassVar

from transformers import AutoConfig, PreTrainedConfig

from processing_reghnt.errors import reported_as
from processing_reghnt.remote_code import STUB_MODULE, write_stub
from processing_reghnt.vocabulary import UNNAMED, VOCABULARIES, read_vocabulary

FORMAT_VERSION = 1
_CHOICES = {
    "encoder_training": ("frozen", "layers", "all"),
    "attention_backend": ("torch", "dgl"),
}
_SIZES = (
    "hidden_size",
    "num_hidden_layers",
    "num_attention_heads",
    "intermediate_size",
    "beam_size",
)
_RATES = ("dropout", "input_dropout", "recurrent_dropout")
_CLASS_VARIABLES = {"vocabularies", "additions"}
_ALL: Any = None  # Stands for every known name until `__post_init__` has run.


class QAConfig(PreTrainedConfig):
    """The shape of an encoder, and of the graph module and tree decoder above it.

    Args:
        text_config: The config of the encoder, which may be any BERT-like model.
        base_encoder: The Hub id or folder of the encoder that training began from. It supplies the
            tensors that a checkpoint leaves out.
        base_revision: Its revision.
        encoder_layers: How many of the encoder's layers are kept, from the first. By default, all.
        encoder_training: What training changes in the encoder: nothing (`frozen`), its `layers`
            but not its embeddings, or `all`.
        hidden_size: The width of the graph module and the decoder.
        num_hidden_layers: The number of graph layers.
        num_attention_heads: Their number of heads.
        intermediate_size: The width of their feed-forward blocks.
        neighbours_only: Whether a node attends only to those it has a relation with.
        attention_backend: `torch` for dense attention, or `dgl` for message passing. The weights
            and the results are the same.
        type_aware_pooling: Whether words and nodes are pooled as in Appendix B, or by a mean.
        similarity_features: Whether nodes are told their encoder cosine with the question.
        scale_from_program: Whether the scale classifier sees the program and its operands, or
            only <CLS> as in equation 6.
        dropout: The rate within the graph module and the classifiers.
        input_dropout: The rate on the encoder's states.
        recurrent_dropout: The rate on the decoder's state, with one mask for all steps.
        beam_size: How many programs are kept for each question.
        node_types, relations, operators, link_features, slots, scales: The names of what the model
            was trained on, in the order of its weights. By default, all that this release knows.
            A checkpoint that is loaded with more names grows by them.
        format_version: The version of the checkpoint format.
    """

    vocabularies: ClassVar[dict[str, list[str]]] = VOCABULARIES
    additions: ClassVar[tuple[str, ...]] = ()  # the parts that a checkpoint can grow by
    sub_configs = {"text_config": AutoConfig}  # noqa: RUF012

    text_config: Any = None
    base_encoder: str | None = None
    base_revision: str | None = None
    encoder_layers: int | None = None
    encoder_training: str = "frozen"
    hidden_size: int = 128
    num_hidden_layers: int = 4
    num_attention_heads: int = 4
    intermediate_size: int = 384
    neighbours_only: bool = False
    attention_backend: str = "torch"
    type_aware_pooling: bool = True
    similarity_features: bool = True
    scale_from_program: bool = True
    dropout: float = 0.1
    input_dropout: float = 0.15
    recurrent_dropout: float = 0.0
    beam_size: int = 6
    node_types: list[str] = _ALL
    relations: list[str] = _ALL
    operators: list[str] = _ALL
    link_features: list[str] = _ALL
    slots: list[str] = _ALL
    scales: list[str] = _ALL
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        self._check()
        if not isinstance(self.text_config, PreTrainedConfig):
            self.text_config = AutoConfig.for_model(
                **{"model_type": "bert"} | (self.text_config or {})
            )
        if self.encoder_layers is not None:
            self._cut_encoder(self.encoder_layers)
        for field in self.vocabularies:
            setattr(self, field, read_vocabulary(field, getattr(self, field), self.vocabularies))
        kwargs["auto_map"] = {"AutoConfig": f"{STUB_MODULE}.{type(self).__name__}"}
        super().__post_init__(**kwargs)

    def _cut_encoder(self, layers: int) -> None:
        self._check_sizes("encoder_layers")
        if layers > (most := self.text_config.num_hidden_layers):
            raise ValueError(f"encoder_layers is {layers}, but the encoder has only {most}.")
        self.text_config = deepcopy(self.text_config)  # The caller's stays as it was.
        self.text_config.num_hidden_layers = layers
        if kinds := getattr(self.text_config, "layer_types", None):
            self.text_config.layer_types = kinds[:layers]

    def _check(self) -> None:
        if self.format_version not in range(1, FORMAT_VERSION + 1):
            raise ValueError(
                f"format_version is {self.format_version!r}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade reghnt."
            )
        for field, choices in _CHOICES.items():
            if (value := getattr(self, field)) not in choices:
                raise ValueError(f"{field} must be one of {choices}, not {value!r}.")
        self._check_sizes(*_SIZES)
        for field in _RATES:
            if not (isinstance(value := getattr(self, field), int | float) and 0 <= value < 1):
                raise ValueError(f"{field} must be at least 0 and below 1, not {value!r}.")
        if self.hidden_size % (2 * self.num_attention_heads):
            raise ValueError("hidden_size must be a multiple of twice num_attention_heads.")

    def _check_sizes(self, *fields: str) -> None:
        for field in fields:
            if not (isinstance(value := getattr(self, field), int) and value > 0):
                raise ValueError(f"{field} must be a whole number above 0, not {value!r}.")

    @classmethod
    def field_names(cls) -> set[str]:
        """The fields that this package defines."""
        ours = (parent for parent in cls.__mro__ if issubclass(parent, QAConfig))
        return {name for parent in ours for name in get_annotations(parent)} - _CLASS_VARIABLES

    @classmethod
    def from_dict(cls, config_dict: dict[str, Any], **kwargs: Any) -> Any:
        # The stock method sets overrides on the finished config, where nothing checks them.
        fields = {name: kwargs.pop(name) for name in [*kwargs] if name in cls.field_names()}
        source = kwargs.get("name_or_path", "the checkpoint")
        with reported_as(f"The config of {source} cannot be used"):
            return super().from_dict(UNNAMED | config_dict | fields, **kwargs)

    def save_pretrained(self, save_directory: Any, *args: Any, **kwargs: Any) -> None:
        write_stub(save_directory)
        super().save_pretrained(save_directory, *args, **kwargs)

    @classmethod
    def register_for_auto_class(cls, auto_class: Any = None) -> None:
        """Do nothing, so that saving writes the stub and never copies this package's source."""


class RegHNTConfig(QAConfig):
    """The shape of a RegHNT model: the fields of `QAConfig`, whose sizes are `reghnt-small`'s, and:

    Args:
        question_encoder: Whether the question is read by a trained copy of the encoder's layers.
            Where a checkpoint has none, it starts as an exact copy.
        question_layers: How many layers that copy has, if not as many as the encoder. Where a
            checkpoint has another number, they all start anew as the base encoder's first.
        trained_similarity: Whether that copy has a half share in the question's side of the
            `similarity_features`, and a loss of its own teaches it which labels a wording means.
        missing_operands: Whether the decoder learns to point at nothing where the document lacks a
            cell that the question needs. That takes probability from the programs that it writes.
        consistency: The weight of a loss on the disagreement between two readings of each training
            batch. Above 0, a step takes twice as long.
    """

    model_type = "reghnt"
    additions = ("question_encoder", "question_layers", "trained_similarity")

    question_encoder: bool = False
    question_layers: int = 0
    trained_similarity: bool = False
    missing_operands: bool = False
    consistency: float = 0.0

    def _check(self) -> None:
        super()._check()
        if not (isinstance(self.consistency, int | float) and self.consistency >= 0):
            raise ValueError(f"consistency must be at least 0, not {self.consistency!r}.")
        if self.question_layers:
            self._check_sizes("question_layers")
        if self.trained_similarity and not (self.question_encoder and self.similarity_features):
            raise ValueError("trained_similarity needs question_encoder and similarity_features.")
