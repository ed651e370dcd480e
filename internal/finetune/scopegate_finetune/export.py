"""Writes Llama-architecture models and their adapters as GGUF, the format of llama.cpp."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import gguf
from safetensors.torch import load_file
from torch import Tensor
from transformers import AutoConfig, AutoTokenizer, LlamaConfig

ARCHITECTURE = gguf.MODEL_ARCH.LLAMA


def read_config(model_directory: str) -> LlamaConfig:
    """Returns the configuration of the model in model_directory. Raises ValueError unless it is a Llama model."""
    config = AutoConfig.from_pretrained(model_directory)
    if isinstance(config, LlamaConfig):
        return config
    raise ValueError(f"{model_directory} contains a {config.model_type} model; choose one of the Llama architecture")


def convert_tensor_name(config: LlamaConfig, source_name: str) -> str:
    """Returns the GGUF name of the Hugging Face tensor source_name."""
    name_map = gguf.get_tensor_name_map(ARCHITECTURE, config.num_hidden_layers)
    gguf_name = name_map.get_name(source_name, try_suffixes=(".weight",))
    if gguf_name is None:
        raise ValueError(f"the tensor {source_name} has no equivalent in the GGUF Llama architecture")
    return gguf_name


def permute_rotary_rows(config: LlamaConfig, gguf_name: str, weight: Tensor) -> Tensor:
    """Reorders the rows of a query or key projection for llama.cpp. Returns any other weight unchanged.

    The rotary embedding of llama.cpp pairs adjacent rows of a head, and that of Hugging Face pairs its two halves.
    """
    if ".attn_q." not in gguf_name and ".attn_k." not in gguf_name:
        return weight
    half_head_size = (config.head_dim or 0) // 2
    return weight.reshape(-1, 2, half_head_size, weight.shape[1]).transpose(1, 2).reshape(weight.shape)


def write_and_close(writer: gguf.GGUFWriter) -> None:
    """Writes the header, metadata and tensors that were added to writer, and closes its file."""
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def export_adapter(config: LlamaConfig, weights: Mapping[str, Tensor], alpha: float, output_path: Path) -> None:
    """Writes LoRA weights to output_path. Their keys are PEFT names: base_model.model.MODULE.lora_A.default.weight."""
    writer = gguf.GGUFWriter(output_path, gguf.MODEL_ARCH_NAMES[ARCHITECTURE])
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, alpha)
    digest = hashlib.sha256()
    for peft_name, weight in weights.items():
        module_name, matrix_name, _, _ = peft_name.removeprefix("base_model.model.").rsplit(".", 3)
        gguf_name = convert_tensor_name(config, module_name + ".weight")
        matrix = permute_rotary_rows(config, gguf_name, weight) if matrix_name == "lora_B" else weight
        values = matrix.float().numpy(force=True)
        writer.add_tensor(f"{gguf_name}.{matrix_name.lower()}", values)
        digest.update(values.tobytes())
    # llama-server reports the task name, so the sidecar can identify an adapter regardless of its file name.
    writer.add_string(gguf.Keys.Adapter.LORA_TASK_NAME, "scopegate-" + digest.hexdigest()[:12])
    write_and_close(writer)


def export_model(base_directory: str, model_name: str, output_directory: str) -> None:
    """Quantizes the SmolLM2 model in base_directory to Q8_0, and writes it to output.gguf in output_directory.

    Prints an empty line after each tensor.
    """
    config = read_config(base_directory)
    writer = gguf.GGUFWriter(Path(output_directory, "output.gguf"), gguf.MODEL_ARCH_NAMES[ARCHITECTURE])
    writer.add_name(model_name)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    add_hyperparameters(writer, config)
    add_tokenizer(writer, base_directory)

    for source_name, weight in load_file(Path(base_directory, "model.safetensors")).items():
        gguf_name = convert_tensor_name(config, source_name)
        tensor_type = gguf.GGMLQuantizationType.Q8_0 if weight.dim() == 2 else gguf.GGMLQuantizationType.F32
        values = permute_rotary_rows(config, gguf_name, weight).float().numpy()
        writer.add_tensor(gguf_name, gguf.quantize(values, tensor_type), raw_dtype=tensor_type)
        print(flush=True)
    write_and_close(writer)


def add_hyperparameters(writer: gguf.GGUFWriter, config: LlamaConfig) -> None:
    """Adds the dimensions and the constants of the architecture to the metadata of writer."""
    hyperparameters = config.to_dict()
    writer.add_block_count(hyperparameters["num_hidden_layers"])
    writer.add_context_length(hyperparameters["max_position_embeddings"])
    writer.add_embedding_length(hyperparameters["hidden_size"])
    writer.add_feed_forward_length(hyperparameters["intermediate_size"])
    writer.add_head_count(hyperparameters["num_attention_heads"])
    writer.add_head_count_kv(hyperparameters["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(hyperparameters["rms_norm_eps"])
    writer.add_rope_dimension_count(hyperparameters["head_dim"])
    writer.add_rope_freq_base(hyperparameters["rope_parameters"]["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, model_directory: str) -> None:
    """Adds the BPE tokenizer and the chat template in model_directory to the metadata of writer."""
    tokenizer = AutoTokenizer.from_pretrained(model_directory)
    tokenizer_json = json.loads(Path(model_directory, "tokenizer.json").read_bytes())
    id_by_token = tokenizer_json["model"]["vocab"]
    tokens = sorted(id_by_token, key=id_by_token.get)
    special_tokens = {token["content"] for token in tokenizer_json["added_tokens"] if token["special"]}
    token_types = [gguf.TokenType.CONTROL if token in special_tokens else gguf.TokenType.NORMAL for token in tokens]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(token_types)
    writer.add_token_merges(tokenizer_json["model"]["merges"])
    writer.add_bos_token_id(tokenizer.bos_token_id)
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer.chat_template)
