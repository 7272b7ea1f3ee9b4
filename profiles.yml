qingxi:
  target: duckdb
  outputs:
    duckdb: &duckdb
      type: duckdb
      path: "{{ env_var('QINGXI_DB', 'warehouse.duckdb') }}"
      threads: 4
      plugins:
        - module: qingxi.intake.plugin
      config_options:
        autoinstall_known_extensions: false
        memory_limit: "{{ env_var('QINGXI_MEMORY_LIMIT', '80%') }}"
        preserve_insertion_order: false
    # The same, with the unit tests switched on.
    qingxi_test: *duckdb
