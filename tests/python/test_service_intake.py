import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest
from serving import TOKEN, serve

from qingxi.service.gate import MAX_BYTES
from qingxi.service.items import MAX_CHARACTERS, MAX_ITEMS

ENDPOINTS = {"/resources/bt": "bt", "/resources/http": "http", "/titles": "titles"}


@pytest.fixture(scope="module")
def service(module_project):
    with serve(module_project) as running:
        yield running


def stored(project, tray="*"):
    files = project.folder.glob(f"warehouse.inbox/{tray}/*.jsonl")
    return {file.stem: [json.loads(line) for line in file.read_bytes().splitlines()] for file in files}


@pytest.mark.parametrize(("path", "tray"), ENDPOINTS.items())
def test_a_retried_batch_is_stored_once(service, module_project, path, tray):
    _, first = service.call(path, [{"NAME": "狂飙", "LANGUAGE": "国语"}, {"NAME": "第二行\n\u2028"}])
    status, again = service.call(path, [{"language": "国语", "name": "狂飙"}, {"NAME": "第二行\n\u2028"}])
    assert first == {"success": True, "batch": first["batch"], "items": 2, "repeated": False}
    assert (status, again) == (200, first | {"repeated": True})
    assert [row["NAME"] for row in stored(module_project, tray)[first["batch"]]] == ["狂飙", "第二行\n\u2028"]


def test_numbers_booleans_and_lists_become_text(service, module_project):
    _, answer = service.call("/titles", [{"NAME": 1917, "AVG_MARKS": 8.5, "IS_HOT": True, "ACTORS": ["甲", "乙"]}])
    (row,) = stored(module_project)[answer["batch"]]
    assert [row[name] for name in ("NAME", "AVG_MARKS", "IS_HOT", "ACTORS")] == ["1917", "8.5", "true", "甲/乙"]


def test_values_are_read_as_pandas_and_scrapy_send_them(service, module_project):
    sent_and_stored = {
        "NAME": (float("nan"), None),
        "ACTORS": (["甲", None, float("nan"), "乙"], "甲/乙"),
        "TAG": (["剧情", 2019], "剧情/2019"),
        "AVG_MARKS": ([8.5], "8.5"),
        "DESCRIPTION": (["第一段。", "第二段。"], "第一段。\n第二段。"),
        "HPOSTER": (["http://a.example/1.jpg"], "http://a.example/1.jpg"),
    }
    _, answer = service.call("/titles", [{name: sent for name, (sent, _) in sent_and_stored.items()}])
    (row,) = stored(module_project)[answer["batch"]]
    assert {name: row[name] for name in sent_and_stored} == {name: text for name, (_, text) in sent_and_stored.items()}


def test_two_addresses_are_not_joined_into_one(service):
    status, answer = service.call("/resources/http", [{"NAME": "a", "URL": ["http://a.example", "http://b.example"]}])
    assert status == 422
    assert "body[0].URL" in answer["error"] and "one address" in answer["error"]


MALFORMED = {
    "unknown field": ([{"NAME": "a"}, {"NAEM": "b"}], 422, "body[1].NAEM: no such field"),
    "nested value": ([{"NAME": {"zh": "a"}}], 422, "body[0].NAME"),
    "nested list": ([{"ACTORS": ["a", {"name": "b"}]}], 422, "body[0].ACTORS"),
    "field twice": ([{"NAME": "a", "name": "b"}], 422, "NAME is given twice"),
    "long value": ([{"NAME": "a" * (MAX_CHARACTERS + 1)}], 422, f"NAME: String should have at most {MAX_CHARACTERS}"),
    "half a character": ([{"NAME": "\ud800"}], 422, "body[0].NAME"),
    "half a character as key": ([{"\ud800": "a"}], 422, "body[0]"),
    "too many items": ([{"NAME": "a"}] * (MAX_ITEMS + 1), 422, f"at most {MAX_ITEMS} items"),
    "empty batch": ([], 422, "at least 1 item"),
    "not a list": ({"NAME": "a"}, 422, "list"),
    "cut short": (b'[{"NAME": "a"', 422, "not valid JSON at character 13"),
    "GBK": ('[{"NAME": "狂飙"}]'.encode("gbk"), 400, "UTF-8"),
    "deep nesting": (b"[" * 100_000, 400, "JSON"),
}


@pytest.mark.parametrize("case", MALFORMED)
def test_a_malformed_batch_is_refused_whole(service, module_project, case):
    body, expected_status, cause = MALFORMED[case]
    before = stored(module_project)
    status, answer = service.call("/titles", body)
    assert (status, answer["success"]) == (expected_status, False)
    assert cause in answer["error"]
    assert stored(module_project) == before


def test_an_oversized_body_is_refused_declared_or_not(service):
    declared = service.call("/titles", b"", headers={"Content-Length": str(MAX_BYTES + 1)})
    chunked = service.call("/titles", iter([b" " * MAX_BYTES, b"[]"]))
    for status, answer in (declared, chunked):
        assert status == 413
        assert str(MAX_BYTES) in answer["error"]


def test_a_form_is_told_to_be_json(service):
    status, answer = service.call("/titles", [{"NAME": "a"}], headers={"Content-Type": "text/plain"})
    assert status == 415
    assert "application/json" in answer["error"]


@pytest.mark.parametrize("token", [None, "wrong", TOKEN[:-1], "é"])
def test_nothing_is_read_or_written_without_the_token(service, module_project, token):
    before = stored(module_project)
    calls = [("/openapi.json", None)]
    for path, methods in service.call("/openapi.json")[1]["paths"].items():
        calls.append((path.format(item_id="a"), [{"NAME": "no token"}] if "post" in methods else None))
    assert [service.call(path, body, token)[0] for path, body in calls] == [401] * 6
    assert stored(module_project) == before


def test_openapi_describes_the_fields_of_the_specification(service):
    _, description = service.call("/openapi.json")
    schemas = description["components"]["schemas"]
    assert {"NAME", "URL", "INFOHASH", "CNT_SIZE", "Duration"} < schemas["Resource"]["properties"].keys()
    assert {"LABEL", "CHILDREN_COUNT", "capture_site", "channel"} < schemas["Title"]["properties"].keys()
    assert all(description["paths"][path]["post"]["security"] for path in ENDPOINTS)


def test_the_queue_is_empty_before_the_first_build(service):
    assert service.call("/review/items")[1]["items"] == []
    assert service.call("/review/items/unknown", {"decision": "approve"})[0] == 404


def test_it_does_not_start_without_a_token(project):
    project.env["QINGXI_TOKEN"] = "short"
    assert "Set QINGXI_TOKEN" in project.qingxi("serve", "--port", "0", succeeds=False)


def test_it_starts_with_an_editors_own_file_among_the_decisions(project):
    project.write("warehouse.inbox/decisions/undo.jsonl", '{"item_id": "a", "decision": "approve"}\n')
    with serve(project) as service:
        assert service.call("/review/items")[0] == 200


def test_a_batch_that_cannot_be_written_is_not_acknowledged(project):
    project.write("warehouse.inbox/titles", "a file where the folder should be")
    with serve(project) as service:
        status, answer = service.call("/titles", [{"NAME": "a"}])
    assert (status, answer["success"]) == (503, False)


def test_killing_it_during_eight_writers_loses_no_acknowledged_batch(project):
    acknowledged = {}
    busy = threading.Event()

    def write_until_killed(writer):
        for number in range(2000):
            names = [f"{writer}-{number}-{item}" for item in range(100)]
            try:
                _, answer = service.call("/resources/http", [{"NAME": name} for name in names])
            except OSError, HTTPException:
                return "cut off"
            acknowledged[answer["batch"]] = names
            if len(acknowledged) >= 80:
                busy.set()
        return "finished"

    with serve(project) as service, ThreadPoolExecutor(8) as writers:
        endings = writers.map(write_until_killed, range(8))
        assert busy.wait(60)
        service.process.kill()
        assert list(endings) == ["cut off"] * 8

    on_disk = {batch: [row["NAME"] for row in rows] for batch, rows in stored(project).items()}
    assert {batch: on_disk.get(batch) for batch in acknowledged} == acknowledged
    assert {len(names) for names in on_disk.values()} == {100}
    with serve(project) as restarted:
        names = next(iter(acknowledged.values()))
        assert restarted.call("/resources/http", [{"NAME": name} for name in names])[1]["repeated"]
