# Run by build_bundle.py, which prepares everything that this file reads.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

from bundling import contents, macos
from bundling.project import Project
from bundling.workshop import RECIPES

data = copy_metadata("surtitle") + copy_metadata("rapidocr")
data += collect_data_files("rapidocr", includes=["models/PP-OCR*.onnx"])
for package in ("surtitle_resources", "opencc", "py3langid", "pyphen", "soundcard", "spellchecker", "unicode_rbnf"):
    data += collect_data_files(package)

libraries = contents.engine_libraries() + collect_dynamic_libs("sherpa_onnx", search_patterns=["*onnxruntime*"])
libraries += collect_dynamic_libs("surtitle_kernels")

found = Analysis(
    [str(RECIPES / "launcher.py")],
    binaries=libraries,
    datas=data,
    hiddenimports=contents.own_modules() + contents.standard_library() + ["spellchecker"],
    excludes=list(contents.LEFT_OUT),
)
files = [*contents.wanted(found.binaries + found.datas), *contents.system_libraries(), *contents.tesseract()]
contents.write_notices([*files, *found.pure, *found.scripts[:-1]])
files += [(contents.NOTICES.name, str(contents.NOTICES), "DATA"), *contents.translations()]
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either always opens a console or never has one.
    icon = contents.draw_icon(".ico")
    programs = [program("surtitle", console=False, icon=icon), program("surtitle-console", icon=icon)]
else:
    programs = [program("surtitle", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="surtitle", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Surtitle.app",
        icon=contents.draw_icon(".icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.information(Project.read()),
    )
