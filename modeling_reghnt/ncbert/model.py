"""`NCBertForNumericalQA`: the encoder, the NC-Mask layer and the heads together."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import initialization as init
from transformers.utils import ModelOutput, can_return_tuple

from processing_reghnt.ncbert import NCBertProcessor
from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.program import UNANSWERABLE
from processing_reghnt.tensors.batch import IGNORE, GraphTensors

from ..blocks import blocks_of
from ..dropout import ByteDropout
from ..encoding import encode_sequences
from ..graph_module import Trace
from ..program_head import Predictions, ProgramModel
from ..tree_decoder import IMPOSSIBLE
from . import dice
from .config import NCBertConfig
from .entity_head import EntityHead
from .generator import Generator, Source, top_transform
from .nc_mask import MaskLayer, TokenTensors, decoder_mask, nc_mask
from .set_head import SetHead, SetLabels, Sets
from .span_head import SpanHead

_LABELS = ("labels", "root_labels", "scale_labels", "answer_labels", "class_labels")
_SETS = slice(UNANSWERABLE + 1, -1)  # among the types of answer
_WORTH_WRITING = 0.01  # the least probability of generating at which the decoder runs


@dataclass
class NCBertOutput(ModelOutput):
    loss: Tensor | None = None
    type_log_probs: Tensor | None = None  # [B, types] extract (or each program or set), generate
    token_states: Tensor | None = None  # [B, T, encoder width]
    hidden_states: tuple[Tensor, ...] | None = None  # as in `Trace`
    attentions: tuple[Tensor, ...] | None = None
    losses: Tensor | None = None  # [B] of each question, without DICE or a gradient


@dataclass
class NCBertPredictions(Predictions):
    """The best programs or spans of each question, and the answer that the decoder writes."""

    answer_ids: Tensor | None = None  # [B, length]
    answer_probabilities: Tensor | None = None  # [B]
    # Of the set head, first for the set that is counted or computed with, and then for a list
    set_spans: Tensor | None = None  # [B, 2, members, 2] first and last node, the likeliest first
    set_members: Tensor | None = None  # [B, 2, members] their probabilities
    set_sizes: Tensor | None = None  # [B, 2, members + 1] the probability of each size
    set_kinds: Tensor | None = None  # [B, kinds]


class _Reading(NamedTuple):
    graph: GraphTensors
    tokens: TokenTensors
    source: Source
    head: Any  # the program head's `Memory`, or the span head's `Edges`
    types: Tensor
    sets: Sets | None


class NCBertForNumericalQA(ProgramModel):
    """NC-BERT (Kim et al., 2022). It takes the tensors of an `NCBertProcessor` as keywords."""

    config_class = NCBertConfig
    processor_class = NCBertProcessor
    base_model_prefix = "ncbert"

    def __init__(self, config: NCBertConfig) -> None:
        super().__init__(config)
        blocks_of(self.encoder)  # An encoder that cannot decode is refused before training.
        size = config.text_config.hidden_size
        self.input_dropout = ByteDropout(config.input_dropout)
        self.links = nn.Linear(len(config.link_features), size) if config.link_features else None
        self.mask_layer = MaskLayer(config) if config.mask_layer else None
        self.top = top_transform(size)
        self.generator = Generator(size, config.text_config.vocab_size)
        self.answer_type = nn.Linear(size, 1 if config.program_head else 2)
        if config.program_head:
            self._add_program_head()
        else:
            self.span_head = SpanHead(size)
        self.set_head = SetHead(config) if config.set_head else None
        self.entity_head = EntityHead(size) if config.entity_head else None
        self.post_init()

    def _freeze(self) -> None:
        super()._freeze()
        if self.entity_head is not None:  # It is taught by itself, before the rest.
            self.entity_head.requires_grad_(False)

    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, Generator):
            init.zeros_(module.bias)
        else:
            super()._init_weights(module)

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """As the base class does, with segment ids and, if asked for, shifted positions."""
        config, lengths = self.config.text_config, attention_mask.sum(1, keepdim=True)
        more = {}
        if getattr(config, "type_vocab_size", 1) > 1:
            is_stop = input_ids == input_ids.gather(1, lengths - 1)
            more["token_type_ids"] = (is_stop.cumsum(1) > is_stop).long()
        if self.config.position_shift and self.training:
            # RoBERTa's positions begin after its padding index.
            first = getattr(self.encoder.embeddings, "padding_idx", -1) + 1
            room = config.max_position_embeddings - first - input_ids.shape[1]
            places = torch.arange(input_ids.shape[1], device=input_ids.device)
            more["position_ids"] = first + places + torch.randint_like(lengths, room + 1)
        return encode_sequences(self.encoder, input_ids, attention_mask, None, **more)

    def _with_entities(
        self, graph: GraphTensors, tokens: TokenTensors, states: Tensor, inputs: dict[str, Tensor]
    ) -> tuple[GraphTensors, TokenTensors]:
        """The inputs, with the head's entities where the processor knew none."""
        assert self.entity_head is not None
        words, in_text = self.entity_head.words(states.detach(), inputs)
        found = (self.entity_head(words) > 0) & in_text & ~inputs["entities_known"].unsqueeze(1)
        if "place.entity" in (names := self.config.link_features):
            features = graph.link_features.clone()
            features[..., names.index("place.entity")] += found
            graph = graph._replace(link_features=features)
        marked = tokens.token_is_entity | found.gather(1, tokens.token_nodes)
        return graph, tokens._replace(token_is_entity=marked)

    def _read_text(
        self, inputs: dict[str, Tensor], states: Tensor | None, trace: Trace | None = None
    ) -> _Reading:
        graph = GraphTensors(*(inputs[name] for name in GraphTensors._fields))
        tokens = TokenTensors(*(inputs[name] for name in TokenTensors._fields))
        if states is None:
            states = self.encode(graph.input_ids, graph.attention_mask)
        batch, width = tokens.token_mask.shape
        rows = torch.arange(batch, device=states.device).unsqueeze(1)
        pretrained = states.index_select(0, tokens.token_places.flatten()).to(self.dtype)
        if self.entity_head is not None:
            graph, tokens = self._with_entities(graph, tokens, pretrained, inputs)
        states = self.input_dropout(pretrained).view(batch, width, -1)
        if self.links is not None:
            states = states + self.links(
                graph.link_features[rows, tokens.token_nodes].to(self.dtype)
            )
        blocks = blocks_of(self.encoder)
        if self.mask_layer is not None:
            states = self.mask_layer(states, nc_mask(tokens, graph.node_anchors, self.config))
            blocks.append(self.mask_layer.block)
        states = self.top(states)

        logits, sets = self.answer_type(states[:, 0]).float(), None
        if self.config.program_head:
            flat = graph._replace(word_tokens=graph.word_tokens + (rows * width).unsqueeze(2))
            similar = self._similarities(pretrained, flat)
            head, class_logits = self._read(flat, states.flatten(0, 1), similar, trace=trace)
            if self.set_head is not None:
                sets, nodes, kinds = self.set_head(head)
                head = self.decoder.remember(flat, nodes, head.summary)
                class_logits = torch.cat([class_logits, kinds], 1)
            logits = torch.cat([class_logits, logits], 1)
        else:
            head = self.span_head(states, tokens, graph)
        start, *_, stop = graph.input_ids[0][graph.attention_mask[0].bool()].tolist()
        masked = min(self.config.decoder_channel_layers or len(blocks), len(blocks))
        views = [tokens.token_mask] * (len(blocks) - masked)
        visible = torch.stack(views + [decoder_mask(tokens, self.config)] * masked, 1)
        source = Source(self.encoder.embeddings, blocks, states, visible, start, stop)
        return _Reading(graph, tokens, source, head, logits.log_softmax(-1), sets)

    @can_return_tuple
    def forward(
        self,
        labels: Tensor | None = None,
        root_labels: Tensor | None = None,
        scale_labels: Tensor | None = None,
        answer_labels: Tensor | None = None,
        class_labels: Tensor | None = None,
        encoder_states: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
        output_losses: bool = False,
        **inputs: Tensor,
    ) -> NCBertOutput:
        """The token states and, given labels, the marginal likelihood's loss plus DICE in training.

        Args:
            labels: [B, programs, length] the programs, or spans, that give each answer.
            root_labels, scale_labels: [B, programs] the class and the scale of each.
            answer_labels: [B, length] the tokens that the decoder should write.
            class_labels: [B] 2 where the text holds no answer, -100 where nothing gives it, else 0.
            encoder_states, output_losses: As for `RegHNTForTableTextQA`.
            output_hidden_states, output_attentions: Whether to give those of the program head's
                graph layers. Without that head there are none.
            inputs: The tensors of `GraphTensors` and `TokenTensors` and, for the set head, of
                `SetLabels`.

        All labels are padded with -100.
        """
        trace = Trace.asked(self.config, output_hidden_states, output_attentions)
        reading = self._read_text(inputs, encoder_states, trace)
        states = reading.source.states
        output = NCBertOutput(type_log_probs=reading.types, token_states=states, **trace.outputs())
        if labels is None:
            return output
        assert root_labels is not None and scale_labels is not None
        assert answer_labels is not None and class_labels is not None
        losses = self._losses(
            reading, inputs, labels, root_labels, scale_labels, answer_labels, class_labels
        )
        loss = losses.mean()
        if self.training and self.config.dice_weight:
            regulariser = dice.regularise(states, reading.tokens.token_digits)
            loss = loss + self.config.dice_weight * regulariser
        return NCBertOutput(loss=loss, **output, losses=losses.detach() if output_losses else None)

    def _losses(
        self,
        reading: _Reading,
        inputs: dict[str, Tensor],
        labels: Tensor,
        roots: Tensor,
        scales: Tensor,
        answers: Tensor,
        classes: Tensor,
    ) -> Tensor:
        ways = [
            self._score_extraction(reading, labels, roots, scales),
            self._score_generation(reading, answers).unsqueeze(1),
        ]
        if reading.sets:
            given = SetLabels(*(inputs[name] for name in SetLabels._fields))
            ways.append(reading.sets.score(given, reading.types[:, _SETS]))
        is_hard = self.config.hard_em and self.training
        likelihoods = (torch.amax if is_hard else torch.logsumexp)(torch.cat(ways, 1), 1)
        if reading.sets:
            likelihoods = likelihoods + reading.sets.score_members(given.member_labels)
        if self.config.program_head:
            is_absent = classes == UNANSWERABLE
            likelihoods = torch.where(is_absent, reading.types[:, UNANSWERABLE], likelihoods)
        return -likelihoods * (classes != IGNORE)

    def _score_extraction(
        self, reading: _Reading, labels: Tensor, roots: Tensor, scales: Tensor
    ) -> Tensor:
        if self.config.program_head:
            scores = self._score_programs(reading.head, labels, roots, scales)
            return scores + reading.types.gather(1, roots.clamp(min=0))
        # A span is written as its one node, or as an operator and two nodes.
        nodes = labels - len(self.config.operators)
        last = nodes.amax(2).clamp(min=0)
        first = torch.where(nodes < 0, last.unsqueeze(2), nodes).amin(2)
        scores = reading.head.score(first, last) + reading.types[:, :1]
        return scores.masked_fill(roots == IGNORE, 2 * IMPOSSIBLE)

    def _score_generation(self, reading: _Reading, answers: Tensor) -> Tensor:
        rows = answers[:, 0] != IGNORE
        scores = reading.types.new_full(rows.shape, 2 * IMPOSSIBLE)
        if rows.any():
            found = self.generator.score(reading.source.select(rows), answers[rows])
            scores = scores.masked_scatter(rows, found)
        return scores + reading.types[:, -1]

    def _best_spans(self, reading: _Reading, count: int) -> Predictions:
        scores, first, last = reading.head.best(reading.graph.node_runs, count)
        operators = self.config.operators
        programs = torch.stack([first, first, last], 2) + len(operators)
        programs[:, :, 0] = operators.index(Operator.SPAN)
        programs[scores < IMPOSSIBLE / 2] = IGNORE
        scales = functional.one_hot(torch.zeros_like(first), len(self.config.scales)).float()
        return Predictions(programs, (scores + reading.types[:, :1]).exp(), scales)

    @torch.no_grad()
    def predict(
        self,
        beam_size: int | None = None,
        encoder_states: Tensor | None = None,
        runners_up: bool = True,
        **inputs: Tensor,
    ) -> NCBertPredictions:
        """What each head answers, which `NCBertProcessor.decode` ranks and turns into answers."""
        reading = self._read_text(inputs, encoder_states)
        return self._answer(reading, beam_size or self.config.beam_size, runners_up)

    @torch.no_grad()
    def loss_and_predictions(
        self, encoder_states: Tensor | None = None, **inputs: Tensor
    ) -> tuple[Tensor, NCBertPredictions]:
        """The loss of `forward` and the result of `predict`, from one reading of the batch."""
        reading = self._read_text(inputs, encoder_states)
        losses = self._losses(reading, inputs, *(inputs[name] for name in _LABELS))
        return losses.mean(), self._answer(reading, self.config.beam_size, runners_up=True)

    def _answer(self, reading: _Reading, beam_size: int, runners_up: bool) -> NCBertPredictions:
        length = self.config.max_answer_tokens
        if self.config.program_head:
            found = self._search(reading.head, reading.types, beam_size, runners_up)
        else:
            found = self._best_spans(reading, beam_size)
        chances = reading.types[:, -1].exp()
        rows = chances >= _WORTH_WRITING
        ids = torch.full((len(rows), length), IGNORE, device=rows.device)
        probabilities = torch.zeros_like(chances)
        if rows.any():
            ids[rows], probabilities[rows] = self.generator.write(
                reading.source.select(rows), length
            )
        sets = (*reading.sets.best(), reading.types[:, _SETS].exp()) if reading.sets else ()
        return NCBertPredictions(*found.to_tuple(), ids, probabilities * chances, *sets)
