test: 1
files:
  DecisionQueue.md: { file: fixtures/DecisionQueue.md }
  RiskRegister.md: { file: fixtures/RiskRegister.md }
  SuccessMilestones.md: { file: fixtures/SuccessMilestones.md }
  WORK-RECORDS.md: "- 2027-01-04: sent the pilot contract for review\n"
cases:
  - name: clear, when a milestone moved
    clock: 2027-01-15T15:43:00Z
    history:
      - date: 2027-01-13T10:00:00Z
        subject: The pilot has signed
        files:
          SuccessMilestones.md: |
            | ID | Milestone | Status |
            | --- | --- | --- |
            | M1 | Company registered | reached |
            | M2 | First pilot customer | reached |
    files: &watched
      briefs/2027-01-08-weekly-founder-review.md: "---\nrisk_005: watch\n---\n"
    answers: &answers
      review: { summary: The week in short., questions: [ What comes next? ] }
    expect:
      outcome: completed
      files:
        briefs/2027-01-15-weekly-founder-review.md: |
          ---
          week: 2027-W02
          risk_005: clear
          ---

          # Weekly founder review, 2027-W02

          The week in short.

          ## Milestones that moved

          - M2 First pilot customer: now reached

          ## RISK-005: clear

          Commits by people: 1. The previous review said: watch.

          ## Questions

          - What comes next?
      message: Weekly founder review for 2027-W02
      event:
        type: binky_weekly_review
        result:
          path: briefs/2027-01-15-weekly-founder-review.md
          risk_005: clear
          moved:
            - M2
  - name: quiet, when only the runtime committed
    clock: 2027-01-15T15:43:00Z
    history:
      - { date: 2027-01-14T07:23:05Z, subject: Daily brief for 2027-01-14, run: earlier }
      - { date: 2027-01-07T10:00:00Z, subject: Last week's work }
    files: *watched
    answers: *answers
    expect: { event: { result: { path: briefs/2027-01-15-weekly-founder-review.md, risk_005: quiet, moved: [] } } }
  - name: escalate, when people worked, nothing moved, and last week was watch
    clock: 2027-01-15T15:43:00Z
    history: &busy
      - { date: 2027-01-09T10:00:00Z, subject: Polish the logo }
    files: *watched
    answers: *answers
    expect: { event: { result: { path: briefs/2027-01-15-weekly-founder-review.md, risk_005: escalate, moved: [] } } }
  - name: watch, when people worked, nothing moved, and last week was clear
    clock: 2027-01-15T15:43:00Z
    history: *busy
    files:
      briefs/2027-01-08-weekly-founder-review.md: "---\nrisk_005: clear\n---\n"
    answers: *answers
    expect: { event: { result: { path: briefs/2027-01-15-weekly-founder-review.md, risk_005: watch, moved: [] } } }
