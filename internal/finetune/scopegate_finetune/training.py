"""The training loop and the batch padding that the classifier and adapter jobs both use."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# Without hardware support, bfloat16 is many times slower than float32.
USE_BFLOAT16 = (
    torch.cuda.is_bf16_supported(including_emulation=False)
    if DEVICE.type == "cuda"
    else torch.cpu._is_avx512_bf16_supported()
)
WARMUP_FRACTION = 0.1
MAX_GRADIENT_NORM = 1.0


def run_training_loop[Batch](
    parameter_groups: list[dict[str, Any]], batches: Sequence[Batch], compute_loss: Callable[[Batch], Tensor]
) -> None:
    """Takes one AdamW step for each of batches, and prints an empty line after each step.

    The learning rates warm up linearly for about WARMUP_FRACTION of the steps, and then decay linearly to zero.
    """
    step_count = len(batches)

    def compute_learning_rate_factor(step: int) -> float:
        warmup_factor = (step + 1) / (WARMUP_FRACTION * step_count)
        decay_factor = 1 - step / step_count
        return min(warmup_factor, decay_factor)

    optimizer = torch.optim.AdamW(parameter_groups, fused=True)
    scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, compute_learning_rate_factor)
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    for batch in batches:
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=USE_BFLOAT16):
            loss = compute_loss(batch)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM, error_if_nonfinite=True)
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
        print(flush=True)


def build_padded_inputs(sequences: Sequence[list[int]]) -> dict[str, Tensor]:
    """Returns the input_ids and attention_mask for sequences of token IDs, padded on the right."""
    token_ids = pad_sequence([torch.tensor(sequence) for sequence in sequences], batch_first=True, padding_value=-1)
    return {"input_ids": token_ids.clamp(min=0).to(DEVICE), "attention_mask": (token_ids >= 0).to(DEVICE)}
