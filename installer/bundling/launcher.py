"""What a bundle runs first, in the app and in each of its child processes."""

import ctypes
import multiprocessing
import os
import sys
from collections.abc import MutableMapping
from pathlib import Path

WINDOWS_RUNTIME = ("vcruntime140_1.dll", "msvcp140.dll", "msvcp140_1.dll", "msvcp140_2.dll", "vcomp140.dll")


def prepare_environment(environment: MutableMapping[str, str], bundle: Path) -> None:
    """Offers the bundle's Tesseract, and hides its libraries from the other programs that Surtitle starts."""
    search = environment.get("PATH", os.defpath)
    environment["PATH"] = os.pathsep.join((str(bundle / "tesseract" / "bin"), search))
    environment["TESSDATA_PREFIX"] = str(bundle / "tesseract" / "tessdata")
    # This process has read these already. Qt finds its plugins through the qt.conf that PyInstaller embeds.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.pop(name, None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    # Our own children must then set their library path themselves.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main() -> None:
    bundle = Path(__file__).parent
    prepare_environment(os.environ, bundle)
    if sys.platform == "win32":
        # Once loaded, these serve every library. Windows would prefer its own, and an old one crashes the engine.
        for library in WINDOWS_RUNTIME:
            ctypes.CDLL(str(bundle / library))
        # Children inherit the folder that the bootloader set, but not one that is added.
        os.add_dll_directory(str(bundle))
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    # A Windows program with no console has no streams.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 (open until exit)
    multiprocessing.freeze_support()  # For libraries and plugins that use it.
    from surtitle import cli
    from surtitle.engines import worker_main

    if sys.argv[1:] == [worker_main.BUNDLE_FLAG]:
        worker_main.main()
    else:
        cli.main()


if __name__ == "__main__":
    main()
