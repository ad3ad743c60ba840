valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: log
        git_log: { limit: 5 }
    output: { file: templates/page.njk }
  blueprints/templates/page.njk: |
    Commits:
    {% for commit in log %}
    - {{ commit.subject }}
    {% endfor %}
broken:
  blueprints/templates/page.njk: |
    Commits:
    {% for commit in log %}
    - {{ commit.subject }}
