valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps: []
    output: { file: templates/page.njk }
  blueprints/templates/page.njk: |
    {% include "footer.njk" %}
  blueprints/templates/footer.njk: |
    Footer
broken:
  blueprints/templates/footer.njk: |
    {% include "page.njk" %}
