"""Numerical questions over a financial table and the text around it.

Importing this package registers its models with the Auto classes of transformers, and the
`table-text-qa` task with `pipeline`.
"""

from transformers import AutoConfig, AutoModel, AutoProcessor

from modeling_reghnt import RegHNTConfig, RegHNTForTableTextQA
from processing_reghnt.processor import RegHNTProcessor

AutoConfig.register(RegHNTConfig.model_type, RegHNTConfig)
AutoModel.register(RegHNTConfig, RegHNTForTableTextQA)
AutoProcessor.register(RegHNTConfig, RegHNTProcessor)
from .data import load_examples
from .training.trainer import QATrainer
