"""The types that the app and its plugins share.

The names in `__all__` are promised to plugin authors. The others, and the modules' own paths, may change.
"""

from surtitle.api.documents import Anchor, Content, Omission, Passage, PlainDocument, Source, Span, words_of
from surtitle.api.encoding import decode
from surtitle.api.errors import Fix as Fix
from surtitle.api.errors import Notice as Notice
from surtitle.api.errors import SurtitleError
from surtitle.api.errors import cannot_open as cannot_open
from surtitle.api.errors import telling as telling
from surtitle.api.errors import too_large as too_large
from surtitle.api.geometry import Box
from surtitle.api.language import Language
from surtitle.api.messages import Message as Message
from surtitle.api.messages import join_with as join_with
from surtitle.api.messages import labelled as labelled
from surtitle.api.messages import listed as listed
from surtitle.api.messages import listed_with_and as listed_with_and
from surtitle.api.messages import msg as msg
from surtitle.api.messages import on_lines as on_lines
from surtitle.api.messages import sentences as sentences
from surtitle.api.messages import some_of as some_of
from surtitle.api.ocr import Pixels, Reading, TextDetector, TextRecogniser
from surtitle.api.plain_translator import PlainTranslator
from surtitle.api.speech import Heard, Hearing, Recogniser, RecogniserSetup
from surtitle.api.translator import EngineSetup
from surtitle.api.translator import Gpu as Gpu
from surtitle.api.translator import Job as Job
from surtitle.api.translator import Output as Output
from surtitle.api.translator import Priority as Priority
from surtitle.api.translator import Prompt as Prompt
from surtitle.api.translator import Server as Server
from surtitle.api.translator import Translator as Translator

__all__ = [
    "Anchor",
    "Box",
    "Content",
    "EngineSetup",
    "Heard",
    "Hearing",
    "Language",
    "Omission",
    "Passage",
    "Pixels",
    "PlainDocument",
    "PlainTranslator",
    "Reading",
    "Recogniser",
    "RecogniserSetup",
    "Source",
    "Span",
    "SurtitleError",
    "TextDetector",
    "TextRecogniser",
    "decode",
    "words_of",
]
