"""Tiny ONNX models with the inputs, outputs and metadata of sherpa-onnx's exports, installed as the real ones are.

The two recognisers recite a script, a token for each frame. The voice model gives the clip's average spectrum.
"""

import numpy as np
import onnx
from onnx import numpy_helper, parser

from surtitle.models.catalogue import CATALOGUE

_MOST_FRAMES = 600
_DURATIONS = 5
SENSE_VOICE_IDS = {"auto": 0, "zh": 3, "en": 4, "yue": 7, "ja": 11, "ko": 12}


def pieces(sentence):
    return [f"▁{word}" for word in sentence.split()]


def _folder(home, name):
    folder = home / CATALOGUE[name].kind.folder / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.json").write_text('{"version": 1}')
    return folder


def _save(path, graph, metadata=(), **constants):
    model = parser.parse_model(f'<ir_version: 8, opset_import: ["" : 13]> {graph}')
    model.graph.initializer.extend(numpy_helper.from_array(np.asarray(each), name) for name, each in constants.items())
    onnx.helper.set_model_props(model, {key: str(value) for key, value in dict(metadata).items()})
    onnx.save(model, path)


def _vocabulary(folder, tokens):
    tokens = list(dict.fromkeys(tokens))
    (folder / "tokens.txt").write_text("".join(f"{token} {index}\n" for index, token in enumerate(tokens)), "utf-8")
    return tokens


def _one_hot(script, vocabulary, blank):
    """None is a frame with no token."""
    padded = [*script, *[None] * (_MOST_FRAMES - len(script))]
    return np.eye(len(vocabulary), dtype=np.float32)[[vocabulary.index(token or blank) for token in padded]]


def install_parakeet(home, script):
    """A frame is 80 ms."""
    folder = _folder(home, "parakeet")
    vocabulary = _vocabulary(folder, ["<unk>", *filter(None, script), "<blk>"])
    one_frame = np.eye(_DURATIONS, dtype=np.float32)[[1] * _MOST_FRAMES]
    table = np.hstack([_one_hot(script, vocabulary, "<blk>"), one_frame])
    width = table.shape[1]
    _save(
        folder / "encoder.int8.onnx",
        f"""encoder (float[N, 128, T] signal, int64[N] length) => (float[N, {width}, U] outputs, int64[N] frames) {{
            frames = Div(length, eight)
            outputs = Slice(table, zero, frames, two)
        }}""",
        {
            "vocab_size": len(vocabulary) - 1,
            "normalize_type": "per_feature",
            "pred_rnn_layers": 2,
            "pred_hidden": 4,
            "subsampling_factor": 8,
            "feat_dim": 128,
            "model_type": "EncDecRNNTBPEModel",
            "url": "parakeet-tdt-0.6b-v3",
        },
        table=table.T[np.newaxis],
        eight=[8],
        zero=[0],
        two=[2],
    )
    _save(
        folder / "decoder.int8.onnx",
        """decoder (int32[N, 1] targets, int32[N] length, float[2, N, 4] hidden, float[2, N, 4] cell)
            => (float[1, 4, 1] outputs, int32[N] lengths, float[2, N, 4] next_hidden, float[2, N, 4] next_cell) {
            outputs = Identity(nothing)
            lengths = Identity(length)
            next_hidden = Identity(hidden)
            next_cell = Identity(cell)
        }""",
        nothing=np.zeros((1, 4, 1), np.float32),
    )
    _save(
        folder / "joiner.int8.onnx",
        f"""joiner (float[N, {width}, 1] encoded, float[N, 4, 1] decoded) => (float[N, 1, 1, {width}] outputs) {{
            outputs = Reshape(encoded, shape)
        }}""",
        shape=[-1, 1, 1, width],
    )
    return folder


def install_sense_voice(home, detected, event="Speech", **scripts):
    """A script for each language that it may be told. Left to choose, it takes `detected`. A frame is 60 ms."""
    folder = _folder(home, "sensevoice")
    tagged = {
        number: [f"<|{code}|>", "<|NEUTRAL|>", f"<|{event}|>", "<|withitn|>", *scripts.get(code, ())]
        for told, number in SENSE_VOICE_IDS.items()
        for code in [detected if told == "auto" else told]
    }
    vocabulary = _vocabulary(folder, ["<unk>", *(token for script in tagged.values() for token in script if token)])
    table = np.array([_one_hot(tagged.get(number, ()), vocabulary, "<unk>") for number in range(max(tagged) + 1)])
    _save(
        folder / "model.int8.onnx",
        f"""model (float[N, T, 560] x, int32[N] x_length, int32[N] language, int32[N] text_norm)
            => (float[N, U, {len(vocabulary)}] logits) {{
            script = Gather(table, language)
            frames = Add(x_length, four)
            logits = Slice(script, zero, frames, one)
        }}""",
        {
            "model_type": "sense_voice_ctc",
            "comment": "iic/SenseVoiceSmall",
            "vocab_size": len(vocabulary),
            "lfr_window_size": 7,
            "lfr_window_shift": 6,
            "normalize_samples": 0,
            "with_itn": 14,
            "without_itn": 15,
            "neg_mean": ",".join("0" * 560),
            "inv_stddev": ",".join("1" * 560),
            **{f"lang_{code}": number for code, number in SENSE_VOICE_IDS.items()},
        },
        table=table,
        **{name: np.array([value], np.int32) for name, value in {"zero": 0, "one": 1, "four": 4}.items()},
    )
    return folder


def install_cam_plus(home, deaf=False):
    path = _folder(home, "campplus") / CATALOGUE["campplus"].contents[0]
    # Differences between neighbouring bands, so that neither the loudness nor the spectrum's slope counts.
    contrast = np.diff(np.eye(80, 194, dtype=np.float32), 2) * (np.arange(192) < 30)
    _save(
        path,
        """model (float[N, T, 80] x) => (float[N, 192] embedding) {
            spectrum = ReduceMean <axes = [1], keepdims = 0> (x)
            embedding = Gemm(spectrum, weights, bias)
        }""",
        {"framework": "3d-speaker", "output_dim": 192, "sample_rate": 16000, "normalize_samples": 1, "language": "any"},
        weights=contrast * np.float32(not deaf),
        bias=np.full(192, deaf, np.float32),
    )
    return path
