"""What the user calls a meeting's voices, and which of them are one person."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from surtitle.api import msg
from surtitle.speech.events import Caption, Speaker

LONGEST_NAME = 30


@dataclass(frozen=True)
class SpeakerNames:
    """Captions keep their voices, so every change holds for later captions too, and can be undone."""

    names: Mapping[int, str] = field(default_factory=dict)
    merges: Mapping[int, int] = field(default_factory=dict)
    """For a voice, the one that it was merged into."""

    def __post_init__(self) -> None:
        if any(self.person_of(voice) in self.merges for voice in self.merges):
            raise ValueError("The merges run in a circle.")

    def person_of(self, voice: int) -> int:
        """The voice that stands for all that were merged with this one."""
        for _ in self.merges:
            voice = self.merges.get(voice, voice)
        return voice

    def name_of(self, voice: int) -> str:
        """Its own, whatever it was merged into."""
        return self.names.get(voice) or numbered(voice)

    def label_of(self, caption: Caption) -> str:
        voice = voice_of(caption)
        return self.name_of(self.person_of(voice)) if voice else caption.speaker.label

    def with_name(self, voice: int, name: str) -> "SpeakerNames":
        """An empty one gives the voice its number back."""
        name = "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME].strip()
        return replace(self, names={key: each for key, each in {**self.names, voice: name}.items() if each})

    def with_merge(self, voice: int, into: int) -> "SpeakerNames":
        voice, into = self.person_of(voice), self.person_of(into)
        if into not in self.names and voice in self.names:  # A name must not give way to a number.
            voice, into = into, voice
        return self if voice == into else replace(self, merges={**self.merges, voice: into})

    def without_merge(self, voice: int) -> "SpeakerNames":
        return replace(self, merges={key: each for key, each in self.merges.items() if key != voice})


NO_NAMES = SpeakerNames()


def numbered(voice: int) -> str:
    return msg("Speaker {number}", voice)


def voice_of(caption: Caption) -> int | None:
    """The user's own microphone stays "You"."""
    return None if caption.speaker is Speaker.YOU else caption.voice
