# The shipped checkpoint. docs/ncbert-small.md gives its cost and its scores. It was trained on a
# sixth of DROP: one file as --train_file and, from stage 3, another as the source `more`. The
# numbers of steps and of generated questions suit that size.
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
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
  - processor:
      max_text_words: 120
      entity_tagger: dslim/distilbert-NER@dfa2838a127384aabb82ed7719e16dab84c42a2a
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
  # The set head is new, and the entity head takes over from the tagger. With the wide layer below
  # the graph module frozen, a step takes half the time.
  - grow: true
    config: {set_head: true, entity_head: true, dice_weight: 0.0}
    processor: {max_text_words: 150, bare_names: true}
    teach_entities: 120
    freeze: links mask_layer top generator
    story_questions: 9000
    passage_questions: 4500
    swapped_questions: 1200
    mismatched_questions: 400
    max_steps: 512
    warmup_steps: 20
    lr_scheduler_type: constant_with_warmup
    calibration_sources: &later [{name: train, path: ""}, {name: more, path: ""}]
    seed: 3
    learning_rate: 1.6e-3
  - &hard_em
    config: {hard_em: true}
    processor: {max_text_words: 280}
    freeze: links mask_layer top generator
    story_questions: 6000
    passage_questions: 4000
    swapped_questions: 1100
    mismatched_questions: 400
    max_steps: 2500
    warmup_steps: 8
    lr_scheduler_type: warmup_stable_decay
    lr_scheduler_kwargs: {num_decay_steps: 2000, decay_type: linear}
    calibration_sources: *later
    seed: 4
    learning_rate: 1.3e-3
  # Many more questions with their options turned round, as in doubt it takes the first.
  - <<: *hard_em
    story_questions: 5000
    swapped_questions: 9000
    max_steps: 330
    lr_scheduler_kwargs: {num_decay_steps: 322, decay_type: linear}
    seed: 5
    learning_rate: 4.0e-4
  # Nothing more is learned. The score is fitted to texts as long as those that users give, and
  # not to `more`, whose kinds of question are not in DROP's proportions.
  - config: {hard_em: false, dice_weight: 1.0}
    processor: {max_text_words: 768}
    calibration_sources: [{name: more, path: ""}]
    max_steps: 1
    learning_rate: 0.0
