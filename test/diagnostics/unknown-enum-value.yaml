valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    paths: { read: [risks.md] }
    steps:
      - id: risks
        read:
          path: risks.md
          as: table
          columns: { status: { enum: [open, closed] }, score: number }
      - id: open
        query:
          from: risks
          where: item.status == 'open'
    output: "{{ open | length }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    paths: { read: [risks.md] }
    steps:
      - id: risks
        read:
          path: risks.md
          as: table
          columns: { status: { enum: [open, closed] }, score: number }
      - id: open
        query:
          from: risks
          where: item.status == 'opne'
    output: "{{ open | length }}"
