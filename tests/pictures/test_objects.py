import copy

import pytest

from whattree.schemas.pack import Concept
from whattree.tasks.deconstruct.recursion import grow
from whattree.tasks.pictures.vocabulary import VisualVocabulary


def shape(node):
    """Concepts, nested, without backgrounds."""
    return {c.concept or c.kind: shape(c) for c in node.children if c.kind != "background"}


def concepts(root):
    return {node.concept for node in root.walk()} - {None}


def test_a_table_holds_its_plate_cake_and_strawberry(drawing, read):
    drawn = drawing().thing("dining table", (30, 100, 370, 370), everyday="dining table")
    drawn.thing("plate", (60, 140, 300, 360)).thing("cake", (90, 170, 260, 330), everyday="cake")
    root = read(drawn.thing("strawberry", (150, 200, 200, 250)), category="美食")
    assert shape(root) == {"dining table": {"plate": {"cake": {"strawberry": {}}}}}
    table = root.children[0]
    assert "盘子在餐桌上" in table.relations
    assert table.children[-1].what == "餐桌的主体"
    assert "餐桌" in root.what


def test_a_person_wears_an_outfit_with_a_bag_that_has_a_clasp(drawing, read):
    drawn = drawing().thing("person", (100, 40, 300, 360), everyday="person")
    drawn.thing("dress", (110, 120, 220, 330)).thing(
        "handbag", (225, 200, 295, 300), everyday="handbag"
    )
    root = read(drawn.thing("clasp", (250, 230, 270, 250)))
    assert shape(root) == {"person": {"outfit": {"dress": {}, "handbag": {"clasp": {}}}}}
    assert "人物穿戴着穿搭" in root.children[0].relations
    assert root.values("people") == ["单人出镜"]


@pytest.mark.parametrize(("zooms", "parts"), [(1, {"hat": {}}), (0, {})])
def test_a_small_person_is_looked_at_closer_within_the_budget(drawing, read, zooms, parts):
    drawn = drawing().thing("person", (100, 100, 180, 300), everyday="person")
    root = read(drawn.thing("hat", (110, 104, 170, 140), only_close=True), zooms=zooms)
    assert shape(root) == {"person": parts}
    assert root.children[0].method == "parts"


def test_durian_is_not_called_banana(drawing, read):
    scores = {"banana": 0.3, "durian": 0.25}
    drawn = drawing().thing("durian", (120, 120, 280, 280), everyday="banana", open=scores)
    assert concepts(read(drawn, category="美食", mentions=["durian"])) == {"durian"}


def test_a_word_in_the_post_is_no_proof(drawing, read):
    scores = {"banana": 0.25, "durian": 0.3}
    drawn = drawing().thing("banana", (120, 120, 280, 280), everyday="banana", open=scores)
    assert concepts(read(drawn, category="美食", mentions=["durian"])) == {"banana"}


@pytest.mark.parametrize(("mentions", "name"), [(["shampoo"], "shampoo"), ([], "bottle")])
def test_what_a_bottle_holds_needs_the_posts_word_too(drawing, read, mentions, name):
    scores = {"bottle": 0.4, "shampoo": 0.5}
    drawn = drawing().thing("shampoo", (140, 80, 260, 320), everyday="bottle", open=scores)
    assert concepts(read(drawn, category="时尚美妆", mentions=mentions)) == {name}


def test_a_salient_thing_with_no_name_gets_a_node(drawing, read):
    root = read(drawing().thing("", (130, 130, 270, 270), open={}, colour=(230, 20, 20)))
    thing = root.children[0]
    assert (thing.kind, thing.concept, thing.what) == ("object", None, "红色的未识别物体")
    assert thing.values("position") == ["中央"]
    assert thing.values("area") == ["12%"]


def test_a_hand_is_no_person_and_holds_what_it_touches(drawing, read):
    drawn = drawing().thing("hand", (100, 200, 260, 400), everyday="person")
    root = read(drawn.thing("cup", (150, 100, 250, 260), everyday="cup"))
    assert concepts(root) == {"hand", "cup"}
    assert "手拿着杯子" in root.relations
    assert root.values("people") == ["手部出镜"]


def test_a_failed_mask_falls_back_to_its_box_and_says_so(drawing, read):
    cup = read(drawing().thing("cup", (50, 60, 150, 200), everyday="cup", cuts=False)).children[0]
    assert cup.box == (50, 60, 150, 200)
    assert "方框" in cup.values("outline")[0]


def test_what_fills_the_picture_gives_it_its_concept(drawing, read):
    root = read(drawing().thing("cat", (2, 2, 398, 398), everyday="cat"))
    assert (root.concept, root.children, root.method) == ("cat", [], "objects")


def test_what_fills_the_picture_gives_it_its_own_dimensions_too(drawing, read):
    drawn = drawing().thing("apple", (2, 2, 398, 398), everyday="apple", looks=["fruit cut open."])
    drawn.looks = [" cut open.", "fruit cut open."]
    root = read(drawn)
    assert (root.concept, root.values("form")) == ("apple", ["切开"])


def test_a_part_with_no_whole_is_dropped(drawing, read):
    assert concepts(read(drawing().thing("collar", (10, 10, 70, 70)))) == set()


def test_a_face_stands_by_its_own_parts(drawing, read):
    drawn = drawing().thing("", (80, 20, 320, 400), open={"person": 0.05, "chair": 0.1})
    drawn.thing("face", (100, 60, 300, 340)).thing("lips", (160, 260, 240, 300))
    assert shape(read(drawn)) == {"face": {"lips": {}}}


def test_a_cup_hides_the_drink_that_has_its_outline(drawing, read):
    scores, looks = {"coffee": 0.5, "cup": 0.2}, ["a photo of a cup"]
    drawn = drawing().thing("coffee", (120, 120, 280, 280), open=scores, looks=looks)
    assert concepts(read(drawn)) == {"cup"}


@pytest.mark.parametrize("subject", ["durian", "lemon"])
def test_a_doubtful_piece_is_judged_by_the_whole_picture(drawing, read, subject):
    drawn = drawing().thing("lemon", (300, 150, 380, 230), open={"lemon": 0.15, "mango": 0.12})
    drawn.looks = [f"a photo of a {subject}"]
    assert ("lemon" in concepts(read(drawn))) == (subject == "lemon")


def test_namesakes_are_numbered_in_relations(drawing, read):
    drawn = drawing().thing("cup", (20, 150, 140, 280), everyday="cup")
    root = read(drawn.thing("cup", (260, 150, 360, 260), everyday="cup"))
    assert "杯子1在杯子2左侧" in root.relations
    assert root.children[0].salience > root.children[1].salience


def test_work_is_skipped_by_kind_and_a_picture_is_embedded_once(drawing, planted):
    card = drawing(style="style_text_card", ground=(250, 250, 245)).text("你好", (50, 50, 300, 120))
    sketch = drawing(style="style_illustration").thing("cartoon character", (90, 90, 300, 300))
    photo = drawing().thing("bowl", (40, 40, 360, 360), everyday="bowl")
    photo.thing("apple", (90, 90, 200, 200), everyday="apple")
    outfit = drawing().thing("dress", (80, 40, 320, 360))
    calls = []
    for drawn in (card, sketch, photo, outfit):
        reader, tree = planted(drawn)
        grow(tree, reader)
        calls.append(sorted(reader.networks.calls))
    assert calls == [[], ["embed", "search"], ["embed", "everyday", "search"], ["embed", "search"]]


def test_a_thing_on_white_is_a_product_picture(drawing, read):
    root = read(drawing(ground=(255, 255, 255)).thing("cup", (130, 130, 270, 270), everyday="cup"))
    assert root.values("picture_style") == ["纯色底商品图"]
    assert root.values("composition") == ["居中构图"]
    assert root.values("free_space") == ["大量留白"]
    assert root.children[-1].what == "白色为主的背景"


def test_a_mentioned_thing_is_sought_by_name_but_a_variety_is_not(knowledge):
    knowledge = copy.copy(knowledge)
    knowledge.concepts = knowledge.concepts | {
        "abacus": Concept(zh="算盘"),
        "prize durian": Concept(zh="冠军榴莲", parent="durian"),
        "serenity": Concept(zh="宁静", type="topic"),
    }
    prompts = VisualVocabulary(knowledge).prompts_for(["abacus", "prize durian", "serenity"])
    assert prompts.texts[-1] == "a photo of an abacus"
    assert not {"prize durian", "serenity"} & set(prompts.names)
    assert "durian" in prompts.mentioned


def test_a_picture_is_of_what_the_table_bears(drawing, read):
    drawn = drawing().thing("dining table", (30, 100, 370, 370), everyday="dining table")
    root = read(drawn.thing("cup", (120, 150, 240, 300), everyday="cup"))
    assert root.values("subject") == ["杯子"]
    assert root.what.index("杯子") < root.what.index("餐桌")


def test_a_name_that_siglip_refutes_gives_way_to_the_runner_up(drawing, read):
    scores = {"pillow": 0.4, "lamp": 0.3}
    assert concepts(read(drawing().thing("lamp", (40, 40, 150, 150), open=scores))) == {"lamp"}


def test_a_lookalike_gets_no_name(drawing, read):
    scores = {"pillow": 0.2, "lamp": 0.1}
    drawn = drawing().thing("", (40, 40, 160, 160), open=scores, looks=["a photo of a sponge"])
    assert concepts(read(drawn)) == set()


def test_a_name_in_doubt_falls_back_on_a_broader_one(drawing, read):
    scores, looks = {"mango": 0.05, "peach": 0.05}, ["a photo of a peach"]
    drawn = drawing().thing("mango", (40, 40, 90, 90), open=scores, looks=looks)
    assert concepts(read(drawn)) == {"fruit"}


def test_a_thing_has_its_own_dimensions_and_doubt_is_left_unsaid(drawing, read):
    drawn = drawing().thing("person", (100, 40, 300, 360), everyday="person")
    looks = ["long skirt.", "striped clothing.", "denim clothing.", "leather clothing."]
    drawn.thing("skirt", (110, 200, 290, 330), colour=(20, 20, 25), looks=looks)
    drawn.looks = ["a mirror selfie."]
    root = read(drawn)
    skirt = next(node for node in root.walk() if node.concept == "skirt")
    assert [skirt.values(d) for d in ("length", "pattern", "fabric")] == [["长款"], ["条纹"], []]
    assert skirt.what == "黑色的长款条纹半身裙"
    assert root.what.endswith("有人对着镜子自拍，人物穿着黑色的长款条纹半身裙。")
    assert root.what.en.endswith("with someone wearing black long striped skirt.")


@pytest.mark.parametrize(("top", "parts"), [(62, {"bottle cap": {}}), (250, {})])
def test_a_part_with_a_usual_place_is_sought_only_there(drawing, read, top, parts):
    drawn = drawing().thing("bottle", (140, 60, 260, 340), everyday="bottle")
    drawn.thing("bottle cap", (170, top, 230, top + 40), open={"bottle cap": 0.07})
    assert shape(read(drawn)) == {"bottle": parts}


def test_an_outfit_that_fills_its_wearer_keeps_its_garments(drawing, read):
    drawn = drawing().thing("person", (100, 40, 300, 360), everyday="person")
    drawn.thing("coat", (101, 45, 299, 200)).thing("trousers", (101, 200, 299, 359))
    assert shape(read(drawn)) == {"person": {"coat": {}, "trousers": {}}}


@pytest.mark.parametrize("front", ["top", "coat"])
def test_the_front_of_a_coat_is_a_top_only_if_it_looks_like_one(drawing, read, front):
    drawn = drawing().thing("person", (80, 20, 320, 390), everyday="person")
    drawn.thing("coat", (100, 80, 300, 300)).thing(front, (160, 102, 240, 289), open={})
    assert concepts(read(drawn)) == {"person", "coat", front}


def test_a_thing_that_was_proposed_as_another_gets_its_own_name(drawing, read):
    drawn = drawing().thing("durian", (80, 80, 320, 320), open={"pear": 0.4, "durian": 0.1})
    assert concepts(read(drawn)) == {"durian"}


def test_a_bottle_on_the_shelf_behind_is_not_the_posts_product(drawing, read):
    drawn = drawing().thing("shampoo", (40, 60, 200, 380), everyday="bottle")
    root = read(
        drawn.thing("shampoo", (300, 60, 345, 140), everyday="bottle"), mentions=["shampoo"]
    )
    assert shape(root) == {"shampoo": {}, "bottle": {}}


def test_a_dress_with_nearly_its_wearers_box_is_found(drawing, read):
    drawn = drawing().thing("person", (100, 40, 300, 360), everyday="person")
    root = read(drawn.thing("dress", (105, 100, 295, 355)))
    assert shape(root) == {"person": {"dress": {}}}
