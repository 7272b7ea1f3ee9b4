"""dbt looks for the adapter of `type: qingxi_spark` under this name."""

from qingxi.spark.adapter import Plugin

__all__ = ["Plugin"]
