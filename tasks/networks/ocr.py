"""RapidOCR's two stages, apart, so that only the lines that matter are read."""

from __future__ import annotations

import cv2
import numpy as np
from PIL import Image
from rapidocr import RapidOCR

from whattree.tasks.media.arrays import Floats

_STRIDE = 32
"""The detector takes sizes that are multiples of this, in pixels."""
_LINE_HEIGHT = 48
"""The recogniser's input height, in pixels."""
_MAX_UPSCALE = 2.0
"""A small picture is enlarged by no more than this. Set by eye."""


class Ocr:
    """RapidOCR keeps a call's options on its instance, so each stage has its own."""

    def __init__(self, threads: int) -> None:
        shared = {
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "EngineConfig.onnxruntime.intra_op_num_threads": threads,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
        }
        detecting = {"Global.use_rec": False, "Det.limit_type": "max", "Det.limit_side_len": 4096}
        # By default a short line is padded to 320 px, and costs as much as a long one.
        recognising = {"Global.use_det": False, "Rec.rec_img_shape": [3, _LINE_HEIGHT, 96]}
        self._detector = RapidOCR(params=shared | detecting)
        self._recogniser = RapidOCR(params=shared | recognising)

    def detect(self, image: Image.Image, side: int) -> Floats:
        """The corners of each line, clockwise from top left, in the picture's pixels: n x 4 x 2.

        The picture is resized to about `side` squared pixels.
        """
        scale = min(side / (image.width * image.height) ** 0.5, _MAX_UPSCALE)
        width, height = (_STRIDE * max(1, round(n * scale / _STRIDE)) for n in image.size)
        small = image.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=3.0)
        quads = getattr(
            self._detector(cv2.cvtColor(np.asarray(small), cv2.COLOR_RGB2BGR)), "boxes", None
        )
        if quads is None:
            return np.zeros((0, 4, 2), np.float32)
        return np.asarray(quads, np.float32) * (image.width / width, image.height / height)

    def recognise(self, line: Image.Image) -> tuple[str, float]:
        """The words of one level line, and the confidence in them, 0..1."""
        found = self._recogniser(cv2.cvtColor(np.asarray(line), cv2.COLOR_RGB2BGR))
        texts, scores = getattr(found, "txts", None), getattr(found, "scores", None)
        return (texts[0].strip(), float(scores[0])) if texts and scores else ("", 0.0)
