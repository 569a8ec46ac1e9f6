# The shipped checkpoint. docs/ncbert-small.md gives its cost and its scores. It was trained on a
# tenth of DROP, given as --train_file. All of DROP takes several times as long.
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
processor: {entity_tagger: dslim/distilbert-NER@dfa2838a127384aabb82ed7719e16dab84c42a2a}
dataset_name: ucinlp/drop
output_dir: runs/ncbert-small
calibration_share: 0.06

muon: true
weight_decay: 0.1
per_device_train_batch_size: 24
per_device_eval_batch_size: 8
train_sampling_strategy: group_by_length
warmup_steps: 0.04
logging_steps: 50
save_steps: 250
save_total_limit: 2
dataloader_pin_memory: false

stages:
  # Attention grows with the square of the text, so the first stage reads only its best sentences.
  - processor: {max_text_words: 120}
    numeric_questions: 300
    textual_questions: 600
    passage_questions: 3600
    mismatched_questions: 300
    num_train_epochs: 2
    seed: 1
    learning_rate: 2.0e-3
  - processor: {max_text_words: 768}
    textual_questions: 300
    passage_questions: 2000
    mismatched_questions: 300
    per_device_train_batch_size: 32
    num_train_epochs: 1.5
    seed: 2
    learning_rate: 1.2e-3
