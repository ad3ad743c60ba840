module: 1
id: company
version: 1.0.0
description: What is open in the company's registers.

steps:
  - id: decisions
    read:
      path: DecisionQueue.md
      as: table
      columns: { id: string, decision: string, status: { enum: [open, deferred, decided] }, due_date: date? }
  - id: risks
    read:
      path: RiskRegister.md
      as: table
      columns: { id: string, risk: string, status: { enum: [open, closed] }, score: number }
  - id: milestones
    read:
      path: SuccessMilestones.md
      as: table
      columns: { id: string, milestone: string, status: { enum: [planned, in progress, reached] } }
  - id: records
    read: { path: WORK-RECORDS.md, tail: 30 }

outputs:
  decisions: "{{ decisions | selectattr('status', '==', 'open') | sort(attribute='due_date') }}"
  risks: "{{ risks | selectattr('status', '==', 'open') | sort(attribute='score', reverse=true) }}"
  milestones: "{{ milestones }}"
  records: "{{ records }}"
