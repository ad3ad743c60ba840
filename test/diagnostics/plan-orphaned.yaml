valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: "Hello"
broken:
  blueprints/job.yaml: null
