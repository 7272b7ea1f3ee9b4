"""The same cleaning as a PySpark job: what operators run today.

Usage: python peer_spark.py LOG_DIR OUT_DIR        (needs pyspark and Java 17)

Reads what make_log.py writes. Writes the clean and rejected rows as Parquet, and prints the
clean rows and seconds, which the project's result must equal.
"""

import sys

from pyspark.sql import SparkSession

STEPS = {
    "checked": """
        select *, case
            when terminal_id is null or content is null then 'missing_key'
            when s is null or e is null then 'unreadable_time'
            when s >= e then 'start_not_before_end'
            when e - s > 86400 then 'out_of_range' end as reason
        from (select *, coalesce(channel, program) as content, {start} as s, {end} as e from log)""",
    "islands": """
        select *, max(e) over (partition by terminal_id, content, island) as island_end
        from (
            select *, sum(head) over w as island
            from (
                select *, if(s <= max(e) over w + 1, 0, 1) as head
                from (select /*+ repartition(terminal_id) */ * from checked where reason is null)
                window w as (partition by terminal_id, content order by s, e
                             rows between unbounded preceding and 1 preceding))
            window w as (partition by terminal_id, content order by s, e, head desc rows unbounded preceding))""",
    "ranked": """
        select *, row_number() over (partition by terminal_id, s order by island_end desc, content) as place
        from islands where head = 1""",
    "spans": """
        select *, lead(s) over w as next, max(island_end) over w as reach
        from ranked where place = 1 window w as (partition by terminal_id order by s)""",
}
CLEAN = """
    with ends as (select distinct terminal_id, island_end as at from spans where island_end < reach),
    owners as (
        select terminal_id, at,
            max(if(s <= at and island_end > at, s, null)) as s,
            max(if(island_end = at, s, null)) as closed,
            min(if(s >= at, s, null)) as next_start
        from ends join spans using (terminal_id) group by terminal_id, at),
    pieces as (
        select terminal_id, behavior, channel, program, region, playback_rate, s, least(island_end, next) as e
        from spans
        union all
        select terminal_id, behavior, channel, program, region, playback_rate, at, least(island_end, next_start)
        from owners join spans using (terminal_id, s) where s < closed)
    select terminal_id, behavior, channel, program, region,
        if(behavior = 'live', null, coalesce(cast(playback_rate as float), 1)) as playback_rate,
        timestamp_seconds(s) as started_at, timestamp_seconds(e) as ended_at, e - s as duration_seconds
    from pieces"""
REJECTED = """
    select {fields}, reason from checked where reason is not null
    union all select {fields}, 'merged' from islands where head = 0
    union all select {fields}, 'same_start' from ranked where place > 1"""


def seconds(column: str) -> str:
    return f"""unix_seconds(case
        when length({column}) = 14 then try_to_timestamp({column}, 'yyyyMMddHHmmss')
        else try_cast(replace({column}, '/', '-') as timestamp) end)"""


def main(log_dir: str, out: str) -> None:
    spark = (
        SparkSession.builder.master("local[*]")
        .config("spark.driver.memory", "12g")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .config("spark.sql.shuffle.partitions", "16")
        .config("spark.sql.session.timeZone", "UTC")
        .getOrCreate()
    )
    log = spark.read.csv(log_dir, header=True)
    log.createTempView("log")
    for name, query in STEPS.items():
        step = spark.sql(query.format(start=seconds("started_at"), end=seconds("ended_at")))
        (step if name == "ranked" else step.cache()).createTempView(name)
    spark.sql(CLEAN).write.parquet(f"{out}/clean", mode="overwrite")
    spark.sql(REJECTED.format(fields=", ".join(log.columns))).write.parquet(f"{out}/rejected", mode="overwrite")
    print(*spark.read.parquet(f"{out}/clean").selectExpr("count(*)", "sum(duration_seconds)").first())


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
