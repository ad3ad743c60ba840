valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: log
        git_log: { limit: 5 }
      - id: count
        compute: { n: log | length }
    output: "{{ count.n }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: count
        compute: { n: log | length }
      - id: log
        git_log: { limit: 5 }
    output: "{{ count.n }}"
