# The configuration of Lei et al. (2022), with the settings of their section 4.2. They report about
# two days on one RTX 3090. This recipe has been run only on a tiny encoder, in the tests.
encoder: FacebookAI/roberta-large
dataset_name: next-tat/TAT-QA
output_dir: runs/reghnt-published

config:
  encoder_training: all
  # The paper gives no widths. These are those of the authors' code.
  hidden_size: 1024
  intermediate_size: 4096
  num_hidden_layers: 8
  num_attention_heads: 8
  neighbours_only: true
  type_aware_pooling: true
  link_features: []
  similarity_features: false
  scale_from_program: false
  dropout: 0.1
  input_dropout: 0.1
  recurrent_dropout: 0.2
  beam_size: 3
  relations: # Table 7
    - row_contains
    - column_contains
    - time_contains
    - sentence_contains
    - next_question_word
    - next_text_word
    - same_row
    - same_column
    - question_partial_match
    - question_exact_match
    - sentence_contains_question_word
    - sentence_contains_header
    - text_partial_match
    - text_exact_match
    - same_word

processor:
  joint_encoding: true
  max_text_words: 512 # so that only the encoder's 512 tokens limit the text

encoder_learning_rate: 1.0e-5
encoder_weight_decay: 0.01
learning_rate: 1.0e-4
weight_decay: 5.0e-5
lr_scheduler_type: linear
warmup_steps: 0.06
num_train_epochs: 100
# A batch of 48 on one device. On n devices, divide the accumulation steps by n.
per_device_train_batch_size: 6
gradient_accumulation_steps: 8

eval_strategy: epoch
save_strategy: epoch
save_total_limit: 2
load_best_model_at_end: true
metric_for_best_model: f1
logging_steps: 50
