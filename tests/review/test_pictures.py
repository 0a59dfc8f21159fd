import cv2
import numpy as np
import pytest
import yaml
from PIL import Image, ImageDraw, ImageFont
from skimage import data

from whattree.data import DATA_DIR
from whattree.tasks.review.run import review

COVER = {"kind": "cover"}


def checks(report):
    return [issue["check"] for issue in report["issues"]]


def scaled(*gains):
    return lambda image: Image.fromarray(
        (np.asarray(image) * np.array(gains)).clip(0, 255).astype("uint8")
    )


def shaken(image):
    kernel = cv2.line(np.zeros((21, 21)), (2, 6), (18, 14), 1)
    return Image.fromarray(cv2.filter2D(np.asarray(image), -1, kernel / kernel.sum()))


def test_a_sound_photograph_gets_strengths_and_no_issue_or_score(photo, tmp_path):
    before = photo().read_bytes()
    report = review(tmp_path / "p.png", tmp_path)
    assert report["issues"] == [] and report["strengths"] and "score" not in report
    assert {"clutter", "headline_cropped"} <= {row["check"] for row in report["not_checked"]}
    assert (tmp_path / "p.png").read_bytes() == before


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (shaken, "blur"),
        (scaled(0.25), "underexposure"),
        (scaled(2.8), "overexposure"),
        (scaled(0.8, 1.25, 0.8), "color_cast"),
    ],
)
def test_a_fault_is_named_with_what_to_do(photo, tmp_path, change, check):
    (issue,) = [i for i in review(photo(change), tmp_path)["issues"] if i["check"] == check]
    assert all(issue[part] for part in ("fact", "effect", "goal", "action", "keep", "test"))
    assert issue["target"] == "global" and "edit_prompt" not in issue


def test_a_cropped_tilt_is_told_from_its_lines(photo, tmp_path):
    def launch_pad(degrees):
        return lambda _: Image.fromarray(data.rocket()).rotate(degrees, 3).crop((40, 45, 600, 380))

    assert "tilt" not in checks(review(photo(launch_pad(0)), tmp_path))
    issues = review(photo(launch_pad(-8)), tmp_path, lang="en")["issues"]
    assert any("anticlockwise" in issue["action"] for issue in issues)


def test_a_rubric_that_names_retired_scores_still_works(photo, blurred, tmp_path):
    rubric = yaml.safe_load((DATA_DIR / "rubric/rubric.yaml").read_text(encoding="utf-8"))
    rubric["checks"]["blur"]["measured"].append({"score": "soft", "local": "soft", "fact": "Soft."})
    rubric["checks"]["tilt"]["measured"] = [{"score": "corners", "fact": "Turned."}]
    (tmp_path / "r.yaml").write_text(yaml.safe_dump(rubric))
    report = review(photo(blurred), tmp_path, rubric=tmp_path / "r.yaml")
    assert checks(report) == ["blur"]
    assert "tilt" in {row["check"] for row in report["not_checked"]}


def test_what_the_intent_asks_for_is_no_fault(photo, blurred, tmp_path):
    path = photo(blurred)
    denied = review(path, tmp_path, intent={"style": "不要模糊"})
    assert checks(denied) == ["blur"]
    assert denied["images"][0]["inferred_intent"] == {"kind": "photograph"}
    meant = review(path, tmp_path, intent={"style": "朦胧", "kind": "portrait"})
    assert checks(meant) == [] and meant["images"][0]["inferred_intent"] == {}


@pytest.fixture
def card(tmp_path, detections):
    def save(y, size, ink="black"):
        image, font = Image.new("RGB", (600, 1400), "white"), ImageFont.load_default(size)
        pen = ImageDraw.Draw(image)
        pen.text((40, y), "BIG NEWS", ink, font)
        detections["lines"] = [pen.textbbox((40, y), "BIG NEWS", font)]
        image.save(tmp_path / "c.png")
        return tmp_path / "c.png"

    return save


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ((600, 100), []),
        ((60, 100), ["headline_cropped"]),
        ((600, 24), ["text_too_small"]),
        ((600, 100, "#dddddd"), ["text_too_faint"]),
    ],
)
def test_a_headline_is_judged_as_the_feed_shows_it(card, tmp_path, line, expected):
    assert checks(review(card(*line), tmp_path, intent=COVER)) == expected


def test_a_lone_picture_is_no_cover_but_a_drafts_first_is(card, draft, detections, tmp_path):
    assert checks(review(card(60, 100), tmp_path)) == []
    detections["text"] = "全网最低价"
    report = review(draft(images=["c.png"]), tmp_path)
    assert checks(report) == ["headline_cropped"]
    assert [(row["rule"], row["field"]) for row in report["rules"]] == [("absolute_claim", "ocr")]


def test_a_subject_is_cut_only_outside_the_feeds_crop(photo, detections, tmp_path):
    path = photo(lambda image: image.crop((130, 0, 350, 512)))
    detections["things"] = [(0.2, 0.4, 0.8, 0.6)]
    assert "subject_cropped" not in checks(review(path, tmp_path, intent=COVER))
    detections["things"] = [(0.2, 0.0, 0.8, 0.3)]
    issues = review(path, tmp_path, intent=COVER)["issues"]
    (box,) = [issue["target"] for issue in issues if issue["check"] == "subject_cropped"]
    assert box == pytest.approx([0.2, 0, 0.8, 0.3], abs=0.01)


@pytest.mark.slow
def test_real_ocr_finds_a_cut_headline(tmp_path):
    image, path = Image.new("RGB", (600, 1400), "white"), tmp_path / "c.png"
    ImageDraw.Draw(image).text((40, 60), "BIG NEWS", "black", ImageFont.load_default(100))
    image.save(path)
    assert checks(review(path, tmp_path, intent=COVER)) == ["headline_cropped"]
