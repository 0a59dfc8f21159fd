import pytest

from whattree.schemas.errors import UsageError
from whattree.schemas.post import Post
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.text.passage import Passage

TEA = """
dimensions:
  roast:
    zh: 焙火
    of: [tea]
    names: [焙火]
    values: {light: '轻火, 轻?', heavy: 足火}
  fabric:
    values: {ramie: 夏布}
"""


def said(text, knowledge):
    found = Passage.of(text, (), "其他", knowledge).properties(0, len(text))
    features = knowledge.properties.features
    return {
        features(p.concept, p.dimension, knowledge.cues[p.dimension][p.cue].zh)[0] for p in found
    }


def with_pack(folder, text):
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    return load_knowledge(folder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("黑色真丝的旗袍", "旗袍·颜色：黑色 旗袍·面料：真丝"),
        ("买了条连衣裙，面料是真丝的，很显瘦", "连衣裙·面料：真丝 连衣裙·版型：显瘦"),
        ("这碗面条分量很足", "面条·分量：足"),
        ("深灰色过膝细跟长靴", "长靴·颜色：灰色 长靴·鞋型：高跟"),
        ("火锅一点也不辣", "火锅·味道：不辣"),
        ("蛋糕才39元", "蛋糕·价格：百元以内"),
        ("这家酒店房间好小，服务很贴心", "酒店·房间：狭小 酒店·服务：周到"),
        ("适合油皮的面霜质地很清爽", "面霜·适用肤质：油皮 面霜·质地：清爽"),
        ("我家柯基超级粘人", "柯基·性格：粘人"),
        ("连衣裙配白色腰带", "腰带·颜色：白色"),
        ("连衣裙很好看，真丝的衬衫也不错", "衬衫·面料：真丝"),
        ("红色连衣裙的腰带", ""),
        ("连衣裙不是真丝的", ""),
        ("不是纯棉的衬衫", ""),
        ("仿真丝连衣裙", ""),
        ("这条连衣裙显瘦吗", ""),
        ("希望火锅很辣", ""),
        ("她的笑比蛋糕还甜", ""),
        ("买了蛋糕，奶奶说很甜", ""),
        ("买了蛋糕。很甜", ""),
        ("手机很重要", ""),
        ("酒店的免费接送", ""),
        ("酒店很足", ""),
        ("有海鲜和烤肉", ""),
    ],
)
def test_a_value_counts_only_where_it_is_said_of_the_thing(knowledge, text, expected):
    assert said(text, knowledge) == set(expected.split())


def test_a_value_is_on_the_things_node_with_its_quote_and_is_a_feature(analyse, knowledge, tables):
    analysis = analyse(body="这条碎花裙的面料是真丝的，穿去海边了。")
    (node,) = [node for node in analysis.nodes() if node.values("fabric")]
    assert node.concept == "floral dress"
    (row,) = [r for r in tables([analysis])["attributes"].to_pylist() if r["quote"]]
    assert (row["dimension"], row["value"], row["source"]) == ("面料", "真丝", "rule")
    assert row["quote"] == "碎花裙的面料是真丝"
    features = {f.feature for f in analysis.features if f.family == "property"}
    assert {"碎花裙·面料：真丝", "连衣裙·面料：真丝"} < features
    assert knowledge.english("连衣裙·面料：真丝") == "dress · fabric: silk"


def test_every_category_that_has_products_describes_some(knowledge):
    for name, pack in knowledge.packs.items():
        products = [key for key, concept in pack.concepts.items() if concept.type == "product"]
        assert not products or any(map(knowledge.properties.dimensions_of, products)), name


def test_a_users_dimension_is_filled_and_makes_only_its_posts_stale(tmp_path, knowledge):
    own = with_pack(tmp_path, TEA)
    assert said("这个茶叶焙火很轻，配夏布衬衫", own) == {"茶叶·焙火：轻火", "衬衫·面料：夏布"}
    tea, other = (Post(post_id="p", title=title) for title in ("茶叶", "手机"))
    assert own.version_for(tea) != knowledge.version_for(tea)
    assert own.version_for(other) == knowledge.version_for(other)


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        (TEA.replace("[tea]", "[tae]"), r"line 5: .*no concept `tae`"),
        (TEA.replace("足火", "[足火]"), r"line 7: .*expected `中文名"),
    ],
)
def test_a_fault_in_a_dimension_names_its_line(tmp_path, wrong, error):
    with pytest.raises(UsageError, match=error):
        with_pack(tmp_path, wrong)
