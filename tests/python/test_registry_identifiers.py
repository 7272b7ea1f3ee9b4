"""The column macros for ID numbers, credit codes, amounts, phones and masking."""

import random
from datetime import date, timedelta
from decimal import Decimal

import duckdb
import pyarrow as pa
import pytest
from stdnum.cn import ric, uscc

MACROS = [
    "id_number",
    "id_birth_date",
    "id_sex_code",
    "credit_code",
    "credit_code_check_character",
    "parse_amount",
    "phone_number",
    "mask_value",
    "mask_numbers",
]


@pytest.fixture(scope="module")
def apply(module_project):
    sql = module_project.render(
        in_wan="{{ qingxi.parse_amount('x', \"'万元'\") }}",
        **{name: f"{{{{ qingxi.{name}('x') }}}}" for name in MACROS},
    )

    def apply(macro, values):
        with duckdb.connect() as connection:
            connection.register("cases", pa.table({"x": list(values)}))
            return dict(connection.execute(f"select x, {sql[macro]} from cases").fetchall())

    return apply


def id_stems(count):
    pick = random.Random(11643)
    for _ in range(count):
        born = date(1900, 1, 1) + timedelta(pick.randrange(36524))
        yield f"{pick.choice([11, 34, 44, 51, 65, 83])}{pick.randrange(10000):04}{born:%Y%m%d}{pick.randrange(1000):03}"


def test_only_the_check_character_of_stdnum_is_accepted(apply):
    expected = {
        stem + check: stem + check if check == ric.calc_check_digit(stem + "0") else None
        for stem in id_stems(2000)
        for check in "0123456789X"
    }
    assert apply("id_number", expected) == expected


def test_15_digits_widen_as_stdnum_computes(apply):
    expected = {stem[:6] + stem[8:]: stem + ric.calc_check_digit(stem + "0") for stem in id_stems(2000)}
    assert apply("id_number", expected) == expected


def test_id_number_edges(apply):
    impossible = ["51202119900230001", "99202119900101001", "51202117900101001"]
    expected = {
        "440524188001010014": "440524188001010014",
        "11010519491231002x": "11010519491231002X",
        "5.12021E+17": None,
        "512021900230001": None,
        "": None,
    } | {stem + ric.calc_check_digit(stem + "0"): None for stem in impossible}
    assert apply("id_number", expected) == expected
    assert apply("id_birth_date", ["11010519491231002X"]) == {"11010519491231002X": date(1949, 12, 31)}
    sexes = {"11010519491231002X": "2", "440524188001010014": "1", None: None}
    assert apply("id_sex_code", sexes) == sexes


def test_credit_code_check_character_agrees_with_stdnum(apply):
    pick = random.Random(32100)
    stems = [
        f"{pick.choice('159NY')}1{pick.randrange(10**6):06}"
        + "".join(pick.choices("0123456789ABCDEFGHJKLMNPQRTUWXY", k=9))
        for _ in range(5000)
    ]
    expected = {stem: uscc.calc_check_digit(stem) for stem in stems}
    assert apply("credit_code_check_character", expected) == expected
    codes = {(stem + check).lower(): stem + check for stem, check in expected.items()}
    codes |= {"91512000MA0000O001": None, "91512000MA00": None}
    assert apply("credit_code", codes) == codes


def test_amounts(apply):
    expected = {
        "1,200.5万元": 12005000,
        "¥1,200.50": Decimal("1200.5"),
        "人民币 500 万元整": 5000000,
        "500万(人民币)": 5000000,
        "1.23456789亿": 123456789,
        "3千万": 30000000,
        "-12": -12,
        "1.234.567": 1234567,
        "1.200,5万": 12005000,
        "0.125元": Decimal("0.125"),
        "壹佰万元整": 1000000,
        "拾万元": 100000,
        "壹亿零贰拾万叁仟零伍元陆角柒分": Decimal("100203005.67"),
        **dict.fromkeys(["500万美元", "100,0000", "1.20,5", "一万五", "壹万伍", "壹壹元", "万元", "nan", "9" * 40]),
        "999999999999999万亿": None,
    }
    assert apply("parse_amount", expected) == expected
    in_wan = {"50": 500000, "1,200.5": 12005000, "50元": 50, "1亿": 100000000}
    assert apply("in_wan", in_wan) == in_wan


def test_phones(apply):
    expected = {
        **dict.fromkeys(["13800138000", "+86 138-0013-8000", "8613800138000", "(+86)13800138000"], "13800138000"),
        **dict.fromkeys(["02826123456", "(028) 2612 3456", "+86 28 26123456"], "028-26123456"),
        "0832-2123456转801": "0832-2123456-801",
        "400-123-4567": "4001234567",
        "26123456": "26123456",
        **dict.fromkeys(["1380013800", "12345678901", "1.38E+10", "13800138000/13900139000"]),
    }
    assert apply("phone_number", expected) == expected


def test_masks(apply):
    values = {"11010519491231002X": "110***********002X", "26123456": "****3456", "123": "***", None: None}
    assert apply("mask_value", values) == values
    texts = {
        "11010519491231002X,张三,13800138000,2024-01-02 10:00:00": "110****002X,张三,138****8000,2024-01-02 10:00:00",
        "1380000O002,1101051949l231002X": "138****O002,110****002X",
        "110105 19491231 002X": "110****002X",
        "5120 9919 8003 1500 64,512099 1980 0315 0072": "512****00 64,512****0072",
        "138 00000009,138.0000.0009,1380 0000 009": "138****0009,138****0009,138****0 009",
        "1990-03-15 10:00:00,131.1234567": "1990-03-15 10:00:00,131.1234567",
        "１３８００１３８０００": "１３８****８０００",
        "138-0013-8000;028-26123456": "138****8000;028-****3456",
    }
    assert apply("mask_numbers", texts) == texts
