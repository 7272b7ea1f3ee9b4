"""Regions, channels and programmes: the models' own SQL and seeds, on tables of cases."""

import csv
import re

import duckdb
import pytest
from project import ROOT

MODELS = ["viewing_channel_spellings", "viewing_channel_listings", "viewing_channels", "viewing_programs"]

REGIONS = {
    "440106": ["440106", "４４０１０６", "440106.0", "440106001", "440106001002", "天河区", "天河",
               "广东省广州市天河区", "广东 广州 天河", "中国/广东/天河区", "广州市天河区石牌街道"],
    "440100": ["4401", "440100", "广州", "广东省广州市", "广州市市辖区"],
    "440000": ["44", "广东", "广东省"],
    "110105": ["北京市朝阳区", "北京朝阳", "北京市北京市朝阳区", "北京市市辖区朝阳区"],
    "220104": ["长春市朝阳区", "吉林省朝阳区"],
    "211300": ["朝阳市", "辽宁朝阳"],
    "220000": ["吉林"],
    "220200": ["吉林市", "吉林吉林"],
    "610100": ["西安"],
    "622900": ["临夏州", "临夏回族自治州", "临夏自治州", "临夏"],
    "622901": ["临夏市"],
    "622926": ["东乡族自治县", "甘肃省临夏州东乡县"],
    "450000": ["广西", "广西省", "广西壮族自治区"],
    "150000": ["内蒙", "内蒙古", "内蒙古自治区"],
    "650100": ["新疆维吾尔自治区乌鲁木齐市", "新疆乌鲁木齐"],
    "310115": ["浦东", "上海市浦东新区"],
    "429021": ["神农架", "湖北省省直辖县级行政区划神农架林区"],
    "810000": ["香港"],
    "441900": ["东莞市", "441900003"],
    "500000": ["重庆市"],
    "440118": ["增城", "增城区"],
    "440183": ["增城市", "440183"],
    "110103": ["崇文区", "110103"],
    "420600": ["襄樊市", "襄阳"],
    "110100": ["110100", "1101"],
    "440101": ["440101"],
    "469000": ["469000"],
    None: ["朝阳区", "朝阳", "鼓楼区", "郊区", "999999", "440199", "449900", "44010", "4401060", "00", "", "火星",
           "南京路", "广州市火星区", "深圳市天河区"],
}  # fmt: skip

CHANNELS = {
    "CCTV-1": ["中央1台-高清", "CCTV1综合", "cctv-1 HD", "ＣＣＴＶ－１", "央视一套", "中央电视台综合频道", "2100001001",
               "CCTV-01", "CCTV-1 综合(高清)", "CCTV1 SD"],
    "CCTV-4": ["CCTV-4", "CCTV4中文国际(亚洲)"],
    "CCTV-4欧洲": ["CCTV-4 欧洲"],
    "CCTV-4K": ["CCTV-4K", "CCTV4K超高清"],
    "CCTV-5": ["CCTV-5", "中央五套", "CCTV5体育"],
    "CCTV-5+": ["CCTV-5+", "cctv5＋ 体育赛事 HD", "CCTV5PLUS"],
    "CCTV-9": ["央视纪录频道", "CCTV9"],
    "CCTV-10": ["中央十套", "中央10套"],
    "CCTV-11": ["中央十一台", "CCTV11"],
    "CCTV-14": ["CCTV少儿"],
    "CGTN": ["cgtn HD"],
    "CGTN法语": ["CGTN-法语"],
    "CETV-1": ["中国教育1台", "中国教育电视台一套"],
    "东方卫视": ["上海东方卫视", "东方卫视高清频道"],
    "山西卫视": ["山西卫视"],
    "陕西卫视": ["陕西卫视[超清]"],
    "广东珠江": ["广东珠江频道", "3219001002"],
    "求索纪录": ["pt111108", "求索纪录(付费)"],
    "中国之声": ["央广中国之声"],
}  # fmt: skip
UNKNOWN_CHANNELS = [
    ["Harbour TV", "harbour tv HD", "ＨＡＲＢＯＵＲ　ＴＶ-高清"],
    *([name] for name in ["社区频道1", "社区频道11", "社区频道1-1", "CCTV-18", "CCTV1新闻", "国防军事", "高清", "--"]),
    *([name] for name in ["体育台", "体育频道", "5100001001", "PT211108", "某市广播电视台", "某市交通广播", "FM 99.1"]),
]

# The codes here are made up.
DIRECTORY = [
    ("1", None, "中央1台-高清"),
    ("CCTV2", "2100001902", None),
    ("15", "2100001903", "中央3台"),
    ("中央5台", None, "CCTV-5+"),
    ("湖南卫视", None, "芒果台"),
    ("7", None, "本地一台"),
    ("本地一台", "3399001001", "某市一套"),
    ("21", "3399002001", "新闻综合"),
    ("22", "3399003001", "新闻综合"),
    ("99", None, "甲购物"),
    ("99", None, "乙购物"),
    ("CCTV-6", "2100001906", None),
    ("CCTV-6", "2100001907", None),
    ("广东珠江", "3219001902", None),
    ("8", "12345", "八台"),
    ("8", "12345", "八台"),
]
LISTED = {
    ("2100001001", "CCTV-1", None): ["1", "CCTV-1"],
    ("2100001902", "CCTV-2", None): ["CCTV2", "央视财经", "2100001902"],
    ("2100001903", "中央3台", None): ["15", "CCTV-3"],
    (None, "CCTV-5+", "channel_without_code"): ["中央5台", "中央5台-高清", "CCTV5+"],
    (None, "CCTV-5", "channel_without_code"): ["CCTV-5"],
    (None, "芒果台", "channel_without_code"): ["湖南卫视HD", "湖南卫视频道", "芒果台"],
    ("3399001001", "某市一套", None): ["7", "本地一台 HD", "某市一套", "3399001001"],
    ("3399002001", "新闻综合", None): ["21"],
    ("3399003001", "新闻综合", None): ["22"],
    (None, "新闻综合", "channel_unresolved"): ["新闻综合"],
    (None, "99", "channel_unresolved"): ["99"],
    (None, "CCTV-6", "channel_without_code"): ["CCTV-6", "中央6台"],
    ("3219001902", "广东珠江", None): ["珠江频道", "3219001002"],
    (None, "八台", "channel_without_code"): ["8"],
    ("2299001001", "2299001001", None): ["2299001001"],
}

PROGRAMS = {
    ("狂飙 第5集", "狂飙", None, 5): [
        "狂飙(05)", "狂飙（５）", "狂飙 第五集", "《狂飙》05 高清", "狂飙第5集", "狂飙 05", "狂飙_5", "狂飙-05",
        "狂飙05", "狂飙 EP05", "【高清】狂飙[05]", "狂飙(第5集)", "狂飙第05集高清", "狂飙 05 [HD] 1080P",
        "狂飙 第5集", "%E7%8B%82%E9%A3%99+05", "%25E7%258B%2582%25E9%25A3%2599(5)", "狂飙%2005",
    ],
    ("狂飙 第15集", "狂飙", None, 15): ["狂飙第十五集", "《狂飙》15"],
    ("狂飙 第105集", "狂飙", None, 105): ["狂飙 第一百零五集", "狂飙 第一〇五集"],
    ("狂飙 第5集 上", "狂飙", None, 5): ["狂飙第5集上", "狂飙 第五集 上"],
    ("狂飙 第39集 大结局", "狂飙", None, 39): ["狂飙 第39集:大结局"],
    ("狂飙", "狂飙", None, None): ["狂飙", "《狂飙》", "狂飙高清", "狂飙HD", "狂飙 高清 HD", "狂飙(4K)"],
    ("庆余年 第2季 第3集", "庆余年", 2, 3): ["庆余年第二季第3集", "庆余年S02E03", "庆余年第2季(03)", "庆余年第二季03"],
    ("庆余年 第2季", "庆余年", 2, None): ["庆余年第二季", "庆余年(第2季)"],
    ("庆余年2 第3集", "庆余年2", None, 3): ["庆余年2 03", "庆余年2(3)"],
    ("Blue Sea 第1季 第20集", "Blue Sea", 1, 20): ["Blue Sea s01e20", "Blue Sea Season 1 Episode 20"],
    ("速度与激情8", "速度与激情8", None, None): ["速度与激情8", "速度与激情 8", "《速度与激情8》"],
    (None, None, None, None): ["暂无节目信息", "暂无节目", "未知", "--", "N/A", "#N/A", "不详", "%E6%9A%82%E6%97%A0"],
}  # fmt: skip
TITLES = [
    *[
        "1942",
        "2046",
        "007",
        "特工007",
        "Apollo 13",
        "AK-47",
        "Unknown",
        "100%开心",
        "99%Beef",
        "C++入门",
        "第八个嫌疑人",
        "第一回合",
    ],
    *[
        "西游记(1986)",
        "西游记(2011)",
        "新闻2025-03-05",
        "新闻3月05",
        "新闻30分",
        "Mamma Mia!",
        "Step 2",
        "剧集1",
        "剧集10",
    ],
]
GARBLED = ["第5集", "???", "锟斤拷锟斤拷", "%BF%F1%EC%AD", "%E7%8B%82%E9%A", "狂飙第十十集"]


def flattened(cases):
    return {spelling: expected for expected, spellings in cases.items() for spelling in spellings}


@pytest.fixture(scope="module")
def compiled(module_project):
    """The models with each ref as a bare table name, so that a case needs no build."""
    snippets = {}
    for model in MODELS:
        source = (ROOT / f"models/viewing/normalized/{model}.sql").read_text(encoding="utf-8")
        snippets[model] = re.sub(r"{{ (?:ref\('(\w+)'\)|config\(.*\)) }}", r"\1", source)
    return module_project.render(
        regions="select * from {{ qingxi.resolved_regions('viewing_spellings', 'region') }}",
        addresses="select * from {{ qingxi.resolved_regions('viewing_spellings', 'region', addresses=true) }}",
        code_parts="select channel, {{ qingxi.channel_code_parts('channel') }} from viewing_spellings",
        **snippets,
    )


@pytest.fixture(scope="module")
def convert(compiled):
    connection = duckdb.connect()
    connection.execute("attach ':memory:' as warehouse; create schema warehouse.main_qingxi_work")
    regions = re.search(r"from (\S+regions\S*)\s", compiled["regions"])[1]
    connection.execute(
        f"create table {regions} as from read_csv(?, types={{'code': 'text'}})",
        [str(ROOT / "seeds/shared/regions.csv")],
    )
    channels = regions.replace("regions", "channels")
    connection.execute(f"create table {channels} as from read_csv(?)", [str(ROOT / "seeds/viewing/channels.csv")])
    connection.execute(f"create view channels as from {channels}")
    connection.execute("create table viewing_spellings (channel text, program text, region text)")
    connection.execute("create table viewing_channel_directory (channel text, channel_code text, channel_name text)")
    for model in MODELS:
        connection.execute(f"create view {model} as {compiled[model]}")

    def run(query, values, directory=()):
        """Maps each value to the rest of its one row."""
        connection.execute("truncate viewing_spellings; truncate viewing_channel_directory")
        connection.execute("insert into viewing_spellings select x, x, x from unnest(?) as cases (x)", [list(values)])
        for row in directory:
            connection.execute("insert into viewing_channel_directory values (?, ?, ?)", row)
        rows = connection.execute(compiled[query]).fetchall()
        assert sorted(row[0] for row in rows) == sorted(values)
        return {row[0]: row[1:] for row in rows}

    return run


def seed(path):
    with (ROOT / "seeds" / path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def assert_one_key_for_each(groups, found):
    keys = [{found[spelling][0] for spelling in group} for group in groups]
    assert all(len(key) == 1 for key in keys)
    assert len(set.union(*keys)) == len(keys)


def test_regions(convert):
    found = convert("regions", flattened(REGIONS))
    assert {value: row[0] for value, row in found.items()} == flattened(REGIONS)
    assert found["天河"] == ("440106", "天河区", "440000", "广东省", "440100", "广州市", "440106", "天河区", None)
    assert found["崇文区"] == ("110103", "崇文区", "110000", "北京市", None, None, "110103", "崇文区", 2010)
    assert found["襄樊市"][1] == "襄阳市"
    assert found["440199"] == (None,) * 9


def test_addresses(convert):
    cases = {"广州市白云路1号": "440100", "广东广州白云区1号": "440111", "南京路1号": None, "朝阳区建国路": None}
    assert {value: row[0] for value, row in convert("addresses", cases).items()} == cases


def test_every_region_resolves_by_code_and_every_current_one_by_its_full_name(convert):
    regions = seed("shared/regions.csv")
    names = {row["code"]: row["name"] for row in regions if not row["retired_year"]}
    cases = {row["code"]: row["code"] for row in regions}
    for code in names:
        cases["".join(names.get(part, "") for part in sorted({code[:2] + "0000", code[:4] + "00", code}))] = code
    assert {value: row[0] for value, row in convert("regions", cases).items() if row[0] != cases[value]} == {}


def test_channels(convert):
    unknown = [spelling for group in UNKNOWN_CHANNELS for spelling in group]
    found = convert("viewing_channels", [*flattened(CHANNELS), *unknown])
    assert {spelling: found[spelling][2] for spelling in flattened(CHANNELS)} == flattened(CHANNELS)
    assert all(found[spelling][1:4] == (None, spelling, "channel_unresolved") for spelling in unknown)
    assert_one_key_for_each([*CHANNELS.values(), *UNKNOWN_CHANNELS], found)
    assert found["央视一套"][1:4] == ("2100001001", "CCTV-1", None)
    assert found["CCTV9"][1:4] == (None, "CCTV-9", "channel_without_code")
    assert {spelling for spelling, row in found.items() if row[4]} == {"央广中国之声", "某市交通广播", "FM 99.1"}


def test_each_seeded_spelling_names_one_channel(convert):
    channels = {
        row["channel_name"]: [text for text in "|".join(row.values()).split("|") if text]
        for row in seed("viewing/channels.csv")
    }
    found = convert("viewing_channels", flattened(channels))
    assert {spelling: row[2] for spelling, row in found.items()} == flattened(channels)
    assert_one_key_for_each(channels.values(), found)


@pytest.mark.parametrize("directory", [DIRECTORY, DIRECTORY[::-1]])
def test_users_directory(convert, directory):
    found = convert("viewing_channels", flattened(LISTED), directory)
    assert {spelling: row[1:4] for spelling, row in found.items()} == flattened(LISTED)
    assert_one_key_for_each(LISTED.values(), found)


def test_annex_a_parts(convert):
    assert convert("code_parts", ["2315003005", "PT111108"]) == {
        "2315003005": (False, "2315003", "television", "prefecture", None, "15", "003", "005"),
        "PT111108": (True, None, None, None, "national", "11", None, "108"),
    }


def test_programs(convert):
    cases = (
        {name: (*expected, None) for name, expected in flattened(PROGRAMS).items()}
        | {title: (title, title, None, None, None) for title in TITLES}
        | {name: (name, None, None, None, "program_unresolved") for name in GARBLED}
    )
    assert {name: row for name, row in convert("viewing_programs", cases).items() if row != cases[name]} == {}
