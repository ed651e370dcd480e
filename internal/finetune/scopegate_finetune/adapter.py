"""Trains a LoRA adapter that makes a chat model select the correct answer to a multiple-choice prompt."""

import json
from pathlib import Path
from typing import NamedTuple, TypedDict

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer, PreTrainedTokenizerBase

from .export import export_adapter, read_config
from .training import DEVICE, USE_BFLOAT16, build_padded_inputs, run_training_loop

LORA_RANK = 16
LORA_ALPHA = 32
LEARNING_RATE = 3e-4


class Prompt(TypedDict):
    """A multiple-choice question with its system instruction and its answer letters."""

    instruction: str
    question: str
    answers: list[str]


class TrainingExample(TypedDict):
    """A prompt and the index of its correct answer."""

    prompt: Prompt
    answer: int


class TokenizedPrompt(NamedTuple):
    """The token IDs of a prompt, and the first token ID of each of its answers."""

    prompt_ids: list[int]
    answer_ids: list[int]


def tokenize_prompt(tokenizer: PreTrainedTokenizerBase, prompt: Prompt) -> TokenizedPrompt:
    """Returns the same token IDs as the sidecar sends: special tokens are parsed in the chat template only."""

    def encode_text(text: str, is_plain_text: bool) -> list[int]:
        return tokenizer.encode(text, add_special_tokens=False, split_special_tokens=is_plain_text)

    placeholder = "QUESTION-GOES-HERE"
    chat = [{"role": "system", "content": prompt["instruction"]}, {"role": "user", "content": placeholder}]
    rendered_template = tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True)
    prefix, suffix = str(rendered_template).split(placeholder)
    prefix_ids = encode_text(prefix, is_plain_text=False)
    question_ids = encode_text(prompt["question"], is_plain_text=True)
    suffix_ids = encode_text(suffix, is_plain_text=False)
    answer_ids = [encode_text(answer, is_plain_text=True)[0] for answer in prompt["answers"]]
    return TokenizedPrompt(prompt_ids=prefix_ids + question_ids + suffix_ids, answer_ids=answer_ids)


def train_adapter(
    base_directory: str, batches: list[list[TrainingExample]], probes: list[Prompt], output_directory: str
) -> None:
    """Trains an adapter for the model in base_directory on batches.

    Writes the adapter to output.gguf in output_directory, and the answer probabilities of probes to probes.json.
    """
    config = read_config(base_directory)
    tokenizer = AutoTokenizer.from_pretrained(base_directory)
    dtype = torch.bfloat16 if USE_BFLOAT16 else torch.float32
    model = AutoModelForCausalLM.from_pretrained(base_directory, dtype=dtype, device_map=DEVICE)
    peft_model = get_peft_model(model, LoraConfig(r=LORA_RANK, lora_alpha=LORA_ALPHA, target_modules="all-linear"))

    def compute_next_token_logits(prompts: list[TokenizedPrompt]) -> Tensor:
        """Applies the output layer only to the last token of each prompt."""
        sequences = [prompt.prompt_ids for prompt in prompts]
        hidden_states = model.model(**build_padded_inputs(sequences), use_cache=False).last_hidden_state
        last_states = [states[len(sequence) - 1] for sequence, states in zip(sequences, hidden_states, strict=True)]
        logits: Tensor = model.lm_head(torch.stack(last_states))
        return logits.float()

    def compute_loss(batch: list[TrainingExample]) -> Tensor:
        # The softmax covers the whole vocabulary, so the model also works on a server without constrained decoding.
        prompts = [tokenize_prompt(tokenizer, example["prompt"]) for example in batch]
        target_ids = [prompt.answer_ids[example["answer"]] for prompt, example in zip(prompts, batch, strict=True)]
        logits = compute_next_token_logits(prompts)
        return torch.nn.functional.cross_entropy(logits, torch.tensor(target_ids, device=DEVICE))

    lora_weights = {name: weight for name, weight in peft_model.named_parameters() if weight.requires_grad}
    run_training_loop([{"params": list(lora_weights.values()), "lr": LEARNING_RATE}], batches, compute_loss)
    export_adapter(config, lora_weights, LORA_ALPHA, Path(output_directory, "output.gguf"))

    if probes:
        # The probabilities are reference values, for which bfloat16 is too imprecise.
        peft_model.float()
    probabilities = []
    with torch.no_grad():
        for probe in probes:
            tokenized_probe = tokenize_prompt(tokenizer, probe)
            answer_logits = compute_next_token_logits([tokenized_probe])[0, tokenized_probe.answer_ids]
            probabilities.append(answer_logits.softmax(-1).tolist())
    Path(output_directory, "probes.json").write_text(json.dumps(probabilities))
