"""The dimensions of a video, a shot, a key frame and an utterance."""

from __future__ import annotations

import math
import re
from bisect import bisect_right

from whattree.schemas.tree import Attribute, Node, Source
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.video.footage import Footage
from whattree.tasks.video.shots import HOOK_SECONDS, Shot
from whattree.tasks.video.speech import Utterance

# A measure's bounds, and the terms for what lies below, between and above them.
_LENGTH = (15, 30, 60, 180), ("under_15", "under_30", "under_60", "under_180", "long")
_PACE = (2, 5), ("cut_fast", "cut_steadily", "cut_slowly")
_MOVEMENT = (0.01, 0.2), ("still", "gentle", "lively")
_RATE = (3, 5.5), ("speaks_slowly", "speaks_evenly", "speaks_fast")
_SURENESS = (0.55, 0.75), ("unsure", "fairly_sure", "sure")
_SYLLABLE = re.compile(r"[\u3400-\u9fff]|[aeiouy]+|\d", re.IGNORECASE)

# Set by eye.
_MIN_VOICE = 0.3  # seconds of it that count as someone speaking
_MIN_UTTERANCE = 0.1  # seconds: a shorter one's rate is taken over this
_HOOK_SLACK = 0.05  # seconds: what starts this near the hook's end is after it
_ENDING = 0.9  # of the length: what runs past this is the ending
_UNREAD_SECONDS = 2  # a budget that left out no more is not mentioned
_UNTRANSCRIBED_SECONDS = 0.5  # the same, of the voice
_HOOK_CHARACTERS = 120  # of the text on the first key frame


class VideoDescriber:
    """Puts measures into the packs' words."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge

    def say(self, term: str, **values: object) -> str:
        return self._knowledge.say(f"video_{term}", **values)

    def whole(self, footage: Footage) -> tuple[str, list[Attribute]]:
        """The `what` and the dimensions of a video or a sound."""
        shot_list, transcript = footage.shot_list, footage.transcript
        sound = self._sound(footage, 0, footage.seconds)
        found = {
            "duration": self.say("seconds", n=_number(footage.seconds)),
            "video_length": self._band(footage.seconds, _LENGTH),
            "soundtrack": sound,
            "hook_sound": self._sound(footage, 0, HOOK_SECONDS),
        }
        what = self.say("what_sound", n=_number(footage.seconds), sound=sound)
        if shot_list:
            takes = sum(shot.takes for shot in shot_list.shots)
            pace = self._band(shot_list.scanned / (len(shot_list.cuts) + 1), _PACE)
            early = sum(cut < HOOK_SECONDS for cut in shot_list.cuts)
            found |= {
                "shot_count": str(takes),
                "cutting_pace": pace if takes > 1 else self.say("one_take"),
                "hook_cutting": self.say("hook_cut" if early else "hook_uncut"),
                "hook_movement": self._band(shot_list.hook_movement, _MOVEMENT),
            }
            what = self.say("what", n=_number(footage.seconds), shots=takes, sound=sound)
        attributes = _measured(found)
        if opening := [u.text for u in transcript.utterances if u.start < HOOK_SECONDS]:
            attributes.append(Attribute("hook_words", " ".join(opening), "detector"))
        return what, attributes + [
            Attribute("sampling", s, "measured") for s in self._left_out(footage)
        ]

    def shot(self, shot: Shot, first: int, footage: Footage) -> tuple[str, list[Attribute]]:
        """The `what` and the dimensions of a shot that begins with take number `first`."""
        found = {
            "duration": self.say("seconds", n=_number(shot.end - shot.start)),
            "timeline_place": self._place(shot.start, shot.end, footage),
            "shot_sound": self._sound(footage, shot.start, shot.end),
        }
        if shot.movement is not None:
            found["movement"] = self._band(shot.movement, _MOVEMENT)
        if shot.takes > 1:
            found["shot_count"] = str(shot.takes)
        number = f"{first}–{first + shot.takes - 1}" if shot.takes > 1 else first
        what = self.say("what_shot", n=number, start=clock(shot.start), end=clock(shot.end))
        return what, _measured(found)

    def utterance(self, said: Utterance, footage: Footage) -> list[Attribute]:
        rate = len(_SYLLABLE.findall(said.text)) / max(said.end - said.start, _MIN_UTTERANCE)
        language = said.language if said.language in ("zh", "en") else "other_language"
        found = {
            "timeline_place": self._place(said.start, said.end, footage),
            "speech_rate": self._band(rate, _RATE),
        }
        return [
            *_measured(found),
            Attribute("spoken_language", self.say(language), "detector"),
            Attribute("transcript_confidence", self._band(said.confidence, _SURENESS), "detector"),
        ]

    def hook_sight(self, frame: Node) -> list[Attribute]:
        """What the first key frame shows, once it has been read."""
        source: Source = "model" if frame.engine == "model" else "detector"
        found = [Attribute("hook_picture", frame.what, source)]
        if words := [n.what for n in frame.walk() if n.kind == "text_overlay"]:
            found.append(
                found[0]._replace(dimension="hook_text", value=" ".join(words)[:_HOOK_CHARACTERS])
            )
        return found

    def relations(self, children: list[Node]) -> list[str]:
        """How shots, key frames and utterances stand to each other."""
        shots, frames, said = (
            sum(child.kind == kind for child in children)
            for kind in ("shot", "key_frame", "speech")
        )
        counted = (("shots_in_turn", shots), ("frames_in_turn", frames), ("said_in_turn", said))
        found = [self.say(term, n=n) for term, n in counted if n > 1]
        return [*found, self.say("said_over")] if frames and said else found

    def _left_out(self, footage: Footage) -> list[str]:
        """What the budgets left out."""
        shot_list, transcript, notes = footage.shot_list, footage.transcript, []
        if shot_list and shot_list.scanned < footage.seconds - _UNREAD_SECONDS:
            notes.append(self.say("scanned", n=round(shot_list.scanned)))
        if 0 < transcript.seconds < footage.seconds - _UNREAD_SECONDS:
            notes.append(self.say("listened", n=round(transcript.seconds)))
        if (
            transcript.transcribed
            < (voice := transcript.voice_between(0, math.inf)) - _UNTRANSCRIBED_SECONDS
        ):
            notes.append(self.say("transcribed", n=round(transcript.transcribed), of=round(voice)))
        return notes

    def _sound(self, footage: Footage, start: float, end: float) -> str:
        transcript = footage.transcript
        if transcript.voice_between(start, end) > _MIN_VOICE:
            return self.say("voice")
        if 0 < transcript.seconds <= start:
            return self.say("not_heard")
        sounding = any(transcript.sounding[round(start) : max(round(end), round(start) + 1)])
        return self.say("no_voice" if sounding else "silent")

    def _place(self, start: float, end: float, footage: Footage) -> str:
        if start < HOOK_SECONDS - _HOOK_SLACK:
            return self.say("hook")
        return self.say("ending" if end > _ENDING * footage.seconds else "middle")

    def _band(self, value: float, bands: tuple[tuple[float, ...], tuple[str, ...]]) -> str:
        return self.say(bands[1][bisect_right(bands[0], value)])


def clock(seconds: float) -> str:
    """As a player shows it: 1:05.2."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def _number(seconds: float) -> str:
    return f"{round(seconds, 1):g}"


def _measured(found: dict[str, str]) -> list[Attribute]:
    return [Attribute(dimension, value, "measured") for dimension, value in found.items()]
