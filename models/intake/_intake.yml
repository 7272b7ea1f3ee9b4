models:
  - name: intake_deliveries
    config:
      post_hook: "{{ qingxi.stop_on_problem(this) }}"
