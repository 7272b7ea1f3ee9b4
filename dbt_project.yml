name: qingxi
version: "0.1.0"
profile: qingxi
require-dbt-version: [">=1.11.0", "<1.12.0"]

# Declare your data here; docs/feeds.md lists every setting. With no feeds, the samples run.
# vars:
#   feeds:
#     my_logs:
#       files: logs/*.csv

flags:
  send_anonymous_usage_stats: false

models:
  qingxi:
    +schema: qingxi_work
    +materialized: ephemeral

seeds:
  qingxi:
    +schema: qingxi_work

unit_tests:
  qingxi:
    +enabled: "{{ target.name == 'qingxi_test' }}"
