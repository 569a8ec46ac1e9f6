# The configuration of Kim et al. (2022), with GenBERT's pre-training on generated data first. It
# needs a GPU for days. The generated examples are written as they are needed, so they take no
# memory. It has been run only on a tiny encoder, in the tests. GenBERT also trains on masked
# Wikipedia text while it pre-trains; this does not.
encoder: google-bert/bert-base-uncased
dataset_name: ucinlp/drop
output_dir: runs/ncbert-poster

config:
  encoder_training: all
  mask_intermediate_size: 3072
  entity_channel: true
  type_channel: true
  decoder_channel: true
  decoder_channel_layers: 1 # The layers below see the words, which a list of spans is copied from.
  program_head: false
  max_answer_tokens: 18
  link_features: []
  dropout: 0.1
  input_dropout: 0.0

processor:
  joint_encoding: true
  entity_tagger: dslim/bert-base-NER

weight_decay: 0.01
warmup_steps: 0.1
seed: 42
logging_steps: 100
save_total_limit: 2

stages:
  - config: &genbert
      position_shift: true
      dice_weight: 0.0
      entity_channel: false
      type_channel: false
      decoder_channel: false
    max_train_samples: 0
    numeric_questions: 990000
    per_device_train_batch_size: 200
    gradient_accumulation_steps: 4
    learning_rate: 6.0e-5
    encoder_learning_rate: 6.0e-5
    num_train_epochs: 60
  - config: *genbert
    max_train_samples: 0
    numeric_questions: 990000
    textual_questions: 380000
    per_device_train_batch_size: 108
    gradient_accumulation_steps: 8
    learning_rate: 1.0e-5
    encoder_learning_rate: 1.0e-5
    num_train_epochs: 5
  - config: {position_shift: false, dice_weight: 1.0}
    per_device_train_batch_size: 15
    learning_rate: 3.0e-5
    encoder_learning_rate: 3.0e-5
    num_train_epochs: 50
    eval_strategy: epoch
    save_strategy: epoch
    load_best_model_at_end: true
    metric_for_best_model: f1
