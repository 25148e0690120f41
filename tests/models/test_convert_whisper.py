"""What sets large-v3-turbo apart: 16-bit weights, 128 mel bands, and a decoder shorter than its encoder."""

import json

import numpy as np
from safetensors.numpy import save_file

from surtitle.api.speech import SAMPLE_RATE, Hearing, RecogniserSetup
from surtitle.models.convert_whisper import convert_whisper
from surtitle_plugins.speech.whisper import WhisperRecogniser
from tests.support.voice import whisper


def write_checkpoint(folder, width=64, layers=(3, 1)):
    """With random weights, and Whisper base's vocabulary."""
    known = json.loads((whisper() / "config.json").read_bytes())
    tokens, heads = len(json.loads((whisper() / "vocabulary.json").read_bytes())), width // 64
    config = {"vocab_size": tokens, "encoder_attention_heads": heads, "decoder_attention_heads": heads}
    shapes = {"encoder.conv1": (width, 128, 3), "encoder.conv2": (width, width, 3)}
    for half, count in zip(("encoder", "decoder"), layers, strict=True):
        config[f"{half}_layers"], shapes[f"{half}.layer_norm"] = count, (width,)
        for layer in (f"{half}.layers.{index}" for index in range(count)):
            shapes |= {f"{layer}.fc1": (4 * width, width), f"{layer}.fc2": (width, 4 * width)}
            shapes[f"{layer}.final_layer_norm"] = (width,)
            for attention in ("self_attn", "encoder_attn")[: 1 + (half == "decoder")]:
                shapes |= {f"{layer}.{attention}.{part}_proj": (width, width) for part in ("q", "k", "v", "out")}
                shapes[f"{layer}.{attention}_layer_norm"] = (width,)
    biases = {f"model.{name}.bias": shape[:1] for name, shape in shapes.items() if not name.endswith("k_proj")}
    rows = {"encoder.embed_positions": 1500, "decoder.embed_positions": 448, "decoder.embed_tokens": tokens}
    shapes |= {name: (count, width) for name, count in rows.items()}
    values = np.random.default_rng(0).normal(0, 0.05, 100_003).astype(np.float16)
    shapes = {f"model.{name}.weight": shape for name, shape in shapes.items()} | biases
    save_file({name: np.resize(values, shape) for name, shape in shapes.items()}, folder / "model.safetensors")
    generation = {
        "suppress_tokens": known["suppress_ids"],
        "begin_suppress_tokens": known["suppress_ids_begin"],
        "alignment_heads": [[0, 0]],
        "lang_to_id": dict(enumerate(known["lang_ids"])),
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "generation_config.json").write_text(json.dumps(generation))
    (folder / "tokenizer.json").write_bytes((whisper() / "tokenizer.json").read_bytes())


def test_a_checkpoint_of_that_form_is_converted_and_runs(tmp_path):
    write_checkpoint(tmp_path)
    (output := tmp_path / "converted").mkdir()
    convert_whisper(tmp_path, output)
    recogniser = WhisperRecogniser(RecogniserSetup(output, 1, use_gpu=False))
    heard = recogniser.hear(Hearing(np.ones(SAMPLE_RATE, np.float32)), lambda: False)
    assert recogniser._model.n_mels == 128 and 0 < heard.certainty <= 1
    assert (output / "model.bin").stat().st_size < 0.6 * (tmp_path / "model.safetensors").stat().st_size
