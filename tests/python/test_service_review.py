"""From a crawler's POST, through the review page in a browser and the link checker, to the next build's tables."""

import shutil
from urllib.parse import quote

import pytest
from crawls import one, table
from origins import origin
from playwright.sync_api import expect
from serving import TOKEN, serve

MARKUP = "<img src=x onerror=\"document.title='run'\">赌博"
TITLES = [
    {"NAME": "待通过", "DESCRIPTION": "关于赌博的纪录片，也谈走私。"},
    {"NAME": "再审", "DESCRIPTION": "赌博与诈骗。"},
    {"NAME": MARKUP},
    {"NAME": "待修正", "DIRECTORS": "甲导", "channel": "电影"},
]


@pytest.fixture
def page(browser):
    expect.set_options(timeout=30_000)
    return browser.new_page()


def sign_in(page, token):
    page.get_by_label("Token").fill(token)
    page.get_by_role("button", name="Open the queue").click()


def decide(page, name, button):
    card = page.locator("article").filter(has=page.get_by_role("heading", name=name))
    card.get_by_role("button", name=button).click()
    expect(card.get_by_role("status")).to_contain_text("next build")


def test_an_item_goes_from_the_queue_to_the_next_builds_output(project, page):
    feeds = {"words": {"kind": "keywords", "files": project.write("words.csv", "keyword\n赌博\n走私\n")}}
    with serve(project) as service, origin() as videos:
        service.call("/titles", TITLES)
        service.call("/resources/bt", [{"NAME": "待通过.1080p", "INFOHASH": "ab" * 20}])
        service.call("/resources/http", [{"NAME": path, "URL": f"{videos.url}/{path}"} for path in ("200", "404")])
        project.build(feeds=feeds)  # while the service runs
        before = table(project, "catalog_titles")
        assert [row["status"] for row in before] == ["review"] * 4

        page.goto(f"http://127.0.0.1:{service.port}/review")
        sign_in(page, "not-the-token")
        expect(page.get_by_role("alert")).to_contain_text("wrong")
        expect(page.locator("article")).to_have_count(0)
        sign_in(page, TOKEN)
        expect(page.locator("article h2")).to_have_text([title["NAME"] for title in TITLES])
        expect(page.locator("article").first.locator("mark")).to_have_text(["赌博", "走私"])
        assert page.locator("img").count() == 0

        decide(page, "待通过", "Reject")  # and then a change of mind
        page.reload()
        expect(page.locator("article").first.get_by_role("status")).to_contain_text("Rejected")
        decide(page, "待通过", "Approve")
        expect(page.locator("article").first.get_by_role("status")).to_contain_text("Approved")
        decide(page, "再审", "Approve")
        decide(page, "onerror", "Reject")
        rejected = page.locator("article").nth(2)
        rejected.locator("summary").click()
        rejected.get_by_label("tag").fill("广告")
        rejected.get_by_role("button", name="Save corrections").click()
        expect(rejected.get_by_role("button", name="Save corrections")).to_be_disabled()
        expect(rejected.get_by_role("status")).to_contain_text("Rejected")  # a correction lifts no rejection
        assert service.call("/review/items?search=onerror")[1]["items"][0]["pending"] == "reject"
        form = page.locator("article").last
        form.locator("summary").click()
        form.get_by_label("actors").fill("乙, 丙")
        form.locator("[name=name]").fill("已修正")
        decide(page, "待修正", "Save corrections")
        page.reload()
        expect(form.locator("[name=name]")).to_have_value("已修正")
        expect(form.locator("[name=actors]")).to_have_value("乙, 丙")
        expect(form.get_by_role("button", name="Approve")).to_be_enabled()

        path = "/review/items/" + service.call("/review/items?search=" + quote("待通过"))[1]["items"][0]["item_id"]
        assert service.call(path, {"decision": "approve", "reasons": ["catalog_keyword: 赌博"]})[0] == 409
        assert (
            "corrections.nope" in service.call(path, {"decision": "correct", "corrections": {"nope": ""}})[1]["error"]
        )

        for _ in range(2):
            assert "1 failed, 1 ok" in project.qingxi("check-links", "--allow-host", "127.0.0.1", "--rate", "100")
        project.write("words.csv", "keyword\n赌博\n走私\n诈骗\n")
        shutil.rmtree(project.folder / "warehouse.inbox/titles")  # the archive holds them now
        project.build(feeds=feeds, dead_after_failures=2)

        page.reload()  # an approval does not cover a keyword that was listed later
        expect(page.locator("article h2")).to_have_text(["再审"])
        expect(page.locator("mark")).to_have_text(["诈骗"])
        expect(page.locator(".outcome")).to_be_hidden()

    after = table(project, "catalog_titles")
    statuses = {"待通过": "approved", "再审": "review", MARKUP: "blocked", "已修正": "approved"}
    assert {row["name"]: row["status"] for row in after} == statuses
    corrected = one(after, name="已修正")
    assert (corrected["title_id"], corrected["actors"]) == (one(before, name="待修正")["title_id"], "乙/丙")
    assert dict(project.query("select name, status from catalog_resources")) == {
        "待通过.1080p": "approved",
        "200": "approved",
        "404": "dead",
    }
    assert project.query(
        "select rule, count(*) from record_changes where rule like 'review%' group by 1 order by 1"
    ) == [
        ("review_approved", 2),
        ("review_blocked", 1),
        ("review_corrected", 3),
    ]
