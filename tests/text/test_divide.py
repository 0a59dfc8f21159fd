import pytest


def parts(node):
    return [child.what for child in node.children]


def leaves(node):
    return [n.what for n in node.walk() if not n.children]


@pytest.mark.parametrize(
    "pieces",
    [
        ["今天好累[笑哭R]！", "明天再说吧😭\n", "晚安"],
        ["Dr. Lee paid 3.5 dollars. ", "It was fine!"],
        ["他说“先别急。慢慢来”就走了。", "我没听"],
        ["周末在家里待了整整两天 ", "什么事情都没有做成功"],
        ["哇！真的很好看。", "下次还来。", "就这样。好"],
        ["先想清楚要什么，", "预算是1,200左右，", "时间是8:30"],
        ["这件连衣裙", "真的很好看"],
        ["防晒霜", "只要59元"],
        ["连衣裙、", "高跟鞋"],
        ["今天心情特别好🥰", "出门走了一圈"],
        ["本来打算周末出去走走看看", "但是外面一直在下大雨"],
        ["看过", "#某部电影[话题]# ", "的人都懂"],
    ],
)
def test_where_text_divides(analyse, pieces):
    assert leaves(analyse(body="".join(pieces)).roots[0]) == pieces


@pytest.mark.parametrize(
    "text",
    [
        "这才是我眼中大海🌊的样子",
        "好看的连衣裙",
        "连衣裙不好看",
        "读《慢慢来，比较快》有感",
        "😭😭",
    ],
)
def test_what_cannot_be_cut_cleanly_stays_whole(analyse, text):
    root = analyse(body=text).roots[0]
    assert root.children == [] and root.method is None


@pytest.mark.parametrize("gap", ["\n\n", "\n\t\n", "\n-\n", "\n·\n", "\r\n\r\n", "\n\ufeff\n"])
def test_blank_and_separator_lines_end_a_section(analyse, gap):
    root = analyse(body=f"第一句话。第二句话。{gap}后面一句。还有一句。").roots[0]
    assert parts(root) == [f"第一句话。第二句话。{gap}", "后面一句。还有一句。"]
    assert {child.kind for child in root.children} == {"section"}


@pytest.mark.parametrize(
    "marks",
    [
        ("1.", "2.", "3."),
        ("1️⃣", "2️⃣", "3️⃣"),
        "①②③",
        ("一、", "二、", "三、"),
        "•••",
        "✅✅✅",
        "🍎🍌🍇",
    ],
)
def test_lists(analyse, marks):
    items = [
        f"{mark}{text}\n" for mark, text in zip(marks, ["早点睡", "多喝水", "去散步"], strict=True)
    ]
    root = analyse(
        body="三件小事：\n" + "".join(items) + "就这些了\n#日常[话题]# #记录[话题]#"
    ).roots[0]
    assert [child.kind for child in root.children] == ["sentence", "list", "sentence", "tag_group"]
    assert parts(root.children[1]) == items
    assert "第1部分引出第2部分" in root.relations


def test_a_numbered_list_spans_paragraphs_and_holds_its_own_bullets(analyse):
    first, second = "1. 早上\n- 喝水\n- 拉伸\n\n", "2. 晚上\n- 泡脚\n- 看书"
    root = analyse(body=first + second).roots[0]
    assert parts(root) == [first, second]
    assert parts(root.children[1].children[1]) == ["- 泡脚\n", "- 看书"]


def test_numbering_that_starts_again_is_another_list(analyse):
    root = analyse(body="1. 苹果\n2. 香蕉\n1. 白菜\n2. 萝卜").roots[0]
    assert [child.kind for child in root.children] == ["list", "list"]


def test_tags_in_the_body_and_in_the_list(analyse):
    body, listed = analyse(
        body="好天气\ufeff#出游[话题]#\ufeff #a b[话题]##散步", tags=["a b", "猫"]
    ).roots
    assert parts(body.children[1]) == ["#出游[话题]#\ufeff ", "#a b[话题]#", "#散步"]
    assert parts(listed) == ["a b ", "猫"]


@pytest.mark.parametrize(
    ("body", "items"),
    [
        ("①早点睡②多喝水③少熬夜", ["①早点睡", "②多喝水", "③少熬夜"]),
        ("办法：1️⃣早点睡 2️⃣多喝水\n记得收藏", ["1️⃣早点睡 ", "2️⃣多喝水\n"]),
        ("三步：1.洗净，2.切块，3.下锅", ["1.洗净，", "2.切块，", "3.下锅"]),
        ("图①是之前，图②是之后", []),
        ("选①还是②呢", []),
        ("版本1.2和2.3都可以", []),
        ("1、2、3都喜欢", []),
        ("5️⃣个习惯坚持3️⃣个月", []),
    ],
)
def test_numbers_that_count_up_on_one_line_are_a_list(analyse, body, items):
    nodes = analyse(body=body).roots[0].walk()
    assert [node.what for node in nodes if node.kind == "list_item"] == items


def test_overlaid_words_divide_into_text_that_indexes_them(analyse, region, concept):
    overlay = region("text_overlay", "别再乱买了！这支防晒霜就够", 2)
    analyse(seen=[region("picture", "图", 2, children=[overlay, region("background", "底", 2)])])
    assert [(c.modality, c.span, c.media_index) for c in overlay.children] == [
        ("text", ("ocr", 0, 6), 2),
        ("text", ("ocr", 6, 13), 2),
    ]
    assert overlay.values("role") in (["提醒"], ["建议"])  # It warns, and then advises.
    assert overlay.children[1].concept == concept("防晒霜")


def test_prose_outweighs_its_tags(analyse):
    prose, tags = analyse(body="这件连衣裙真的很好看 #穿搭[话题]# #夏天[话题]#").roots[0].children
    assert prose.weight > 4 * tags.weight
