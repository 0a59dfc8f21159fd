from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from whattree.tasks.reading import cells, ids
from whattree.tasks.reading.counts import BLANK, LABEL, UNKNOWN, Count, parse_count
from whattree.tasks.reading.times import parse_time, resolve_time

ZONE = ZoneInfo("Asia/Shanghai")
NOTE = "684ee1800000000012ab0001"
MADE = datetime(2025, 6, 15, 23, 6, 40, tzinfo=ZONE)
RANDOM_NOTE = "1f4ee180a1b2c3d412ab0001"


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("980", 980), (980, 980), (980.0, 980), ("980.0", 980), (" 0 ", 0), ("1.9万", 19000),
        ("2.1w", 21000), ("2.1W", 21000), ("1.2k", 1200), ("3千", 3000), ("1,234", 1234),
        ("1.234.567", 1234567), ("1 234", 1234), ("1,234.00", 1234), ("１．９萬", 19000),
        ("١٢٣", 123), ("1,9万", 19000), ("1.234万", 12340), ("1万2", 12000), ("1.1亿", 110000000),
        ("1.2E+05", 120000), ("三千五百", 3500), ("两万三", 23000), ("十万", 100000),
        ("一万零五", 10005), ("共 32 条评论", 32), ("点赞 12", 12), ("12 likes", 12),
        ("1,23,456", 123456),
    ],
)  # fmt: skip
def test_counts(cell, value):
    assert parse_count(cell) == Count(value)


@pytest.mark.parametrize(
    ("cell", "value"),
    [("10万+", 100000), ("1k+", 1000), ("100＋", 100), (">1w", 10000), ("1万以上", 10000)],
)
def test_floors(cell, value):
    assert parse_count(cell) == Count(value, floor=True)


def test_blank_is_not_unknown():
    assert {parse_count(cell) for cell in ("", " ")} == {BLANK}
    assert {parse_count(cell) for cell in ("点赞", "點讚", "收藏")} == {LABEL}
    assert {parse_count(cell) for cell in (None, -1, "-1", "NaN", float("nan"), "--")} == {UNKNOWN}


@pytest.mark.parametrize(
    "cell", ["很多", "-5", "1.5", "12%", "1e99", True, [1], float("inf"), "万"]
)
def test_what_is_no_count(cell):
    with pytest.raises(ValueError, match="not a count"):
        parse_count(cell)


@pytest.mark.parametrize(
    "cell",
    [
        1767060789, 1767060789000, "1767060789000", 1767060789000.0, "1767060789000000",
        "1,767,060,789,000", datetime(2025, 12, 30, 10, 13, 9), 46021.425798611,
        "2025年12月30日10时13分09秒", "2025-12-30_10:13:09", "2025/12/30 10:13:09",
        "2025-12-30T02:13:09Z", "2025-12-30T10:13:09+08:00", "2025-12-29 21:13:09 -0500",
        "２０２５－１２－３０ １０：１３：０９", "20251230101309", "20251230_101309",
        "12/30/2025 10:13:09 AM", "30.12.2025 10:13:09", "Tue, 30 Dec 2025 02:13:09 GMT",
        "Tue Dec 30 2025 10:13:09 GMT+0800 (中国标准时间)", "发布于 2025-12-30 10:13:09 广东",
    ],
)  # fmt: skip
def test_a_good_time_is_never_replaced_by_the_ids(cell):
    expected = datetime(2025, 12, 30, 10, 13, 9, tzinfo=ZONE)
    assert resolve_time(parse_time(cell, ZONE), NOTE, ZONE) == (expected, False)


@pytest.mark.parametrize(
    ("said", "hour"),
    [("中午1:30", 13), ("中午12:30", 12), ("中午11:30", 11), ("傍晚6:30", 18), ("晚上8:30", 20),
     ("夜里11:30", 23), ("半夜1:30", 1), ("凌晨12:30", 0), ("早上7:30", 7), ("上午9:30", 9)],
)  # fmt: skip
def test_the_part_of_the_day(said, hour):
    assert parse_time(f"2025/1/2 {said}", ZONE).at == datetime(2025, 1, 2, hour, 30, tzinfo=ZONE)


def test_afternoon():
    assert parse_time("2025/1/2 下午3:04", ZONE).at == datetime(2025, 1, 2, 15, 4, tzinfo=ZONE)
    assert parse_time("2025/1/2 12:04 am", ZONE).at == datetime(2025, 1, 2, 0, 4, tzinfo=ZONE)


@pytest.mark.parametrize(
    "cell",
    ["1.75E+12", 1.75e12, "1750000000000", "03-25", "3天前", "今天 10:12", "昨天 09:00 上海",
     "编辑于 02-02 广东", "编辑于 2025-11-10", "2 hours ago", "2025-06-15", date(2025, 6, 15),
     "未知", "", None],
)  # fmt: skip
def test_a_poor_time_comes_from_the_id_and_is_marked(cell):
    assert resolve_time(parse_time(cell, ZONE), NOTE, ZONE) == (MADE, True)


def test_an_id_that_is_no_clock_is_not_used():
    rounded = datetime.fromtimestamp(1.62056e9, UTC)
    for note in (RANDOM_NOTE, NOTE):
        assert resolve_time(parse_time("1.62056E+12", ZONE), note, ZONE) == (rounded, True)
    assert resolve_time(parse_time("3天前", ZONE), RANDOM_NOTE, ZONE) == (None, False)


@pytest.mark.parametrize(
    ("cell", "day"),
    [("3天前", "2026-01-07"), ("昨天 10:12", "2026-01-09"), ("03-25", "2025-03-25")],
)
def test_relative_times_count_from_the_collection(cell, day):
    collected = datetime(2026, 1, 10, 12, tzinfo=ZONE)
    at, approximate = resolve_time(parse_time(cell, ZONE, collected), "p1", ZONE)
    assert (str(at.date()), approximate) == (day, True)


@pytest.mark.parametrize("cell", ["soon", "2025-13-45", "12", True, "99-99", "9999-01-01", [1]])
def test_what_is_no_time(cell):
    with pytest.raises(ValueError, match="not a time"):
        parse_time(cell, ZONE)


@pytest.mark.parametrize(
    "cell",
    ["猫,狗", "['猫', '狗']", '["猫", "狗"]', '"猫,狗"', '"\\u732b,\\u72d7"', "#猫 | #狗", "#猫#狗",
     "#猫[话题]# #狗[话题]#", ["#猫", "#狗"], "猫、狗",
     [{"name": "猫", "type": "topic"}, {"name": "店", "type": "location"}, {"name": "狗"}]],
)  # fmt: skip
def test_tags(cell):
    assert cells.tags_of(cell) == ["猫", "狗"]


def test_tags_in_a_body():
    assert cells.tags_in_text("好\ufeff#猫[话题]#\ufeff#a b[话题]# #no", plain=True) == [
        "猫",
        "a b",
    ]
    assert cells.tags_in_text("色号#12 http://a.test/#x C#语言 好看#猫 #618好物", plain=True) == [
        "猫",
        "618好物",
    ]


def test_addresses_keep_their_own_commas():
    urls = ["http://a.test/1?w=1,h=2", "http://a.test/2"]
    for separator in (",", " ", "\r\n", " | "):
        assert cells.addresses_of(separator.join(urls)) == urls
    assert cells.addresses_of("a, b/1.jpg, c.webp") == ["a, b/1.jpg", "c.webp"]
    assert cells.addresses_of("None") == []


def test_text_is_storable():
    assert cells.storable("a\0b\ud83d c\ud83d\ude00") == "ab\ufffd c😀"


def test_rounded_ids():
    real = "686123450000000012345678"
    assert all(map(ids.is_rounded, ["6.86E+23", "6.13E+293", ids.clean_id(6.86e23), "6,86E+23"]))
    assert not any(map(ids.is_rounded, [real, "686e23450000000012345678", "p1", "1000000000"]))
    assert ids.rounds_to(real, "6.86E+23")
    assert not ids.rounds_to(real, "6.8613E+23")
    assert ids.clean_id(f'="{real}"') == ids.clean_id(f"'{real}") == real
