blueprint: 1
id: weekly-review
owner: founder@binky.example
description: What moved this week, and the state of RISK-005, for the founder's Friday review.
schedule: { cron: "43 16 * * 5", timezone: Europe/Berlin, misfire: skip }
definitions: [binky-weekly-review-prep]

paths:
  read: [SuccessMilestones.md, DecisionQueue.md, RiskRegister.md, WORK-RECORDS.md, "briefs/*-daily-brief.md"]
  write: ["briefs/*-weekly-founder-review.md"]

model: { name: small-model, max_tokens: 1500 }

skip_if_exists: "briefs/{{ run.date }}-weekly-founder-review.md"

steps:
  - id: company
    use: { module: modules/company.yaml, version: 1 }
  # A week runs from one review to the next, so that work at the weekend counts.
  - id: week
    compute:
      start: run.time | add_days(-7)
  - id: before
    read:
      path: SuccessMilestones.md
      at: "{{ week.start }}"
      optional: true
      as: table
      columns: { id: string, status: string }
  - id: commits
    git_log: { since: "{{ week.start }}", until: "{{ run.time }}" }
  - id: dailies
    read: { glob: "briefs/*-daily-brief.md", last: 10 }
  - id: reviews
    read:
      glob: "briefs/*-weekly-founder-review.md"
      last: 4
      as: front_matter
      schema: { properties: { risk_005: { enum: [clear, watch, escalate, quiet] } } }

  - id: moved
    query:
      from: company.milestones
      where: item.status != ((before | default([]) | find('id', item.id)).status | default('planned'))
  - id: briefs
    query:
      from: dailies
      where: item.path > 'briefs/' ~ (week.start | add_days(1) | date)
  # The rule for RISK-005 is this example's own.
  - id: risk
    compute:
      previous: reviews | selectattr('path', '<', 'briefs/' ~ run.date) | last
      by_people: commits | rejectattr('run')
      state:
        cases:
          - { when: moved, then: "'clear'" }
          - { when: not by_people, then: "'quiet'" }
          - { when: "previous and previous.content.risk_005 in ['watch', 'escalate']", then: "'escalate'" }
        else: "'watch'"

  - id: review
    generate:
      prompt: { file: templates/weekly.prompt.hbs }
      schema:
        type: object
        required: [summary, questions]
        properties:
          summary: { type: string, maxLength: 600 }
          questions: { type: array, maxItems: 3, items: string }
  - id: page
    write:
      path: "briefs/{{ run.date }}-weekly-founder-review.md"
      text: { file: templates/weekly.md.njk }

commit: { message: "Weekly founder review for {{ run.week }}" }
publish: none
completion:
  event: binky_weekly_review
  data: { path: "{{ page.path }}", risk_005: "{{ risk.state }}", moved: "{{ moved | map(attribute='id') }}" }
rollback: Revert the run before next Friday, since each review reads the one before it.
