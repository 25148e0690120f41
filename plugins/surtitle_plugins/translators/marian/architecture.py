"""A model's shape, as its own configuration gives it."""

import re
from dataclasses import dataclass

from surtitle.api import SurtitleError
from surtitle_plugins.translators.marian.model_file import ModelFile

_MOST_LAYERS = 32
# What all of Mozilla's models have. With anything else, the same arithmetic would write nonsense.
_REQUIRED = {
    "dec-cell": "ssru",
    "right-left": "false",
    "transformer-decoder-autoreg": "rnn",
    "transformer-ffn-activation": "relu",
    "transformer-ffn-depth": "2",
    "transformer-no-projection": "false",
    "transformer-postprocess": "dan",
    "transformer-postprocess-emb": "d",
    "transformer-postprocess-top": "",
    "transformer-preprocess": "",
    "transformer-rnn-projection": "false",
    "transformer-train-position-embeddings": "false",
}


@dataclass(frozen=True)
class Architecture:
    width: int
    heads: int
    encoder_layers: tuple[str, ...]
    """What the names of each layer's weights begin with."""
    decoder_layers: tuple[str, ...]
    aligning_layer: int
    """The decoder layer whose first head was trained to align words, from 0."""
    source_embedding: str
    target_embedding: str


def architecture_of(file: ModelFile) -> Architecture:
    settings = file.settings
    for key, required in _REQUIRED.items():
        if settings.get(key, required) != required:
            name, setting = file.path.parent.name, f"{key}: {settings[key][:40]}"
            raise SurtitleError("{name} is a kind of model that Surtitle cannot run ({setting}).", name, setting)

    def number(key: str, most: int) -> int:
        if not re.fullmatch("[1-9][0-9]{0,5}", settings.get(key, "")) or int(settings[key]) > most:
            raise file.fault_in(key)
        return int(settings[key])

    source, target = ("Wemb", "Wemb") if "Wemb" in file else ("encoder_Wemb", "decoder_Wemb")
    width = file.shape(target)[1]
    heads = number("transformer-heads", width)
    if width % heads or width % 2 or width < 4 or file.shape(source)[1] != width:
        raise file.fault_in(target)
    encoder = [f"encoder_l{layer + 1}" for layer in range(number("enc-depth", _MOST_LAYERS))]
    depth, tied = number("dec-depth", _MOST_LAYERS), re.findall(r"\d+", settings.get("transformer-tied-layers", ""))
    decoder = [f"decoder_l{tied[layer] if len(tied) == depth else layer + 1}" for layer in range(depth)]
    key = "transformer-guided-alignment-layer"
    aligning = depth if settings.get(key, "last") == "last" else number(key, depth)
    return Architecture(width, heads, tuple(encoder), tuple(decoder), aligning - 1, source, target)
