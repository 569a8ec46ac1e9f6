"""What both trainers change in the stock one."""

import logging
from pathlib import Path
from typing import Any

from transformers import Trainer
from transformers.trainer import TRAINING_ARGS_NAME

logger = logging.getLogger(__name__)


class BaseTrainer(Trainer):
    def create_accelerator_and_postprocess(self) -> None:
        if self.args.ddp_find_unused_parameters is None:
            # A batch of one-token programs leaves parts of the decoder without a gradient.
            self.args.ddp_find_unused_parameters = True
        if self.args.n_gpu > 1:
            # DataParallel would split the token sequences that the graphs of a batch share.
            logger.warning("Training on one GPU. To use them all, run `accelerate launch`.")
            self.args._n_gpu = 1
        super().create_accelerator_and_postprocess()

    def save_model(self, output_dir: str | None = None, *args: Any, **kwargs: Any) -> None:
        super().save_model(output_dir, *args, **kwargs)
        # A checkpoint holds no pickle, and nothing reads this one back.
        Path(output_dir or self.args.output_dir, TRAINING_ARGS_NAME).unlink(missing_ok=True)

    def floating_point_ops(self, inputs: Any) -> int:
        return 0  # The stock estimate is for sequence models, and walks the model at every step.
