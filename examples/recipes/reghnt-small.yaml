# The shipped checkpoint. MODEL_CARD.md gives its cost and its scores.
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
dataset_name: next-tat/TAT-QA
output_dir: runs/reghnt-small
calibration_share: 0.04

muon: true
weight_decay: 0.1
per_device_train_batch_size: 24
per_device_eval_batch_size: 8
train_sampling_strategy: group_by_length
num_train_epochs: 3
warmup_steps: 0.04
logging_steps: 50
max_eval_samples: 600
eval_strategy: epoch
save_strategy: epoch
save_total_limit: 2
dataloader_pin_memory: false
dataloader_num_workers: 2

stages:
  # Words of the text are most of a graph, so the first stage reads only the best few sentences.
  - processor: {max_text_words: 56}
    generated_questions: 5000
    mismatched_questions: 400
    seed: 1
    learning_rate: 2.0e-3
  - processor: {max_text_words: 128}
    config: {dropout: 0.15, input_dropout: 0.2}
    generated_questions: 5200
    mirrored_questions: 900
    mismatched_questions: 600
    seed: 2
    learning_rate: 1.3e-3
    load_best_model_at_end: true
    metric_for_best_model: f1
  - config: {dropout: 0.2, input_dropout: 0.25}
    finqa_file: finqa/train.json # from the FinQA repository's dataset folder
    generated_questions: 3500
    mirrored_questions: 900
    mismatched_questions: 600
    num_train_epochs: 2
    seed: 3
    learning_rate: 1.0e-3
    keep_share: 0.5
  # Six encoder layers take a third of an answer's time, so two are taught to stand in for them.
  - distil_layers: 2
    finqa_file: finqa/train.json
    generated_questions: 3000
    per_device_train_batch_size: 4
    num_train_epochs: 2
    warmup_steps: 0.015
    weight_decay: 0.0
    seed: 4
    learning_rate: 2.0e-3
  # The modules above get used to the two layers.
  - finqa_file: finqa/train.json
    generated_questions: 4500
    mirrored_questions: 900
    mismatched_questions: 600
    num_train_epochs: 1
    seed: 5
    learning_rate: 7.0e-4
    keep_share: 0.5
  # The model grows by all the names that are known, and gets a ranker and layers of its own for
  # the question.
  - <<: &mix
      finqa_file: finqa/train.json
      sources:
        - {name: sheets, weight: 38}
        - {name: conversations, weight: 11}
        - {name: convfinqa, path: convfinqa/train.json, weight: 3}
        - {name: train, weight: 28}
        - {name: filings, path: filings/train, weight: 8}
        - {name: hitab, path: hitab/train_samples.jsonl, weight: 5}
        - {name: wtq, path: wtq/train.jsonl, weight: 3}
        - {name: finqa, weight: 3}
        - {name: mismatched, weight: 1}
      per_device_train_batch_size: 16
      warmup_steps: 40
      learning_rate: 1.0e-3
      encoder_learning_rate: 1.5e-4
      eval_strategy: "no"
      save_strategy: steps
      save_steps: 200
      dataloader_num_workers: 1
    grow: true
    config: {question_encoder: true, dropout: 0.1, input_dropout: 0.1}
    processor: {naming: true, stated_units: true}
    ranker_sources: # FinQA's questions added to these gain nothing on whole reports.
      - {name: filings, path: filings/train, weight: 2500}
      - {name: tatqa, path: next-tat/TAT-QA, split: train, weight: 400}
      - {name: sheets, weight: 400}
    max_steps: 800
    lr_scheduler_type: constant_with_warmup
    seed: 6
  - <<: *mix
    max_steps: 5000
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 3500, decay_type: linear}
    seed: 7
  # More follow-ups.
  - <<: *mix
    sources:
      - {name: sheets, weight: 34}
      - {name: conversations, weight: 17}
      - {name: convfinqa, path: convfinqa/train.json, weight: 3}
      - {name: train, weight: 26}
      - {name: filings, path: filings/train, weight: 9}
      - {name: hitab, path: hitab/train_samples.jsonl, weight: 4}
      - {name: wtq, path: wtq/train.jsonl, weight: 3}
      - {name: finqa, weight: 3}
      - {name: mismatched, weight: 1}
    per_device_train_batch_size: 24
    max_steps: 2400
    learning_rate: 7.0e-4
    encoder_learning_rate: 1.2e-4
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 1800, decay_type: linear}
    seed: 8
    keep_share: 0.3
  # Two more graph layers, and questions that were written one by one.
  - <<: *mix
    grow: true
    config: {num_hidden_layers: 6, trained_similarity: true}
    sources:
      - {name: written, path: examples/written, weight: 42}
      - {name: sheets, weight: 12}
      - {name: conversations, weight: 8}
      - {name: convfinqa, path: convfinqa/train.json, weight: 3}
      - {name: train, weight: 18}
      - {name: supposed, weight: 3}
      - {name: filings, path: filings/train, weight: 8}
      - {name: hitab, path: hitab/train_samples.jsonl, weight: 5}
      - {name: wtq, path: wtq/train.jsonl, weight: 4}
      - {name: finqa, weight: 3}
      - {name: mismatched, weight: 1}
    per_device_train_batch_size: 32
    max_steps: 11400
    learning_rate: 7.0e-4
    encoder_learning_rate: 1.8e-4
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 8400, decay_type: linear}
    seed: 9
  # More of the written questions.
  - <<: *mix
    sources:
      - {name: written, path: examples/written, weight: 48}
      - {name: sheets, weight: 13}
      - {name: conversations, weight: 6}
      - {name: convfinqa, path: convfinqa/train.json, weight: 3}
      - {name: train, weight: 16}
      - {name: supposed, weight: 2}
      - {name: filings, path: filings/train, weight: 6}
      - {name: hitab, path: hitab/train_samples.jsonl, weight: 5}
      - {name: wtq, path: wtq/train.jsonl, weight: 4}
      - {name: finqa, weight: 3}
      - {name: mismatched, weight: 1}
    per_device_train_batch_size: 32
    max_steps: 3600
    learning_rate: 2.5e-4
    encoder_learning_rate: 7.0e-5
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 3200, decay_type: linear}
    seed: 10
  # Quotations, and what a cut sheet lacks.
  - <<: *mix
    config: {missing_operands: true}
    sources:
      - {name: written, path: examples/written, weight: 46}
      - {name: extracts, kind: written, path: examples/extracts, weight: 15}
      - {name: sheets, weight: 12}
      - {name: conversations, weight: 6}
      - {name: convfinqa, path: convfinqa/train.json, weight: 3}
      - {name: train, weight: 14}
      - {name: supposed, weight: 2}
      - {name: filings, path: filings/train, weight: 6}
      - {name: hitab, path: hitab/train_samples.jsonl, weight: 5}
      - {name: wtq, path: wtq/train.jsonl, weight: 4}
      - {name: finqa, weight: 3}
      - {name: mismatched, weight: 1}
    per_device_train_batch_size: 32
    max_steps: 6000
    learning_rate: 5.0e-4
    encoder_learning_rate: 1.4e-4
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 3200, decay_type: linear}
    seed: 11
  # For a GPU. The question gets all six of the base encoder's layers, and the document's two learn.
  - <<: *mix
    config: {question_layers: 6, encoder_training: layers, consistency: 1.0, input_dropout: 0.15}
    sources: &last
      - {name: written, path: examples/written, weight: 50}
      - {name: extracts, kind: written, path: examples/extracts, weight: 6}
      - {name: sheets, weight: 15}
      - {name: conversations, weight: 6}
      - {name: convfinqa, path: convfinqa/train.json, weight: 1.5}
      - {name: train, weight: 8}
      - {name: supposed, weight: 2}
      - {name: mirrored, weight: 1}
      - {name: filings, path: filings/train, weight: 7}
      - {name: hitab, path: hitab/train_samples.jsonl, weight: 4}
      - {name: wtq, path: wtq/train.jsonl, weight: 4}
      - {name: finqa, weight: 2}
      - {name: mismatched, weight: 1}
    per_device_train_batch_size: 256
    dataloader_num_workers: 12
    max_steps: 3700
    warmup_steps: 100
    learning_rate: 9.0e-4
    encoder_learning_rate: 1.3e-4
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 2960, decay_type: linear}
    seed: 12
  # Back to the settings that fine-tune quickly on a CPU. At the end, the verifier is fitted on what
  # training never read.
  - <<: *mix
    config: {encoder_training: frozen, consistency: 0.0}
    sources: *last
    calibration_sources: # Written quotations are easier than real ones, so they are not here.
      - {name: written, path: examples/written, limit: 4000}
      - {name: sheets, limit: 2400}
      - {name: conversations, limit: 600}
      - {name: filings, path: filings/train, limit: 490}
      - {name: hitab, path: hitab/train_samples.jsonl}
      - {name: wtq, path: wtq/train.jsonl}
      - {name: finqa, path: finqa/train.json}
      - {name: convfinqa, path: convfinqa/train.json}
      - {name: supposed, limit: 200}
      - {name: mismatched, limit: 140}
    per_device_train_batch_size: 32
    max_steps: 200
    learning_rate: 4.0e-5
    encoder_learning_rate: 6.0e-6
    seed: 13
