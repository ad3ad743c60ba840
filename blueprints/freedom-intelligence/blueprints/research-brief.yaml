blueprint: 1
id: research-brief
owner: research@freedom-intelligence.example
description: What the lab should look into today, from its allowed sources only.
schedule: { cron: "30 7 * * 1-5", timezone: Europe/Berlin, misfire: skip }
definitions: [fi-daily-research-brief]

paths:
  read: [sources/allowlist.yaml, reserve-status.md, docs/daily-playbook.md, docs/baseline.md, docs/plan.md]
  write: ["briefs/*/*/*.md"]

model: { name: large-model, fallback: [small-model], max_tokens: 3000 }
budget: { tokens: 40000, time: 10m }

skip_if_exists: "briefs/{{ run.year }}/{{ run.month }}/{{ run.date }}.md"

steps:
  - id: allowlist
    read:
      path: sources/allowlist.yaml
      as: yaml
      schema:
        required: [sources]
        properties:
          sources:
            type: array
            items:
              required: [name, url, look_for]
              properties: { name: string, url: { type: string, format: uri }, look_for: string }
  - id: playbook
    read: { path: docs/daily-playbook.md }
  - id: documents
    read: { glob: "docs/{baseline,plan}.md" }
  - id: reserve
    read: { path: reserve-status.md, as: table, columns: { holding: string, size_gb: number, verified: date } }
  - id: recent
    read: { glob: "briefs/*/*/*.md", last: 5 }
  - id: log
    git_log: { limit: 15 }
  - id: brief
    generate:
      system: "{{ playbook }}"
      prompt: { file: templates/brief.prompt.hbs }
      schema:
        type: object
        required: [summary, candidates]
        properties:
          summary: { type: string, maxLength: 600 }
          candidates:
            type: array
            maxItems: 5
            items:
              required: [title, source, priority, check]
              properties:
                title: string
                source: { type: string, description: The name of an allowed source. }
                priority: { enum: [high, medium, low] }
                check: { type: string, description: What to verify first. }
  - id: strays
    query:
      from: brief.candidates
      where: not (allowlist.sources | find('name', item.source))
      select: item.source
  - assert:
      that: not strays
      message: "the answer cites {{ strays | join(', ') }}, which the allowlist does not have"
  - id: page
    write:
      path: "briefs/{{ run.year }}/{{ run.month }}/{{ run.date }}.md"
      text: { file: templates/brief.md.njk }

commit: { message: "Research brief for {{ run.date }}" }
publish: { push: { remote: origin, branch: main } }
completion:
  event: fi_daily_brief
  data: { path: "{{ page.path }}", date: "{{ run.date }}", candidates: "{{ brief.candidates | length }}" }
rollback: Revert the run, which pushes the revert too.
