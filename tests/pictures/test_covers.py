"""What is learnt from covers, on made-up vectors: a shipped caption's, with noise."""

import json
import shutil
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageDraw

from tests.report.stores import post
from tests.support import cli, query, store_at
from whattree.schemas.errors import UsageError
from whattree.schemas.post import Media
from whattree.schemas.tree import Analysis, Box, Feature, Node, Span, Understanding
from whattree.tasks import findings
from whattree.tasks.common.files import sha256_of
from whattree.tasks.common.wording import times
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.curate import hide, rename, say_same
from whattree.tasks.define import define
from whattree.tasks.discovery import update_learnt
from whattree.tasks.discovery.covers import CoverStyles, ReusedCovers, naming
from whattree.tasks.discovery.covers.encoder import PictureEncoder
from whattree.tasks.discovery.covers.words import cover_words, lines_for
from whattree.tasks.findings import cover_styles, hits, load_corpus
from whattree.tasks.findings.covers import styles_to_tell
from whattree.tasks.networks.prompt_vectors import PromptVectors
from whattree.tasks.pictures import PictureReader
from whattree.tasks.report.context import Report
from whattree.tasks.report.sections import covers
from whattree.tasks.review.beside import set_beside
from whattree.tasks.store import Store
from whattree.tasks.store.forgetting import erase_rows
from whattree.tasks.store.rows import Provenance, Rows
from whattree.tasks.vectors.words import unit

SHIPPED = PromptVectors("siglip", None).shipped()
ANYTHING = np.mean(list(SHIPPED.values()), axis=0, dtype=float)
SHOWS = {
    "selfie": "a mirror selfie.",
    "chat": "a screenshot of a chat.",
    "stage": "a performer on a stage.",
    "comic": "a comic strip with panels.",
    "toy": None,  # Like no caption.
}
SELFIE, CHAT, TOY = "对镜自拍", "聊天截图", "盲盒＋图上大标题"
LOOKS = built_in("packs/general/covers.yaml")["looks"].values()
WORDS = np.linalg.qr(
    np.array([SHIPPED[c] for f in LOOKS for cs in f.values() for c in cs], float).T
)[0]
"""The directions in which noise would change a name."""
VECTORS = {}


def drawn(folder, kind, n):
    """A picture of random blocks, whose vector is that of its kind."""
    chance = np.random.default_rng([list(SHOWS).index(kind), n])
    pixels = chance.integers(0, 255, (16, 16), np.uint8).repeat(6, 0).repeat(6, 1)
    Image.fromarray(pixels).save(path := folder / f"{kind}{n}.png")
    own = np.random.default_rng(list(SHOWS).index(kind)).normal(size=768) / 768**0.5
    vector = own + chance.normal(size=768) / 50
    vector -= WORDS @ (WORDS.T @ vector)
    vector += 0.15 * (SHIPPED[SHOWS[kind]] - ANYTHING) if SHOWS[kind] else 0
    VECTORS[path.name] = vector / np.linalg.norm(vector)
    return path


def add(store, files, days_ago=50):
    rows = Rows()
    for key, path in files.items():
        size = dict(zip(("width", "height"), Image.open(path).size, strict=True))
        media = Media(media_index=0, path=str(path), sha256=sha256_of(path), status="ok", **size)
        likes = (400 if "selfie" in key else 50) + int(media.sha256[:2], 16) // 8
        title = ("盲盒" if "toy" in key else "今天") + str(int(media.sha256[:6], 16))
        each = post(key, title, likes=likes, days_ago=days_ago, author_id=key, media=[media])
        cover = Node("image", "picture", "图", media_index=0, box=Box(0, 0, *size.values()))
        cover.node_id, cover.vector = "1", VECTORS[path.name].tolist()
        words = Node("text", "title", title, span=Span("title", 0, 2), node_id="2")
        analysis = Analysis(each, Understanding("其他"), [cover, words])
        analysis.features = [Feature("1", "图上大标题", "overlay", "cover")] * ("toy" in key)
        analysis.features += [
            Feature("2", hook, "hook", "title") for hook in {"问", *media.sha256[:9]}
        ]
        rows.add_post(each, analysis.about, Provenance(1, "local", "test", ""))
        rows.add_tree(analysis, store.knowledge())
    store.commit(rows.tables())
    update_learnt(store, [ReusedCovers(store), CoverStyles(store)])


def styled(store):
    sql = "SELECT feature, list(post_id) FROM features WHERE family = 'cover_style' GROUP BY 1"
    return {name: set(ids) for name, ids in query(store, sql)}


def all_of(kind, count=32):
    return {f"{kind}{n}" for n in range(count)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("covers")
    kinds = ("selfie", "chat", "stage", "toy")
    add(Store(folder / "store"), {f"{k}{n}": drawn(folder, k, n) for k in kinds for n in range(32)})
    return folder


@pytest.fixture
def store(folder, tmp_path, monkeypatch):
    by_pixels = {Image.open(p).convert("RGB").tobytes(): p.name for p in folder.glob("*.png")}
    monkeypatch.setattr(PictureReader, "vector", lambda _, i: VECTORS[by_pixels[i.tobytes()]])
    return store_at(shutil.copytree(folder / "store", tmp_path / "store"), findings__themes=False)


def test_styles_are_named_by_what_is_seen_and_an_unlisted_thing_by_its_posts(store):
    found = styled(store)
    assert [found[name] for name in (SELFIE, CHAT, TOY)] == [
        all_of(kind) for kind in ("selfie", "chat", "toy")
    ]
    best = cover_styles(store).set_index("feature").loc[SELFIE]
    assert best["effect"] > 3 and best["share"] == 0.25 and len(best["examples"]) == 6
    assert "mirror selfie" in cli("covers", "--store", store.root, "--lang", "en").stdout


def test_a_word_that_fits_every_cover_is_no_style(store):
    chance = np.random.default_rng(0)
    selfies = 0.4 * SHIPPED[SHOWS["selfie"]] + chance.normal(size=(200, 768)) / 100
    cats = 0.4 * SHIPPED["a cat."] + chance.normal(size=(40, 768)) / 100

    def found(vectors):
        points = unit(vectors - vectors.mean(axis=0))
        lines = lines_for(points, cover_words(vectors, PictureEncoder(store)))
        return {word: np.flatnonzero(points @ along >= least) for word, along, least in lines}

    assert not found(selfies)
    assert found(np.vstack([cats, selfies]))["猫"].tolist() == list(range(40))


def test_old_styles_keep_their_ids_and_names_when_a_new_one_is_born(store, folder):
    named = "SELECT style_id, feature FROM cover_styles WHERE feature NOT NULL"
    before = set(query(store, named))
    add(store, {f"comic{n}": drawn(folder, "comic", n) for n in range(30)})
    assert before < set(query(store, named))
    assert styled(store)["多格漫画"] == all_of("comic", 30)


def test_a_style_is_curated_and_goes_with_its_posts(store):
    rename(store, SELFIE, "我的封面", "cover_style", apply=True)
    say_same(store, CHAT, "我的封面", "cover_style", apply=True)
    hide(store, next(name for name in styled(store) if "舞台" in name), "cover_style", apply=True)
    erase_rows(store, all_of("toy"), [])
    update_learnt(store, [CoverStyles(store)])
    assert styled(store) == {"我的封面": all_of("selfie") | all_of("chat")}
    assert list(cover_styles(store)["posts"]) == [64]
    assert not query(store, "FROM cover_styles WHERE subject NOT NULL")


def test_a_reused_cover_counts_once_but_its_words_count(store, folder, tmp_path):
    original = Image.open(folder / "selfie0.png")
    original.resize((144, 144)).save(tmp_path / "larger.jpg", quality=60)
    ImageDraw.Draw(original).rectangle((0, 24, 96, 72), fill=255)
    original.save(tmp_path / "reworded.png")
    VECTORS["larger.jpg"] = VECTORS["reworded.png"] = VECTORS["selfie0.png"]
    files = [folder / "selfie0.png", tmp_path / "larger.jpg", tmp_path / "reworded.png"]
    add(store, {f"a selfie {path.stem}": path for path in files}, days_ago=10)
    corpus = load_corpus(store)
    reused = corpus.posts["post_id"][corpus.posts["reused_cover"]]
    assert set(reused) == {"a selfie selfie0", "a selfie larger"}
    assert corpus.seen("cover").sum() == 129 and corpus.has("问", "hook").sum() == 131
    assert set(hits(corpus, place="cover")["posts"]) == {33}


def test_search_finds_like_covers_and_says_which_is_the_same(store, folder):
    def found(wanted):
        words = ("--picture", wanted, "--limit", 32, "--format", "json", "--store", store.root)
        return json.loads(cli("search", *words).stdout)

    rows = found(folder / "chat3.png")
    assert {row["post_id"] for row in rows} == all_of("chat")
    assert [row["post_id"] for row in rows if row["same_cover"]] == ["chat3"]
    assert {row["post_id"] for row in found("a performer on a stage.")} == all_of("stage")
    assert cli("search", "--picture", "gone.jpg", "--store", store.root).exit_code == 2


def test_a_definition_by_picture_takes_descriptions_files_and_corrections(store, folder, tmp_path):
    def counted(name):
        return {
            key for (key,) in query(store, "SELECT post_id FROM features WHERE feature = ?", name)
        }

    example = shutil.copy(folder / "toy1.png", tmp_path / "mine.png")
    (row,) = define(store, "娃", like=[example], picture=True).to_dict("records")
    assert counted("娃") == all_of("toy") and row["surest"][0]["path"].endswith("toy1.png")
    example.unlink()
    define(store, "娃", wrong=["toy5"])
    assert counted("娃") == all_of("toy") - {"toy5"}
    define(store, "自拍", like=["a mirror selfie."], picture=True)
    define(store, "猫", like=["a cat."], picture=True)
    assert counted("自拍") == all_of("selfie") and not counted("猫")
    with pytest.raises(UsageError, match=r"gone\.png"):
        define(store, "娃", like=["gone.png"])


def test_a_chinese_description_is_read_by_the_packs_or_refused(store):
    caption = PictureEncoder(store).caption
    assert caption("戴着帽子") == "a photo of hat"
    assert caption("对镜自拍的连衣裙") == "a mirror selfie dress"
    for description, why in (("没有帽子", "absent"), ("饕餮", "English")):
        with pytest.raises(UsageError, match=why):
            caption(description)


def test_a_draft_is_set_beside_strong_covers(store, folder):
    corpus = load_corpus(store)
    found = set_beside(folder / "selfie2.png", [], None, store, corpus, "zh")
    assert found["same_cover"] == ["selfie2"] and SELFIE in found["styles"]
    assert len(found["strong"]) == 6
    assert {row["post_id"] for row in found["strong"]} <= all_of("selfie") - {"selfie2"}
    assert not set_beside(folder / "selfie2.png", [], "selfie2", store, corpus, "en")["same_cover"]


def test_the_report_shows_covers_with_and_without_and_a_wall(store):
    with closing(Report(store, "zh")) as report:
        report.tell(report.hits.to_dict("records"))
        compared, wall = covers.covers(report).body, covers.styles(report).body
        without = covers._without(report, report.hits.iloc[0].to_dict())
    assert compared.partition("compared")[2].count("data:image/webp") == 10
    assert len(without) == 5 and all_of("selfie").isdisjoint(without)
    assert wall.count("data:image/webp") == 6 * len(styled(store)) and SELFIE in wall
    assert f"×{times(report.hits['likely_effect'].iloc[0])}<" in wall
    assert "figcaption" not in compared, "the best beside any would overstate the gap"


def test_a_struck_finding_leaves_the_wall_by_any_of_its_names(store, monkeypatch):
    found = hits(load_corpus(store))
    (group,) = set(found["group_id"][found["feature"] == SELFIE])
    alias = found[found["group_id"] == group].head(1).assign(feature="别名")
    monkeypatch.setattr(findings, "hits", lambda *_, **__: pd.concat([found, alias]).reset_index())
    for name in (SELFIE, "别名"):
        store.paths.report_edits.write_text(f"strike: [{name}]", encoding="utf-8")
        with closing(Report(store, "zh")) as report:
            wall = covers.styles(report).body
        assert SELFIE not in wall and CHAT in wall


def test_a_name_is_not_given_to_a_few_of_the_covers_that_it_fits():
    outdoors, wide = np.arange(100) < 60, np.arange(100) < 20
    assert not naming._is_own(np.arange(10), [outdoors])
    assert naming._is_own(np.arange(10), [outdoors, wide])


def test_one_cover_is_told_by_its_plain_styles():
    assert styles_to_tell(["户外", "户外＋图上无字", "猫"]) == ["户外", "猫"]
    assert styles_to_tell(["盲盒＋手持展示", "盲盒＋桌面"]) == ["盲盒＋手持展示"]
