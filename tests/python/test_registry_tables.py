"""Tables that a user declares, in a project of their own that installs ours. Its builds follow one another."""

import csv
import io
import json
import random
import re

import openpyxl
import pytest
import yaml
from project import ROOT, Project
from stdnum.cn import ric

GUIDE = (ROOT / "docs/registry-new-table.md").read_text(encoding="utf-8")
GUIDE_YAML = re.search("```yaml\n(.*?)```", GUIDE, re.S).group(1)
GUIDE_MODELS = dict(re.findall(r"\| `(models/.+?)` \| `(.+?)` \|", GUIDE))
ATTACK = "x'); drop table commits; -- \" {{ 1/0 }}"
ODD_HEADER = 'it\'s "odd"); drop table commits; --'
SHOPS = {
    "key": ["group", "编号"],
    "checks": {"max_swing": 0.5, "max_age_days": 30},
    "newest": "opened",
    "columns": {
        "group": None,
        "编号": {"type": "integer"},
        "order": {"headers": ODD_HEADER, "values": [ATTACK, "plain"], "remove": "[*]"},
        "opened": {"type": "date"},
        "opens_at": {"type": "time"},
        "owner": {"type": "id_number", "action": "nullify"},
        "owner_age": {"type": "integer", "fill": {"from": "owner"}},
        "price": {"type": "amount", "unit": "万元"},
        "tax": {"type": "amount", "fill": {"sql": "price / 10 -- a tenth"}},
    },
}
STAFF = {
    "key": "badge",
    "columns": {"badge": None, "salary": {"type": "integer", "private": True, "action": "nullify"}},
}
SHOP_HEADER = ["group", "编号", ODD_HEADER, "opened", "opens_at", "owner", "price"]
SHOP_ROWS = [
    [ATTACK, "1", ATTACK, "03/04/2020", "9:30", "440524188001010014", "1.5"],
    ["a", "1", "*plain", "01/01/2020", "", "", "2"],
    ["a", "01", "plain", "02/01/2020", "", "", ""],
    ["a", "2", "plain", "", "", "", ""],
]
# A file's rows, in which a lone text is the capital's header and the last is its value; and the capital in yuan.
CAPITALS = [
    (["注册资本", "500"], 500),
    ([["填报单位：万州", "单位：万元"], "注册资本", "500"], 5_000_000),
    ([["填报单位：万州"], "注册资本", "500"], 500),
    (["注册资本", ["", "", "（万元）"], "500"], 5_000_000),
    ([["名录 单位：户、万元"], "注册资本", "500"], 5_000_000),
    ([["单位：万元  填报人：张三"], "注册资本", "500"], 5_000_000),
    ([["单位：人民币 万 元"], "注册资本", "500"], 5_000_000),
    ([["单位：万 美元"], "注册资本", "500"], None),
    ([["名录（万元）"], "注册资本", "500"], 5_000_000),
    (["注册资本/万", "500"], 5_000_000),
    (["注册资本(万人民币)", "500"], 5_000_000),
    (["注册资本（萬元）", "500"], 5_000_000),
    (["注册资本（萬元）", "500元"], 500),
    (["注册资本(万美金)", "500"], None),
    (["注册资本(港币)", "500万"], None),
]
# For each file, its headers after the name; then each row's cells, and its capital in yuan.
CAPITAL_FILES = {
    "注册资本(万元);币种": {"5;美元": None, "5万元;USD": None, "5;人民币": 50_000, "5;156": 50_000, "5;": 50_000},
    "注册资本(万元人民币);币种": {"5;美元": 50_000},
    "注册资本;实缴资本;实缴资本币种": {"5;1;美元": 5},
    "注册资本;单位;币种": {"5;万元;CNY": 50_000, "5元;万元;": 5, "5;某局;": 5, "5;万美元;": None, "5;万元;欧元": None},
    "注册资本;点": {"1.234.567;": 1_234_567, "1.234,5;": 1234.5, "12,5;": 12.5, "1.234;": None, "1,234;": None},
    "注册资本;逗号": {"1,234;": 1234, "1.250;": 1.25, "100,0000;": None},
    "注册资本;混用": {"0.5;": 0.5, "1,20;": None},
}


def delimited(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def id_number(number, sequence=1):
    stem = f"5120{number // 28 % 100:02}{1950 + number // 2800}01{number % 28 + 1:02}{sequence:03}"
    return stem + ric.calc_check_digit(stem + "0")


def address_cases():
    """(address, its county's code or None, whether it must resolve)"""
    with (ROOT / "seeds/shared/regions.csv").open(encoding="utf-8") as seed:
        names = {row["code"]: row["name"] for row in csv.DictReader(seed) if not row["retired_year"]}
    pick = random.Random(2260)
    streets = ["南京路1号", "朝阳小区2栋", "中山市场3号", "城关镇县前街", "长安区间路东区5号", "和平社区"]
    for code, county in names.items():
        if not code.endswith("00"):
            province, city, street = names[code[:2] + "0000"], names.get(code[:4] + "00", ""), pick.choice(streets)
            yield province + city + county + street, code, True
            yield pick.choice([city, province, province[:2] + city[:-1], ""]) + county + street, code, False
    for address in [
        "南京路100号",
        "北京市朝阳门内大街",
        "北京市通州路1号",
        "东区3栋",
        "朝阳区建国路",
        "南京市朝阳区",
        "内江市安岳县",
    ]:
        yield address, None, False


class UserProject(Project):
    def __init__(self, folder):
        super().__init__(folder)
        self.env["DBT_PROJECT_DIR"] = str(self.folder)
        self.variables = yaml.safe_load(GUIDE_YAML)["vars"]
        self.write("packages.yml", yaml.safe_dump({"packages": [{"local": str(ROOT)}]}))
        (self.folder / "dbt_packages").mkdir()
        (self.folder / "dbt_packages/qingxi").symlink_to(ROOT)
        for path, sql in GUIDE_MODELS.items():
            self.write(path, sql)

    def add_table(self, kind, table):
        self.variables["tables"][kind] = table
        for path, sql in GUIDE_MODELS.items():
            self.write(path.replace("universities", kind), sql.replace("universities", kind))

    def add_feed(self, name, kind, rows, **settings):
        self.write(f"{name}/rows.csv", delimited(*rows))
        self.variables["feeds"][name] = {"kind": kind, "files": f"{name}/*.csv"} | settings

    def rebuild(self, succeeds=True):
        self.write(
            "dbt_project.yml",
            yaml.safe_dump({"name": "mine", "profile": "qingxi", "vars": self.variables}, sort_keys=False),
        )
        return self.build(succeeds=succeeds)


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    project = UserProject(tmp_path_factory.mktemp("mine"))
    workbook = openpyxl.Workbook()
    for row in [
        ["附件1："],
        ["学校名单\n（示例）"],
        ["序号", "学校名称", "学校标识码", "主管部门", "所在地", "办学层次", "备注"],
        ["甲省（2所）"],
        [1, "示例大学", 4151099901, "教育部", "成都市", "本科"],
        [2, "样本职业学院", "4162099902", "甘肃省", "临夏州", "专科", "民办"],
    ]:
        workbook.active.append(row)
    workbook.save(project.folder / "universities.xlsx")
    project.variables["feeds"]["ministry"]["files"] = "universities.xlsx"

    project.add_table("shops", SHOPS)
    project.add_feed("shops", "shops", [SHOP_HEADER, *SHOP_ROWS], load="snapshot", time_format="%d/%m/%Y")
    project.add_table("staff", STAFF)
    project.add_feed("staff", "staff", [["badge", "salary"], ["1", "secret pay"], ["", "98765"]])
    header = ["id_number", "name", "address"]
    addresses = [[id_number(n), "示例", address] for n, (address, _, _) in enumerate(address_cases())]
    project.add_feed("addresses", "persons", [header, *addresses])
    rounded = [[id_number(n, 123)[:15] + "000", "舍入", ""] for n in range(90)]
    project.add_feed("rounded", "persons", [header, *rounded])
    true_zeros = next(number for n in range(99) if (number := id_number(n, 200)).endswith("000"))
    disputed = [[id_number(n, 3), name, ""] for n, name in enumerate("甲乙丙")]
    swapped = ["Anna Li-Wang", id_number(5, 3), ""]
    project.add_feed("police", "persons", [header, *disputed, [true_zeros, "整数", ""], swapped], authority=1)
    clinic = [[number, "丁", "朝阳区某路"] for number, _, _ in disputed] + [[true_zeros, "整数", "朝阳区某路"]]
    project.add_feed("clinic", "persons", [header, *clinic, [id_number(9, 3)[:17], "短号", ""]])
    gaps = [[id_number(7, 3), "不详", "某路"], [id_number(7, 3), "空白", "#N/A"], [id_number(7, 3), "空白", "某路"]]
    project.add_feed("gaps", "persons", [header, *gaps])
    for number, (rows, _) in enumerate(CAPITALS):
        *above, amount = rows
        lines = [row if isinstance(row, list) else ["credit_code", "name", row] for row in above]
        project.write(
            f"firms/{number}.csv", delimited(*lines, [f"91512099MA00000{number:02}0", f"{number:02}", amount])
        )
    headers = sorted({row for rows, _ in CAPITALS for row in rows[:-1] if isinstance(row, str)})
    project.add_feed("firms", "organizations", [], columns={"registered_capital": headers})
    for number, (header, rows) in enumerate(CAPITAL_FILES.items()):
        lines = [f"91512099MA00001{number}{n}0;{number}{n};{row}" for n, row in enumerate(rows)]
        project.write(f"capitals/{number}.csv", "\n".join([f"credit_code;name;{header}", *lines]))
    project.add_feed("capitals", "organizations", [])
    project.output = project.rebuild()
    return project


def test_walk_through(mine):
    assert len(GUIDE_YAML.splitlines()) + len(GUIDE_MODELS) < 30
    assert mine.query("select school_code, name, region_code, source_line from registry_universities order by 1") == [
        ("4151099901", "示例大学", "510100", 5),
        ("4162099902", "样本职业学院", "622900", 6),
    ]
    assert mine.query("select source_line, rule from rejected_records where feed = 'ministry'") == [(4, "row_excluded")]


def test_quotes_and_sql_stay_data(mine):
    rows = mine.query(
        """select "group", 编号, "order", opened::text, opens_at::text, owner_age > 140, price, tax
        from registry_shops order by 1, 2"""
    )
    assert rows == [
        ("a", 1, "plain", "2020-01-02", None, None, 20000, 2000),
        ("a", 2, "plain", None, None, None, None, None),
        (ATTACK, 1, ATTACK, "2020-04-03", "09:30:00", True, 15000, 1500),
    ]


def test_a_stale_table_warns(mine):
    assert re.search("WARN 1 .*registry_tables_are_fresh", mine.output)


def test_addresses_are_right_or_flagged(mine):
    found = {
        row[0]: row[1:]
        for row in mine.query(
            "select address, region_code, contains(flags, 'address_unresolved') from registry_persons"
            " where feed = 'addresses'"
        )
    }
    cases = list(address_cases())
    right = {(address, code) for address, code, _ in cases}
    assert [case for case in found.items() if not case[1][1] and (case[0], case[1][0]) not in right] == []
    assert [address for address, _, must_resolve in cases if must_resolve and found[address][1]] == []


def test_rounded_id_numbers_are_never_kept(mine):
    assert mine.query("select rule, count(*) from rejected_records where feed = 'rounded' group by 1") == [
        ("id_number_rounded", 90)
    ]


def test_a_borrowed_value_keeps_its_flag(mine):
    assert mine.query(
        "select array_to_string(flags, ','), value_sources.address from registry_persons where name = '整数'"
    ) == [("address_unresolved,filled_from_feed,filled_from_fields", "clinic")]


def test_an_amount_is_in_the_unit_that_its_file_states(mine):
    assert mine.query("select registered_capital from registry_organizations where feed = 'firms' order by name") == [
        (yuan,) for _, yuan in CAPITALS
    ]


def test_an_amount_follows_its_currency_unit_and_decimal_mark(mine):
    assert mine.query(
        "select registered_capital from registry_organizations where feed = 'capitals' order by name"
    ) == [(yuan,) for rows in CAPITAL_FILES.values() for yuan in rows.values()]
    assert mine.query("select 1 from record_changes where rule = 'wrong_type_warned' and old_value = '5 美元'")


def test_a_placeholder_overrules_nothing(mine):
    assert mine.query("select name, address from registry_persons where feed = 'gaps'") == [("空白", "某路")]


def test_a_moved_value_is_tidied_for_its_own_column(mine):
    assert mine.query("select name from registry_persons where id_number = ?", id_number(5, 3)) == [("Anna Li-Wang",)]


def test_a_department_report_is_masked(mine):
    mine.qingxi("report", "--feed", "clinic", "--output", "clinic.html")
    mine.qingxi("export", "problem_list", "--feed", "clinic", "--output", "clinic.csv")
    page, problems = ((mine.folder / name).read_text(encoding="utf-8") for name in ("clinic.html", "clinic.csv"))
    assert "短号" in problems
    assert "舍入," not in page + problems
    assert not re.search(r"5120\d{11}", page + problems)
    assert '"丁","…"' in problems and "甲" not in page + problems


def test_a_private_column_stays_out_of_the_problem_list(mine):
    assert mine.query("select old_value, raw from problem_list where feed = 'staff' order by source_line") == [
        ("****** pay", None),
        (None, None),
    ]


@pytest.fixture(scope="module")
def second(mine):
    """Decisions on the three conflicts, a shorter extract, and a changed declaration."""
    items = [
        item for (item,) in mine.query("select item_id from review_queue where feed = 'clinic' order by source_line")
    ]
    decisions = [[items[0], "approve", "", ""], [items[1], "reject", "", ""], [items[2], "correct", "name", "丙"]]
    mine.approved_item = items[0]
    mine.add_feed("editors", "decisions", [["item_id", "decision", "field", "value"], *decisions])
    mine.write("shops/rows.csv", delimited(SHOP_HEADER, *SHOP_ROWS[1:]))
    shops = json.loads(json.dumps(SHOPS))
    shops["columns"] |= {"编号": {"type": "text", "remove": "^0"}, "select": {"fill": {"value": "new"}}}
    mine.variables["tables"]["shops"] = shops
    mine.rebuild()
    return mine


def test_decisions_are_honoured(second):
    assert second.query("select rows_kept, rows_merged, rows_rejected from feed_balance where feed = 'clinic'") == [
        (0, 3, 2)
    ]
    assert second.query(
        "select name, address from registry_persons where name in ('甲', '乙', '丙') order by id_number"
    ) == [
        ("甲", "朝阳区某路"),
        ("乙", None),
        ("丙", "朝阳区某路"),
    ]
    assert second.query("select * from review_queue where kind = 'persons'") == []


def test_a_full_extract_drops_absent_rows(second):
    assert second.query('select "group", 编号, "select" from registry_shops order by all') == [
        ("a", "1", "new"),
        ("a", "2", "new"),
    ]


def test_a_decisions_feed_is_enough_for_a_build(second):
    late = second.write("late.csv", delimited(["item_id", "decision"], [second.approved_item, "approve"]))
    second.build(**second.variables | {"feeds": {"late": {"kind": "decisions", "files": late}}})
    assert second.query("select rows_read, rows_kept from feed_balance where feed = 'late'") == [(1, 1)]


def test_a_swing_publishes_nothing(second):
    second.write("shops/rows.csv", delimited(SHOP_HEADER, *([["b", n, "plain", "", "", "", ""] for n in range(1, 10)])))
    assert "Table shops: the change from 2 to 9 records is past max_swing" in second.rebuild(succeeds=False)
    assert second.query("select count(*) from registry_shops") == [(2,)]


def test_a_misspelt_rule_stops_the_build(second):
    second.variables["tables"]["universities"]["columns"]["name"] = {"headers": "学校名称", "requierd": True}
    second.add_table(
        "malformed", {"key": 3, "columns": {"a": 1, "b": {"fill": 2, "range": 1, "length": "x", "values": 1}}}
    )
    assert re.search("```\n(tables.*)\n```", GUIDE).group(1) in second.rebuild(succeeds=False)
