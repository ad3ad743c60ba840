blueprint: 1
id: daily-rhythm
owner: founder@binky.example
description: One screen that says what needs the founder today.
schedule: { cron: "23 8 * * 1-5", timezone: Europe/Berlin, misfire: skip }
definitions: [binky-daily-rhythm]

paths:
  read:
    - DecisionQueue.md
    - OfficeHourQueue.md
    - AutopilotWorkQueue.md
    - RiskRegister.md
    - SuccessMilestones.md
    - WORK-RECORDS.md
  write: ["briefs/*-daily-brief.md"]

model: { name: small-model, max_tokens: 1000 }

skip_if_exists: "briefs/{{ run.date }}-daily-brief.md"

steps:
  - id: company
    use: { module: modules/company.yaml, version: 1 }
  - id: office
    read: { path: OfficeHourQueue.md, as: tasks }
  - id: autopilot
    read:
      path: AutopilotWorkQueue.md
      as: table
      columns: { id: string, work: string, status: { enum: [ready, doing, blocked, done] } }
  - id: recent
    read: { glob: "briefs/*-daily-brief.md", last: 3 }
  - id: log
    git_log: { limit: 20 }
  - id: waiting
    compute:
      office: office | rejectattr('done')
      blocked: autopilot | selectattr('status', '==', 'blocked')
  - id: brief
    generate:
      prompt: { file: templates/daily.prompt.hbs }
      schema:
        type: object
        required: [headline, today]
        properties:
          headline: { type: string, maxLength: 120 }
          today: { type: array, minItems: 1, maxItems: 3, items: { type: string, maxLength: 160 } }
          watch: { type: string, maxLength: 200, description: One thing that may go wrong soon. }
  - id: page
    write:
      path: "briefs/{{ run.date }}-daily-brief.md"
      text: { file: templates/daily.md.njk }

commit: { message: "Daily brief for {{ run.date }}" }
publish: none
completion:
  event: binky_daily_brief
  data: { path: "{{ page.path }}", date: "{{ run.date }}", open_decisions: "{{ company.decisions | length }}" }
rollback: Revert the run. The next one starts from the queues again.
