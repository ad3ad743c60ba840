mailbox:
  protocol: imap
  host: imap.example.org
  port: 993
  tls: true
  folder: INBOX
