valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    paths: { write: ["briefs/*.md"] }
    steps:
      - id: page
        write: { path: "briefs/{{ run.date }}.md", text: Hello }
    commit: { message: Greet }
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    paths: { write: ["briefs/*.md"] }
    steps:
      - id: run
        write: { path: "briefs/{{ run.date }}.md", text: Hello }
    commit: { message: Greet }
