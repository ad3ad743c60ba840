test: 1
cases:
  - name: writes the report and the cursor
    clock: 2027-01-11T08:37:00Z
    files:
      integrations/mailbox-binky-company.yml: "mailbox: { host: imap.example.org }\n"
    answers:
      scan.inbox:
        cursor: "7:2"
        rows:
          - { id: m2, uid: 2, date: 2027-01-05T09:00:00Z, from_name: Pilot, from_address: it@pilot.example, subject: "Hello, again", to: hello@binky.example, size: 4200, attachments: 0 }
    expect:
      outcome: completed
      files:
        mailmeta/cursor.txt: |
          7:2
        mailmeta/reports/2027-01-11.csv: |
          id,uid,date,from_name,from_address,subject,to,size,attachments
          m2,2,2027-01-05T09:00:00Z,Pilot,it@pilot.example,"Hello, again",hello@binky.example,4200,0
      message: "Mail scan for 2027-01-11: 1 new"
      event:
        type: binky_mail_scan
        result:
          report: mailmeta/reports/2027-01-11.csv
          messages: 1
          more: false
