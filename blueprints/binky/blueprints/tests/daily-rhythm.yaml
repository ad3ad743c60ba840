test: 1
files:
  DecisionQueue.md: { file: fixtures/DecisionQueue.md }
  RiskRegister.md: { file: fixtures/RiskRegister.md }
  SuccessMilestones.md: { file: fixtures/SuccessMilestones.md }
  WORK-RECORDS.md: "- 2027-01-04: sent the pilot contract for review\n"
  OfficeHourQueue.md: "- [x] Sign the letter

    - [ ] Call the bank\n"
  AutopilotWorkQueue.md: |
    | ID | Work | Status |
    | --- | --- | --- |
    | AWQ-033 | Translate the landing page | blocked |
cases:
  - name: writes the brief and marks what is overdue
    clock: 2027-01-11T07:23:00Z
    answers:
      brief: { headline: The price is overdue., today: [ Settle the price of the team plan. ] }
    expect:
      outcome: completed
      files:
        briefs/2027-01-11-daily-brief.md: |
          # Daily brief, Monday 11 January 2027

          **The price is overdue.**

          ## Today

          1. Settle the price of the team plan.

          ## Decisions

          | ID | Decision | Due |
          | --- | --- | --- |
          | DEC-012 | Price of the team plan | 2027-01-08, overdue |
          | DEC-013 | Renew the office lease or go remote | 2027-01-29 |

          Office hour: 1 waiting. Autopilot: 1 blocked. Risks: 3 open.
      message: Daily brief for 2027-01-11
      event:
        type: binky_daily_brief
        result:
          path: briefs/2027-01-11-daily-brief.md
          date: 2027-01-11
          open_decisions: 2
      prompts:
        brief:
          - "DEC-012: Price of the team plan (due 2027-01-08)"
          - Call the bank
  - name: asks no model when the day has its brief
    clock: 2027-01-11T07:23:00Z
    files: { briefs/2027-01-11-daily-brief.md: Written by hand. }
    expect:
      outcome: skipped
  - name: commits nothing when the answer would not fit one screen
    clock: 2027-01-11T07:23:00Z
    answers:
      brief: { headline: Everything at once., today: [ one, two, three, four ] }
    expect:
      outcome: failed
      error:
        code: answer-invalid
        message: "step brief: the answer cannot be used: today must have at most 3 items, not 4"
