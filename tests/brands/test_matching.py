import pytest

from whattree.schemas.errors import UsageError
from whattree.schemas.settings.brands import Brand
from whattree.tasks.brands.matching import Matcher
from whattree.tasks.brands.mentions import MentionReader
from whattree.tasks.brands.profiles import profiles
from whattree.tasks.knowledge import load_knowledge

OWN_MADE = Brand(
    name="云杉", aliases=("Yun Shan", "C++ (lab)"), products=("小绿管",), context=("洗发",)
)


@pytest.fixture(scope="module")
def reader():
    knowledge = load_knowledge()
    brands = [Brand(name=name) for name in ("DJI", "苹果", "小米", "华为", "魅可", "阳光")]
    return MentionReader(
        Matcher(profiles([*brands, OWN_MADE], knowledge), knowledge), knowledge, 0.7, None
    )


@pytest.mark.parametrize(
    ("text", "brand", "kind"),
    [
        ("入手了大疆", "DJI", "direct"),
        ("ＤＪＩ真不错", "DJI", "direct"),
        ("#djipocket3", "DJI", "direct"),
        ("带着 Pocket 3 出门", "DJI", "indirect"),
        ("華為的信號", "华为", "direct"),
        ("换了蘋果手機", "苹果", "direct"),
        ("iPhone16ProMax到了", "苹果", "indirect"),
        ("小米14到手", "小米", "direct"),
        ("红米够用了", "小米", "indirect"),
        ("MAC的口红", "魅可", "direct"),
        ("试了yunshan", "云杉", "direct"),
        ("c++(lab)出新品", "云杉", "direct"),
        ("小绿管用完了", "云杉", "indirect"),
    ],
)
def test_a_brand_is_found_however_it_is_written(reader, text, brand, kind):
    first = next(reader.in_text(text))
    assert (first["brand"], first["kind"]) == (brand, kind) and first["words"] in text


@pytest.mark.parametrize(
    "text",
    [
        "苹果2个，切块后放进烤箱",
        "边看手机边吃苹果",
        "早上熬小米粥",
        "小米50g，红枣3颗",
        "法式macaron教程",
        "把爱好升华为事业",
        "苹果肌很饱满，手机拍不出来",
        "今天阳光很好",
        "a pocket of air",
    ],
)
def test_ordinary_words_are_not_brands(reader, text):
    assert list(reader.in_text(text)) == []


def test_the_rest_of_the_post_settles_a_doubt(reader):
    assert not list(reader.in_text("还是选苹果", "美食", "秋天的水果"))
    assert list(reader.in_text("还是选苹果", "数码科技", "iPhone 用了三年"))


@pytest.mark.parametrize(
    ("text", "stances"),
    [
        ("大疆很好用，华为太贵了", ["positive", "negative"]),
        ("大疆不太好用", ["negative"]),
        ("大疆好用吗", ["neutral"]),
        ("华为不如大疆", ["negative", "positive"]),
        ("华为比大疆重多了", ["negative", "positive"]),
        ("换了大疆，之前的佳能太难用了", ["neutral"]),
        ("大疆到手一周。画质很清晰，续航也不错", ["positive"]),
    ],
)
def test_each_brand_gets_its_own_stance(reader, text, stances):
    assert [mention["stance"] for mention in reader.in_text(text)] == stances


def test_one_brand_listed_twice_is_refused():
    with pytest.raises(UsageError, match="one brand"):
        profiles([Brand(name="大疆"), Brand(name="dji")], load_knowledge())
