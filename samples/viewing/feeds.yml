feeds:
  sample_cable:
    files: cable.csv
    irrelevant: {box_type: test}
  sample_iptv:
    files: iptv_gbk.csv
  sample_damaged:
    files: damaged.csv
    encoding: utf-8
  sample_reboot:
    files: reboot.csv
  sample_heartbeats:
    files: heartbeats.jsonl
    shape: heartbeats
    heartbeat_seconds: 60
  sample_events:
    files: events.csv
    shape: events
  sample_channels:
    kind: channels
    files: channels.csv
  sample_incidents:
    kind: incidents
    files: incidents.csv
