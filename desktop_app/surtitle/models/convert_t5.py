"""Turns a T5 checkpoint into GGUF, without PyTorch."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from safetensors import safe_open
from sentencepiece import sentencepiece_model_pb2


def convert_t5(folder: Path, output: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output / "model.gguf", "t5")
    _add_shape(writer, config)
    _add_tokenizer(writer, folder / "spiece.model", config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.T5, config["num_layers"])
    with safe_open(folder / "model.safetensors", "numpy") as checkpoint:
        for name in checkpoint.keys():  # noqa: SIM118 (not a dict)
            tensor = checkpoint.get_tensor(name)
            keeps_precision = tensor.ndim == 1 or "relative_attention_bias" in name
            writer.add_tensor(
                names[name.removesuffix(".weight")] + ".weight",
                tensor if keeps_precision else tensor.astype(np.float16),
            )
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["n_positions"])
    writer.add_embedding_length(config["d_model"])
    writer.add_feed_forward_length(config["d_ff"])
    writer.add_block_count(config["num_layers"])
    writer.add_head_count(config["num_heads"])
    writer.add_key_length(config["d_kv"])
    writer.add_value_length(config["d_kv"])
    writer.add_layer_norm_eps(config["layer_norm_epsilon"])
    writer.add_layer_norm_rms_eps(config["layer_norm_epsilon"])
    writer.add_relative_attn_buckets_count(config["relative_attention_num_buckets"])
    writer.add_decoder_start_token_id(config["decoder_start_token_id"])


def _add_tokenizer(writer: gguf.GGUFWriter, path: Path, config: dict[str, Any]) -> None:
    model = sentencepiece_model_pb2.ModelProto.FromString(path.read_bytes())
    # The embedding has more rows than the tokenizer has pieces.
    spare = range(len(model.pieces), config["vocab_size"])
    writer.add_tokenizer_model("t5")
    writer.add_token_list([piece.piece for piece in model.pieces] + [f"[unused{row}]" for row in spare])
    writer.add_token_scores([piece.score for piece in model.pieces] + [-1e4] * len(spare))
    writer.add_token_types([piece.type for piece in model.pieces] + [gguf.TokenType.UNUSED] * len(spare))
    writer.add_precompiled_charsmap(model.normalizer_spec.precompiled_charsmap)
    writer.add_add_space_prefix(model.normalizer_spec.add_dummy_prefix)
    writer.add_remove_extra_whitespaces(model.normalizer_spec.remove_extra_whitespaces)
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_pad_token_id(config["pad_token_id"])
    writer.add_add_bos_token(False)
    writer.add_add_eos_token(True)
