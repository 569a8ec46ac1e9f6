"""The model card of a published checkpoint, filled from its config and its run."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from huggingface_hub import ModelCardData

# For each task of ours, the Hub's nearest one and the inputs of an example.
_TASKS = {
    "table-text-qa": (
        "table-question-answering",
        "a table and the text around it",
        'table=[["", "2024", "2023"], ["Sales", "120", "100"]]',
    ),
    "numerical-qa": (
        "question-answering",
        "a text",
        'text="Sales were 120 in 2024 and 100 in 2023."',
    ),
}
_RESULTS = {
    "eval_exact_match": ("Exact match on the validation data", "{:.2f}"),
    "eval_f1": ("F1 on the validation data", "{:.2f}"),
    "eval_scale": ("Scale accuracy on the validation data", "{:.2f}"),
    "eval_loss": ("Validation loss", "{:.3f}"),
    "train_loss": ("Training loss", "{:.3f}"),
    "epoch": ("Epochs", "{:.3g}"),
    "train_runtime": ("Training time in seconds", "{:,.0f}"),
    "examples_left_out": ("Training examples left out, as no program answers them", "{:,.0f}"),
}
_SEAL = "\n<!-- Written by `reghnt publish`, which replaces it unless it was edited: {} -->\n"
_CARD = """\
---
{metadata}
---

# {name}

Answers numerical questions about {subject}, and shows its working. It is a
`{model_type}` model of {parameters} parameters{base}.

## Use

It needs the `reghnt` package, which is installed from its source repository.

```python
from transformers import pipeline

import reghnt  # registers the task

qa = pipeline("{task}", model="{repo_id}")
qa(question="How much did sales grow?", {inputs})
```

## Training run

{results}

## Limits

The model gives its best answer even to a question that the document cannot answer. Check the
answer's `score`, `expression` and `evidence`.
"""


def write_card(qa: Any, repo_id: str, results: Mapping[str, Any]) -> str:
    """The card of a pipeline's model. `results` is the content of `all_results.json`, if any."""
    config = qa.model.config
    hub_task, subject, inputs = _TASKS[qa.task]
    metadata = ModelCardData(
        library_name="transformers",
        pipeline_tag=hub_task,
        base_model=config.base_encoder,
        tags=list(dict.fromkeys(["reghnt", config.model_type, qa.task])),
    )
    parameters = qa.model.num_parameters()
    card = _CARD.format(
        metadata=metadata.to_yaml(),
        name=repo_id.rpartition("/")[2],
        subject=subject,
        model_type=config.model_type,
        parameters=f"{parameters / 1e6:,.0f}M" if parameters >= 1e6 else f"{parameters:,}",
        base=f", built on `{config.base_encoder}`" if config.base_encoder else "",
        task=qa.task,
        repo_id=repo_id,
        inputs=inputs,
        results=_results_table(results),
    )
    return _sealed(card)


def is_unedited(card: str) -> bool:
    """Whether a card is just as `write_card` wrote it."""
    return card == _sealed(re.sub(r"\n<!--.*-->\n\Z", "", card))


def _sealed(card: str) -> str:
    return card + _SEAL.format(hashlib.sha256(card.encode()).hexdigest()[:12])


def _results_table(results: Mapping[str, Any]) -> str:
    rows = [
        f"| {name} | {style.format(results[key])} |"
        for key, (name, style) in _RESULTS.items()
        if isinstance(results.get(key), int | float)
    ]
    if not rows:
        return "No results were saved with this checkpoint."
    return "\n".join(["| Measure | Value |", "|---|--:|", *rows])
