valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: { file: templates/page.njk }
  blueprints/templates/page.njk: |
    Hello
broken:
  blueprints/templates/page.njk: |
    Goodbye
