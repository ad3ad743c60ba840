// Times the console's pages with 100,000 runs stored against 100, and its overview with 1,000 tenants. Needs chromium.
import { cpSync } from "node:fs";
import { openPage, startConsole } from "../test/support/console.ts";
import { OPERATOR_TOKEN } from "../test/support/fleet.ts";
import { scratch } from "../test/support/rig.ts";
import { servers, withRuns } from "./job.ts";
import { clocked, numbers, paired, report } from "./measure.ts";

const ROUNDS = 21;

async function consoleWith({ runs, tenants = ["acme"] }) {
  const repo = await withRuns(runs, await servers(), tenants);
  repo.env.OPERATOR_TOKEN = OPERATOR_TOKEN;
  repo.changeProfile((profile, acme) => {
    profile.tokens = { operator: { token: { env: "OPERATOR_TOKEN" }, scope: "*" } };
    for (const name of tenants.slice(1)) {
      profile.tenants[name] = { ...structuredClone(acme), repo: scratch() };
      cpSync(repo.path, profile.tenants[name].repo, {
        recursive: true,
        filter: (path) => !/\/(src|hooks)$/.test(path),
      });
    }
  });
  return Object.assign(await startConsole(repo), { seed: repo.seed });
}

async function answered({ api }, path) {
  const answer = await api("GET", `/v1${path === "/" ? "/overview" : path}`);
  if (answer.status !== 200) throw new Error(`${path}: ${answer.error.message}`);
  return answer;
}

/** A write to the ledger, after which no status that was worked out earlier can be used. */
const unsettle = ({ api }) => api("POST", "/v1/resume");

/** From asking for the address, in a new document, until the page's data is drawn. */
async function drawn(served, path, selector) {
  served.page ??= await openPage(`${served.url}/#token=${OPERATOR_TOKEN}`);
  const { page, url } = served;
  await unsettle(served);
  await page.goto(`${url}/icon.svg`);
  await page.goto(`${url}/#${path}`, { waitUntil: "commit" });
  const timeOf = async (wanted) => {
    while (!document.querySelector(wanted))
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(document, { childList: true, subtree: true }),
      );
    return { ms: performance.now() };
  };
  return page.evaluate(timeOf, selector);
}

const PAGES = {
  overview: [() => "/", ".strip"],
  blueprint: [() => "/tenants/acme/blueprints/job", ".graph"],
  "list of runs": [() => "/tenants/acme/runs", "tbody tr"],
  "list of the oldest runs": [() => "/tenants/acme/runs?before=r50", "tbody tr"],
  run: [({ seed }) => `/tenants/acme/runs/${seed}`, ".file"],
  harnesses: [() => "/harnesses", ".capabilities"],
};

export const SECTIONS = {
  async pages() {
    const both = [await consoleWith({ runs: 100_000 }), await consoleWith({ runs: 100 })];
    const target = { peer: "with 100", most: 1.5 };
    for (const [name, [pathOf, selector]] of Object.entries(PAGES)) {
      const inBrowser = (served) => () => drawn(served, pathOf(served), selector);
      const dataAlone = (served) => () => unsettle(served).then(() => clocked(() => answered(served, pathOf(served))));
      report(`Console, ${name}, 100,000 runs stored`, await paired(ROUNDS, ...both.map(inBrowser)), target);
      report("… its data alone", await paired(ROUNDS, ...both.map(dataAlone)), target);
    }
  },

  async tenants() {
    const served = await consoleWith({ runs: 20, tenants: ["acme", ...numbers(999).map((i) => `t${i}`)] });
    const overview = () => clocked(() => answered(served, "/"));
    report("Overview of 1,000 tenants: the first answer", await overview());
    const rest = await clocked(async () => {
      while ((await answered(served, "/")).loading > 0);
    });
    report("… then until every repository is read", rest);
    report("… later answers", await paired(ROUNDS, overview));
    report("… after a change that affects every tenant", await paired(5, () => unsettle(served).then(overview)));
  },
};
