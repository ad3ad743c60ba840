valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: log
        git_log: { limit: 5 }
      - id: more
        git_log: { limit: 50 }
    output: "{{ log | length }} of {{ more | length }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: log
        git_log: { limit: 5 }
      - id: log
        git_log: { limit: 50 }
    output: "{{ log | length }}"
