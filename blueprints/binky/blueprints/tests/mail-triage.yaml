test: 1
cases:
  - name: triages what the log lacks of the newest report
    clock: 2027-01-11T09:00:00Z
    files:
      mailmeta/mail-log.md: { file: fixtures/mail-log.md }
      mailmeta/reports/2027-01-04.csv: |
        id,uid,date,from_name,from_address,to,subject,size,attachments
        m0,9,2027-01-02T09:00:00Z,Old,old@old.example,hello@binky.example,In an older report,100,0
      mailmeta/reports/2027-01-11.csv: |
        id,uid,date,from_name,from_address,to,subject,size,attachments
        m1,1,2026-12-21T09:00:00Z,Hosting,billing@hosting.example,hello@binky.example,Invoice for December,100,1
        m2,2,2027-01-05T09:00:00Z,Pilot,it@pilot.example,hello@binky.example,Contract,4200,1
    answers:
      triage.answers[0]: { messages: [ { id: m2, category: customer, action: Countersign } ] }
    expect:
      outcome: completed
      files:
        mailmeta/mail-log.md: |
          # Mail log

          | Date | From | Subject | Category | Action | ID |
          | --- | --- | --- | --- | --- | --- |
          | 2026-12-21 | billing@hosting.example | Invoice for December | finance | Pay it | m1 |
          | 2027-01-05 | it@pilot.example | Contract | customer | Countersign | m2 |
      message: "Mail triage for 2027-01-11: 1 logged"
      event:
        type: binky_mail_triage
        result:
          logged: 1
          suspicious: 0
