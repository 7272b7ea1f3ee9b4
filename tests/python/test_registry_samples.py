"""What one build makes of the registry's samples."""

import csv
import re
from datetime import date, datetime
from decimal import Decimal

import pytest
from project import ROOT


@pytest.fixture(scope="module")
def built(module_project):
    module_project.build()
    return module_project


def entries(project, feed):
    """(line, rule, field) -> (old, new), for every change of a feed."""
    rows = project.query(
        "select source_line, rule, field, old_value, new_value from record_changes where feed = ?", feed
    )
    return {row[:3]: row[3:] for row in rows}


def rejections(project, feed):
    return dict(project.query("select source_line, rule from rejected_records where feed = ?", feed))


def test_samples_trigger_every_rule(built):
    with (ROOT / "seeds/registry/registry_rules.csv").open(encoding="utf-8") as seed:
        catalogue = {row["rule"] for row in csv.DictReader(seed)}
    assert catalogue - {rule for (rule,) in built.query("select rule from rule_counts")} == set()


def test_every_row_is_accounted_for(built):
    balance = {row[0]: row[1:] for row in built.query("select * from feed_balance")}
    assert balance["sample_police"] == (9, 6, 0, 3)
    assert balance["sample_civil_affairs"] == (5, 2, 3, 0)
    assert balance["sample_social_security"] == (4, 0, 2, 2)
    assert rejections(built, "sample_police") == {
        8: "id_number_invalid",
        9: "failed_condition_rejected",
        10: "missing_value_rejected",
    }
    assert rejections(built, "sample_social_security") == {3: "identity_conflict", 5: "id_number_rounded"}


def test_persons(built):
    columns = "name, sex_code, ethnic_code, marital_code, birth_date, region_code, phone"
    assert built.query(f"select {columns} from registry_persons order by id_number") == [
        ("陈举例", "1", None, "30", date(1947, 7, 7), "441900", None),
        ("孙虚构", "1", "01", "30", date(1955, 12, 20), "512022", None),
        ("吴模拟", "2", "06", "40", date(1976, 2, 14), "512021", "13900000006"),
        ("赵示例", "1", "01", "20", date(1980, 3, 15), "512002", "13800000001"),
        ("李假设", "2", "01", "10", date(1988, 8, 8), None, "028-26000004"),
        ("钱样本", "2", "07", "21", date(1992, 11, 3), "512021", "13800000002"),
        ("冯测例", "2", None, "20", date(1995, 1, 1), "500103", "13800000008"),
        ("周演示", "1", "04", "10", date(2001, 5, 29), "510107", "13800000005"),
    ]
    assert built.query("select array_to_string(flags, ',') from registry_persons where name = '李假设'") == [
        ("address_unresolved,characters_tidied,contradiction_settled",)
    ]
    assert entries(built, "sample_police")[5, "contradiction_settled", "birth_date"] == ("1988-08-18", "1988-08-08")
    ((age,),) = built.query("select age from registry_persons where name = '孙虚构'")
    assert age - (date.today().year - 1955) in (-1, 0)


def test_each_value_has_its_source(built):
    ((feed, sources),) = built.query("select feed, value_sources from registry_persons where name = '赵示例'")
    assert (feed, sources["marital_code"], sources["phone"]) == (
        "sample_police",
        "sample_police",
        "sample_civil_affairs",
    )
    assert entries(built, "sample_civil_affairs")[1, "value_overruled", "marital_status"] == ("40", "20")


def test_organizations(built):
    columns = "name, region_code, founded_on, registered_capital, updated_at"
    updated = datetime(2025, 2, 1)
    assert built.query(f"select {columns} from registry_organizations order by source_line") == [
        ("示例柠檬(资阳)有限公司", "512021", date(2015, 6, 1), Decimal(12005000), updated),
        ("样本服务中心", "512002", date(2008, 3, 20), Decimal(1000000), updated),
        ("虚构早期商行", "512022", date(2015, 10, 8), Decimal(50000), updated),
        ("假设外资有限公司", "510104", date(2099, 1, 1), None, updated),
    ]


def test_each_action(built):
    assert rejections(built, "sample_finance") == {
        15: "outlier_rejected",
        16: "wrong_length_rejected",
        17: "wrong_pattern_rejected",
        18: "unknown_reference_rejected",
        19: "unknown_code_rejected",
        20: "out_of_range_rejected",
        21: "row_excluded",
    }
    changes = entries(built, "sample_finance")
    assert changes[14, "out_of_range_clamped", "months"] == ("36", "12")
    assert changes[14, "outlier_nullified", "household"] == ("40", None)
    grants = "select {} from registry_sample_grants where source_line = {}".format
    assert built.query(grants("months, household, income < 2000", 14)) == [(12, 3, True)]
    assert built.query(grants("amount, array_to_string(flags, ',')", 13)) == [(62000, "outlier_warned")]
    assert built.query(grants("count(postcode), count(agent)", "any([6, 7, 8, 9])")) == [(2, 0)]
    queue = built.query("select source_line, rule from review_queue where feed = 'sample_finance' order by all")
    assert queue == [
        (5, "unknown_code_warned"),
        (5, "wrong_length_warned"),
        (5, "wrong_pattern_warned"),
        (10, "unknown_reference_warned"),
        (11, "missing_value_warned"),
        (12, "failed_condition_warned"),
        (13, "outlier_warned"),
    ]


def test_fills(built):
    ((channel, months, household, income, index, sources),) = built.query(
        "select channel, months, household, income, price_index, value_sources from registry_sample_grants"
        " where source_line = 3"
    )
    ((mean,),) = built.query("select avg(income) from registry_sample_grants where source_line <> 3")
    assert (channel, months, household) == ("银行", 1, 3)
    assert (float(income), index) == pytest.approx((mean, 100.2))
    assert sources["income"] == "(estimated)"


def test_the_queue_is_masked_and_shows_what_was_unreadable(built):
    queue = str(built.query("select * from review_queue where domain = 'registry'"))
    assert "300万美元" in queue
    assert "512***" in queue
    assert not re.search(r"512099\d{9}|1[39]0{8}\d", queue)


def test_the_clause_table_names_real_macros_and_tests():
    clauses = (ROOT / "docs/registry-rules.md").read_text(encoding="utf-8").partition("| Clause |")[2]
    sources = [*ROOT.glob("macros/r*/*.sql"), *ROOT.glob("tests/python/test_registry_*.py")]
    defined = set(re.findall(r"(?:macro|def) (\w+)\(", "".join(path.read_text(encoding="utf-8") for path in sources)))
    assert [name for name in re.findall("`(.+?)`", clauses) if name not in defined and not (ROOT / name).exists()] == []
