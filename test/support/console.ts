// The console's own command, and real Chromium to look at it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { OPERATOR_TOKEN } from "./fleet.ts";
import { until } from "./rig.ts";

const consoles = new Set();
export const killConsoles = () => Promise.all([...consoles].map(({ child, done }) => child.kill("SIGKILL") && done));
process.on("exit", () => void killConsoles());

/** `link` is what it printed, and `url` its origin. */
export async function startConsole(repo, args = [], options = {}) {
  const served = repo.start(["console", "--listen", "0", "--json", ...args], options);
  consoles.add(served);
  void served.done.then(() => consoles.delete(served));
  await until(() => served.result.stdout.includes("\n"), "the console to listen");
  const { url: link, error } = JSON.parse(served.result.stdout);
  if (error) throw new Error(error.message);
  const url = new URL(link).origin;
  async function api(method, path, body, token = OPERATOR_TOKEN) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    return { ...(await response.json()), status: response.status };
  }
  return Object.assign(served, { link, url, api });
}

let browser;
export const closeBrowser = async () => (await browser)?.close();

/** A tab with storage of its own. `page.problems` gathers script errors and breaches of the content security policy. */
export async function openPage(address, options = {}) {
  browser ??= chromium.launch({
    executablePath: process.env.PATH.split(":")
      .map((folder) => join(folder, "chromium"))
      .find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const page = Object.assign(await (await browser).newPage(options), { problems: [] });
  page.setDefaultTimeout(30_000);
  page.on("pageerror", ({ message }) => page.problems.push(message));
  page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && page.problems.push(line.text()));
  await page.goto(address);
  return page;
}
