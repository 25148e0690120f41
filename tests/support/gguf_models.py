"""Chat models for tests and benchmarks: SmolLM2, a scripted hunyuan-dense, and the 1.8B shape."""

import ctypes
import json
import os
from itertools import pairwise
from pathlib import Path

import gguf
import numpy as np
import platformdirs
import safetensors

from surtitle.models.catalogue import STARTER, TRANSLATION, CatalogueModel, RemoteFile
from surtitle.models.download import download, url_for
from surtitle.models.store import ModelStore
from surtitle.storage.files import replacing
from tests.support.needs import need

HY_BEGIN, HY_USER, HY_ASSISTANT, HY_STOP = 120000, 120006, 120007, 120020
HY_1_8B = {
    "size": 120818,
    "specials": {
        HY_BEGIN: "<｜hy_begin▁of▁sentence｜>",
        HY_USER: "<｜hy_User｜>",
        HY_ASSISTANT: "<｜hy_Assistant｜>",
        HY_STOP: "<｜hy_place▁holder▁no▁2｜>",
    },
    "template": (
        "<｜hy_begin▁of▁sentence｜>{% for each in messages %}{% if each.role == 'user' %}"
        "<｜hy_User｜>{{ each.content }}<｜hy_Assistant｜>"
        "{% else %}{{ each.content }}<｜hy_place▁holder▁no▁2｜>{% endif %}{% endfor %}"
    ),
}
HY_7B = {
    "size": 128167,
    "specials": {127958: "<|startoftext|>", 127960: "<|eos|>", 127962: "<|extra_0|>", 127967: "<|extra_5|>"},
    "template": "<|startoftext|>{{ messages[0].content }}<|extra_0|>",
}

_SMOL_FILES = (
    RemoteFile("tokenizer.json", 2104556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
    RemoteFile("tokenizer_config.json", 3764, "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df"),
    RemoteFile("model.safetensors", 269060552, "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"),
)
_SMOL = CatalogueModel(
    "smol", "SmolLM2", TRANSLATION, repository="HuggingFaceTB/SmolLM2-135M-Instruct", revision="main", files=_SMOL_FILES
)


def model_cache():
    need("a model")
    folder = platformdirs.user_cache_path("surtitle") / "test-models"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def starter():
    return ModelStore(model_cache()).fetch(STARTER, "huggingface", lambda *_: None)


def _smol_file(index):
    file = _SMOL.files[index]
    return download(url_for(_SMOL, file, "huggingface"), file, model_cache(), lambda _: None)


def _smol_vocabulary():
    model = json.loads(_smol_file(0).read_bytes())["model"]
    return sorted(model["vocab"], key=model["vocab"].get), model["merges"]


def _describe(writer, layers, width, ffn, heads, kv_heads, rope_base, epsilon=1e-5):
    writer.add_block_count(layers)
    writer.add_context_length(8192)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(ffn)
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_layer_norm_rms_eps(epsilon)
    writer.add_rope_freq_base(rope_base)


def _add_tokenizer(writer, tokens, merges, kinds, template, eos):
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_merges(merges)
    writer.add_token_types([kinds.get(index, gguf.TokenType.NORMAL) for index in range(len(tokens))])
    writer.add_chat_template(template)
    writer.add_eos_token_id(eos)
    writer.add_add_bos_token(False)


def _save(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _quantise(source, path):
    import llama_cpp

    params = llama_cpp.llama_model_quantize_default_params()
    params.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M
    with replacing(path) as scratch:
        assert llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(scratch), ctypes.byref(params)) == 0


def smollm2(heads=9) -> Path:
    """It has nine heads. Any more are zeros, which widen it and leave its answers as they are."""
    path = model_cache() / ("smollm2.gguf" if heads == 9 else f"smollm2-{heads}-heads.gguf")
    if path.exists():
        return path
    with replacing(path) as scratch:
        writer = gguf.GGUFWriter(scratch, "llama")
        # The zeros lower each mean square by this share, so the norms make up for it.
        share = 9 / heads
        _describe(writer, 30, 64 * heads, 1536, heads, heads // 3, rope_base=100000, epsilon=1e-5 * share)
        template = json.loads(_smol_file(1).read_bytes())["chat_template"]
        _add_tokenizer(writer, *_smol_vocabulary(), dict.fromkeys(range(17), gguf.TokenType.CONTROL), template, 2)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 30)
        for name, stored in safetensors.deserialize(_smol_file(2).read_bytes()):
            bfloat16 = np.frombuffer(stored["data"], np.uint16).reshape(stored["shape"])
            tensor = (bfloat16.astype(np.uint32) << 16).view(np.float32)
            if "q_proj" in name or "k_proj" in name:
                # llama.cpp rotates neighbouring pairs; the checkpoint pairs each head's two halves.
                tensor = tensor.reshape(-1, 2, 32, 576).swapaxes(1, 2).reshape(tensor.shape)
            tensor = np.pad(
                tensor, [(0, size * (heads - 9) // 9 if size in (576, 192) else 0) for size in tensor.shape]
            )
            name = names[name.removesuffix(".weight")] + ".weight"
            writer.add_tensor(name, tensor * share**0.5 if tensor.ndim == 1 else tensor.astype(np.float16))
        _save(writer)
    return path


def smollm2_q4_k_m() -> Path:
    """Widened to 768, since only rows of whole blocks get the K formats. Its types are then mixed as Hy-MT's are."""
    path = model_cache() / "smollm2-q4-k-m.gguf"
    if not path.exists():
        _quantise(wide := smollm2(heads=12), path)
        wide.unlink()
    return path


def _hunyuan_writer(path, form, eos_text, user_defined=(), **shape):
    """SmolLM2's word pieces, padded to Hy-MT's size, with Hy-MT's special tokens at their real ids."""
    tokens, merges = _smol_vocabulary()
    tokens = [f"[old{index}]" for index in range(17)] + tokens[17:]
    tokens += [form["specials"].get(index, f"[pad{index}]") for index in range(len(tokens), form["size"])]
    kinds = dict.fromkeys(form["specials"], gguf.TokenType.CONTROL)
    kinds |= dict.fromkeys(user_defined, gguf.TokenType.USER_DEFINED)
    writer = gguf.GGUFWriter(path, "hunyuan-dense")
    _describe(writer, rope_base=10000, **shape)
    _add_tokenizer(writer, tokens, merges, kinds, form["template"], tokens.index(eos_text))
    return writer, tokens


def _add_layers(writer, matrix, layers, width, ffn, heads, kv_heads):
    head = width // heads
    writer.add_tensor("output_norm.weight", np.ones(width, np.float32))
    norms = {"attn_norm": width, "ffn_norm": width, "attn_q_norm": head, "attn_k_norm": head}
    matrices = {
        "attn_q": (width, width),
        "attn_k": (head * kv_heads, width),
        "attn_v": (head * kv_heads, width),
        "attn_output": (width, width),
        "ffn_gate": (ffn, width),
        "ffn_up": (ffn, width),
        "ffn_down": (width, ffn),
    }
    for layer in range(layers):
        for name, size in norms.items():
            writer.add_tensor(f"blk.{layer}.{name}.weight", np.ones(size, np.float32))
        for name, size in matrices.items():
            writer.add_tensor(f"blk.{layer}.{name}.weight", matrix(size))


def scripted_hunyuan(path, form, script, user_defined=()) -> Path:
    """After each token of `script` it writes the next. Like Hy-MT2-7B, it declares "$" as end of text."""
    shape = {"layers": 1, "width": 64, "ffn": 64, "heads": 1, "kv_heads": 1}
    writer, tokens = _hunyuan_writer(path, form, "$", user_defined, **shape)
    embedding, output = np.zeros((2, form["size"], 64), np.float16)
    embedding[:, -1] = 0.01
    for state, (token, following) in enumerate(pairwise(map(tokens.index, script))):
        embedding[token, state] = output[following, state] = 4
    writer.add_tensor("token_embd.weight", embedding)
    writer.add_tensor("output.weight", output)
    _add_layers(writer, lambda size: np.zeros(size, np.float16), **shape)
    _save(writer)
    return path


def random_1_8b() -> Path:
    """Hy-MT2-1.8B's shape and quantisation, with random weights. Good for speed and memory alone."""
    path = model_cache() / "hy-mt2-1.8b-shape.gguf"
    if path.exists():
        return path
    shape = {"layers": 32, "width": 2048, "ffn": 6144, "heads": 16, "kv_heads": 4}
    full = model_cache() / "shape-f16.gguf"
    writer, _ = _hunyuan_writer(full, HY_1_8B, HY_1_8B["specials"][HY_STOP], **shape)
    noise = np.random.default_rng(0).standard_normal((HY_1_8B["size"] + 1) * 2048, np.float32)
    noise = (noise * 0.02).astype(np.float16)
    starts = iter(range(0, len(noise), 999_983))

    def matrix(size):
        return noise[next(starts) :][: size[0] * size[1]].reshape(size)

    writer.add_tensor("token_embd.weight", matrix((HY_1_8B["size"], 2048)))
    _add_layers(writer, matrix, **shape)
    _save(writer)
    _quantise(full, path)
    full.unlink()
    return path
