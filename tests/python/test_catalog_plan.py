"""Properties of the cache plan, over 400 random sites in one build. Sites are planned apart, so each is a trial."""

import random
from collections import Counter, defaultdict

import pytest
from crawls import Crawl, table, where

SITES = 400
RESOURCES = 40


@pytest.fixture(scope="module")
def sites(module_project):
    """Each site's capacity, the plan for its copies, and its additions."""
    chance = random.Random(8)
    urls = [f"https://cdn.example/{number}" for number in range(RESOURCES)]
    sizes = [chance.choice([1, 5, 20, 60, 400]) * 10 for _ in urls[:-1]] + [None]
    capacities = {f"site{number}": int(10 ** chance.uniform(1.5, 4.8)) for number in range(SITES)}
    capacities["home"] = 10**6
    crawl = Crawl(module_project)
    crawl.deliver(
        "resources", [{"name": url, "url": url, "cnt_size": size} for url, size in zip(urls, sizes, strict=True)]
    )
    crawl.deliver("keywords", [{"keyword": "example/7"}])
    listed = capacities | {"ｈｏｍｅ": 10**7, "合计": 10**7}
    crawl.deliver("cache_sites", [{"site": site, "capacity": capacity} for site, capacity in listed.items()])
    clicks = [0, 5, 5, 900, 1000, 4000, 4000, 10_000, 50_000, 90_000]
    crawl.deliver(
        "popularity",
        [{"url": url, "clicks": chance.choice(clicks), "site": "Home"} for url in urls[4:]],
    )
    copies = [
        {
            "site": [site, site.upper(), site.replace("s", "Ｓ ")][number % 3],
            "url": url,
            "size": 70 if url.endswith("unknown") else None,
            "progress": chance.choice([0, 30, 80, 100, 100]),
            "progressed_at": chance.choice(["2025-03-01 00:00", *["2025-03-09 23:00"] * 4]),
            "observed_at": "2025-03-10 00:00",
        }
        for site in list(capacities)[:SITES]
        for number, url in enumerate(chance.choices([*urls, "https://cdn.example/unknown"], k=chance.randrange(15)))
    ]
    crawl.deliver("cache_contents", [*copies, {"site": "Total", "size": 10**6}])
    crawl.build()

    actions = table(module_project, "catalog_cache_actions")
    assert len(actions) == len(copies)
    rows = defaultdict(list)
    for row in actions + where(table(module_project, "catalog_distribution"), action="add"):
        rows[row["site"]].append(row)
    return [(capacity, rows[site]) for site, capacity in capacities.items()]


def staying(rows):
    return [row for row in rows if row["action"] in ("keep", "replace", "add")]


def size_of(rows):
    return sum(row["size_bytes"] or 0 for row in rows)


def test_the_trials_reach_every_action(sites):
    counts = Counter(row["action"] for _, rows in sites for row in rows)
    assert min(counts[action] for action in ("add", "keep", "replace", "delete", "evict")) > 50


def test_sites_are_published_as_listed_and_a_total_is_none(module_project, sites):
    published = module_project.query(
        "select site from catalog_distribution union select site from catalog_cache_actions"
    )
    assert {site for (site,) in published} <= {"home", *(f"site{number}" for number in range(SITES))}


def test_no_plan_exceeds_a_sites_capacity(sites):
    for capacity, rows in sites:
        assert size_of(staying(rows)) <= capacity
        if any(row["size_bytes"] is None for row in staying(rows)):
            assert where(rows, action="add") == []


def test_nothing_is_evicted_while_something_colder_stays(sites):
    for _, rows in sites:
        for evicted in where(rows, action="evict"):
            for row in staying(rows):
                assert row["heat"] >= evicted["heat"]
                if row["heat"] == evicted["heat"]:
                    assert row["progress"] >= evicted["progress"]


def test_nothing_is_evicted_from_a_site_with_room(sites):
    for capacity, rows in sites:
        if evicted := where(rows, action="evict"):
            assert size_of(staying(rows) + evicted) > int(capacity * 0.9)


def test_each_site_keeps_its_most_advanced_copy_alone(sites):
    for _, rows in sites:
        held = Counter(row["resource_id"] for row in staying(rows))
        assert set(held.values()) <= {1}
        for surplus in where(rows, rule="cache_surplus_copy"):
            (best,) = [row for row in where(rows, url=surplus["url"]) if row["rule"] != "cache_surplus_copy"]
            assert best["progress"] >= surplus["progress"]


def test_high_heat_reaches_every_site_that_can_hold_it(module_project, sites):
    hot = {
        row["resource_id"]: row["size_bytes"]
        for _, rows in sites
        for row in where(rows, action="add", heat_level="high")
    }
    roomy = [
        rows
        for capacity, rows in sites
        if capacity >= sum(hot.values()) + size_of(where(staying(rows), heat_level="high"))
        and all(row["size_bytes"] for row in rows)
    ]
    assert len(roomy) > 20
    assert all(hot.keys() <= {row["resource_id"] for row in staying(rows)} for rows in roomy)


def test_low_heat_stays_local_and_only_approved_resources_go_out(module_project, sites):
    assert {row["site"] for _, rows in sites for row in where(rows, action="add", heat_level="low")} == {"home"}
    statuses = "select distinct status from catalog_resources"
    assert set(module_project.query(statuses)) == {("approved",), ("review",)}
    assert module_project.query(f"{statuses} semi join catalog_distribution using (resource_id)") == [("approved",)]
