name: qingxi
version: "0.1.0"
profile: qingxi
require-dbt-version: [">=1.12.0", "<1.13.0"]

# Declare your data here; docs/feeds.md lists every setting. With no feeds, the samples run.
# vars:
#   feeds:
#     my_logs:
#       files: logs/*.csv

# A change of --vars makes dbt parse everything again. If they hold only viewing logs, it can skip the other domains.
model-paths: >-
  {{ (['models/intake', 'models/corrections', 'models/viewing', 'models/quality']
  if var('feeds', none) is mapping and (not var('remove', none) or var('remove').viewing_only | default(false))
  and var('feeds').values() | map(attribute='kind', default='viewing') | unique | list == ['viewing']
  else ['models']) | as_native }}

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
