{# The steps of to_wgs84. Each takes the name of a CTE, and works on the columns that start with an underscore. #}

{# Krüger's series in the third flattening. X is the northing. #}
{% macro invert_gauss_kruger(points) -%}
(
    with scaled as (
        select
            *,
            _f / (2 - _f) as _n,
            _a / (1 + _n) * (1 + _n ^ 2 / 4 + _n ^ 4 / 64) as _radius,
            if(_meridian is null, null, _x / _radius) as _xi,
            if(_meridian is null, null, (_y - _zone * 1e6 - 500000) / _radius) as _eta,
            _n / 2 - 2 * _n ^ 2 / 3 + 37 * _n ^ 3 / 96 as _beta1,
            _n ^ 2 / 48 + _n ^ 3 / 15 as _beta2,
            17 * _n ^ 3 / 480 as _beta3
        from {{ points }}
    ),

    conformal as (
        select
            *,
            _xi {%- for j in (1, 2, 3) %} - _beta{{ j }} * sin({{ 2 * j }} * _xi) * cosh({{ 2 * j }} * _eta){% endfor %}
                as _xi1,
            _eta {%- for j in (1, 2, 3) %} - _beta{{ j }} * cos({{ 2 * j }} * _xi) * sinh({{ 2 * j }} * _eta){% endfor %}
                as _eta1,
            asin(sin(_xi1) / cosh(_eta1)) as _chi
        from scaled
    )

    select
        *,
        _meridian + degrees(atan2(sinh(_eta1), cos(_xi1))) as _grid_lon,
        degrees(
            _chi
            + (2 * _n - 2 * _n ^ 2 / 3 - 2 * _n ^ 3) * sin(2 * _chi)
            + (7 * _n ^ 2 / 3 - 8 * _n ^ 3 / 5) * sin(4 * _chi)
            + 56 * _n ^ 3 / 15 * sin(6 * _chi)
        ) as _grid_lat
    from conformal
)
{%- endmacro %}


{# A Helmert shift with the parameters of PROJ's +towgs84 (position vector), then Bowring's formula for the latitude. #}
{% macro shift_datum(points) -%}
(
    with geocentric as (
        select
            *,
            _a / sqrt(1 - _f * (2 - _f) * sin(radians(_lat)) ^ 2) as _normal,
            _normal * cos(radians(_lat)) * cos(radians(_lon)) as _gx,
            _normal * cos(radians(_lat)) * sin(radians(_lon)) as _gy,
            _normal * (1 - _f) ^ 2 * sin(radians(_lat)) as _gz,
            {%- for axis in 'xyz' %}
            radians(coalesce(datum_shift[{{ loop.index + 3 }}], 0) / 3600) as _r{{ axis }},
            {%- endfor %}
            1 + coalesce(datum_shift[7], 0) / 1e6 as _scale
        from {{ points }}
    ),

    moved as (
        select
            *,
            datum_shift[1] + _scale * (_gx - _rz * _gy + _ry * _gz) as _wx,
            datum_shift[2] + _scale * (_rz * _gx + _gy - _rx * _gz) as _wy,
            datum_shift[3] + _scale * (_rx * _gy - _ry * _gx + _gz) as _wz,
            1 - 1 / 298.257223563 as _ratio,
            6378137 * (1 - _ratio ^ 2) as _bulge,
            sqrt(_wx ^ 2 + _wy ^ 2) as _p,
            atan2(_wz, _p * _ratio) as _u
        from geocentric
    )

    select * replace (
        if(_a = 6378137, _lon, degrees(atan2(_wy, _wx))) as _lon,
        if(_a = 6378137, _lat, degrees(atan2(_wz + _bulge / _ratio * sin(_u) ^ 3, _p - _bulge * cos(_u) ^ 3))) as _lat
    )
    from moved
)
{%- endmacro %}


{# BD-09 to GCJ-02 directly; GCJ-02 to WGS84 by three rounds of subtracting the offset at the last estimate. #}
{% macro invert_map_offsets(points) -%}
(
    with estimate_0 as (
        select
            *,
            _lon - 0.0065 as _bx,
            _lat - 0.006 as _by,
            sqrt(_bx ^ 2 + _by ^ 2) - 0.00002 * sin(radians(3000 * _by)) as _z,
            atan2(_by, _bx) - 0.000003 * cos(radians(3000 * _bx)) as _theta,
            case lower(crs) when 'bd09' then _z * cos(_theta) when 'gcj02' then _lon end as _gcj_lon,
            case lower(crs) when 'bd09' then _z * sin(_theta) when 'gcj02' then _lat end as _gcj_lat
        from {{ points }}
    )
    {%- set x, y, e2 = '(_lon - 105)', '(_lat - 35)', '0.00669342162296594323::double' %}
    {%- set ripple = '20 * sin(6 * pi() * ' ~ x ~ ') + 20 * sin(2 * pi() * ' ~ x ~ ')' %}
    {%- set m = '(1 - ' ~ e2 ~ ' * sin(radians(_lat)) ^ 2)' %}
    {%- for round in (1, 2, 3) %},

    estimate_{{ round }} as (
        select * replace (
            coalesce(_gcj_lon - degrees((
                300 + {{ x }} + 2 * {{ y }} + 0.1 * {{ x }} ^ 2 + 0.1 * {{ x }} * {{ y }} + 0.1 * sqrt(abs({{ x }}))
                + 2 / 3 * (
                    {{ ripple }} + 20 * sin(pi() * {{ x }}) + 40 * sin(pi() * {{ x }} / 3)
                    + 150 * sin(pi() * {{ x }} / 12) + 300 * sin(pi() * {{ x }} / 30)
                )
            ) * sqrt({{ m }}) / (6378245 * cos(radians(_lat)))), _lon) as _lon,
            coalesce(_gcj_lat - degrees((
                -100 + 2 * {{ x }} + 3 * {{ y }} + 0.2 * {{ y }} ^ 2 + 0.1 * {{ x }} * {{ y }} + 0.2 * sqrt(abs({{ x }}))
                + 2 / 3 * (
                    {{ ripple }} + 20 * sin(pi() * {{ y }}) + 40 * sin(pi() * {{ y }} / 3)
                    + 160 * sin(pi() * {{ y }} / 12) + 320 * sin(pi() * {{ y }} / 30)
                )
            ) * {{ m }} ^ 1.5 / (6378245 * (1 - {{ e2 }}))), _lat) as _lat
        )
        from estimate_{{ round - 1 }}
    )
    {%- endfor %}

    select * from estimate_3
)
{%- endmacro %}
