"""The graph input module (section 3.2)."""

import torch
from torch import Tensor, nn

from processing_reghnt.tensors.batch import GraphTensors
from processing_reghnt.tensors.tokens import SOURCES

from .bilstm import BiLSTM
from .config import QAConfig
from .dropout import ByteDropout
from .pooling import AttentivePooling, Segments
from .question_encoder import QuestionStates
from .similarity import SIMILARITIES


class GraphInput(nn.Module):
    """From the encoder's token states to a first state for each node."""

    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.config = config
        self.dropout = ByteDropout(config.input_dropout)
        self.projection = nn.Linear(config.text_config.hidden_size, size)
        self.node_types = nn.Embedding(len(config.node_types), size)
        self.norm = nn.LayerNorm(size)
        features = len(config.link_features) + SIMILARITIES * config.similarity_features
        self.links = None
        if features:
            self.links = nn.Sequential(nn.Linear(features, size), nn.GELU(), nn.Linear(size, size))
        if config.type_aware_pooling:
            self.word_pooling = AttentivePooling(size, types=2)
            self.node_pooling = AttentivePooling(size, types=len(SOURCES))
            self.readers = nn.ModuleList(BiLSTM(size) for _ in SOURCES)

    def forward(
        self,
        tokens: Tensor,
        graph: GraphTensors,
        similar: Tensor | None,
        question: QuestionStates | None,
    ) -> Tensor:
        """[T, encoder width] -> [B, N, d]. `similar` has the similarity features, if any."""
        rows = torch.arange(len(graph.word_nodes), device=tokens.device)
        word_runs, node_runs = Segments.of(graph.word_tokens), Segments.of_nodes(graph)

        known = self.node_types(graph.node_types)
        if self.links is not None:
            features = graph.link_features.to(known.dtype)
            if similar is not None:
                features = torch.cat([features, similar.to(known.dtype)], -1)
            known = known + self.links(features)

        states = self.projection(self.dropout(tokens))
        if question is not None:
            states = torch.cat([states, self.projection(self.dropout(question.states))])
            word_runs = Segments.of(question.word_tokens)
        if not self.config.type_aware_pooling:
            return known + node_runs.average(word_runs.average(states).flatten(0, 1))
        words = self.word_pooling(states, word_runs, graph.word_is_number)  # [B, W, d]
        own_nodes = (graph.word_nodes + rows.unsqueeze(1) * known.shape[1]).flatten()
        words = words + known.flatten(0, 1).index_select(0, own_nodes).view_as(words)
        normed = self.norm(words)
        for source, reader in zip(SOURCES, self.readers, strict=True):
            words = words + reader(normed, graph.word_sources == source)
        return known + self.node_pooling(words.flatten(0, 1), node_runs, graph.node_sources)
