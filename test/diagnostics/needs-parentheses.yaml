valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: "{{ not (run.day == '01') }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: "{{ not run.day == '01' }}"
