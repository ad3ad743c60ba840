valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: { file: templates/page.njk }
  blueprints/templates/page.njk: |
    {% set note = "" %}
    {% if run.day == "01" %}{% set note = "A new month." %}{% endif %}
    {{ note }}
broken:
  blueprints/templates/page.njk: |
    {% if run.day == "01" %}{% set note = "A new month." %}{% endif %}
    {{ note }}
