"""Questions a second, latency and peak memory on TAT-QA, beside two baselines.

    python benchmarks/speed.py tatqa_dataset_dev.json

The baselines have random weights, which take as long as trained ones, and run on evenly spaced
questions of the same file. Each row is measured in a fresh process, after the model has loaded.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from measuring import in_fresh_process, peak_megabytes

from reghnt_cli.models import load_pipeline

Example = dict[str, Any]
PUBLISHED = Path(__file__).parents[1] / "examples/recipes/reghnt-published.yaml"
LARGE = {"hidden_size": 1024, "num_hidden_layers": 24, "num_attention_heads": 16}


def read_questions(path: Path) -> list[Example]:
    return [
        {
            "question": question["question"],
            "table": context["table"]["table"],
            "text": [paragraph["text"] for paragraph in context["paragraphs"]],
        }
        for context in json.loads(path.read_text(encoding="utf-8"))
        for question in context["questions"]
    ]


def seconds(function: Callable[..., Any], *args: Any, **kwargs: Any) -> float:
    start = time.perf_counter()
    function(*args, **kwargs)
    return time.perf_counter() - start


def row(name: str, times: Sequence[float], questions: int | None = None) -> str:
    latency = "" if questions else f"{1000 * statistics.median(times):,.0f}"
    rate = (questions or len(times)) / sum(times)
    return f"| {name} | {rate:.2f} | {latency} | {peak_megabytes():,.0f} |"


def batched(model: str, examples: list[Example]) -> str:
    qa = load_pipeline(model)
    return row(f"`{model}`, the whole file", [seconds(qa, examples)], len(examples))


def by_document(model: str, examples: list[Example]) -> str:
    qa = load_pipeline(model)
    times = [seconds(qa, list(group)) for _, group in groupby(examples, itemgetter("table"))]
    return row(f"`{model}`, one call for each document", times, len(examples))


def memory(model: str, examples: list[Example], passes: int) -> str:
    """Each pass has other questions and documents, so that every cache fills up."""
    qa, peaks = load_pipeline(model), []
    for number in range(passes):
        mark = f"Q{number} "
        qa(
            {**e, "question": mark + e["question"], "text": [mark + text for text in e["text"]]}
            for e in examples
        )
        peaks.append(f"{peak_megabytes():,.0f}")
    return f"Peak MB after each pass over the file: {'; '.join(peaks)}"


def one_at_a_time(model: str, examples: list[Example]) -> str:
    qa = load_pipeline(model)
    new: list[float] = []
    seen: list[float] = []
    for previous, example in zip([{}, *examples], examples[:300], strict=False):
        (seen if example["table"] == previous.get("table") else new).append(seconds(qa, example))
    return "\n".join(
        row(f"`{model}`, one question on a {name} document", times)
        for name, times in (("new", new), ("known", seen))
    )


def tapas(examples: list[Example]) -> str:
    import torch
    from transformers import AutoTokenizer, TapasConfig, TapasModel

    import reghnt

    tokenizer = AutoTokenizer.from_pretrained(reghnt.checkpoint("reghnt-small"))  # TAPAS's too
    model, times = TapasModel(TapasConfig()).eval(), []
    for example in examples[:: len(examples) // 40]:
        cells = [cell for cells in example["table"] for cell in cells]
        text = " ".join([example["question"], *cells, *example["text"]])
        ids = tokenizer(text, truncation=True, max_length=512, return_tensors="pt").input_ids
        with torch.inference_mode():
            times.append(seconds(model, input_ids=ids))
    return row("TAPAS-base, forward pass only", times)


def published(examples: list[Example]) -> str:
    import yaml
    from transformers import AutoConfig, AutoTokenizer, pipeline

    import reghnt

    recipe, base = yaml.safe_load(PUBLISHED.read_text()), "FacebookAI/roberta-base"
    encoder = AutoConfig.from_pretrained(base, intermediate_size=4096, **LARGE)
    config = reghnt.RegHNTConfig(text_config=encoder, **recipe["config"])
    tokenizer = AutoTokenizer.from_pretrained(base)
    processor = reghnt.RegHNTProcessor.for_config(config, tokenizer, **recipe["processor"])
    qa = pipeline("table-text-qa", model=reghnt.RegHNTForTableTextQA(config), processor=processor)
    times = [seconds(qa, example) for example in examples[:: len(examples) // 8]]
    return row("RegHNT as published", times)


def back_ends(_: list[Example]) -> str:
    import torch

    qa = load_pipeline("reghnt-small")
    model, lines = qa.model, ["\n| Nodes | torch, ms | DGL, ms |\n|---|---|---|"]
    for rows in (4, 16, 60):
        table = [["", "2024", "2023", "2022"]] + [
            [f"Item {chr(65 + n % 26)}", *"123"] for n in range(rows)
        ]
        batch = qa.processor("What were sales in 2024?", table)
        nodes = torch.randn(*batch["node_mask"].shape, model.config.hidden_size)
        inputs, times = (nodes, batch["relations"], batch["node_mask"]), []
        for model.config.attention_backend in ("torch", "dgl"):
            with torch.inference_mode():
                times.append(
                    statistics.median(seconds(model.graph_module, *inputs) for _ in range(9))
                )
        lines.append(f"| {nodes.shape[1]} | {1000 * times[0]:.1f} | {1000 * times[1]:.1f} |")
    return "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a raw TAT-QA file")
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--passes", type=int, help="measure only memory, over so many passes")
    args = parser.parse_args()
    questions = read_questions(args.data)
    if args.passes:
        print(memory(args.model, questions, args.passes))
    else:
        print("| | Questions a second | Median ms | Peak MB |\n|---|---|---|---|")
        for ours in (batched, by_document, one_at_a_time):
            print(in_fresh_process(ours, args.model, questions), flush=True)
        for benchmark in (tapas, published, back_ends):
            print(in_fresh_process(benchmark, questions), flush=True)
