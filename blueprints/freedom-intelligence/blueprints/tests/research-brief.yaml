test: 1
files:
  sources/allowlist.yaml: |
    sources:
      - { name: Model hub, url: "https://models.example.org/", look_for: new releases }
  docs/daily-playbook.md: Look only at the allowed sources.
  docs/baseline.md: One general model.
  docs/plan.md: Add a speech model.
  reserve-status.md: |
    | Holding | Size GB | Verified |
    | --- | --- | --- |
    | General model | 62 | 2026-12-14 |
cases:
  - name: renders the candidates by priority
    clock: 2027-01-05T06:30:00Z
    answers:
      brief:
        summary: Two things to look at.
        candidates:
          - { title: A smaller code model, source: Model hub, priority: low, check: Its benchmarks }
          - { title: A speech model, source: Model hub, priority: high, check: Its licence }
    expect:
      outcome: completed
      files:
        briefs/2027/01/2027-01-05.md: |
          # Research brief, 2027-01-05

          Two things to look at.

          | Priority | Candidate | Source | Check first |
          | --- | --- | --- | --- |
          | high | A speech model | Model hub | Its licence |
          | low | A smaller code model | Model hub | Its benchmarks |
      message: Research brief for 2027-01-05
      event:
        type: fi_daily_brief
        result:
          path: briefs/2027/01/2027-01-05.md
          date: 2027-01-05
          candidates: 2
      prompts:
        brief:
          - last verified 22 days ago
          - Add a speech model.
  - name: refuses a source that is not allowed
    clock: 2027-01-05T06:30:00Z
    answers:
      brief:
        summary: A rumour.
        candidates: [ { title: A leak, source: Some forum, priority: high, check: Everything } ]
    expect:
      outcome: failed
      error:
        code: assertion-failed
        message: "step assert#9: the answer cites Some forum, which the allowlist does not have"
  - name: asks no model when the day has its brief
    clock: 2027-01-05T06:30:00Z
    files: { briefs/2027/01/2027-01-05.md: Written by hand. }
    expect:
      outcome: skipped
