"""The size of an update's delta, and the peak memory of the command that applies it.

python -m tests.benchmarks.delta [--megabytes N]

The weights are random bytes, and so are the changes, so compression gains nothing on either.
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from surtitle.models.publishing import Release, publish
from surtitle.models.signing import SigningKey
from tests.benchmarks.measure import report, run
from tests.models.samples import machine, noise, write_model
from tests.support.desktop import SURTITLE

TENSOR_BYTES = 4_000_000
RUN = 4_000


def changed(tensor, scattered, random):
    """Exactly 1% of its bytes differ."""
    count = len(tensor) // 100
    if scattered:
        places = random.choice(len(tensor), count, replace=False)
    else:
        places = (RUN * random.choice(len(tensor) // RUN, (count // RUN, 1), replace=False) + np.arange(RUN)).ravel()
    copy = tensor.copy()
    copy.view(np.uint8)[places] += random.integers(1, 256, count, np.uint8)
    return copy


def peak_memory_of_update(home):
    """GNU time is the parent, because a child's peak starts at its parent's size."""
    command = ["/usr/bin/time", "-f", "%M", *SURTITLE, "models", "update"]
    done = subprocess.run(command, env=os.environ | {"SURTITLE_HOME": str(home)}, capture_output=True, check=True)
    return 1024 * int(done.stderr.split()[-1])


def measure(case, base, new, folder):
    key = SigningKey.create(folder / "key")
    update = publish(Release("base", new, [base], whole=False), folder / "source", key)
    services = machine(folder / "home")
    services.store.add(base)
    services.settings_file.update(update_source=str(folder / "source"), update_keys=[key.public])
    peak = peak_memory_of_update(folder / "home")
    assert services.store.find("base").fingerprint == update.result.sha256
    share = update.deltas[0].size / update.result.size
    report(f"{case}, the delta", share, "{:.2%}", under=0.03, note=f"of {update.result.size / 1e6:,.0f} MB")
    report(f"{case}, memory to apply it", peak / 1e6, "{:.0f} MB", under=300)


def main(*words):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000)
    count = max(1, parser.parse_args(words).megabytes * 10**6 // TENSOR_BYTES)
    tensors = {f"blk.{index}.weight": noise(index, TENSOR_BYTES) for index in range(count)}
    random = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as root:
        base = write_model(Path(root, "base.gguf"), tensors)
        for scattered in (False, True):
            retrained = {name: changed(tensor, scattered, random) for name, tensor in tensors.items()}
            for description in ("", "A longer header moves every tensor. " * 30):
                with tempfile.TemporaryDirectory(dir=root) as folder:
                    new = write_model(Path(folder, "new.gguf"), retrained, description)
                    case = f"{'Single bytes' if scattered else 'Runs'}, {'longer' if description else 'same'} header"
                    measure(case, base, new, Path(folder))


if __name__ == "__main__":
    run(main)
