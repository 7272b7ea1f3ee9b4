from typing import Any

from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note

from qingxi.intake.build import take_in


def model(dbt: Any, session: Any) -> Any:
    dbt.config(materialized="table")
    settings = dbt.ref("intake_settings")
    return take_in(session, settings.fetchall()[0][0], lambda message: fire_event(Note(msg=message)))
