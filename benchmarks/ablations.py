"""The paper's ablations at a small scale: one short run of equal length for each.

python benchmarks/ablations.py tatqa_folder
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch
from measuring import ENCODER, short_run
from transformers import AutoTokenizer, set_seed

import reghnt
from processing_reghnt.graphs.relations import Relation
from processing_reghnt.tensors.batch import GraphBatch
from processing_reghnt.text.scales import Scale
from processing_reghnt.vocabulary import VOCABULARIES
from reghnt.metrics import evaluate_predictions, to_prediction

QUESTIONS, TEXT_WORDS = 3600, 56

# The relations that join the question, the table and the text. The rest lie within one of them.
INTER = [
    relation
    for relation in Relation
    if relation.endswith(("_match", "contains_question_word", "contains_header"))
    or relation.startswith("question_to_")
    or relation in (Relation.SAME_WORD, Relation.SAME_VALUE)
]
VARIANTS: dict[str, dict[str, Any]] = {
    "Whole model": {},
    "Without intra-relations": {"relations": [r.value for r in INTER]},
    "Without inter-relations": {
        "relations": [r for r in VOCABULARIES["relations"] if r not in INTER]
    },
    "Without all relations": {"relations": []},
    "Without type-aware pooling": {"type_aware_pooling": False},
}


def run(name: str, fields: dict[str, Any], train: list[Any], dev: list[Any], states: Path) -> None:
    set_seed(0)
    model = reghnt.RegHNTForTableTextQA.from_encoder_pretrained(ENCODER, **fields)
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    processor = reghnt.RegHNTProcessor.for_config(
        model.config, tokenizer, max_text_words=TEXT_WORDS
    )
    with short_run(model, processor, train, states) as trainer:
        data = trainer._prepare(dev)
        programs, probabilities, scales = trainer.predict(data).predictions

    batch = GraphBatch()
    batch.graphs = data.graphs
    gold = np.array([[[scale == e["scale"] for scale in Scale]] for e in dev], dtype=float)
    rows = {name: scales} | (
        {"With the gold scale": gold + 0 * scales} if name == "Whole model" else {}
    )
    for label, chosen in rows.items():
        outputs = {
            "programs": programs,
            "probabilities": probabilities,
            "scale_probabilities": chosen,
        }
        answers = zip(dev, processor.decode(outputs, batch), strict=True)
        scores = evaluate_predictions({e["id"]: to_prediction(a) for e, a in answers}, dev)
        print(f"| {label} | {scores['exact_match']:.1f} | {scores['f1']:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tatqa", help="a folder or Hub dataset with TAT-QA's files")
    parser.add_argument("--states", type=Path, default=Path("runs/_encoder_states"))
    args = parser.parse_args()
    torch.set_flush_denormal(True)
    train = reghnt.load_examples(args.tatqa, split="train").to_list()[:QUESTIONS]
    dev = reghnt.load_examples(args.tatqa, split="dev").to_list()
    for name, fields in VARIANTS.items():
        run(name, fields, train, dev, args.states)


if __name__ == "__main__":
    main()
