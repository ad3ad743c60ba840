// The console in real Chromium. What needs no browser is in console-api.test.ts.
import { writeFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { registryWithCodex } from "../support/agents.ts";
import { closeBrowser, killConsoles, openPage, startConsole } from "../support/console.ts";
import { cleanUpFleets, fleet, OPERATOR_TOKEN, tokenOf } from "../support/fleet.ts";
import { blueprint, Folder, Repo, scratch, until } from "../support/rig.ts";
import { completion, serve } from "../support/servers.ts";
import { needing } from "../support/services.ts";

const inChromium = needing("chromium");
const pages = [];
cleanUpFleets();
test.after.each(async () => {
  await Promise.all(pages.splice(0).map((page) => page.close()));
  await killConsoles();
});
test.after(closeBrowser);

async function open(address, options) {
  pages.push(await openPage(address, options));
  return pages.at(-1);
}

/** As a link would, and then on to the path. */
async function signedIn(url, token, path, options) {
  const page = await open(`${url}/#token=${token}`, options);
  await seen(page, "h1", "Overview");
  if (path) await page.goto(`${url}/#${path}`);
  return page;
}

const seen = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const outcome = (page, text) => seen(page, ".title .badge", text);

async function recordsBy(operator, kind) {
  const lines = (await operator.cli("ledger", "export")).stdout.trim().split("\n");
  const bodies = lines
    .map((line) => JSON.parse(line))
    .filter((record) => record.kind === kind)
    .map(({ body }) => body);
  return bodies.map((body) => (typeof body === "string" ? JSON.parse(body) : body).by);
}

inChromium("--open signs the browser in, with no token in its arguments", async () => {
  const [repo, bin] = [Repo.create(), new Folder()];
  writeFileSync(
    bin.file("xdg-open"),
    `#!/bin/sh\necho "$@" > ${bin.file("next")}; mv ${bin.file("next")} ${bin.file("opened")}`,
    { mode: 0o755 },
  );
  const { link } = await startConsole(repo, ["--open"], { env: { PATH: `${bin.path}:${process.env.PATH}` } });
  await until(() => bin.has("opened"));
  assert.not.match(bin.read("opened"), link.split("token=")[1]);
  await seen(await open(`file://${bin.read("opened").trim()}`), "h1", "Overview");
});

inChromium("on a worker: sign in, run with an input, approve, pause and sign out", async () => {
  const { operator, repos, worker } = await fleet(scratch(), { job: { approval: {} } });
  const page = await open((await worker()).url);
  await page.getByLabel("Token").fill("not-a-token-of-the-profile");
  await press(page, "Sign in");
  await seen(page, "[role=alert]", "not accepted");
  await page.getByLabel("Token").fill(OPERATOR_TOKEN);
  await press(page, "Sign in");

  await page.getByRole("link", { name: "job" }).click();
  await seen(page, ".authority", "It may write notes/**.");
  assert.equal(await page.locator(".graph strong").allTextContents(), ["note", "page", "Approval", "Commit", "Event"]);
  await press(page, "Run now");
  await page.getByLabel("title").fill("../out");
  await press(page, "Start run");
  await seen(page, ".notice", "Path refused");
  await page.goBack();
  await press(page, "Run now");
  await page.getByLabel("title").fill("minutes");
  await press(page, "Start run");
  await outcome(page, "Awaiting approval");
  assert.match(await page.locator(".file").innerText(), /notes\/minutes\.md.*All quiet/s);
  assert.equal(await page.locator(".exchange pre").allTextContents(), ["minutes", "All quiet"]);
  assert.match(await page.getByRole("region", { name: "Summary" }).innerText(), "100 in, 20 out");

  await page.getByRole("link", { name: "Overview" }).click();
  await seen(page, "#tile-approval", "1");
  await seen(page, ".figures", "120");
  await page.locator(".attention a").first().click();
  await press(page, "Approve");
  assert.is(repos.acme.runCommits().length, 0);
  await press(page, "Approve and commit");
  await outcome(page, "Completed");
  await seen(page, "[aria-label=Evidence]", repos.acme.head.slice(0, 12));
  assert.match(repos.acme.read("notes/minutes.md"), "All quiet");

  await page.locator("h1 a").click();
  await press(page, "Pause");
  await page.getByLabel("Reason").fill("Moving");
  await page.keyboard.press("Enter");
  await seen(page, ".notice", "Moving");
  assert.ok(await page.getByRole("button", { name: "Run now" }).isDisabled());
  await press(page, "Resume");
  await outcome(page, "On request");
  for (const kind of ["queued", "approve-requested", "paused", "resumed"])
    assert.equal([...new Set(await recordsBy(operator, kind))], ["operator"], kind);

  await operator.cli("pin", "job", "current", "--reason", "Known good", "--tenant", "acme");
  await seen(page, ".notice", /Pinned at.*Known good/);

  await press(page, "Sign out");
  await page.reload();
  await seen(page, "h1", "Sign in");
  assert.equal(page.problems, []);
});

inChromium("alone and by keyboard: find, run, reject and retry", async () => {
  const { operator, model } = await fleet(scratch(), { tenants: { acme: {}, other: {} }, job: { approval: {} } });
  const page = await signedIn((await startConsole(operator)).url, OPERATOR_TOKEN);
  const { keyboard } = page;
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  async function enterOn(text) {
    for (let stops = 0; (await focused()) !== text; stops++) {
      assert.ok(stops < 30, `Tab never reaches ${text}`);
      await keyboard.press("Tab");
    }
    await keyboard.press("Enter");
  }

  await keyboard.press("/");
  await keyboard.type("oth");
  await page.locator("tbody tr").nth(1).waitFor({ state: "detached" });
  await keyboard.type("er");
  await page.waitForURL(/search=other$/);
  await enterOn("job");
  await seen(page, "h1:focus", "job");
  await enterOn("Run now");
  await keyboard.press("Escape");
  assert.is(await focused(), "Run now");
  await keyboard.press("Enter");
  await keyboard.press("Enter");
  await outcome(page, "Awaiting approval");
  await enterOn("Reject");
  await keyboard.type("Too quiet\n");
  await seen(page, ".notice", "Rejected by operator: Too quiet");
  model.handle = () => completion("Busy");
  await enterOn("Retry");
  await seen(page, ".lines", "Busy");
  assert.match(page.url(), "/tenants/other/runs/");
  assert.equal(page.problems, []);
});

inChromium("markup shows as text, and nothing disguises a diff", async () => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
  const answer = `${markup}\n++ b/harmless.md\n@@ -1,1 +1,1 @@\npay \u202Eecila\u202C \u001b[2K\rbob\u200B\u{E0041}`;
  const row = { id: "0c41d7a95e3b8f12", uid: 2, date: "2027-01-07T10:12:00Z", size: 1, attachments: 0 };
  const mail = { ...row, from_name: "A", from_address: "a@example.org", to: "b@example.org", subject: "<h1>Sale</h1>" };
  const answers = new Folder().write({ "a.yaml": { job: { inbox: { cursor: "1:2", rows: [mail] }, note: answer } } });
  const repo = await Repo.create().install({
    "blueprints/job.yaml": blueprint({
      description: markup,
      paths: { write: ["notes/**"] },
      credentials: { imap: { route: "files", path: "imap" } },
      model: { name: "small-model" },
      approval: {},
      steps: [
        { id: "inbox", mail: { host: "imap.example.org", credential: "imap" } },
        { id: "note", generate: { prompt: "{% for row in inbox.rows %}{{ row.subject }}{% endfor %}" } },
        { write: { path: "notes/<img src=y>\u202Edm.txt", text: "{{ note }}\n" } },
      ],
      commit: { message: "<b>Note</b>" },
    }),
  });
  const allow = {
    write: ["notes/**"],
    models: { default: ["*"] },
    credentials: { files: ["imap"] },
    mail: ["imap.example.org"],
  };
  const { run, error } = await repo
    .useProfile(
      {
        recorded: answers.file("a.yaml"),
        models: { default: { api: "openai", url: (await serve(() => ({}))).url } },
        credentials: { files: { api: "file", root: scratch() } },
      },
      { allow },
    )
    .json("run", "job");
  assert.is(error.code, "approval-needed", error.message);

  // The profile has no tokens, so the link signs in.
  const { link, url } = await startConsole(repo);
  const page = await open(link, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await seen(page, "h1", "Overview");
  assert.is(page.url(), `${url}/#/`);
  const PATH = "notes/<img src=y>U+202Edm.txt";
  for (const [path, ...texts] of [
    ["", "Awaiting approval"],
    ["tenants/acme/blueprints/job", markup, PATH],
    ["tenants/acme/runs", PATH],
    [`tenants/acme/runs/${run}`, "<h1>Sale</h1>", markup, "<b>Note</b>", "This diff has invisible characters"],
  ]) {
    await page.goto(`${url}/#/${path}`);
    for (const text of texts) await seen(page, "main", text);
    assert.is(await page.locator("main :is(img, b, h1)").count(), 1, path);
    assert.not.match(await page.locator("main").textContent(), /(?!\n)[\p{Cc}\p{Cf}]/u);
    assert.is(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
  }
  assert.equal(await page.locator(".file header code").allTextContents(), [PATH]);
  assert.equal(await page.locator(".lines .added > :last-child").allTextContents(), [
    markup,
    "++ b/harmless.md",
    "@@ -1,1 +1,1 @@",
    "pay U+202EecilaU+202C U+001B[2KU+000DbobU+200BU+E0041",
  ]);
  assert.equal(page.problems, []);
});

inChromium("a harness is installed, set and disabled, each in the ledger", async () => {
  const credentials = { files: { api: "file", root: scratch() } };
  const { operator } = await fleet(scratch(), { profile: { credentials } });
  const { url } = await startConsole(operator, [], { env: await registryWithCodex() });
  const page = await signedIn(url, OPERATOR_TOKEN, "/harnesses");
  const [codex, pi] = ["codex", "pi"].map((name) => page.getByRole("region", { name, exact: true }));
  await seen(page, ".capabilities tr", /^Scoped commands.*YesNoYesYes$/);

  await press(codex, "Install");
  await codex.getByRole("progressbar").waitFor();
  // The registry has no pi.
  await press(pi, "Install");
  await seen(pi, ".notice", "cannot be installed");
  await seen(codex, ".badge", /^(Installed|Cannot start)$/);

  await press(codex, "Settings");
  await page.getByLabel("Available models").fill("small-model, large-model");
  await page.getByLabel("Default reasoning").selectOption("High");
  await page.getByLabel("Account").selectOption("files");
  await press(page, "Save");
  await seen(page, "[role=alert]", "needs its credential's path");
  await page.getByLabel("Credential path").fill("team/key");
  await operator.cli("harness", "set", "codex", "--providers", "default");
  await press(page, "Save");
  await seen(codex, ".facts", "team/key");
  await codex.getByRole("switch").click();
  await codex.getByRole("switch", { checked: false }).waitFor();

  const { installed, enabled, models, reasoning, providers, accounts } = (await operator.json("harness", "list"))
    .harnesses[1];
  assert.equal(
    [installed, enabled, models, reasoning, providers, accounts],
    [
      true,
      false,
      ["small-model", "large-model"],
      "high",
      ["default"],
      { default: { route: "files", path: "team/key" } },
    ],
  );
  assert.equal(await recordsBy(operator, "harness-installed"), ["operator"]);
  assert.equal((await recordsBy(operator, "harness-changed")).slice(1), ["operator", "operator"]);
  assert.equal(page.problems, []);
});

inChromium("a tenant's token shows that tenant alone, and another site gets nothing", async () => {
  const { worker } = await fleet(scratch(), { tenants: { acme: {}, rival: {} } });
  const { url, api } = await worker();
  const page = await signedIn(url, tokenOf("acme"));
  await seen(page, "tbody", "job");
  assert.not.match(await page.content(), /rival|Harnesses/);
  for (const [path, words] of [
    ["tenants/rival/runs", "no such tenant"],
    ["harnesses", "needs the operator's token"],
    ["tenants/rival/blueprints/job", "no such tenant"],
  ]) {
    await page.goto(`${url}/#/${path}`);
    await seen(page, ".empty", words);
  }

  const site = await serve(() => ({
    headers: { "content-type": "text/html" },
    text: `<iframe src="${url}/"></iframe>`,
  }));
  const foreign = await open(site.url);
  assert.is(await foreign.frames()[1].locator("input").count(), 0);
  const pausing = foreign.evaluate(
    ([address, token]) =>
      fetch(address, { method: "POST", headers: { authorization: `Bearer ${token}` } }).then(
        () => "sent",
        () => "refused",
      ),
    [`${url}/v1/pause`, OPERATOR_TOKEN],
  );
  assert.is(await pausing, "refused");
  assert.is((await api("GET", "/v1/status")).tenants[0].blueprints[0].pause, null);
});

test.run();
