"""Silero's voice activity detector."""

from __future__ import annotations

import torch

from whattree.tasks.media.decode import RATE, Samples

_MIN_SILENCE_MS = 400
"""A shorter pause does not end a stretch of speech. Set by eye."""
_PADDING_MS = 200
"""Kept on each side of a stretch, so that no syllable is clipped. Set by eye."""


class VoiceDetector:
    """Not for two threads at once."""

    def __init__(self) -> None:
        threads = torch.get_num_threads()
        import silero_vad

        torch.set_num_threads(threads)  # The import sets one thread for the whole process.
        self._timestamps = silero_vad.get_speech_timestamps_sequence
        self._model = silero_vad.load_silero_vad(sequence=True)

    def detect(self, samples: Samples, max_seconds: float) -> list[tuple[float, float]]:
        """The start and end, in seconds, of each stretch of speech in mono samples at 16 kHz."""
        found = self._timestamps(
            samples,
            self._model,
            min_silence_duration_ms=_MIN_SILENCE_MS,
            speech_pad_ms=_PADDING_MS,
            max_speech_duration_s=max_seconds,
        )
        return [(each["start"] / RATE, each["end"] / RATE) for each in found]
