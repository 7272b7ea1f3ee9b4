"""The position and height macros, compiled once. PROJ is the reference for projections and datum shifts."""

import random
from math import atan2, cos, degrees, hypot, pi, radians, sin, sqrt

import duckdb
import pyarrow as pa
import pytest
from pyproj import CRS, Geod, Transformer

PLACES = [(random.Random(n).uniform(75, 134), random.Random(-n - 1).uniform(18, 53)) for n in range(200)]
SCHEMA = pa.schema(
    {
        "n": pa.int32(),
        "x": pa.float64(),
        "y": pa.float64(),
        "crs": pa.string(),
        "central_meridian": pa.float64(),
        "datum_shift": pa.list_(pa.float64()),
    }
)


@pytest.fixture(scope="module")
def sql(module_project):
    return module_project.render(
        points="{{ qingxi.to_wgs84('points') }}",
        angle="{{ qingxi.parse_coordinate('x') }}",
        height="{{ qingxi.to_1985_datum(qingxi.parse_metres('x'), 'datum', 'shift') }}",
    )


def convert(sql, cases):
    connection = duckdb.connect()
    rows = [dict(zip(SCHEMA.names, (n, *case), strict=False)) for n, case in enumerate(cases)]
    connection.register("points", pa.Table.from_pylist(rows, SCHEMA))
    return connection.sql(f"select longitude, latitude, axes_swapped from {sql['points']} order by n").fetchall()


def worst_error(results, expected):
    return max(Geod(ellps="WGS84").inv(*found[:2], *place)[2] for found, place in zip(results, expected, strict=True))


def test_every_cgcs2000_zone_agrees_with_proj_either_way_round(sql):
    cases, expected = [], []
    for epsg in range(4491, 4555):
        west, _, east, _ = CRS(epsg).area_of_use.bounds
        forward = Transformer.from_crs(4490, epsg)
        for place in [(west, 18.2), (east, 53.1), ((west + east) / 2, 31.7)]:
            x, y = forward.transform(place[1], place[0])
            cases += [(x, y, f"EPSG:{epsg}"), (y, x, "cgcs2000" if y > 1e6 else f"epsg:{epsg}")]
            expected += [place, place]
    results = convert(sql, cases)
    assert worst_error(results, expected) < 0.002
    assert [swapped for *_, swapped in results] == [False, True] * (len(cases) // 2)


@pytest.mark.parametrize(("crs", "ellipsoid"), [("beijing54", "krass"), ("xian80", "IAU76")])
@pytest.mark.parametrize("shift", [[12, -130, -80], [20, -120, -70, 1.5, -2.5, 3.5, 4.5]])
def test_old_datums_agree_with_proj(sql, crs, ellipsoid, shift):
    datum = f"+ellps={ellipsoid} +towgs84={','.join(map(str, shift))}"
    grid = Transformer.from_crs(f"+proj=tmerc +lon_0=117.25 +x_0=500000 {datum}", 4326, always_xy=True)
    angles = Transformer.from_crs(f"+proj=longlat {datum}", 4326, always_xy=True)
    results = convert(sql, [(3520000, 431000, crs, 117.25, shift), (116.5, 31.8, crs, None, shift)])
    assert worst_error(results, [grid.transform(431000, 3520000), angles.transform(116.5, 31.8)]) < 0.005


def to_gcj02(lon, lat):
    def waves(angle, *terms):
        return sum(size * sin(pi * angle / period) for size, period in terms) * 2 / 3

    x, y, e2 = lon - 105, lat - 35, 0.00669342162296594323
    shared = waves(x, (20, 1 / 6), (20, 1 / 2)) + 0.1 * x * y
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.2 * sqrt(abs(x)) + waves(y, (20, 1), (40, 3), (160, 12), (320, 30))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * sqrt(abs(x)) + waves(x, (20, 1), (40, 3), (150, 12), (300, 30))
    m = 1 - e2 * sin(radians(lat)) ** 2
    return (
        lon + degrees((east + shared) * sqrt(m) / (6378245 * cos(radians(lat)))),
        lat + degrees((north + shared) * m**1.5 / (6378245 * (1 - e2))),
    )


def to_bd09(lon, lat):
    lon, lat = to_gcj02(lon, lat)
    z = hypot(lon, lat) + 0.00002 * sin(radians(3000 * lat))
    angle = atan2(lat, lon) + 0.000003 * cos(radians(3000 * lon))
    return z * cos(angle) + 0.0065, z * sin(angle) + 0.006


@pytest.mark.parametrize(("crs", "forward", "metres"), [("gcj02", to_gcj02, 0.01), ("bd09", to_bd09, 0.3)])
def test_map_offsets_are_undone(sql, crs, forward, metres):
    assert worst_error(convert(sql, [(*forward(*place), crs) for place in PLACES]), PLACES) < metres


def test_positions_that_cannot_be_known_are_null(sql):
    cases = [
        (0, 0, "wgs84"),
        (117.2, None, "gcj02"),
        (2.35, 48.85, "wgs84"),
        (3520000, 431000, "cgcs2000"),  # no meridian
        (3520000, 39431000, "EPSG:4526"),  # zone 39 under zone 38's code
        (3520000, 39431000, "bd09"),
        (3520000, 39431000, "beijing54"),  # no parameters
        (1e30, 1e30, "EPSG:4526"),
    ]
    assert convert(sql, cases) == [(None, None, False)] * len(cases)
    assert convert(sql, [(31.8, 117.2, "wgs84")]) == [(117.2, 31.8, True)]


def test_angles_and_heights_as_typed(sql):
    angles = {"117.51": 117.51, "117°30′36″E": 117.51, "117°30'36''": 117.51, "北纬31度30分": 31.5, "31°61′": None}
    for text, expected in (angles | {"117°30′W": None}).items():
        assert duckdb.execute(f"select {sql['angle']} from (select ? as x)", [text]).fetchone()[0] == pytest.approx(
            expected
        )
    for *case, expected in [
        ("25.3米", "1985", None, 25.3),
        ("2530 cm", "1956", None, 25.271),
        ("25.3", "wusong", -1.9, 23.4),
        ("25.3", "wusong", None, None),
    ]:
        query = f"select {sql['height']} from (select ? as x, ? as datum, ?::double as shift)"
        assert duckdb.execute(query, case).fetchone()[0] == expected
