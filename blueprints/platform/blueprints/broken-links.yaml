blueprint: 1
id: broken-links
owner: platform@example.org
description: Reports links between the handbook's pages that lead nowhere. It writes nothing.

paths:
  read: [scripts/broken-links.mjs, "docs/**/*.md"]

steps:
  - id: broken
    exec:
      command: [node, scripts/broken-links.mjs]
      with: { folder: docs }
      schema:
        type: array
        items: { required: [page, target], properties: { page: string, target: string } }

output: |
  {% for link in broken %}
  {{ link.page }} links to {{ link.target }}, which does not exist
  {% else %}
  Every link leads somewhere.
  {% endfor %}
