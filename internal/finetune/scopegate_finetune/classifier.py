"""Fine-tunes an encoder, with a new classification head, as an intent classifier."""

from typing import TypedDict

import torch
from torch import Tensor
from transformers import AutoModelForSequenceClassification

from .training import DEVICE, build_padded_inputs, run_training_loop

FOCAL_LOSS_GAMMA = 2
ENCODER_LEARNING_RATE = 1e-4
HEAD_LEARNING_RATE = 1e-3
# Freezing the lowest layers saves time, and keeps out-of-scope embeddings distant from in-scope ones.
MAX_FROZEN_LAYERS = 2


class ClassifierExample(TypedDict):
    """A message's token IDs and the index of its intent."""

    ids: list[int]
    label: int


def compute_focal_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Returns the mean of -(1 - p)^gamma * ln(p), where p is the probability of the correct label."""
    cross_entropy = torch.nn.functional.cross_entropy(logits.float(), labels, reduction="none")
    modulating_factor = (1 - torch.exp(-cross_entropy)).pow(FOCAL_LOSS_GAMMA)
    return (modulating_factor * cross_entropy).mean()


def train_classifier(
    base_directory: str, intents: list[str], batches: list[list[ClassifierExample]], output_directory: str
) -> None:
    """Fine-tunes the model in base_directory on batches, and saves it in output_directory in Hugging Face format."""
    model = AutoModelForSequenceClassification.from_pretrained(
        base_directory, id2label=dict(enumerate(intents)), dtype=torch.float32, ignore_mismatched_sizes=True
    ).to(DEVICE)
    model.base_model.embeddings.requires_grad_(False)
    layers = next(module for module in model.modules() if isinstance(module, torch.nn.ModuleList))
    frozen_layer_count = min(MAX_FROZEN_LAYERS, len(layers) // 2)
    layers[:frozen_layer_count].requires_grad_(False)

    def compute_loss(batch: list[ClassifierExample]) -> Tensor:
        inputs = build_padded_inputs([example["ids"] for example in batch])
        labels = torch.tensor([example["label"] for example in batch], device=DEVICE)
        return compute_focal_loss(model(**inputs).logits, labels)

    encoder_parameters = set(model.base_model.parameters())
    trainable_encoder_parameters = [parameter for parameter in model.base_model.parameters() if parameter.requires_grad]
    head_parameters = [parameter for parameter in model.parameters() if parameter not in encoder_parameters]
    parameter_groups = [
        {"params": trainable_encoder_parameters, "lr": ENCODER_LEARNING_RATE},
        {"params": head_parameters, "lr": HEAD_LEARNING_RATE},
    ]
    model.train()
    run_training_loop(parameter_groups, batches, compute_loss)
    model.save_pretrained(output_directory)
