"""What an encoder knows of numbers, and what DICE does to it.

    python examples/probe_numbers.py
    python examples/probe_numbers.py --plot dice.png --models with-dice without-dice

The first repeats the poster's study: the nearest neighbours of a number's word embedding. The
second also plots how far apart NC-BERT checkpoints put two digits, against their numeric distance.
"""

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from modeling_reghnt.ncbert.dice import numeric_distance
from reghnt import NCBertForNumericalQA, NCBertProcessor
from reghnt.generation.prose import textual_examples
from reghnt.registry import resolve

NEIGHBOURS, PASSAGES, PAIRS = 5, 40, 3000


def print_neighbours(encoder: str, numbers: list[str]) -> None:
    """The nearest other tokens and then, since those are mostly numbers, the nearest words."""
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    vectors = functional.normalize(AutoModel.from_pretrained(encoder).get_input_embeddings().weight)
    tokens = tokenizer.convert_ids_to_tokens(range(len(tokenizer)))
    for number in numbers:
        own = tokenizer(number, add_special_tokens=False).input_ids
        order = (vectors @ vectors[own].mean(0)).argsort(descending=True).tolist()
        others = [tokens[i] for i in order if i not in own and tokens[i].isascii()]
        words = [token for token in others if token.isalpha()]
        print(f"{number:>6}  {', '.join(others[:NEIGHBOURS])}  |  {', '.join(words[:NEIGHBOURS])}")


def distances(checkpoint: str) -> tuple[Tensor, Tensor]:
    """The numeric and the cosine distance of random pairs of digits in generated passages."""
    model = NCBertForNumericalQA.from_pretrained(resolve(checkpoint))
    processor = NCBertProcessor.from_pretrained(resolve(checkpoint))
    values, states = [], []
    for example in random.Random(0).sample(textual_examples(10 * PASSAGES, seed=99), PASSAGES):
        batch = processor(example["question"], example["text"], example["entities"])
        digits = batch["token_digits"]
        values.append(digits[digits > 0] - 1)
        states.append(model(**batch).token_states[digits > 0])
    value, state = torch.cat(values), torch.cat(states)
    x, y = torch.randint(len(value), (2, PAIRS), generator=torch.Generator().manual_seed(0))
    return numeric_distance(value[x], value[y]), 1 - functional.cosine_similarity(
        state[x], state[y]
    )


def plot(checkpoints: list[str], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(3.4 * len(checkpoints), 3.2), layout="constrained")
    panels = figure.subplots(1, len(checkpoints), sharey=True, squeeze=False)[0]
    for axes, checkpoint in zip(panels, checkpoints, strict=True):
        numeric, cosine = distances(checkpoint)
        correlation = torch.stack([numeric, cosine]).corrcoef()[0, 1]
        print(f"{checkpoint}: correlation {correlation:.2f}")
        axes.plot([0, 2], [0, 2], color="0.7", linewidth=1)
        axes.scatter(numeric, cosine, s=6, alpha=0.15, linewidths=0)
        axes.set(title=f"{Path(checkpoint).name} (r = {correlation:.2f})")
        axes.set(xlabel="2 |x − y| / (|x| + |y|)")
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set(ylabel="Cosine distance of the digits' states")
    figure.savefig(path, dpi=110)


def main(flags: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--encoder", default="google-bert/bert-base-uncased")
    parser.add_argument("--numbers", nargs="+", default=["2018", "50", "114", "11"])
    parser.add_argument("--models", nargs="+", default=["ncbert-small"], help="checkpoints to plot")
    parser.add_argument("--plot", type=Path, help="where to draw them; needs matplotlib")
    args = parser.parse_args(flags)
    with torch.no_grad():
        print_neighbours(args.encoder, args.numbers)
        if args.plot:
            plot(args.models, args.plot)


if __name__ == "__main__":
    main()
