"""Turns a Whisper checkpoint into CTranslate2's format with 8-bit weights, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer


class _Weights:
    """The tensors whose names begin alike. Each is read when it is asked for, so a large model is held only once."""

    def __init__(self, tensors: Any, prefix: str) -> None:
        self._tensors = tensors
        self._prefix = prefix

    def __truediv__(self, name: object) -> "_Weights":
        return _Weights(self._tensors, f"{self._prefix}.{name}")

    @property
    def weight(self) -> Any:
        return self._tensors.get_tensor(f"{self._prefix}.weight")

    @property
    def bias(self) -> Any:
        """The attention's keys have none."""
        if self._prefix.endswith(".k_proj"):
            return np.zeros_like(self.weight[:, 0])
        return self._tensors.get_tensor(f"{self._prefix}.bias")


def convert_whisper(checkpoint: Path, output: Path) -> None:
    shape = json.loads((checkpoint / "config.json").read_bytes())
    spec = WhisperSpec(
        *(shape[f"{half}_{fact}"] for half in ("encoder", "decoder") for fact in ("layers", "attention_heads"))
    )
    with safe_open(checkpoint / "model.safetensors", "numpy") as tensors:
        _fill(spec, _Weights(tensors, "model"))

    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(index) for index in range(shape["vocab_size"])])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(output))
    shutil.copyfile(checkpoint / "tokenizer.json", output / "tokenizer.json")


def _fill(spec: Any, weights: _Weights) -> None:
    _fill_half(spec.encoder, weights / "encoder")
    _fill_half(spec.decoder, weights / "decoder")
    _join(spec.encoder.conv1, weights / "encoder.conv1")
    _join(spec.encoder.conv2, weights / "encoder.conv2")
    for index, layer in enumerate(spec.decoder.layer):
        stored = weights / "decoder.layers" / index
        _fill_attention(layer.attention, stored, "encoder_attn", ("q", "kv"))
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = (weights / "decoder.embed_tokens").weight


def _fill_half(half: Any, weights: _Weights) -> None:
    half.position_encodings.encodings = (weights / "embed_positions").weight
    _fill_norm(half.layer_norm, weights / "layer_norm")
    for index, layer in enumerate(half.layer):
        stored = weights / "layers" / index
        _fill_attention(layer.self_attention, stored, "self_attn", ("qkv",))
        _fill_norm(layer.ffn.layer_norm, stored / "final_layer_norm")
        _join(layer.ffn.linear_0, stored / "fc1")
        _join(layer.ffn.linear_1, stored / "fc2")


def _fill_attention(attention: Any, layer: _Weights, name: str, groups: tuple[str, ...]) -> None:
    """CTranslate2 keeps the projections that read the same input as one matrix."""
    _fill_norm(attention.layer_norm, layer / f"{name}_layer_norm")
    for linear, parts in zip(attention.linear, (*groups, ("out",)), strict=True):
        _join(linear, *(layer / name / f"{part}_proj" for part in parts))


def _fill_norm(norm: Any, weights: _Weights) -> None:
    norm.gamma, norm.beta = weights.weight, weights.bias


def _join(linear: Any, *parts: _Weights) -> None:
    linear.weight = np.concatenate([part.weight for part in parts])
    linear.bias = np.concatenate([part.bias for part in parts])
