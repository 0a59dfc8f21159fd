"""Where a video is cut, and which frames stand for it."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whattree.schemas.settings.video import VideoSettings
from whattree.tasks.media.decode import Header, frames_near, frames_until, thumbnail

HOOK_SECONDS = 3.0

_SIDE = 48
_JOLT = 5  # pixels of a thumbnail
_LOOKS_A_SECOND = 10
_FULL_HD = 1920 * 1080 * 30
_SHORTEST_SHOT = 0.35  # seconds; anything briefer is a flash
_FRAMES_APART = 3.0  # seconds between two key frames of one shot
# Of 255: a pixel that moves by less has not changed.
_NOTICED = 20
# Shares of the picture that change: at a cut, and before a shot earns another key frame.
_CUT, _NEW = 0.3, 0.3
_NEW_WHEN_STILL = 0.04

Pixels = NDArray[np.uint8]
Values = NDArray[np.float64]


@dataclass
class Shot:
    """`[start, end)` of the video: one take, or several short ones where there are too many."""

    start: float
    end: float
    takes: int = 1
    movement: float | None = None
    """The share of the picture that changes in a tenth of a second. None: it was only sampled."""
    frames: list[float] = field(default_factory=list)
    """The times of its key frames."""


@dataclass
class ShotList:
    """A video's shots, and every cut in the part that was searched."""

    shots: list[Shot]
    cuts: list[float]
    scanned: float
    """Seconds searched frame by frame."""
    hook_movement: float


def find_shots(
    path: Path, header: Header, settings: VideoSettings, faults: list[str]
) -> ShotList | None:
    """None if no frame can be decoded."""
    budget = settings.scan_seconds * min(1.0, _FULL_HD / header.pixel_rate)
    times, looks, scanned = _scan(path, budget, faults)
    if not times:
        return None
    dense, end = len(times), scanned
    if header.duration and header.duration > budget:
        end = header.duration
        wanted = np.linspace(scanned, end, settings.later_samples + 1)[1:].tolist()
        for time, frame in frames_near(path, wanted):
            if times[-1] < time < end:
                times.append(time)
                looks.append(thumbnail(frame, _SIDE))
    return _Strip(np.array(times), np.stack(looks), dense).cut(scanned, end, settings.max_frames)


def _scan(path: Path, budget: float, faults: list[str]) -> tuple[list[float], list[Pixels], float]:
    times: list[float] = []
    looks: list[Pixels] = []
    end = 0.0
    for time, frame in frames_until(path, budget, faults):
        if not times or time - times[-1] >= 0.95 / _LOOKS_A_SECOND:
            times.append(time)
            looks.append(thumbnail(frame, _SIDE))
        end = max(end, time + float((frame.duration or 0) * (frame.time_base or 0)))
    return times, looks, end


def _changed(one: Pixels, other: Pixels) -> Values:
    """The share of pixels that differ, for each pair of pictures."""
    apart = np.maximum(one, other) - np.minimum(one, other)
    return np.asarray((apart.max(axis=-1) > _NOTICED).mean(axis=(-1, -2)))


def _recoloured(one: Pixels, other: Pixels) -> float:
    """How far two pictures' colours lie apart, wherever in them they are: 0 to 1."""
    ranked = [np.sort(look.reshape(-1, 3), axis=0).astype(int) for look in (one, other)]
    return float(np.abs(ranked[0] - ranked[1]).mean() / 255)


def _changed_but_for_a_jolt(one: Pixels, other: Pixels) -> float:
    """The share that differs under the best small shift of the camera."""
    side = _SIDE - 2 * _JOLT
    shifted = np.lib.stride_tricks.sliding_window_view(other, (side, side, 3))
    return float(_changed(one[_JOLT:-_JOLT, _JOLT:-_JOLT], shifted).min())


class _Strip:
    """Thumbnails in order of time. The first `dense` follow each other; the rest are samples."""

    def __init__(self, times: Values, looks: Pixels, dense: int) -> None:
        self.times, self.looks, self.dense = times, looks, dense
        self.steps = np.concatenate([[0.0], _changed(looks[:-1], looks[1:])])
        grey = looks.mean(axis=-1, dtype=np.float32)
        self.detail = np.abs(np.diff(grey, axis=1)).mean(axis=(1, 2))

    def cut(self, scanned: float, end: float, most: int) -> ShotList:
        cuts = self._cuts(scanned)
        later = [
            i
            for i in range(self.dense, len(self.times))
            if self.steps[i] > 0.5 and _recoloured(self.looks[i - 1], self.looks[i]) > 0.05
        ]
        takes = [range(a, b) for a, b in pairwise([0, *cuts, *later, len(self.times)])]
        edges = [0.0, *(float(self.times[take.start]) for take in takes[1:]), end]
        groups = _grouped(edges, most)
        chosen = [self._first_choice(takes, edges, group) for group in groups]
        chosen += self._further_choices(chosen, most - len(chosen))
        shots = []
        for group in groups:
            span = range(takes[group[0]].start, takes[group[-1]].stop)
            frames = sorted(round(float(self.times[i]), 3) for i in chosen if i in span)
            start, stop = round(edges[group.start], 3), round(edges[group.stop], 3)
            shots.append(Shot(start, stop, len(group), self._movement(span), frames))
        hook = range(int(np.searchsorted(self.times, HOOK_SECONDS)))
        return ShotList(shots, self.times[cuts].tolist(), scanned, self._movement(hook) or 0.0)

    def _cuts(self, end: float) -> list[int]:
        cuts: list[int] = []
        sudden = [i for i in range(1, self.dense) if self._sudden(i)]
        for i in sorted([*sudden, *self._gradual(sudden)]):
            since = self.times[i] - self.times[cuts[-1] if cuts else 0]
            if min(since, end - self.times[i]) >= _SHORTEST_SHOT:
                cuts.append(i)
        return cuts

    def _sudden(self, i: int) -> bool:
        """A change that stands out from the movement around it, and that lasts."""
        if self.steps[i] < _CUT:
            return False
        around = [*self.steps[max(i - 3, 1) : i], *self.steps[i + 1 : min(i + 4, self.dense)]]
        usual = float(np.median(around)) if around else 0.0
        if self.steps[i] < min(2.5 * usual, usual + 0.35):
            return False
        if _changed_but_for_a_jolt(self.looks[i - 1], self.looks[i]) < _CUT:
            return False
        if len(around) > 1 and self.times[i] - self.times[i - 1] < _SHORTEST_SHOT:
            before, after = self.looks[max(i - 3, 0) : i], self.looks[i : min(i + 3, self.dense)]
            across = _changed(before[:, None], after[None])
            return bool(across.min() > self.steps[i] / 2)
        return True

    def _gradual(self, sudden: list[int]) -> list[int]:
        """The middles of dissolves and fades: a frame that is a blend of two unlike ones."""
        reach, found = _LOOKS_A_SECOND // 2, []
        scores = np.zeros(self.dense)
        for i in range(reach, self.dense - reach):
            before, after = self.looks[i - reach], self.looks[i + reach]
            if any(abs(i - cut) <= reach for cut in sudden) or _changed(before, after) < 0.6:
                continue
            ends = [look.ravel() - look.mean() for look in (before, after)]
            if ends[0] @ ends[1] > 0.6 * np.linalg.norm(ends[0]) * np.linalg.norm(ends[1]):
                continue  # the same picture, as the light changes
            way = after.astype(float) - before
            gone = self.looks[i].astype(float) - before
            share = float((gone * way).sum() / (way * way).sum())
            # A moving blend fits less well, but shows by having less detail than its ends.
            softer = self.detail[i] < 0.45 * (self.detail[i - reach] + self.detail[i + reach])
            misfit = np.abs(gone - share * way).mean() / np.abs(way).mean()
            if 0.25 < share < 0.75 and misfit < (0.35 if softer else 0.2):
                scores[i] = 1 - abs(share - 0.5)
        while scores.any():
            found.append(best := int(scores.argmax()))
            scores[max(best - 3 * reach, 0) : best + 3 * reach] = 0
        return found

    def _first_choice(self, takes: list[range], edges: list[float], group: range) -> int:
        """A steady, sharp frame amid the longest take; for the first shot, within the hook."""
        take = takes[max(group, key=lambda n: edges[n + 1] - edges[n])]
        if group.start == 0:
            within = int(np.searchsorted(self.times, HOOK_SECONDS))
            take = range(min(max(within, 1), takes[group[-1]].stop))
        span = slice(take.start, take.stop)
        off_centre = np.abs(np.linspace(-1, 1, len(take)))
        sharp = self.detail[span] / (self.detail[span].max() + 1e-6)
        return take.start + int((sharp - self.steps[span] - 0.3 * off_centre).argmax())

    def _further_choices(self, chosen: list[int], spare: int) -> list[int]:
        """Frames that show what no chosen one does, the most different first.

        A held picture that changes a little, as a slide of text does, is new as well.
        """
        held = self.steps < 0.005
        held[self.dense :] = False
        jumps = np.zeros(len(held), bool)
        jumps[1:-1] = held[:-2] & held[2:] & (self.steps[1:-1] > _NEW_WHEN_STILL)
        bar = np.where(held & jumps.any(), _NEW_WHEN_STILL, _NEW)
        unsteady = np.where(np.arange(len(held)) < self.dense, self.steps, 0)
        novelty = np.where(self.detail > 0.5, 1.0, 0.0)

        def take(i: int) -> None:
            np.minimum(novelty, _changed(self.looks, self.looks[i]), out=novelty)
            novelty[np.abs(self.times - self.times[i]) < _FRAMES_APART] = 0

        for i in chosen:
            take(i)
        more: list[int] = []
        while len(more) < spare:
            merit = np.where(novelty > bar, novelty - unsteady, 0)
            if merit[i := int(merit.argmax())] <= 0:
                break
            seen = self.looks[chosen + more]
            if all(_changed_but_for_a_jolt(look, self.looks[i]) > bar[i] for look in seen):
                more.append(i)
                take(i)
            else:  # The camera has only drifted.
                novelty[np.abs(self.times - self.times[i]) < 1] = 0
        return more

    def _movement(self, span: range) -> float | None:
        steps = self.steps[span.start + 1 : min(span.stop, self.dense)]
        return float(np.median(steps)) if len(steps) else None


def _grouped(edges: list[float], most: int) -> list[range]:
    """Runs of takes, `most` at most: the two neighbours that are shortest together join first."""
    starts = list(range(len(edges)))
    while len(starts) - 1 > most:
        joined = [edges[b] - edges[a] for a, b in zip(starts, starts[2:], strict=False)]
        del starts[1 + joined.index(min(joined))]
    return [range(a, b) for a, b in pairwise(starts)]
