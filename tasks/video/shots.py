"""Where a video is cut, and which frames stand for it.

PySceneDetect finds hard cuts as well, but far fewer of the dissolves in benchmarks/video.py, and
key frames need these thumbnails anyway.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whattree.schemas.settings.video import VideoSettings
from whattree.tasks.media.decode import MediaHeader, frames_near, frames_until, thumbnail

HOOK_SECONDS = 3.0


Pixels = NDArray[np.uint8]
Values = NDArray[np.float64]

# The values below were set by eye, on the composed videos of benchmarks/video.py.
# Thumbnails. A change is the share of their pixels that differ.
_SIDE = 48  # pixels
_THUMBNAILS_A_SECOND = 10  # at most
_CLOCK_SLACK = 0.95  # so that a frame which comes a little early is still taken
_FULL_HD = 1920 * 1080 * 30  # pixels a second, above which less of a video is scanned
_NOTICED = 20  # of 255: a pixel that moves by less has not changed
_MAX_SHIFT = 5  # pixels by which the camera may have shifted

# Hard cuts.
_CUT = 0.3  # the least change
_CUT_TO_USUAL = 2.5  # it is this many times the change in the frames around it
_CUT_ABOVE_USUAL = 0.35  # or this much more
_CONTEXT = 3  # thumbnails on each side that are around it
_SHORTEST_SHOT = 0.35  # seconds; anything briefer is a flash
_SAMPLED_CUT = 0.5  # the least change between two samples beyond the scanned part
_SAMPLED_RECOLOURING = 0.05  # and the least change of colours, 0..1

# Dissolves, between the thumbnails half a second before and after.
_DISSOLVE = 0.6  # the least change
_SAME_PICTURE = 0.6  # a higher correlation is a change of light
_MIN_BLEND = 0.25  # how far the middle has gone from one to the other
_MAX_BLEND = 0.75  # and the most
_MAX_MISFIT = 0.2  # the middle's distance from a true blend, as a share of theirs
_SOFTER = 0.45  # of the sum of their detail: a middle with less is blurred by blending
_MAX_MISFIT_IF_SOFTER = 0.35  # and may fit less well
_DISSOLVES_APART = 3  # half seconds

# Key frames.
_OFF_CENTRE_COST = 0.3  # at a take's ends, beside a sharpness of 0..1
_FRAMES_APART = 3.0  # seconds between two of one shot
_NEW = 0.3  # the change that earns a shot another
_NEW_WHEN_STILL = 0.04  # or between held pictures, such as slides
_HELD = 0.005  # a picture that changes less is held
_MIN_DETAIL = 0.5  # of 255, between neighbouring rows: a frame with less is blank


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
    """As `Shot.movement`, over the hook."""


def find_shots(
    path: Path, header: MediaHeader, settings: VideoSettings, faults: list[str]
) -> ShotList | None:
    """The shots and their key frames, in seconds. None if no frame can be decoded."""
    budget = settings.scan_seconds * min(1.0, _FULL_HD / header.pixel_rate)
    times, thumbnails, scanned = _scan(path, budget, faults)
    if not times:
        return None
    dense, end = len(times), scanned
    if header.duration and header.duration > budget:
        end = header.duration
        wanted = np.linspace(scanned, end, settings.later_samples + 1)[1:].tolist()
        for time, frame in frames_near(path, wanted):
            if times[-1] < time < end:
                times.append(time)
                thumbnails.append(thumbnail(frame, _SIDE))
    return _Timeline(np.array(times), np.stack(thumbnails), dense).cut(
        scanned, end, settings.max_frames
    )


def _scan(path: Path, budget: float, faults: list[str]) -> tuple[list[float], list[Pixels], float]:
    times: list[float] = []
    thumbnails: list[Pixels] = []
    end = 0.0
    for time, frame in frames_until(path, budget, faults):
        if not times or time - times[-1] >= _CLOCK_SLACK / _THUMBNAILS_A_SECOND:
            times.append(time)
            thumbnails.append(thumbnail(frame, _SIDE))
        end = max(end, time + float((frame.duration or 0) * (frame.time_base or 0)))
    return times, thumbnails, end


def _changed(one: Pixels, other: Pixels) -> Values:
    """The share of pixels that differ, for each pair of ... x h x w x 3 uint8 pictures."""
    apart = np.maximum(one, other) - np.minimum(one, other)
    return np.asarray((apart.max(axis=-1) > _NOTICED).mean(axis=(-1, -2)))


def _recoloured(one: Pixels, other: Pixels) -> float:
    """How far two pictures' colours lie apart, wherever in them they are: 0 to 1."""
    ranked = [np.sort(each.reshape(-1, 3), axis=0).astype(int) for each in (one, other)]
    return float(np.abs(ranked[0] - ranked[1]).mean() / 255)


def _changed_after_alignment(one: Pixels, other: Pixels) -> float:
    """The share that differs under the best small shift of the camera."""
    side = _SIDE - 2 * _MAX_SHIFT
    shifted = np.lib.stride_tricks.sliding_window_view(other, (side, side, 3))
    return float(_changed(one[_MAX_SHIFT:-_MAX_SHIFT, _MAX_SHIFT:-_MAX_SHIFT], shifted).min())


class _Timeline:
    """Thumbnails in order of time. The first `dense` follow each other; the rest are samples."""

    def __init__(self, times: Values, thumbnails: Pixels, dense: int) -> None:
        self.times, self.thumbnails, self.dense = times, thumbnails, dense
        self.changes = np.concatenate([[0.0], _changed(thumbnails[:-1], thumbnails[1:])])
        grey = thumbnails.mean(axis=-1, dtype=np.float32)
        self.detail = np.abs(np.diff(grey, axis=1)).mean(axis=(1, 2))

    def cut(self, scanned: float, end: float, most: int) -> ShotList:
        cuts = self._cuts(scanned)
        later = [
            i
            for i in range(self.dense, len(self.times))
            if self.changes[i] > _SAMPLED_CUT
            and _recoloured(self.thumbnails[i - 1], self.thumbnails[i]) > _SAMPLED_RECOLOURING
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
        hard = [i for i in range(1, self.dense) if self._is_hard_cut(i)]
        for i in sorted([*hard, *self._dissolves(hard)]):
            since = self.times[i] - self.times[cuts[-1] if cuts else 0]
            if min(since, end - self.times[i]) >= _SHORTEST_SHOT:
                cuts.append(i)
        return cuts

    def _is_hard_cut(self, i: int) -> bool:
        """A change that stands out from the movement around it, and that lasts."""
        if self.changes[i] < _CUT:
            return False
        around = [
            *self.changes[max(i - _CONTEXT, 1) : i],
            *self.changes[i + 1 : min(i + _CONTEXT + 1, self.dense)],
        ]
        usual = float(np.median(around)) if around else 0.0
        if self.changes[i] < min(_CUT_TO_USUAL * usual, usual + _CUT_ABOVE_USUAL):
            return False
        if _changed_after_alignment(self.thumbnails[i - 1], self.thumbnails[i]) < _CUT:
            return False
        if len(around) > 1 and self.times[i] - self.times[i - 1] < _SHORTEST_SHOT:
            before, after = (
                self.thumbnails[max(i - _CONTEXT, 0) : i],
                self.thumbnails[i : min(i + _CONTEXT, self.dense)],
            )
            across = _changed(before[:, None], after[None])
            return bool(across.min() > self.changes[i] / 2)
        return True

    def _dissolves(self, hard: list[int]) -> list[int]:
        """The middles of dissolves and fades: a frame that is a blend of two unlike ones."""
        reach, found = _THUMBNAILS_A_SECOND // 2, []
        scores = np.zeros(self.dense)
        for i in range(reach, self.dense - reach):
            before, after = self.thumbnails[i - reach], self.thumbnails[i + reach]
            if any(abs(i - cut) <= reach for cut in hard) or _changed(before, after) < _DISSOLVE:
                continue
            ends = [each.ravel() - each.mean() for each in (before, after)]
            if ends[0] @ ends[1] > _SAME_PICTURE * np.linalg.norm(ends[0]) * np.linalg.norm(
                ends[1]
            ):
                continue  # the same picture, as the light changes
            way = after.astype(float) - before
            gone = self.thumbnails[i].astype(float) - before
            share = float((gone * way).sum() / (way * way).sum())
            # A moving blend fits less well, but shows by having less detail than its ends.
            softer = self.detail[i] < _SOFTER * (self.detail[i - reach] + self.detail[i + reach])
            misfit = np.abs(gone - share * way).mean() / np.abs(way).mean()
            if _MIN_BLEND < share < _MAX_BLEND and misfit < (
                _MAX_MISFIT_IF_SOFTER if softer else _MAX_MISFIT
            ):
                scores[i] = 1 - abs(share - 0.5)
        while scores.any():
            found.append(best := int(scores.argmax()))
            scores[max(best - _DISSOLVES_APART * reach, 0) : best + _DISSOLVES_APART * reach] = 0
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
        return take.start + int(
            (sharp - self.changes[span] - _OFF_CENTRE_COST * off_centre).argmax()
        )

    def _further_choices(self, chosen: list[int], spare: int) -> list[int]:
        """Frames that show what no chosen one does, the most different first.

        A held picture that changes a little, as a slide of text does, is new as well.
        """
        held = self.changes < _HELD
        held[self.dense :] = False
        jumps = np.zeros(len(held), bool)
        jumps[1:-1] = held[:-2] & held[2:] & (self.changes[1:-1] > _NEW_WHEN_STILL)
        bar = np.where(held & jumps.any(), _NEW_WHEN_STILL, _NEW)
        unsteady = np.where(np.arange(len(held)) < self.dense, self.changes, 0)
        novelty = np.where(self.detail > _MIN_DETAIL, 1.0, 0.0)

        def take(i: int) -> None:
            np.minimum(novelty, _changed(self.thumbnails, self.thumbnails[i]), out=novelty)
            novelty[np.abs(self.times - self.times[i]) < _FRAMES_APART] = 0

        for i in chosen:
            take(i)
        more: list[int] = []
        while len(more) < spare:
            merit = np.where(novelty > bar, novelty - unsteady, 0)
            if merit[i := int(merit.argmax())] <= 0:
                break
            seen = self.thumbnails[chosen + more]
            if all(_changed_after_alignment(each, self.thumbnails[i]) > bar[i] for each in seen):
                more.append(i)
                take(i)
            else:  # The camera has only drifted.
                novelty[np.abs(self.times - self.times[i]) < 1] = 0
        return more

    def _movement(self, span: range) -> float | None:
        changes = self.changes[span.start + 1 : min(span.stop, self.dense)]
        return float(np.median(changes)) if len(changes) else None


def _grouped(edges: list[float], most: int) -> list[range]:
    """Runs of takes, `most` at most: the two neighbours that are shortest together join first."""
    starts = list(range(len(edges)))
    while len(starts) - 1 > most:
        joined = [edges[b] - edges[a] for a, b in zip(starts, starts[2:], strict=False)]
        del starts[1 + joined.index(min(joined))]
    return [range(a, b) for a, b in pairwise(starts)]
