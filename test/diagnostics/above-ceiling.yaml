profile: |
  profile: 1
  id: standard
  version: 1
  tenants:
    acme: { repo: /srv/acme, allow: { write: ["briefs/**"] } }
valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    paths: { write: ["briefs/*.md"] }
    steps:
      - write: { path: "briefs/{{ run.date }}.md", text: Hello }
    commit: { message: Greet }
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    paths: { write: ["**"] }
    steps:
      - write: { path: "briefs/{{ run.date }}.md", text: Hello }
    commit: { message: Greet }
