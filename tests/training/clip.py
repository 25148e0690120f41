"""Makes the clip on which speech and voice models prove themselves. The voice, LJ Speech, is in the public domain.

Usage: python -m tests.training.clip
"""

from surtitle.app.clip_test import CLIP_FILE, SENTENCE
from tests.support.voice import script, write_wav

if __name__ == "__main__":
    write_wav(CLIP_FILE, script(0.1, SENTENCE, 0.1))
