import base64

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

HASH = "c12fe1c06bba254a9dc9f519b335aa7c1367a88a"
BASE32 = base64.b32encode(bytes.fromhex(HASH)).decode()
HASH_V2 = "ab" * 32


@pytest.fixture(scope="module")
def evaluate(module_project):
    sql = module_project.render(
        address="select a from {{ qingxi.with_addresses('(select x as url, null::text as infohash from given)') }} a",
        infohash="select {{ qingxi.parse_infohash('x') }} from given",
        host="select {{ qingxi.host_of('x') }} from given",
        size="select {{ qingxi.parse_size('x') }} from given",
        numeral="select {{ qingxi.chinese_integer('x') }} from given",
        episode="select {{ qingxi.release_episode('x') }} from given",
        key="select {{ qingxi.title_key('x') }} from given",
        names="select {{ qingxi.slashed('x') }} from given",
    )
    connection = duckdb.connect()
    return lambda name, x: connection.execute(f"with given as (select ?::text as x) {sql[name]}", [x]).fetchone()[0]


def thunder(address, encoding="utf-8"):
    return "thunder://" + base64.b64encode(b"AA" + address.encode(encoding) + b"ZZ").decode()


@pytest.mark.parametrize(
    ("url", "same"),
    [
        ("http://a.example/v.mp4", "HTTP://A.Example.:80/v.mp4#t=10"),
        ("https://a.example/", "https://a.example:443"),
        ("https://a.example/v?a=1&b=2", "https://a.example/v?b=2&utm_source=x&a=1&spm=3"),
        ("https://a.example/狂飙 1.mp4", "https://a.example/%e7%8b%82%E9%A3%99%201.mp4"),
        ("https://a.example/a%2Fb%BF%F1", "https://a.example/a%2fb%bf%f1"),
        ("ftp://a.example/狂飙.mkv", thunder("ftp://a.example/狂飙.mkv")),
        ("ftp://a.example/v1.mkv", thunder("ftp://a.example/v1.mkv").rstrip("=") + "/"),
        ("ftp://a.example/%BF%F1%EC%AD.mkv", thunder("ftp://a.example/狂飙.mkv", "gbk")),
        (f"magnet:?xt=urn:btih:{HASH}", f"magnet:?dn=x&xt=urn%3Abtih%3A{BASE32}&tr=udp://t.example"),
        (HASH.upper(), thunder(f"magnet:?xt=urn:btih:{HASH}")),
        (f"ed2k://|file|a.avi|9|{'A1' * 16}|/", f"ed2k://|file|b.avi|9|{'a1' * 16}|h=X|/"),
    ],
)
def test_spellings_of_one_address_share_a_key(evaluate, url, same):
    assert evaluate("address", url)["address_keys"] == evaluate("address", same)["address_keys"] != []


def test_different_addresses_keep_different_keys(evaluate):
    paths = [
        "/v",
        "/V",
        "/v/",
        "/v?id=1",
        "/v?id=2",
        "/v#/play/1",
        "/v#/play/2",
        "/a/b",
        "/a%2Fb",
        "/v?a=1&b",
        "/v?a=1%26b",
    ]
    urls = [f"http://a.example{path}" for path in paths] + ["https://a.example/v", "http://a.example:8080/v"]
    assert len({evaluate("address", url)["url_key"] for url in urls}) == len(urls)


@pytest.mark.parametrize(
    "url",
    [
        "/v.mp4",
        "a.example/v",
        "http://",
        "thunder://!!",
        "thunder://QUJD",
        "javascript://x/1",
        "file:///a",
        "magnet:?dn=a",
    ]
    + [f"magnet:?dn=urn:btih:{HASH}", f"magnet:?xt=urn:btih:{HASH}0", None],
)
def test_what_is_no_address_has_no_key(evaluate, url):
    found = evaluate("address", url)
    assert (found["url"], found["address_keys"]) == (None, [])


def test_a_hybrid_magnet_is_known_by_both_hashes(evaluate):
    found = evaluate("address", f"magnet:?xt=urn:btmh:1220{HASH_V2}&xt=urn:btih:{HASH}")
    assert (found["infohash"], found["address_keys"]) == (HASH, [HASH, HASH_V2])


@settings(max_examples=25)
@given(st.binary(min_size=20, max_size=20))
def test_base32_infohashes_agree_with_python(evaluate, digest):
    assert evaluate("infohash", base64.b32encode(digest).decode()) == digest.hex()


CASES = {
    "host": {
        "V.Portal.example": "v.portal.example",
        "https://portal.example:8443/a": "portal.example",
        "https://portal.example@other.example/": "other.example",
        "https://other.example\\@portal.example/": "other.example",
        "https://other.example/?portal.example": "other.example",
    },
    "size": {
        "1024": 1024,
        "1,048,576": 2**20,
        "1.5GB": 3 * 2**29,
        "1,5 GiB": 3 * 2**29,
        "７００ｍ": 700 * 2**20,
        "4.2E+09": 4_200_000_000,
        "2048字节": 2048,
        "0": None,
        "-1": None,
        "很大": None,
        "9" * 30: None,
    },
    "numeral": {"五": 5, "十": 10, "十二": 12, "二十": 20, "一百零五": 105, "两百": 200, "一〇八": 108, "007": 7},
    "episode": {
        "狂飙.ep05.1080p": 5,
        "狂飙 第三十九集": 39,
        "狂飙.s01e12.x265": 12,
        "狂飙 12集": 12,
        "[组] 狂飙 - 07 [1080p]": 7,
        "狂飙.e01-e05": None,
        "狂飙 第1-5集": None,
        "狂飙 全39集": None,
        "狂飙 更新至第12集": None,
        "se7en.1995": None,
        **dict.fromkeys(
            ["ep01 ep02", "ep01+02", "ep01 - ep05", "s01e01.s01e02", "s01e01e02", "[01][02]", "狂飙 - 01-12"]
        ),
        **dict.fromkeys(["第1集 第2集", "第1、2集", "第1集-第5集", "第一至五集", "39集全"]),
        **dict.fromkeys(["s01e05/s01e05.mkv", "全39集 第5集", "39集 第5集", "ep05-4k", "e05 - 7 days", "[05][720]"], 5),
    },
    "key": {"庆余年 第二季": "庆余年2", "庆余年第一季": "庆余年", "追龙ⅱ": "追龙2", "色,戒": "色戒", "四季": "四季"},
    "names": {
        " 甲 ，乙、 丙 / 丁\n戊 ": "甲/乙/丙/丁/戊",
        "Robert Downey, Jr., 甲": "Robert Downey Jr./甲",
        """['甲', "O'Neil"]""": "甲/O'Neil",
        "[]": None,
        "[美] 甲": "[美] 甲",
        "暂无": None,
        "N/A": None,
        " #N/A": None,
        "None": None,
        "nan, Nan": "Nan",
        " / ": None,
    },
}


@pytest.mark.parametrize("macro", CASES)
def test_values_are_read(evaluate, macro):
    assert {text: evaluate(macro, text) for text in CASES[macro]} == CASES[macro]
