"""Fits a checkpoint's tensors to a config with other names. What is new starts without effect."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from fnmatch import filter as matching
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from processing_reghnt.errors import CheckpointError
from processing_reghnt.vocabulary import PRECURSORS

from .blocks import layers_of
from .checkpoints import QUESTION_ENCODER, Tensors
from .config import QAConfig
from .similarity import SIMILARITIES
from .tree_decoder import REMEMBERED

# A new operator or scale starts so many nats behind, and training moves it up to the second figure.
_ASLEEP, _AWAKE = 24.0, 2.0
_SET_KINDS = "set_head.kinds.2.bias"
_GRAPH_LAYERS, _ADDED = "graph_module.layers.", ("attention.output.", "feed_forward.3.")
_DRAWN = ("*links.0.weight", "*_head.*.0.weight", "set_head.order.*", "set_head.reader.*")

# A row of a table is a name and a part of it, such as a direction. Other rows have no name.
Row = tuple[str | None, Hashable]


def _names(names: list[str]) -> list[Row]:
    return [(name, 0) for name in names]


def _edges(names: list[str], operand: int = 0) -> list[Row]:
    """In the order of `edge_id`. A relation without a precursor stands for no name: unrelated."""
    pairs: list[Row] = [(name, (operand, inverse)) for name in names for inverse in (0, 1)]
    return [(None, (operand, 0)), (None, ("self", operand)), *pairs]


def _pointer_edges(names: list[str]) -> list[Row]:
    return [*(row for i in range(REMEMBERED) for row in _edges(names, i)), (None, "used")]


def _generated(names: list[str]) -> list[Row]:
    return [*_names(names), (None, "gate")]


def _zero(named: Tensor) -> Tensor:
    return named.new_zeros(named.shape[1:])


def _mean(named: Tensor) -> Tensor:
    return named.mean(0)


def _drawn(named: Tensor) -> Tensor:
    return torch.randn_like(named[0]) * named.std()


class _Table(NamedTuple):
    """Tensors that one of the config's lists of names indexes along `dim`."""

    pattern: str
    field: str
    rows: Callable[[list[str]], list[Row]]
    start: Callable[[Tensor], Tensor] | None  # a new row from the named ones, or else `unrelated`
    dim: int = 0
    behind: float = 0.0


def _tables(config: QAConfig) -> list[_Table]:
    cosines: list[Row] = [(None, i) for i in range(SIMILARITIES * config.similarity_features)]
    return [
        _Table("graph_input.node_types.weight", "node_types", _names, _mean),
        _Table(
            "graph_input.links.0.weight", "link_features", lambda n: _names(n) + cosines, _zero, 1
        ),
        _Table("links.weight", "link_features", _names, _zero, dim=1),
        _Table("*.attention.relation_*.weight", "relations", _edges, None),
        _Table("*.attention.relation_bias", "relations", _edges, None, dim=1),
        _Table("decoder.relation_scores.*", "relations", _pointer_edges, None),
        _Table("decoder.slots.weight", "slots", _names, _drawn),
        _Table("decoder.embeddings.weight", "operators", _names, _drawn),
        _Table("decoder.generator.2.weight", "operators", _generated, _mean),
        _Table("decoder.generator.2.bias", "operators", _generated, _mean, behind=_ASLEEP),
        _Table("scale_classifier.3.weight", "scales", _names, _mean),
        _Table("scale_classifier.3.bias", "scales", _names, _mean, behind=_ASLEEP),
    ]


def _lineage(field: str, name: str | None) -> Iterator[str]:
    while name is not None:
        yield name
        name = PRECURSORS.get(field, {}).get(name)


def _reindex(tensor: Tensor, table: _Table, old: list[str], new: list[str]) -> Tensor:
    saved = tensor.float().movedim(table.dim, 0)
    known = dict(zip(table.rows(old), saved, strict=True))
    named = saved[[name is not None for name, _ in known]]

    def start(name: str | None, part: Any) -> Tensor:
        for elder in _lineage(table.field, name):
            if (elder, part) in known:
                return known[elder, part]
        return table.start(named) if table.start else known[None, (part[0], 0)]

    rows = (known[row] if row in known else start(*row) - table.behind for row in table.rows(new))
    return torch.stack(list(rows), table.dim)


def copy_encoder_layers(tensors: Tensors, model: Any) -> Tensors:
    """The tensors of the model's question encoder as copies of the encoder's, if it has one."""
    if getattr(model, "question_encoder", None) is None:
        return {}
    layers = layers_of(model.encoder)
    path = next(name for name, module in model.named_modules() if module is layers)
    names = {QUESTION_ENCODER + n: f"{path}.{n}" for n in model.question_encoder.state_dict()}
    if not all(name in tensors for name in names.values()):
        depth = len(model.question_encoder)
        raise CheckpointError(f"question_layers is {depth}, but the base encoder has fewer.")
    return {own: tensors[name].clone() for own, name in names.items()}


def _further_layers(tensors: Tensors, trained: int, wanted: int) -> Tensors:
    """Graph layers above the trained ones: copies of the last of those, which add nothing yet."""
    found = {}
    for layer in range(trained, wanted):
        model = f"{_GRAPH_LAYERS}{(layer - wanted) % trained}."
        for name in matching(tensors, f"{model}*"):
            part = name.removeprefix(model)
            found[f"{_GRAPH_LAYERS}{layer}.{part}"] = tensors[name] * (not part.startswith(_ADDED))
    return found


def _fresh(name: str, shape: torch.Size) -> Tensor:
    """A tensor of a part that the checkpoint lacks. What it adds to others starts at zero."""
    if name == _SET_KINDS:
        return torch.full(shape, -_ASLEEP)
    is_drawn = len(shape) > 1 and any(matching([name], pattern) for pattern in _DRAWN)
    return torch.randn(shape) * (0.6 * shape[-1] ** -0.5 if is_drawn else 0)


def grow(tensors: Tensors, trained: QAConfig, model: Any) -> Tensors:
    """The tensors of a checkpoint of the config `trained`, for `model`, which may be empty."""
    expected: Mapping[str, Tensor] = model.state_dict()
    has_copy = any(name.startswith(QUESTION_ENCODER) for name in tensors)
    tensors = tensors | ({} if has_copy else copy_encoder_layers(tensors, model))
    tensors |= _further_layers(tensors, trained.num_hidden_layers, model.config.num_hidden_layers)
    tensors = {name: tensor for name, tensor in tensors.items() if name in expected}
    for table in _tables(trained):
        old, new = getattr(trained, table.field), getattr(model.config, table.field)
        for name in matching(tensors, table.pattern) if old != new else ():
            tensors[name] = _reindex(tensors[name], table, old, new)
    return {
        name: _fresh(name, t.shape) for name, t in expected.items() if name not in tensors
    } | tensors


@torch.no_grad()
def wake(model: nn.Module) -> None:
    """Bring the operators, scales and sets that a model grew by within a short training's reach."""
    config: Any = model.config
    weights = dict(model.named_parameters())
    for pattern in (*(table.pattern for table in _tables(config) if table.behind), _SET_KINDS):
        for name in matching(weights, pattern):
            # No trained bias is anywhere near this low.
            weights[name][weights[name] < -_ASLEEP / 2] += _ASLEEP - _AWAKE
