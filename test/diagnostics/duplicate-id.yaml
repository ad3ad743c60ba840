valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: "Hello"
  blueprints/other.yaml: |
    blueprint: 1
    id: other
    owner: ops@example.org
    steps: []
broken:
  blueprints/other.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
