qingxi:
  target: duckdb
  outputs:
    duckdb: &duckdb
      type: duckdb
      path: "{{ env_var('QINGXI_DB', 'warehouse.duckdb') }}"
      threads: 1  # DuckDB uses every core for one query; more threads only contend for Python
      plugins:
        - module: qingxi.intake.plugin
      config_options:
        autoinstall_known_extensions: false
        memory_limit: "{{ env_var('QINGXI_MEMORY_LIMIT', '80%') }}"
        preserve_insertion_order: false
    # The same, with the unit tests switched on.
    qingxi_test: *duckdb
    # Spark inside the dbt process. docs/spark.md describes both Spark targets.
    spark:
      type: qingxi_spark
      method: session
      host: localhost
      schema: "{{ env_var('QINGXI_SPARK_SCHEMA', 'qingxi') }}"
      threads: 4
      server_side_parameters:
        spark.master: "{{ env_var('QINGXI_SPARK_MASTER', 'local[*]') }}"
        spark.driver.memory: "{{ env_var('QINGXI_SPARK_MEMORY', '4g') }}"
        spark.driver.host: 127.0.0.1
        spark.driver.bindAddress: 127.0.0.1
        spark.ui.enabled: "false"
        spark.ui.showConsoleProgress: "false"
        spark.log.level: ERROR
        spark.sql.shuffle.partitions: "{{ env_var('QINGXI_SPARK_PARTITIONS', '16') }}"
    # A cluster's Thrift server.
    spark_thrift:
      type: qingxi_spark
      method: thrift
      host: "{{ env_var('QINGXI_SPARK_HOST', '127.0.0.1') }}"
      port: "{{ env_var('QINGXI_SPARK_PORT', '10000') | as_number }}"
      user: "{{ env_var('QINGXI_SPARK_USER', 'qingxi') }}"
      schema: "{{ env_var('QINGXI_SPARK_SCHEMA', 'qingxi') }}"
      threads: 4
      poll_interval: 1
      query_retries: 0  # an insert that is sent twice would store its rows twice
