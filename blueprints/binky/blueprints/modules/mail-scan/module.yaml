module: 1
id: mail-scan
version: 1.0.0
description: Writes the metadata of new mail to a report, and moves the cursor in the same commit.
credentials: [imap]

steps:
  - id: settings
    read:
      path: integrations/mailbox-binky-company.yml
      as: yaml
      schema:
        required: [mailbox]
        properties:
          mailbox:
            required: [host]
            properties:
              host: string
              port: integer
              tls: { type: boolean, default: true }
              folder: { type: string, default: INBOX }
  - id: cursor
    read: { path: mailmeta/cursor.txt, optional: true }
  - id: inbox
    mail:
      host: "{{ settings.mailbox.host }}"
      port: "{{ settings.mailbox.port }}"
      tls: "{{ settings.mailbox.tls }}"
      folder: "{{ settings.mailbox.folder }}"
      credential: imap
      after: "{{ cursor }}"
      limit: 2000
  - id: report
    append:
      path: "mailmeta/reports/{{ run.date }}.csv"
      rows: "{{ inbox.rows }}"
      unique: id
  - write: { path: mailmeta/cursor.txt, text: "{{ inbox.cursor }}\n" }

outputs:
  report: "{{ report.path if inbox.rows else none }}"
  messages: "{{ report.added }}"
  more: "{{ inbox.more }}"
