import re
from dataclasses import replace
from importlib.metadata import distribution
from pathlib import Path

import pyphen
import pytest

from bundling import licences, missing_texts
from shell import SetupError
from surtitle.layout.hyphenation import DICTIONARIES


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-3.0-only", True),
        ("AGPL-3.0-or-later", True),
        ("GPLv2 or later", True),
        ("MIT AND GPL-2.0-or-later", True),
        ("GNU General Public License v2 or later (GPLv2+)", True),
        ("LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only", False),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
        ("GPL-3.0-only WITH GCC-exception-3.1", False),
        ("GPL-2.0-only OR FTL", False),
        ("Apache-2.0", False),
    ],
)
def test_only_a_licence_with_no_way_out_is_gpl(licence, refused):
    assert licences.is_gpl(licence) == refused


def test_pyavs_published_wheel_is_refused():
    pyav = licences.wheel(distribution("av"))
    with pytest.raises(SetupError, match=r"libx264.*libx265"):
        licences.refuse_gpl([pyav], pyav.files)


@pytest.mark.parametrize("module", ["CanvasPainter", "Charts", "HttpServer", "NetworkAuth"])
def test_qts_gpl_addons_are_refused(module):
    with pytest.raises(SetupError, match=module):
        licences.refuse_gpl([], [Path(f"libQt6{module}.so.6")])


def test_a_compiled_module_is_not_taken_for_ffmpegs_postproc():
    with pytest.raises(SetupError, match=r"code: libpostproc\.so\.58$"):
        licences.refuse_gpl([], [Path("postprocess.cpython-311-x86_64-linux-gnu.so"), Path("libpostproc.so.58")])


def test_ffmpeg_is_judged_by_how_it_was_built(tmp_path):
    library = tmp_path / "libavcodec-6f07.so.62"
    library.write_bytes(b"\0libavcodec license: LGPL version 2.1 or later\0")
    licences.refuse_gpl([], [library, Path("libjbig2dec.py"), Path("libQt6Gui.so.6")])
    library.write_bytes(b"\0libavcodec license: GPL version 3 or later\0")
    with pytest.raises(SetupError, match="libavcodec-6f07"):
        licences.refuse_gpl([], [library])


def test_notices_hold_each_packages_own_text():
    text = licences.notices(licences.wheel(distribution(name)) for name in ("onnxruntime", "httpx"))
    assert text.index("httpx") < text.index("onnxruntime")
    assert "Encode OSS" in text
    assert "Microsoft Corporation" in text


@pytest.mark.parametrize("name", ["aiohttp", "opencc", "packaging", "pytesseract", "segno", "socksio", "truststore"])
def test_a_library_brings_its_text_and_no_gpl(name):
    library = licences.wheel(distribution(name))
    licences.refuse_gpl([library], library.files)
    assert re.search("Apache License|Permission is hereby granted|Redistribution and use", licences.notices([library]))


def test_a_package_with_no_text_fails_the_build_until_it_is_given_one():
    bare = replace(licences.wheel(distribution("sentencex")), texts=())
    with pytest.raises(SetupError, match="no licence text for sentencex"):
        licences.notices([bare])
    text = licences.notices(missing_texts.completed(bare))
    assert re.search(r"Copyright .+\s+Permission is hereby granted", text)
    assert re.search(r"^pyo3 [\d.]+: MIT OR Apache-2.0", text, re.MULTILINE)


def test_only_hyphenation_dictionaries_that_are_free_of_the_gpl_are_bundled():
    files = list(Path(pyphen.__file__).with_name("dictionaries").iterdir())
    kept = {file.name for file in files if not licences.is_unfit_dictionary(file)}
    assert {name for name in kept if name.endswith(".dic")} == {f"hyph_{name}.dic" for name in DICTIONARIES.values()}
    assert {"README_hyph_de.txt", "README_hyph_fr.txt", "README_hyph_lt_LT.txt"} < kept
    assert kept.isdisjoint(f"hyph_{name}.dic" for name in ("cs_CZ", "gl", "nb_NO", "nn_NO", "pt_PT", "ro_RO", "uk_UA"))
    assert not licences.is_unfit_dictionary(Path(pyphen.__file__))
