"""Builds PyAV on a small LGPL FFmpeg. PyAV's own wheels hold x264 and x265, which are GPL."""

import hashlib
import shutil
import tarfile
import urllib.request
from pathlib import Path
from tempfile import TemporaryDirectory

from bundling.workshop import BUILD, JOBS, call, once, pip
from shell import SetupError

VERSION = "8.1.2"
URL = f"https://ffmpeg.org/releases/ffmpeg-{VERSION}.tar.xz"
FOLDER = BUILD / "ffmpeg"

_SHA256 = "464beb5e7bf0c311e68b45ae2f04e9cc2af88851abb4082231742a74d97b524c"
_PYAV = "av==18.1.1"
# Surtitle only decodes: a recording's sound, and the video that stands in for a camera.
_PARTS = {
    "demuxer": "aac,ac3,aiff,amr,asf,au,avi,caf,eac3,flac,flv,matroska,mov,mp3,mpegps,mpegts,ogg,w64,wav",
    "decoder": "aac,aac_latm,ac3,adpcm_*,alac,amrnb,amrwb,dca,eac3,flac,gsm*,mp1float,mp2float,mp3float,opus,"
    "pcm_*,speex,vorbis,wmalossless,wmapro,wmav1,wmav2,wmavoice,h264,hevc,mjpeg,mpeg4,vp8,vp9",
    "parser": "aac,aac_latm,ac3,amr,dca,flac,gsm,mpegaudio,opus,vorbis,h264,hevc,mpeg4video,vp8,vp9",
    "filter": "aformat,anull,aresample",
}
OPTIONS = (
    *(f"--disable-{each}" for each in ("everything", "autodetect", "network", "programs", "doc", "debug", "x86asm")),
    *(f"--enable-{kind}={names}" for kind, names in _PARTS.items()),
    *("--disable-static", "--enable-shared", "--enable-pic", "--enable-small"),
)


def build_pyav() -> Path:
    """Returns the wheel, which finds its FFmpeg in FOLDER."""
    once(FOLDER.name, (VERSION, OPTIONS), _build_ffmpeg)

    def make(folder: Path) -> None:
        options = ("--no-deps", "--no-cache-dir", "--no-binary", "av", "--wheel-dir", folder)
        # The work is FFmpeg's, so optimising the binding would only slow the build.
        pip("wheel", *options, _PYAV, PKG_CONFIG_PATH=str(FOLDER / "lib" / "pkgconfig"), CFLAGS="-O0 -g0")

    return next(once("pyav", (_PYAV, VERSION), make).glob("*.whl"))


def _build_ffmpeg(folder: Path) -> None:
    with TemporaryDirectory() as temporary, tarfile.open(_download()) as archive:
        archive.extractall(temporary, filter="data")
        source = Path(temporary, f"ffmpeg-{VERSION}")
        call("sh", "configure", f"--prefix={folder}", *OPTIONS, folder=source)
        call("make", "--silent", f"--jobs={JOBS}", "install-libs", "install-headers", folder=source)
        shutil.copy(source / "COPYING.LGPLv2.1", folder)


def _download() -> Path:
    path = BUILD / Path(URL).name
    if not path.exists():
        try:
            partial, _ = urllib.request.urlretrieve(URL, path.with_suffix(".part"))
        except OSError as error:
            raise SetupError(f"Cannot download {URL} ({error}). A copy saved as {path} will do.") from error
        Path(partial).rename(path)
    if hashlib.sha256(path.read_bytes()).hexdigest() != _SHA256:
        raise SetupError(f"{path} has the wrong hash. Delete it and build again.")
    return path
