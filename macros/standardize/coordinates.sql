{# Annex A of the water draft: every position in WGS84. docs/water-facilities.md gives the sources of the formulas. #}

{% macro parse_coordinate(text) -%}
    {#- Degrees, minutes and seconds as typed: 117°13′25.5″E, 东经117度13分. The text is already half-width. -#}
    {%- set pattern = "'^(?:东经|北纬|[EN])? ?(\\d+(?:\\.\\d+)?) ?(?:[°º度] ?(?:([0-5]?\\d(?:\\.\\d+)?) ?[′’''分] ?"
        ~ "(?:([0-5]?\\d(?:\\.\\d+)?) ?(?:[″”\"秒]|[′’'']{2})?)?)?)? ?[EN]?$'" -%}
    coalesce(
        {{ qingxi.parse_number(text) }},
        try_cast(regexp_extract({{ text }}, {{ pattern }}, 1) as double)
        + coalesce(try_cast(regexp_extract({{ text }}, {{ pattern }}, 2) as double), 0) / 60
        + coalesce(try_cast(regexp_extract({{ text }}, {{ pattern }}, 3) as double), 0) / 3600
    )
{%- endmacro %}


{% macro in_china(longitude, latitude) -%}
    ({{ longitude }} between 72 and 138 and {{ latitude }} between 0.8 and 56)
{%- endmacro %}


{% macro to_wgs84(points) -%}
(
    with declared as (
        select
            *,
            try_cast(replace(lower(crs), 'epsg:', '') as integer) as _epsg,
            case lower(crs) when 'beijing54' then 6378245 when 'xian80' then 6378140 else 6378137 end as _a,
            1 / case lower(crs) when 'beijing54' then 298.3 when 'xian80' then 298.257 else 298.257222101 end as _f,
            least(abs(x), abs(y)) > 360 as _is_grid,
            -- In China the ranges of the two axes do not meet, so a swap shows.
            coalesce(
                {{ qingxi.in_china('y', 'x') }} or (y between 1e6 and 6.3e6 and x not between 1e6 and 6.3e6), false
            ) as axes_swapped
        from {{ points }}
    ),

    zoned as (
        select
            *,
            if(axes_swapped, y, x) as _x,
            if(axes_swapped, x, y) as _y,
            floor(_y / 1e6) as _zone,
            case when _zone between 13 and 23 then 6 * _zone - 3 when _zone between 25 and 45 then 3 * _zone end
                as _zone_meridian,
            case
                when _epsg between 4491 and 4512 then 75 + 6 * ((_epsg - 4491) % 11)
                when _epsg between 4513 and 4554 then 75 + 3 * ((_epsg - 4513) % 21)
                else central_meridian
            end as _declared_meridian,
            -- A zone number that contradicts the declared meridian leaves the position unknown.
            case
                when not _is_grid or lower(crs) in ('gcj02', 'bd09') or _x not between 0 and 6.3e6 then null
                when _zone = 0 then _declared_meridian
                when _zone_meridian = coalesce(_declared_meridian, _zone_meridian) then _zone_meridian
            end as _meridian
        from declared
    ),

    unprojected as (
        select
            *,
            if(_is_grid, _grid_lon, _x) as _lon,
            if(_is_grid, _grid_lat, _y) as _lat
        from {{ qingxi.invert_gauss_kruger('zoned') }}
    ),

    shifted as (select * from {{ qingxi.shift_datum('unprojected') }}),

    unmasked as (select * from {{ qingxi.invert_map_offsets('shifted') }})

    select
        columns(lambda name: not starts_with(name, '_')),
        if({{ qingxi.in_china('_lon', '_lat') }}, round(_lon, 9), null) as longitude,
        if({{ qingxi.in_china('_lon', '_lat') }}, round(_lat, 9), null) as latitude
    from unmasked
)
{%- endmacro %}
