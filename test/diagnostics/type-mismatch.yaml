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
      - id: bad
        query: { from: risks, where: "item.score > 3" }
    output: "{{ bad | length }}"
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
      - id: bad
        query: { from: risks, where: "item.score > '3'" }
    output: "{{ bad | length }}"
