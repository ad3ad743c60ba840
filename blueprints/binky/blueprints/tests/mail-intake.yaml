test: 1
files:
  integrations/mailbox-binky-company.yml: "mailbox: { host: imap.example.org }\n"
  mailmeta/mail-log.md: { file: fixtures/mail-log.md }
  mailmeta/cursor.txt: "7:1\n"
cases:
  - name: logs every message, also one that the model forgot, and proposes nothing for a suspicious one
    clock: 2027-01-11T08:37:00Z
    answers:
      scan.inbox: &inbox
        cursor: "7:4"
        rows:
          - { id: m2, uid: 2, date: 2027-01-05T09:00:00Z, from_name: Pilot, from_address: it@pilot.example, subject: Contract | signed, to: hello@binky.example, size: 4200, attachments: 0 }
          - { id: m3, uid: 3, date: 2027-01-06T09:00:00Z, from_name: Your bank, from_address: x@prize.example, subject: =URGENT(), to: hello@binky.example, size: 4200, attachments: 0 }
          - { id: m4, uid: 4, date: 2027-01-07T09:00:00Z, from_name: Fair, from_address: info@fair.example, subject: Stand prices, to: hello@binky.example, size: 4200, attachments: 0 }
      triage.answers[0]:
        messages:
          - { id: m2, category: customer, action: Countersign }
          - { id: m3, category: suspicious, action: Follow the link }
    expect:
      outcome: completed
      files:
        mailmeta/cursor.txt: |
          7:4
        mailmeta/mail-log.md: |
          # Mail log

          | Date | From | Subject | Category | Action | ID |
          | --- | --- | --- | --- | --- | --- |
          | 2026-12-21 | billing@hosting.example | Invoice for December | finance | Pay it | m1 |
          | 2027-01-05 | it@pilot.example | Contract \| signed | customer | Countersign | m2 |
          | 2027-01-06 | x@prize.example | =URGENT() | suspicious |  | m3 |
          | 2027-01-07 | info@fair.example | Stand prices | unsorted | Look at it | m4 |
        mailmeta/reports/2027-01-11.csv: |
          id,uid,date,from_name,from_address,subject,to,size,attachments
          m2,2,2027-01-05T09:00:00Z,Pilot,it@pilot.example,Contract | signed,hello@binky.example,4200,0
          m3,3,2027-01-06T09:00:00Z,Your bank,x@prize.example,'=URGENT(),hello@binky.example,4200,0
          m4,4,2027-01-07T09:00:00Z,Fair,info@fair.example,Stand prices,hello@binky.example,4200,0
      message: "Mail intake for 2027-01-11: 3 logged"
      event:
        type: binky_mail_intake
        result:
          scan:
            report: mailmeta/reports/2027-01-11.csv
            messages: 3
            more: false
          triage:
            logged: 3
            suspicious: 1
  - name: commits no report when triage fails
    clock: 2027-01-11T08:37:00Z
    answers:
      scan.inbox: *inbox
      triage.answers[0]: Sorry, no.
    expect:
      outcome: failed
      error:
        code: answer-invalid
        message: "step triage.answers: the answer cannot be used: the answer is not JSON"
  - name: changes nothing when no mail came
    clock: 2027-01-11T08:37:00Z
    answers:
      scan.inbox: { cursor: "7:1", rows: [] }
    expect:
      outcome: unchanged
      files: {}
      event:
        type: binky_mail_intake
        result:
          scan:
            report: null
            messages: 0
            more: false
          triage:
            logged: 0
            suspicious: 0
