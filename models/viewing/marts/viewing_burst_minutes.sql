{% do qingxi.as_working('viewing') %}

-- The records that reach 6.5 are the rows, less those that interact, plus what those became. Counting so needs no join.
with starts as (
    select label_id, started, 1 as weight from {{ ref('viewing_scope') }}
    union all
    select label_id, started, -1 as weight from {{ ref('viewing_interacting') }}
    union all
    select label_id, started, 1 as weight from {{ ref('viewing_ranked') }} where not is_outranked
),

by_place as (
    select
        labels.place_no,
        {{ qingxi.quotient('starts.started', 60) }} as minute_no,
        sum(starts.weight) as start_count,
        sum(case when starts.started % 60 = 0 then starts.weight else 0 end) as round_count
    from starts
    inner join {{ ref('viewing_burst_labels') }} as labels on starts.label_id = labels.label_id
    group by 1, 2
),

by_area as (
    select
        areas.platform,
        areas.feed,
        areas.depth,
        areas.area,
        {{ qingxi.quotient('by_place.minute_no', 1440) }} as day_no,
        by_place.minute_no,
        cast(sum(by_place.start_count) as bigint) as start_count,
        cast(sum(by_place.round_count) as bigint) as round_count
    from by_place
    inner join {{ ref('viewing_burst_areas') }} as areas on by_place.place_no = areas.place_no
    where by_place.start_count > 0
    group by 1, 2, 3, 4, 5, 6
)

-- Only a dirty day has all its rows in scope.
select * from by_area
where
    exists (
        select 1 from {{ ref('viewing_scope_parts') }} as parts
        where
            parts.owner = 'dirty' and parts.platform = by_area.platform
            and by_area.day_no between parts.first_day and parts.last_day
    )
