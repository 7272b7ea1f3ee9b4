"""What must hold from one build to the next, and the settings that are refused."""

import pytest
from pydantic import ValidationError

from qingxi.settings.water import FEEDS

HEADER = "facility_id,facility_type,region\n"
CODES = "select facility_id, structure_code from water_facilities order by 1"


def test_codes_last_classes_build_alone_and_corrections_apply(project):
    feeds = {
        "works": {"kind": "water_facilities", "files": project.write("f.csv", HEADER + "B,井,340122\nC,井,340122\n")},
        "codes": {"kind": "water_codes", "files": project.write("c.csv", "code_list,name,code\nstructure,井,7\n")},
        "ph": {
            "kind": "water_readings",
            "files": project.write("r.csv", "station_id,measured_at,ph,turbidity\nB,2024-01-01,7,O.5\n"),
            "unpivot": "indicator",
        },
    }
    project.build(feeds=feeds)
    assert project.query(CODES) == [("B", "340122007001"), ("C", "340122007002")]
    stored_readings = project.query("from main_qingxi_store.water_reading_store")

    # B moves county, C leaves, A sorts first, and more arrive than one county and category can number.
    crowd = "".join(f"Z{n:04},井,340123\n" for n in range(1000))
    project.write("f.csv", HEADER + "A,井,340122\nB,井,340121\n" + crowd)
    project.build(feeds=feeds)
    codes = project.query(CODES)
    assert codes[:2] == [("A", "340122007003"), ("B", "340122007001")]
    assert codes[-2:] == [("Z0998", "340123007999"), ("Z0999", None)]
    assert project.query("from main_qingxi_store.water_reading_store") == stored_readings

    project.write("f.csv", HEADER + "C,井,340122\n")
    feeds["limits"] = {"kind": "water_indicators", "files": project.write("l.csv", "indicator,limit_max\nph,6.9\n")}
    project.qingxi("corrections", "sheet.csv", "--feed", "ph")
    sheet = (project.folder / "sheet.csv").read_bytes().replace(b"O.5", b"0.5")
    feeds["mended"] = {"kind": "corrections", "files": project.write("sheet.csv", sheet)}
    project.build(feeds=feeds)
    assert project.query(CODES) == [("C", "340122007002")]
    assert project.query("select value, flags from water_readings order by 1") == [
        (0.5, []),
        (7, ["reading_beyond_limit"]),
    ]
    assert project.query("select value_before, value_after from water_trace where data_name = 'ph' and step > 0") == [
        ("O.5", "0.5")
    ]


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        ("water_facilities", {"crs": "Beijing 1954"}, "datum_shift"),
        ("water_facilities", {"crs": "EPSG:4610", "datum_shift": [1, 2]}, "datum_shift"),
        ("water_facilities", {"crs": "EPSG:2383"}, "not supported"),
        ("water_facilities", {"crs": "gcj02", "central_meridian": 117}, "central_meridian needs"),
        ("water_facilities", {"height_datum": "wusong"}, "height_offset"),
        ("water_readings", {"unpivot": "zone"}, "indicator or station"),
        ("water_readings", {"ignore_columns": ["a"]}, "needs unpivot"),
    ],
)
def test_unsafe_settings_are_refused(kind, settings, message):
    with pytest.raises(ValidationError, match=message):
        FEEDS[kind].model_validate({"kind": kind, "files": "a.csv"} | settings)
