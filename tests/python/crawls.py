"""Writes catalogue feeds for a test, and reads the results back."""

import json

import duckdb


class Crawl:
    """The feeds of one project. Each kind is a folder of JSON Lines files."""

    def __init__(self, project):
        self.project = project
        self.feeds = {}
        self.files = 0

    def deliver(self, kind, rows):
        self.files += 1
        self.project.write(
            f"{kind}/{self.files}.jsonl", "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        )
        self.feeds[kind] = {"kind": kind, "files": f"{kind}/*.jsonl"}

    def deliver_text(self, feed, kind, text, **settings):
        """A delimited file, as a feed of its own."""
        self.feeds[feed] = {"kind": kind, "files": self.project.write(f"{feed}.csv", text), **settings}

    def build(self, **variables):
        self.project.build(feeds=self.feeds, **variables)


def table(project, name):
    with duckdb.connect(project.database, read_only=True) as connection:
        return connection.sql(f"from {name}").to_arrow_table().to_pylist()


def where(rows, **values):
    return [row for row in rows if values.items() <= row.items()]


def one(rows, **values):
    (row,) = where(rows, **values)
    return row
