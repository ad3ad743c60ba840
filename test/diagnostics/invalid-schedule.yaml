valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    schedule: { cron: "0 8 28 2 *" }
    steps: []
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    schedule: { cron: "0 8 30 2 *" }
    steps: []
