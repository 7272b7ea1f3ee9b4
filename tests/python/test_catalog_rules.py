"""One catalogue, grown over three builds: titles, then resources, then a later crawl of both."""

import hashlib
import unicodedata
from decimal import Decimal

import pytest
from crawls import Crawl, one, table, where
from project import Project

HASH = "0123456789abcdef0123456789abcdef01234567"
LISTED = ["代开发票", "色情", "枪支", "毒品", "假币", "传销", "t.example/群"]


def title(name, directors=None, year=None, **more):
    return {"NAME": name, "DIRECTORS": directors, "PLAYDATE": year, "ACTORS": "演员甲"} | more


TITLES = [
    title("狂飙", "徐导", "2023-01-14", channel="电视剧", CHILDREN_COUNT="39", LABEL="The Knockout"),
    title("长街", "孙导", "2019", channel="电视剧"),
    title("长街 第二季", "孙导", "2024", channel="电视剧", LABEL="长街", CHILDREN_COUNT="全6集"),
    title("长街第三季之归来", "孙导", "2025", channel="电视剧"),
    title("Open Season 2", "甲导", "2008", channel="电影"),
    title("流浪地球", "郭导", "2019", channel="电影"),
    title("流浪地球2", "郭导", "2023", channel="电影"),
    title("星船", "郭导", "2020", channel="电影"),
    *(
        title(name, "陈导", "2019年")
        for name in ("1917", "警察故事2013", "警察故事", "第十一回", "我的英语老师", "我的")
    ),
    title("重拍", "甲导", "1990"),
    title("重拍", "乙导", "2020"),
    title("同年", "甲导", "2020"),
    title("同年", "乙导", "2020"),
    title("同年", None, "2020"),
    title("桃花", "甲导", "2017", channel="电影"),
    title("桃花", None, "2017", channel="电视剧", CHILDREN_COUNT=3),
    title("合导", "甲导", "2001", COUNTRY="少"),
    title("合導", "乙导, 甲导", "2001", COUNTRY="全", AVG_MARKS="4.25", TAG="全"),
    title("合导", "乙导", None, AUTHOR="编剧乙"),
    title("原名", "甲导 Jia Dao", "1994", LABEL="译名，Shared Name"),
    title("Amélie", "甲导", "03/04/2001"),
    title("先到"),
    title("Total", "甲导"),
    *(title(name, ACTORS=None, CHILDREN_COUNT=45) for name in ("合 计：", "TOTAL")),
    title("口号一", LABEL="年度巨献"),
    title("口号二", LABEL="年度巨献"),
    title("补名", "张艺", ACTORS="杨紫, 小明", DESCRIPTION="　　第一段。\r\n\r\n 第二段。 "),
    title("平票", "张艺谋/杨紫琼"),
    title("缺演员", "甲导", ACTORS=" ", channel="电影", SPAN="117"),
    title("空\x00字", "甲导"),
    title("占位", "None", ACTORS="nan", channel="nan", MOVIETYPE="电影"),
    title("老片", "None", "2000"),
    title("老片", "甲导", "2000"),
    title("缺作者", channel="动漫"),
    title("缺电视台", channel="綜藝", TV_HOST="主持甲", TV_NAME="暂无"),
    title("门户", channel="电影", capture_site="https://v.portal.example/1"),
    title("假门户", channel="电影", capture_site="notportal.example"),
    title("门户含词", capture_site="portal.example", COMMENTS="賭 博"),
    title("无害", DESCRIPTION="Avatar 不是打赌。博士说的。"),
    title("英文词", TAG="ＡＶ/其他"),
    *(title(f"列表{number}", DESCRIPTION=word) for number, word in enumerate(LISTED)),
    title("半个地址", DESCRIPTION="t.example 的群"),
    *(title(f"门户{host}", channel="电影", capture_site=f"{host}.example") for host in "bcd"),
    title("后来违禁", DESCRIPTION="一场走私。"),
]
# Release name: the title's name and year, and the episode.
BINDINGS = {
    "狂飙.EP05.1080p": ("狂飙", 2023, 5),
    "狂飆 第五集": ("狂飙", 2023, 5),
    "【高清】狂飙_第０６集_国语中字": ("狂飙", 2023, 6),
    "[字幕组][狂飙][07][1080P]": ("狂飙", 2023, 7),
    "狂飙.The.Knockout.2023.S01E08.2160p.WEB-DL.mkv": ("狂飙", 2023, 8),
    "The.Knockout.S01E09.720p": ("狂飙", 2023, 9),
    "电视剧《狂飙》第10集": ("狂飙", 2023, 10),
    "狂飙03.mp4": ("狂飙", 2023, 3),
    "狂飙 全39集": ("狂飙", 2023, None),
    "狂飙 EP01 EP02": ("狂飙", 2023, None),
    "狂飙 第1、2集": ("狂飙", 2023, None),
    "长街 第2期 第3话": ("长街 第二季", 2024, 3),
    "狂飙 第40集": None,
    "长街.E12": ("长街", 2019, 12),
    "长街.S02E03": ("长街 第二季", 2024, 3),
    "长街第2季第4集": ("长街 第二季", 2024, 4),
    "[字幕组][长街][第二季][03]": ("长街 第二季", 2024, 3),
    "[字幕组][长街][2nd Season][03]": ("长街 第二季", 2024, 3),
    "[字幕组][长街 Second Season][03]": ("长街 第二季", 2024, 3),
    "长街.1080p.第二季.EP03": ("长街 第二季", 2024, 3),
    "长街 第3集 第二季": ("长街 第二季", 2024, 3),
    "长街 第3集 第二部": ("长街 第二季", 2024, 3),
    "长街 第二季.S01E03": ("长街 第二季", 2024, 3),
    "长街.Long.Street.Season.2.E03": ("长街 第二季", 2024, 3),
    "长街 全6集 第二季": ("长街 第二季", 2024, None),
    "长街.Season.1.E12": ("长街", 2019, 12),
    "[第四季度]长街.E12": ("长街", 2019, 12),
    "长街第三季之归来 第2集": ("长街第三季之归来", 2025, 2),
    "Open.Season.2.2008.mkv": ("Open Season 2", 2008, None),
    "狂飙 第3集 第二季": None,
    "长街.S03E01": None,
    "长街.2031.E01": None,
    "我的 13": None,
    "Ame\u0301lie.2001.mkv": ("Amélie", 2001, None),
    "流浪地球.2019.BluRay": ("流浪地球", 2019, None),
    "阳光www.site.com.流浪地球2.HD.1080p": ("流浪地球2", 2023, None),
    "星船 (2020) 国语中字": ("星船", 2020, None),
    "星船 2 1080p": None,
    "星船.Star.Ship.II.1080p": None,
    "星船.1975.DVDRip": None,
    "星船 第3集": None,
    "[星船]别的片.1080p": None,
    "1917.2019.1080p": ("1917", 2019, None),
    "警察故事2013.720p": ("警察故事2013", 2019, None),
    "第十一回.mp4": ("第十一回", 2019, None),
    "我的英语老师.1080p": ("我的英语老师", 2019, None),
    "重拍.1990.DVDRip": ("重拍", 1990, None),
    "重拍.1080p": None,
    "同年.2020": None,
    "桃花 第2集": ("桃花", 2017, 2),
    "译名.mkv": ("原名", 1994, None),
}
RESOURCES = [{"NAME": name, "URL": f"https://cdn.example/{number}"} for number, name in enumerate(BINDINGS)] + [
    {"NAME": "种子少", "INFOHASH": HASH.upper(), "QUALITY": "720p"},
    {"NAME": "种子全", "URL": f"magnet:?xt=urn:btih:{HASH}", "FORMAT": "mkv"},
    {"NAME": "旧链接", "URL": "https://cdn.example/old", "FORMAT": "mp4"},
    {"NAME": "地址含词", "URL": "https://cdn.example/%E8%B5%8C%E5%8D%9A.mp4"},
    *({"NAME": name, "URL": f"https://cdn.example/{name}"} for name in ("once", "thrice", "revived", "throttled")),
    {"NAME": "portal", "URL": "https://v.portal.example/thrice"},
]
PROBES = {
    "https://cdn.example/once": ["failed"],
    "https://cdn.example/thrice": ["ok", "failed", "failed", "inconclusive", "failed"],
    "https://cdn.example/revived": ["failed", "failed", "failed", "ok", "failed"],
    "https://cdn.example/throttled": ["inconclusive"] * 3,
    "https://v.portal.example/thrice": ["failed"] * 3,
}
LATER_TITLES = [
    title("狂飆", "徐導", "2023", CHILDREN_COUNT=40, ACTORS="别人", COUNTRY="中国大陆"),
    title("译名", "甲导", None, AVG_MARKS=9),
    title("另一译名", "Jia Dao", "1994", LABEL="shared name"),
    title("流浪地球", "郭导", "2025", channel="电影"),
    title("先到", "甲导", "2000"),
    title("星船", "别的导演", "2020"),
]
LATER_RESOURCES = [{"NAME": "旧链接又来", "URL": "HTTPS://cdn.example/old#t=1", "FORMAT": "avi", "CNT_SIZE": "1KB"}]


def with_lookups(project):
    crawl = Crawl(project)
    crawl.deliver("keywords", [{"keyword": "赌博"}, {"keyword": "av"}])
    crawl.deliver("portals", [{"portal": "www.portal.example"}])
    crawl.deliver_text(
        "lines", "keywords", "代开发票，色情、枪支\n毒品,假币/传销,t.example/群\n翻墙\n", header=["keyword"]
    )
    crawl.deliver_text(
        "hosts", "portals", "portal\na.example，b.example 等\ne.example,c.example、https://d.example/v\n"
    )
    people = [("张艺谋", "张艺", "中国大陆"), ("杨紫琼", "小明", "马来西亚"), ("黄晓明", "小明", "中国大陆")]
    crawl.deliver("people", [dict(zip(("name", "aliases", "country"), person, strict=True)) for person in people])
    probes = [(url, day, outcome) for url, outcomes in PROBES.items() for day, outcome in enumerate(outcomes, 1)]
    crawl.deliver("probes", [{"url": url, "outcome": how, "probed_at": f"2025-03-0{day}"} for url, day, how in probes])
    return crawl


def item_id(feed, row):
    return hashlib.md5(f"{feed}\x1f{row}".encode()).hexdigest()


def deliver_units(crawl):
    corrected = "改过,https://u.example/3,1,1"
    rows = f'裸数,https://u.example/1,"4,096",117\n自带,https://u.example/2,1GB,45:00\n{corrected}\n'
    crawl.deliver_text("units", "resources", f"name,url,大小（MB）,时长(分钟)\n{rows}")
    crawl.deliver_text(
        "mends", "decisions", f"item_id,decision,field,value\n{item_id('units', corrected)},correct,cnt_size,9\n"
    )
    for feed, size, duration in (("odd", "大小(块)", "时长(帧)"), ("ending", "size_kb", "時長(單位：小時)")):
        text = f"name,url,{size},{duration}\n{feed},https://u.example/{feed},20,1.5\n"
        crawl.deliver_text(feed, "resources", text, columns={"cnt_size": size, "duration": duration})
    text = "name,url,大小(估计)\n略注,https://u.example/4,20\n"
    crawl.deliver_text("noted", "resources", text, columns={"cnt_size": {"sql": '"大小(估计)"'}})
    crawl.deliver_text("spans", "titles", "name,片长(秒)\n口号一,90\n")
    crawl.deliver_text("sites", "cache_sites", "site,容量(TB)\n芜湖,20\n")
    crawl.deliver_text("odd_sites", "cache_sites", "site,容量/块\n合肥,20\n", columns={"capacity": "容量/块"})
    crawl.deliver_text("held", "cache_contents", "site,url,进度(%),大小(GB)\n芜湖,https://u.example/4,100,2\n")
    text = "url,点击量(万),搜索量(近7天)\nhttps://u.example/1,1.5,7\n"
    crawl.deliver_text("heat", "popularity", text, columns={"searches": "搜索量(近7天)"})


def catalogue(project):
    return {name: table(project, f"catalog_{name} order by 1") for name in ("titles", "resources")}


@pytest.fixture(scope="module")
def history(module_project):
    crawl = with_lookups(module_project)
    crawl.deliver("titles", TITLES)
    crawl.build(display_rating_floor=5)
    crawl.deliver("resources", RESOURCES)
    crawl.build(display_rating_floor=5)
    first = catalogue(module_project)
    crawl.deliver("titles", LATER_TITLES)
    crawl.deliver("resources", LATER_RESOURCES)
    crawl.deliver("keywords", [{"keyword": "走私"}])
    deliver_units(crawl)
    row = "被拒,https://cdn.example/rejected"
    item = item_id("judged", row)
    crawl.deliver_text("judged", "resources", f"name,url\n{row}\n")
    decisions = "item_id,decision,decided_at\n"
    crawl.deliver_text("at_home", "decisions", f"{decisions}{item},approve,2025-02-03 12:00\n")
    abroad = {"time_format": "%d/%m/%Y %H:%M", "timezone": "UTC"}
    crawl.deliver_text("abroad", "decisions", f"{decisions}{item},reject,03/02/2025 10:00\n", **abroad)
    crawl.deliver("people", [{"name": "陈导演", "aliases": "陈导"}])
    crawl.build(display_rating_floor=5)
    return first, catalogue(module_project)


@pytest.fixture
def titles(history):
    return where(history[0]["titles"], episode=None)


@pytest.fixture
def resources(history):
    return history[0]["resources"]


@pytest.fixture
def later_titles(history):
    return where(history[1]["titles"], episode=None)


def test_the_fullest_duplicate_stays_and_gains_from_the_others(titles):
    kept = one(titles, name="合導")
    assert (kept["country"], kept["author"], where(titles, name="合导")) == ("全", "编剧乙", [])


def test_a_placeholder_is_no_other_director(titles):
    assert one(titles, name="老片")["directors"] == "甲导"


def test_one_of_a_batchs_duplicate_resources_stays(resources):
    kept = one(resources, infohash=HASH)
    assert (kept["name"], kept["format"], kept["quality"]) == ("种子全", "mkv", "720p")


def test_remakes_stay_apart(titles, later_titles):
    assert {(row["directors"], row["status"]) for row in where(titles, name="同年")} == {
        ("甲导", "approved"),
        ("乙导", "approved"),
        (None, "review"),
    }
    assert [len(where(later_titles, name=name)) for name in ("重拍", "桃花", "星船", "口号一", "口号二")] == [
        2,
        2,
        2,
        1,
        1,
    ]


def test_a_known_title_is_not_added_and_gains_what_it_lacked(titles, later_titles):
    assert len(later_titles) == len(titles) + 2  # a remake and a re-release
    series = one(later_titles, name="狂飙")
    assert (series["actors"], series["country"], series["episode_count"]) == ("演员甲", "中国大陆", 40)
    film = one(later_titles, name="原名")
    assert (film["aliases"], film["rating"]) == ("译名/Shared Name/另一译名", 9)
    assert one(later_titles, name="先到")["directors"] == "甲导"


def test_a_rerelease_goes_to_review(later_titles):
    assert {(row["year"], row["status"]) for row in where(later_titles, name="流浪地球")} == {
        (2019, "approved"),
        (2025, "review"),
    }


def test_a_known_resource_is_stored_as_blocked(history):
    stored, again = (one(history[1]["resources"], name=name) for name in ("旧链接", "旧链接又来"))
    assert (stored["status"], stored["format"], stored["size_bytes"]) == ("approved", "mp4", 1024)
    assert (again["status"], again["flags"]) == ("blocked", ["resource_known"])


def test_ids_never_change(history):
    for name, key in (("titles", "title_id"), ("resources", "resource_id")):
        before, after = ({(row[key], row["name"]) for row in each[name]} for each in history)
        assert before < after
    assert one(history[1]["titles"], name="1917")["directors"] == "陈导演"


def test_resources_bind_through_release_names(history, titles, resources):
    def bound_to(name):
        name = unicodedata.normalize("NFC", name)
        for row in where(history[0]["titles"], title_id=one(resources, name=name)["title_id"]):
            parent = one(titles, title_id=row["parent_id"] or row["title_id"])
            return parent["name"], parent["year"], row["episode"]
        return None

    assert {name: bound_to(name) for name in BINDINGS} == BINDINGS
    assert one(resources, name="重拍.1080p")["flags"] == ["resource_ambiguous"]


def test_a_series_gets_its_episode_rows(history, titles):
    def episodes(name):
        return sorted(
            row["episode"] for row in where(history[0]["titles"], parent_id=one(titles, name=name)["title_id"])
        )

    assert (episodes("狂飙"), episodes("长街"), episodes("星船")) == (list(range(1, 40)), [12], [])
    assert one(history[1]["resources"], name="狂飙 第40集")["title_id"] == one(titles, name="狂飙")["title_id"] + "-40"


def test_a_keyword_in_any_field_goes_to_review(titles, resources):
    caught = {row["name"] for row in titles + resources if "catalog_keyword" in row["flags"]}
    assert caught == {"门户含词", "英文词", "地址含词", *(f"列表{number}" for number in range(len(LISTED)))}
    assert {row["status"] for row in titles + resources if row["name"] in caught} == {"review"}


def test_a_line_may_list_several_entries(module_project, titles):
    assert ["catalog_portal" in one(titles, name=f"门户{host}")["flags"] for host in "bcd"] == [True] * 3
    assert module_project.query(
        "select feed, rows_read, rows_kept from feed_balance where feed in ('hosts', 'lines') order by feed"
    ) == [("hosts", 2, 2), ("lines", 3, 3)]
    assert module_project.query("select field, old_value from record_changes where feed = 'hosts'") == [
        ("portal", "等")
    ]


def test_stored_items_are_reviewed_again(titles, later_titles):
    assert [one(each, name="后来违禁")["status"] for each in (titles, later_titles)] == ["approved", "review"]


def test_a_bare_number_takes_its_headers_unit(module_project, history, later_titles):
    expected = {
        "裸数": (2**32, 7020),
        "自带": (2**30, 2700),
        "改过": (9, 60),
        "ending": (20480, 5400),
        "略注": (20, None),
    }
    read = {row["name"]: (row["size_bytes"], row["duration_seconds"]) for row in history[1]["resources"]}
    assert {name: read[name] for name in expected} == expected
    assert one(later_titles, name="口号一")["duration_seconds"] == 90
    assert module_project.query("select site, action, size_bytes, heat from catalog_distribution order by action") == [
        ("芜湖", "add", 2**32, 15007),
        ("芜湖", "keep", 2**31, 0),
    ]


def test_an_unknown_unit_is_named_and_not_read(module_project):
    assert module_project.query(
        "select rule, field, old_value from problem_list where feed like 'odd%' order by all"
    ) == [
        ("catalog_unreadable_value", "cnt_size", "20 块"),
        ("catalog_unreadable_value", "duration", "1.5 帧"),
        ("catalog_unusable_row", "capacity", "20 块"),
    ]


def test_decisions_are_timed_by_their_feeds_format_and_zone(history):
    assert one(history[1]["resources"], name="被拒")["status"] == "blocked"


def test_the_queue_shows_a_length_as_an_editor_would_type_it(module_project, titles):
    assert module_project.query("select record ->> 'span' from review_queue where label = '缺演员'") == [("117分钟",)]


def test_the_text_after_a_nul_is_kept(titles):
    assert one(titles, name="空\\u0000字")


def test_each_channel_needs_its_fields_unless_from_a_portal(module_project, titles):
    assert set(module_project.query("select label, detail from review_queue where rule = 'title_incomplete'")) == {
        ("缺演员", "actors"),
        ("占位", "directors"),
        ("占位", "actors"),
        ("缺作者", "author"),
        ("缺电视台", "tv_name"),
        ("假门户", "directors"),
        ("桃花", "directors"),
    }
    assert one(titles, name="门户")["status"] == "approved"


def test_only_repeated_failures_kill_a_link(resources):
    assert [row["name"] for row in where(resources, status="dead")] == ["thrice"]


def test_only_an_explicit_alias_completes_a_name(titles):
    completed = one(titles, name="补名")
    assert (completed["directors"], completed["actors"]) == ("张艺谋", "杨紫/小明")
    assert completed["description"] == "  第一段。\n  第二段。"


def test_a_country_is_inferred_unless_tied(titles):
    assert [one(titles, name=name)["country"] for name in ("补名", "平票")] == ["中国大陆", None]


def test_the_floor_raises_only_the_displayed_rating(titles):
    assert [one(titles, name="合導")[column] for column in ("rating", "display_rating")] == [Decimal("4.3"), 5]
    assert one(titles, name="狂飙")["display_rating"] is None


def test_the_order_of_arrival_changes_nothing(history, tmp_path):
    crawl = with_lookups(Project(tmp_path))
    crawl.deliver("resources", RESOURCES[::-1])
    crawl.build(display_rating_floor=5)
    crawl.deliver("titles", TITLES[::-1])
    crawl.build(display_rating_floor=5)
    unplaced = {"source_file": None, "source_line": None}
    for name, rows in catalogue(crawl.project).items():
        assert [row | unplaced for row in rows] == [row | unplaced for row in history[0][name]]


def test_a_row_of_totals_is_no_title(titles, module_project):
    assert module_project.query("select count(*) from rejected_records where rule = 'title_junk'") == [(2,)]
    assert [row["name"] for row in titles if row["name"].lower() == "total"] == ["Total"]
