// The example's mail intake, against a real Dovecot and a real Vault.
import { cpSync } from "node:fs";
import { parse as parseCsv } from "csv-parse/sync";
import { ImapFlow } from "imapflow";
import MarkdownIt from "markdown-it";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome } from "../support/job.ts";
import { assertNoLeak } from "../support/leaks.ts";
import { PROJECT, Repo } from "../support/rig.ts";
import { completion, serve } from "../support/servers.ts";
import { needing, startDovecot, startVault, stopServices } from "../support/services.ts";

const withServices = needing("dovecot", "vault");
const [USER, PASSWORD, SECRET] = ["hello@binky.example", "imap-pass/word+9f3", "tenants/binky/company-email/imap"];
const AWKWARD = [
  "a | b || c",
  "one\r\n| forged | row |",
  '=HYPERLINK("x")',
  "@SUM(1)",
  "ends in \\",
  "{{ run.id }} <b>",
];
const subjectOf = (n) => AWKWARD[n] ?? `Message ${n}`;
let starting;
let count = 0;
test.after(stopServices);

function message(n) {
  // One has no Message-ID, one a date that is none, and one an attachment.
  const headers = [
    `From: Sender ${n} <s${n}@example.org>`,
    `To: ${USER}`,
    `Subject: =?UTF-8?B?${Buffer.from(subjectOf(n)).toString("base64")}?=`,
    n === 7 ? "Date: soon" : "Date: Tue, 5 Jan 2027 09:00:00 +0100",
    n !== 8 && `Message-ID: <${n}@example.org>`,
  ];
  const attached =
    'Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nPRIVATE BODY\r\n--b\r\nContent-Disposition: attachment; filename="a.txt"\r\n\r\nx\r\n--b--\r\n';
  return `${headers.filter(Boolean).join("\r\n")}\r\n${n === 9 ? attached : "\r\nPRIVATE BODY\r\n"}`;
}

async function setUp() {
  const [vault, { port }] = await (starting ??= Promise.all([startVault(), startDovecot(USER, PASSWORD)]));
  await vault.put(SECRET, { username: USER, password: PASSWORD });
  const folder = `Company${++count}`;
  async function mailbox(act) {
    const client = new ImapFlow({
      host: "127.0.0.1",
      port,
      secure: false,
      auth: { user: USER, pass: PASSWORD },
      logger: false,
    });
    await client.connect();
    const result = await act(client);
    await client.logout();
    return result;
  }
  const deliver = (numbers) =>
    mailbox(async (client) => {
      for (const n of numbers) await client.append(folder, message(n));
    });
  await mailbox((client) => client.mailboxCreate(folder));

  const asked = ({ json }) =>
    json.messages
      .at(-1)
      .content.split("\n")
      .filter((line) => line.startsWith('{"id"'))
      .map((line) => JSON.parse(line));
  const triage = (request) =>
    request.json &&
    completion({ messages: asked(request).map(({ id }) => ({ id, category: "other", action: "File it" })) });
  const [model, hook] = [await serve(triage), await serve(() => ({}))];
  const repo = Repo.create();
  cpSync(`${PROJECT}/blueprints/binky`, repo.path, { recursive: true });
  const local = (file) => [
    `blueprints/${file}`,
    repo.read(`blueprints/${file}`).replace("imap.example.org", "127.0.0.1"),
  ];
  repo.git("add", "-A");
  await repo.install({
    ...Object.fromEntries(["mail-intake.yaml", "mail-scan.yaml"].map(local)),
    "integrations/mailbox-binky-company.yml": { mailbox: { host: "127.0.0.1", port, tls: false, folder } },
  });
  repo.useProfile(
    {
      models: { default: { api: "openai", url: model.url } },
      events: { default: { api: "webhook", url: hook.url } },
      credentials: { bao: { api: "vault", url: vault.url, approle: await vault.approle("binky") } },
    },
    {
      allow: {
        write: ["mailmeta/**"],
        models: { default: ["small-model"] },
        events: { default: ["binky_*"] },
        credentials: { bao: ["tenants/binky/**"] },
        mail: ["127.0.0.1"],
      },
    },
  );
  const logged = () =>
    new MarkdownIt({ html: false })
      .render(repo.read("mailmeta/mail-log.md"))
      .split("<tr>")
      .slice(3)
      .map((row) => Array.from(row.matchAll(/<td>(.*)<\/td>/g), (cell) => cell[1]));
  return {
    vault,
    folder,
    mailbox,
    deliver,
    model,
    hook,
    repo,
    asked,
    triage,
    logged,
    senders: () => logged().map((row) => row[1]),
  };
}

const range = (from, to) => Array.from({ length: to - from }, (_unset, i) => from + i);
const addresses = (numbers) => numbers.map((n) => `s${n}@example.org`);

withServices(
  "95 messages: none is marked seen, lost or logged twice, through a failed triage and a new UIDVALIDITY",
  async () => {
    const { vault, folder, mailbox, deliver, model, hook, repo, asked, triage, logged, senders } = await setUp();
    await deliver(range(0, 95));
    model.handle = (request, call) => (call === 2 ? { status: 400 } : triage(request));
    const failed = await repo.json("run", "mail-intake", "--at", "2027-01-11T09:37");
    assertOutcome(failed, "failed", "model-error");
    assert.equal([repo.runCommits(), repo.status, hook.requests], [[], "", []]);

    const done = await repo.json("retry", failed.run);
    assert.equal(done.paths, ["mailmeta/cursor.txt", "mailmeta/mail-log.md", "mailmeta/reports/2027-01-11.csv"]);
    assert.equal(
      model.requests.map((request) => asked(request).length),
      [40, 40, 40, 15],
      "the first batch is not paid for twice",
    );
    assert.equal(Object.keys(asked(model.requests[0])[0]), [
      "id",
      "date",
      "from_name",
      "from_address",
      "to",
      "subject",
      "size",
      "attachments",
    ]);
    assert.equal(
      [senders(), repo.runCommits().length, hook.requests.map(({ json }) => json.type)],
      [addresses(range(0, 95)), 1, ["binky_mail_intake"]],
    );

    assert.equal(
      logged()
        .slice(0, 6)
        .map((row) => row[2]),
      [
        "a | b || c",
        "one&lt;br&gt;| forged | row |",
        "=HYPERLINK(&quot;x&quot;)",
        "@SUM(1)",
        "ends in \\",
        "{{ run.id }} &lt;b&gt;",
      ],
    );
    const report = parseCsv(repo.read("mailmeta/reports/2027-01-11.csv"), { columns: true });
    assert.equal(
      [report.slice(0, 6).map(({ subject }) => subject), report[9].attachments],
      [AWKWARD.map((subject) => subject.replace(/^[=@]/, "'$&")), "1"],
    );
    assertOutcome(await repo.json("run", "mail-intake", "--at", "2027-01-18T09:37"), "unchanged");

    const cursor = repo.read("mailmeta/cursor.txt");
    const seen = () =>
      mailbox(
        async (client) => (await client.mailboxOpen(folder, { readOnly: true })) && client.search({ seen: true }),
      );
    assert.equal(await seen(), []);
    await mailbox(async (client) => (await client.mailboxDelete(folder)) && client.mailboxCreate(folder));
    await deliver([96, ...range(0, 95).reverse(), 95]);
    assertOutcome(await repo.json("run", "mail-intake", "--at", "2027-01-25T09:37"), "completed");
    assert.is.not(repo.read("mailmeta/cursor.txt").split(":")[0], cursor.split(":")[0]);
    assert.equal([senders(), await seen(), model.requests.length], [addresses([...range(0, 95), 96, 95]), [], 5]);

    assert.match(
      (await repo.cli("show", failed.run)).stdout,
      /obtained a token that expires .*the token was revoked at/s,
    );
    assert.is(await vault.tokens(), 1, "only the root token is left");
    await assertNoLeak(repo, [PASSWORD, "PRIVATE BODY", "hvs."], [model.requests, hook.requests, failed, done]);
  },
);

withServices("the halves run alone, and intake picks up what a lone scan left", async () => {
  const { deliver, hook, repo, senders } = await setUp();
  for (const [day, numbers, blueprints] of [
    [11, [10, 11], ["mail-scan"]],
    [12, [12], ["mail-scan", "mail-triage"]],
    [13, [13], ["mail-intake"]],
  ]) {
    await deliver(numbers);
    for (const blueprint of blueprints)
      assertOutcome(await repo.json("run", blueprint, "--at", `2027-01-${day}`), "completed");
  }
  assert.equal(senders(), addresses([12, 10, 11, 13]));
  assert.equal(
    hook.requests.map(({ json }) => json.type),
    ["binky_mail_scan", "binky_mail_scan", "binky_mail_triage", "binky_mail_intake"],
  );
});

withServices(
  "the password goes to no host but the declared and granted one, and each refusal names its cause",
  async () => {
    const { vault, repo } = await setUp();
    const scan = () => repo.json("run", "mail-scan");
    const settings = "integrations/mailbox-binky-company.yml";
    const original = repo.read(settings);
    repo.commit({ [settings]: original.replace("127.0.0.1", "localhost") });
    assertOutcome(await scan(), "failed", "host-refused", "localhost");
    repo.commit({ [settings]: original.replace("Company", "Nowhere") });
    assertOutcome(await scan(), "failed", "mail-failed", "has no folder");
    repo.commit({ [settings]: original });
    await vault.put(SECRET, { username: USER });
    assertOutcome(await scan(), "blocked", "credential-unavailable", 'no field "password"');
    assert.match((await repo.cli("doctor", "mail-scan")).stdout, /blocked credential imap: .*no field "password"/);
    await vault.api("DELETE", SECRET.replace("/", "/data/"));
    assertOutcome(await scan(), "blocked", "credential-unavailable", "is deleted");
    await vault.put(SECRET, { username: USER, password: "not-the-password" });
    assertOutcome(await scan(), "failed", "mail-failed", "refused the login");
    assert.is(await vault.tokens(), 1);
    repo.changeProfile((profile) => (profile.credentials.bao.approle.secret_id = "a-wrong-secret-id"));
    assertOutcome(await scan(), "blocked", "credential-unavailable", "login was refused");
  },
);

withServices("a token that cannot be revoked, or is not ours, has its expiry on record", async () => {
  const { vault, repo } = await setUp();
  const evidence = async () => (await repo.json("run", "mail-scan")) && (await repo.cli("show", "last")).stdout;
  const batch = await vault.approle("binky", { token_type: "batch" });
  repo.changeProfile((profile) => (profile.credentials.bao.approle = batch));
  assert.match(await evidence(), /could not be revoked \(HTTP 400 .*\), and expires 20/);
  repo.changeProfile((profile) => (profile.credentials.bao = { api: "vault", url: vault.url, token: vault.root }));
  assert.match(await evidence(), "not ours to revoke and expires never");
  assert.is((await vault.api("GET", "auth/token/lookup-self")).status, 200);
});

test.run();
