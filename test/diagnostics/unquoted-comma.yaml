valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: top
        compute: { n: "max(1, 2)" }
    output: "{{ top.n }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: top
        compute: { n: max(1, 2) }
    output: "{{ top.n }}"
