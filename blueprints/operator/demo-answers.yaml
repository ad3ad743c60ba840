# Sample answers for `npm start`, by blueprint and step. They are model-written and invented, like all the sample data.
daily-rhythm:
  brief:
    headline: The team plan needs its price by Friday.
    today:
      - Settle the price of the team plan (DEC-012).
      - Review the liability clause, so that the pilot can sign.
      - Unblock the landing page's translation (AWQ-033).
    watch: Pilot data has no backup yet (RISK-004).
research-brief:
  brief:
    summary: The plan's first quarter calls for a speech model, and the code model has not been verified for five weeks.
    candidates:
      - { title: Speech models with a permissive licence, source: Model hub, priority: high, check: Whether the licence covers the weights }
      - { title: Runtime support for the code model, source: Runtime releases, priority: low, check: That the held copy still loads }
weekly-review:
  review:
    summary: The company is registered and the first pilot is under way. Two decisions are open, and one is due today.
    questions: [What would get the pilot contract signed next week?, Can the lease decision wait for the first invoice?]
mail-intake:
  scan.inbox:
    cursor: "1:3"
    rows:
      - { id: 0c41d7a95e3b8f12, uid: 2, date: 2027-01-07T10:12:00Z, from_name: Pilot IT, from_address: it@pilot.example, to: hello@binky.example, subject: Contract | signed copy, size: 88120, attachments: 1 }
      - { id: e97a20b4c6d15f83, uid: 3, date: 2027-01-09T03:41:00Z, from_name: Your bank, from_address: win@prize.example, to: hello@binky.example, subject: Confirm your login today, size: 5310, attachments: 0 }
  triage.answers[0]:
    messages:
      - { id: 0c41d7a95e3b8f12, category: customer, action: Countersign and file it }
      - { id: e97a20b4c6d15f83, category: suspicious, action: "" }
