valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: log
        git_log: { limit: 5 }
    output: "{{ log | length }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: log
        git_log: { limit: 5 }
    output: "{{ logs | length }}"
