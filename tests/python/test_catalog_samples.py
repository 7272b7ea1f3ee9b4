import csv
import re
from decimal import Decimal

import pytest
import yaml
from crawls import one, table, where
from project import ROOT

SAMPLES = ROOT / "samples/catalog"


def rules_of(*seeds):
    texts = [(ROOT / f"seeds/catalog/{seed}_rules.csv").read_text(encoding="utf-8") for seed in seeds]
    return {row["rule"] for text in texts for row in csv.DictReader(text.splitlines())}


@pytest.fixture(scope="module")
def built(module_project):
    feeds = yaml.safe_load((SAMPLES / "feeds.yml").read_text(encoding="utf-8"))["feeds"]
    module_project.build(feeds={name: feed | {"files": str(SAMPLES / feed["files"])} for name, feed in feeds.items()})
    return module_project


def test_the_samples_trigger_every_rule(built):
    triggered = {rule for (rule,) in built.query("select rule from rule_counts")}
    assert rules_of("catalog", "review") - triggered == {"review_rejected"}  # the registry's alone


def test_the_rules_page_names_every_rule_and_only_real_models_and_tests():
    page = (ROOT / "docs/catalog-rules.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`(\w+)`", page))
    models = {path.stem for path in ROOT.glob("models/**/*.sql")}
    tests = " ".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/python/test_*.py"))
    assert rules_of("catalog") <= named
    assert {name for name in named if name.startswith("catalog_")} <= models | rules_of("catalog")
    assert [name for name in named if name.startswith("test_") and f"def {name}(" not in tests] == []


def test_junk_is_rejected(built):
    assert built.query(
        "select feed, source_line, rule from rejected_records where rule ~ '.*(junk|address)' order by all"
    ) == [
        ("sample_resources", 14, "resource_junk"),
        ("sample_resources", 15, "resource_junk"),
        ("sample_resources", 16, "resource_bad_address"),
        ("sample_titles", 13, "title_junk"),
    ]


def test_a_title_is_tidied_and_completed(built):
    title = one(table(built, "catalog_titles"), name="雾港来信")
    assert title["aliases"] == "Letters from the Fog/雾港/港口来信"
    assert title["description"] == "  灯塔看守人收到一封 迟到三十年的信。"
    assert (title["directors"], title["actors"], title["country"]) == ("林远舟", "苏小满/程北", "中国大陆")
    assert (str(title["rating"]), title["duration_seconds"], title["status"]) == ("8.0", 7020, "approved")
    assert {"title_country_inferred", "title_name_completed"} <= set(title["flags"])


def test_a_low_rating_stays_true(built):
    title = one(table(built, "catalog_titles"), name="长夜灯", year=1998)
    assert title["rating"] == title["display_rating"] == Decimal("4.2")


def test_the_queue_says_why(built):
    assert set(built.query("select label, rule, detail from review_queue")) == {
        ("长夜灯", "title_rerelease", "1998"),
        ("长夜灯", "title_ambiguous", None),
        ("纸鸢少年", "title_incomplete", "author"),
        ("线上赌博宣传片", "catalog_keyword", "赌博"),
        ("机房测试片", "resource_private_address", None),
    }


def test_decisions_apply_and_show_in_the_ledger(built):
    titles = table(built, "catalog_titles")
    assert [one(titles, name=name)["status"] for name in ("牌局", "稳赚秘籍")] == ["approved", "blocked"]
    assert built.query(
        "select rule, field, old_value, new_value from record_changes where rule like 'review%' order by rule"
    ) == [
        ("review_approved", "decision", None, "catalog_keyword: 赌博"),
        ("review_blocked", "decision", None, "reject"),
        ("review_corrected", "avg_marks", "7.1", "7.4"),
    ]


def test_heat_decides_where_a_resource_goes(built):
    planned = built.query("""
        select site, name, heat_level, action from catalog_distribution join catalog_resources using (resource_id)
        where action = 'add'""")
    assert set(planned) == {
        ("芜湖", "雾港来信.2021.1080p.WEB-DL.mp4", "high", "add"),
        ("合肥", "[星河字幕组]南风渡.EP01.1080p", "normal", "add"),
        ("合肥", "长夜灯.1998.DVDRip", "low", "add"),
    }


def test_the_cache_plan(built):
    actions = table(built, "catalog_cache_actions")
    assert {row["copy_id"]: (row["action"], row["rule"]) for row in actions} == {
        "h1": ("keep", None),
        "h2": ("delete", "cache_surplus_copy"),
        "h3": ("replace", "cache_stalled"),
        "h4": ("delete", "cache_withdrawn"),
        "w1": ("evict", "cache_evicted"),
        "w2": ("keep", None),
    }
    assert len(where(actions, copy_id="h3")) == 1
