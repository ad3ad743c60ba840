# yaml-language-server: $schema=.schemas/blueprint.schema.json
blueprint: 1
id: activity-digest
owner: the maintainers
description: Who committed what lately, from the repository's own history. Needs no model.
schedule: { cron: "0 8 * * 1", timezone: UTC }

inputs:
  days: { type: integer, minimum: 1, maximum: 3660, default: 7 }

paths:
  write: ["reports/activity/*.md"]

steps:
  - id: period
    git_log:
      since: "{{ run.time | add_days(-inputs.days) }}"
      until: "{{ run.time }}"
  - id: commits # by people: the runtime's own commits carry a run
    query:
      from: period
      where: not item.run
  - id: authors
    query:
      from: commits
      group: item.author
      sort: item.items | length
      descending: true
      select: { name: item.key, commits: item.items | length }
  - id: earlier
    if: not commits
    git_log: { limit: 100, until: "{{ run.time }}" }
  - id: page
    write:
      path: "reports/activity/{{ run.date }}.md"
      text: { file: templates/activity-digest.md.njk }

commit: { message: "Activity digest for {{ run.date }}" }
