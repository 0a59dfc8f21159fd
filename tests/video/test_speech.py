import shutil
import subprocess
from types import SimpleNamespace

import numpy as np
import pytest

from whattree.schemas.settings import Settings
from whattree.tasks.media.decode import RATE, read_sound
from whattree.tasks.networks.speech import Segment
from whattree.tasks.video.speech import Transcriber, is_credible, packed, spread, unpacked


def segment(text, start=0.0, end=3.0, score=-0.2, no_speech=0.0):
    return Segment(start, end, text, "zh", score, no_speech)


@pytest.mark.parametrize(
    "doubtful",
    [
        segment("今天做蛋糕", score=-1.3),
        segment("谢谢观看", score=-0.6, no_speech=0.8),
        segment("好的" * 20, end=20),
        segment("今天我们一起来做一个好吃的草莓蛋糕", end=0.4),
        segment("♪♪"),
    ],
)
def test_guesses_and_loops_are_not_believed(doubtful):
    assert is_credible(segment("今天我们一起来做一个好吃的草莓蛋糕"))
    assert not is_credible(doubtful)


def test_times_in_a_packed_window_lead_back_to_the_file():
    windows = packed([(10, 14), (50, 60), (100, 120)])
    assert windows == [[(10, 14), (50, 60)], [(100, 120)]]
    assert unpacked(windows[0], 0, 4.2) == (10, 14)
    assert unpacked(windows[0], 3.9, 9) == (50, 55)


def test_a_budget_takes_the_opening_and_even_samples():
    assert spread(list(range(9)), 3) == [0, 4, 8]
    assert spread(list(range(9)), 0) == spread([], 3) == []


def test_words_are_simplified_and_credits_dropped():
    listener = Transcriber(Settings(video={"speech_seconds": 30}), ["Amara.org"])
    listener.networks.detect_voice = lambda *_: [(5, 25), (30, 50)]
    said = [segment(" 這個蛋糕,真的很好吃!"), segment("由 Amara.org 社群提供", 3, 6)]
    listener.networks._whisper = SimpleNamespace(transcribe=lambda sound, language: said)
    hearing = listener.transcribe(np.sin(np.arange(60 * RATE, dtype=np.float32)))
    assert [(u.start, u.end, u.text) for u in hearing.utterances] == [
        (5, 8, "这个蛋糕，真的很好吃！")
    ]
    assert hearing.transcribed == 20


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_whisper_hears_words_where_they_are_said(tmp_path, write, take_apart, engine):
    words = "Today we are making a chocolate cake with strawberries."
    subprocess.run(["espeak-ng", "-s", "140", "-w", tmp_path / "said.wav", words], check=True)
    silence = np.zeros(6 * RATE)
    sound = np.concatenate([silence, read_sound(tmp_path / "said.wav", 30, []), silence])
    using = engine(speech_model="openai/whisper-base")
    root = take_apart(write(sound=sound, name="a.wav"), "audio", using).roots[0]
    said = [node for node in root.walk() if node.kind == "speech"]
    assert "chocolate cake" in " ".join(node.what for node in said).lower()
    assert said[0].seconds[0] == pytest.approx(6, abs=0.5)
    assert root.values("hook_sound") == ["无声"]


def test_a_sound_is_heard_once_a_store(tmp_path, monkeypatch):
    (tmp_path / "model.safetensors").write_bytes(b"weights")
    monkeypatch.setenv("WHATTREE_DEVICE", "cpu")
    calls, sound = [], np.sin(np.arange(9 * RATE, dtype=np.float32))

    def heard(said, **video):
        transcriber = Transcriber(Settings(video=video), [], tmp_path)
        networks = transcriber.networks
        networks.fetch = lambda: tmp_path
        networks._detector = SimpleNamespace(
            detect=lambda *_: calls.append("voice") or [(1.1, 5.3)]
        )
        networks._whisper = SimpleNamespace(transcribe=lambda *_: calls.append("words") or said)
        return transcriber.transcribe(sound, "a" * 64)

    first = heard([segment("今天做蛋糕")])
    assert [u.text for u in first.utterances] == ["今天做蛋糕"]
    assert (heard([]), calls) == (first, ["voice", "words"])
    assert heard([], language="en").utterances == heard([], language="en").utterances == []
    assert calls == ["voice", "words", "words"]
