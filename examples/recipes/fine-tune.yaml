# Fine-tuning on some tens or hundreds of your own questions. Give --train_file and --output_dir.
model: reghnt-small
validation_share: 0.2
# Generated questions, and ending partway back at the starting weights, keep what the model knew.
sources:
  - {name: train, weight: 60}
  - {name: sheets, weight: 35}
  - {name: conversations, weight: 5}
keep_share: 0.25

max_steps: 150
per_device_train_batch_size: 12
learning_rate: 2.0e-4
encoder_learning_rate: 3.0e-4
warmup_steps: 10
train_sampling_strategy: group_by_length
logging_steps: 25
save_strategy: "no"
dataloader_pin_memory: false
