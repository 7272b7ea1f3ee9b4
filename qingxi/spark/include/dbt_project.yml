name: dbt_qingxi_spark
version: "0.1.0"
