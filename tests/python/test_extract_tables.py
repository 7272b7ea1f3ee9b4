"""`qingxi extract`, against a PostgreSQL server that these tests start on loopback."""

import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from urllib.parse import quote_plus

import psycopg
import pytest
from extraction import SECRET, Extraction


@pytest.fixture
def extraction(project):
    return Extraction(project)


@pytest.fixture(scope="module")
def postgres():
    """Yields the server's address and a function that runs SQL on it."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    programs = Path(found).resolve().parent
    user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text(SECRET)
        if user:
            shutil.chown(folder, user)
            shutil.chown(Path(folder, "password"), user)

        def run(program, *arguments):
            subprocess.run([programs / program, "-D", "data", *arguments], cwd=folder, user=user, check=True)

        run("initdb", "-N", "-U", "reader", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--no-locale")
        run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F", "start")
        try:
            connection = psycopg.connect(host="127.0.0.1", port=port, user="reader", password=SECRET, dbname="postgres")
            connection.autocommit = True
            yield f"postgresql://reader@127.0.0.1:{port}/postgres", connection.execute
            connection.close()
        finally:
            run("pg_ctl", "-w", "-m", "immediate", "stop")


def test_a_killed_table_extraction_resumes_exactly(extraction, postgres):
    address, sql = postgres
    # 700 rows share each timestamp, which is more than a batch, and every row has an identical twin.
    sql("""create table killed as select n / 2 as id, timestamp '2024-01-01' + n / 700 * interval '1 hour' as at
           from generate_series(0, 29999) as n order by md5(n::text)""")
    extraction.declare(database=address, table="public.killed", cursor="at", batch_rows=199)
    for files in (5, 30):
        extraction.kill_after(files)
        assert 0 < len(extraction.rows()) < 30000
    extraction.run("--operator", "值班员")
    assert Counter(extraction.ids()) == dict.fromkeys(range(15000), 2)
    log = extraction.log()
    assert [(run["mode"], run["status"]) for run in log] == [
        ("full", "interrupted"),
        ("incremental", "interrupted"),
        ("incremental", "complete"),
    ]
    assert sum(int(run["row_count"]) for run in log) == 30000
    assert log[2]["mark_before"] == log[1]["mark"] != ""
    assert (log[2]["operator"], log[2]["target"]) == ("值班员", str(extraction.folder))


def test_late_undated_and_future_rows_land_once(extraction, postgres):
    address, sql = postgres
    sql("""create table late (id int, at timestamptz);
           insert into late values (1, '2024-01-01 08:00'), (2, '2024-01-01 09:00'), (3, '2024-01-01 10:00'),
                                   (4, null), (5, '2198-01-01'), (6, 'infinity')""")
    extraction.declare(database=address, table="late", cursor="at")
    extraction.run()
    sql("""alter table late add note text;
           insert into late values (7, '2024-01-01 10:00'), (8, '2024-01-01 09:58'), (9, null), (10, '2024-01-02')""")
    assert "4 rows" in extraction.run()
    assert "0 rows" in extraction.run()
    assert extraction.ids() == list(range(1, 11))


@pytest.mark.parametrize(
    "first, later, cursor_format, sorts",
    [
        (["2024-01-08", "2024-01-09"], ["2024-01-10", ""], None, True),
        (["20240108080000", "20240109080000"], ["20240110080000", ""], "%Y%m%d%H%M%S", True),
        (["2024/1/8", "2024/1/9"], ["2024/1/10"], "%Y/%m/%d", False),
        (["30/01/2024", "31/01/2024"], ["01/02/2024"], "%d/%m/%Y", False),
        (["500", "999"], ["1000"], None, False),
    ],
)
def test_a_text_cursor_loses_no_row_in_silence(extraction, postgres, first, later, cursor_format, sorts):
    address, sql = postgres
    sql("drop table if exists typed_in; create table typed_in (id serial, at text)")
    extraction.declare(database=address, table="typed_in", cursor="at", cursor_format=cursor_format)
    sql("insert into typed_in (at) select unnest(%s::text[])", [first])
    extraction.run()
    sql("insert into typed_in (at) select unnest(%s::text[])", [later])
    assert ("2 rows" if sorts else "does not sort in order") in extraction.run(succeeds=sorts)


def test_sqlite_values_land_as_stored_whatever_their_declared_type(extraction):
    path = extraction.project.folder / "front.db"
    extraction.declare(database=f"sqlite:///{path}", table="loose", cursor="at", secret_env=None)
    row = {"id": 110101199003077758, "value": 1.239, "ok": "N", "built": "2024/1/9"}
    with closing(sqlite3.connect(path, autocommit=True)) as front:
        front.execute("create table loose (id numeric, value decimal(9, 2), ok boolean, built date, at datetime)")
        times = [f"2024-01-0{day} 08:00:00" for day in (1, 2, 3)]
        for at in times:
            front.execute("insert into loose values (?, ?, ?, ?, ?)", [*row.values(), at])
            extraction.run()
    assert sorted(extraction.rows(), key=lambda landed: landed["at"]) == [row | {"at": at} for at in times]


def test_a_snapshot_mirrors_the_table_and_replaces_the_last(extraction, postgres):
    address, sql = postgres
    sql("""create table "水厂" ("编号" text, "Daily Volume" numeric, built date, extra jsonb, photo bytea,
                                fee numeric(18, 8) default 0, closed date default 'infinity');
           insert into "水厂" values ('007', 12345678901234567890.123456789012, '2020-02-29', '{"a": 1}', 'hi'),
                                    ('008', null, null, null, null)""")
    extraction.declare(database=address, table="水厂")
    extraction.run()
    sql("""delete from "水厂" where "编号" = '008'""")
    extraction.run()
    assert [list(row.items()) for row in extraction.rows()] == [
        [
            ("编号", "007"),
            ("Daily Volume", "12345678901234567890.123456789012"),
            ("built", "2020-02-29"),
            ("extra", {"a": 1}),
            ("photo", "aGk="),
            ("fee", "0.00000000"),
            ("closed", "infinity"),
        ]
    ]


def test_landed_files_feed_a_build_that_never_sees_the_password(extraction, postgres):
    address, sql = postgres
    sql("""create table readings as
           select '007' as station_id, timestamptz '2024-01-01 00:00Z' + n * interval '1 hour' as measured_at,
                  '压力' as indicator, 300.5 + n as value, 'kPa' as unit
           from generate_series(0, 2) as n""")
    extraction.declare(database=address, table="readings", cursor="measured_at", batch_rows=2)
    extraction.run()
    project = extraction.project
    project.keep_artifacts()
    project.env["FRONT_SECRET"] = SECRET
    project.build(feeds={"front": {"kind": "water_readings", "files": "landing/front/*.jsonl"}})
    assert project.query("select station_id, hour(measured_at), value from water_readings order by 2") == [
        ("007", 8, 0.3005),
        ("007", 9, 0.3015),
        ("007", 10, 0.3025),
    ]
    assert [path for path in project.folder.rglob("*") if path.is_file() and SECRET.encode() in path.read_bytes()] == []


def test_faults_are_named_and_logged_without_the_password(extraction, postgres):
    address, sql = postgres
    sql("create table texts as select * from (values (1, '2024/1/9'), (2, '2024/1/10')) as rows (id, at)")
    for settings, message in [
        ({"role": "production"}, "6.2 a"),
        ({"role": "business"}, "6.2 a"),
        ({"table": "absent"}, "no table or view absent"),
        ({"cursor": "when"}, "none of id, at"),
        ({"cursor": "at"}, "set cursor_format"),
        ({"cursor": "at", "cursor_format": "%Y/%m/%d"}, "does not sort in order"),
        ({"secret_env": "NEVER_SET"}, "is not set"),
        ({"database": address.replace("reader", f"reader:{quote_plus(SECRET)}")}, "secret_env"),
        ({"database": f"{address}?password={quote_plus(SECRET)}"}, "secret_env"),
        ({"database": address.replace("reader", f"reader@front:{quote_plus(SECRET)}")}, "secret_env"),
        ({"database": "mssql+pyodbc:///?odbc_connect=" + quote_plus(f"DSN=front;PWD={SECRET}")}, "secret_env"),
        ({"password": SECRET}, "password: Extra inputs"),
    ]:
        extraction.declare(**{"database": address, "table": "texts"} | settings)
        assert message in extraction.run(succeeds=False)
    extraction.declare(database=address, table="texts", cursor="id")
    assert "authentication failed" in extraction.run(succeeds=False, secret="another made-up one")
    assert [run["status"] for run in extraction.log()] == ["refused"] * 2 + ["failed"] * 6
    assert extraction.rows() == []
    extraction.run()
    extraction.declare(database=address, table="texts", cursor="at")
    assert "new name" in extraction.run(succeeds=False)
