from whattree.tasks.deconstruct.recursion import grow


def overlays(root):
    return {n.what: n.values("overlay_role")[0] for n in root.walk() if n.kind == "text_overlay"}


def test_lines_are_grouped_and_given_roles(drawing, read):
    drawn = drawing(600, 800).text("周末", (60, 60, 400, 130)).text("去哪儿", (60, 140, 480, 210))
    drawn.text("十个不用排队的好地方", (60, 500, 420, 530)).text("新品", (450, 380, 520, 408))
    root = read(drawn.text("@小明", (250, 760, 340, 780)))
    assert overlays(root) == {
        "周末\n去哪儿": "图上大标题",
        "十个不用排队的好地方": "图上说明文字",
        "新品": "图上标注",
        "@小明": "图上水印",
    }
    assert root.children[0].values("lettering_colour") == ["白色"]
    assert "周末 去哪儿" in root.what


def test_upright_lines_are_read_from_the_right(drawing, read):
    drawn = (
        drawing().text("疑是地上霜", (200, 40, 240, 300)).text("床前明月光", (250, 40, 290, 300))
    )
    assert list(overlays(read(drawn))) == ["床前明月光\n疑是地上霜"]


def test_print_stays_on_its_package_and_an_overlay_wins_over_it(drawing, read):
    drawn = drawing().thing("bottle", (140, 40, 280, 380), everyday="bottle")
    drawn.text("净含量", (160, 120, 260, 150), ink=(170, 170, 160)).text(
        "真的好用", (40, 280, 380, 330)
    )
    root = read(drawn)
    assert list(overlays(root)) == ["真的好用"]
    assert root.children[1].values("print") == ["净含量"]
    assert "文字「真的好用」是瓶子的配文" in root.relations


def test_a_text_card_is_its_words_and_its_ground(drawing, read):
    card = drawing(style="style_text_card", ground=(250, 250, 245))
    root = read(card.text("为什么", (50, 150, 350, 230)))
    assert root.values("picture_style") == ["文字卡片"]
    assert [child.kind for child in root.children] == ["text_overlay", "background"]
    assert root.method == "overlays"


def test_a_tall_strip_is_read_a_screenful_at_a_time(drawing, planted, lawful):
    drawn = drawing(200, 1600).thing("cup", (40, 60, 150, 180), everyday="cup")
    reader, tree = planted(
        drawn.text("第一步", (20, 250, 180, 275)).text("完成", (20, 1500, 180, 1530))
    )
    root = lawful(grow(tree, reader).root)
    assert (root.method, root.values("frame_shape")) == ("strip_sections", ["长图"])
    assert set(overlays(root)) == {"第一步", "完成"}
    assert "cup" in {node.concept for node in root.walk()}
    assert reader.networks.calls.count("search") == reader.preset.max_windows
    assert tree.warnings == ["picture 0: too long to search all of it for objects"]


def test_a_pattern_that_fills_a_photograph_is_not_two_letters(drawing, read):
    assert not overlays(read(drawing().text("86", (10, 10, 390, 390))))


def test_a_banner_across_a_package_is_an_overlay(drawing, read):
    drawn = drawing().thing("bottle", (100, 40, 300, 380), everyday="bottle")
    assert list(overlays(read(drawn.text("真的好用", (110, 150, 290, 200))))) == ["真的好用"]
