// `npm run bench`. Arguments choose sections by the start of their names; without any, it runs those that have a peer.
import { closeBrowser, killConsoles } from "../test/support/console.ts";
import { killWorkers } from "../test/support/fleet.ts";
import { stopServices } from "../test/support/services.ts";
import { SECTIONS as commands } from "./commands.ts";
import { SECTIONS as pages } from "./console.ts";
import { SECTIONS as mcp } from "./mcp.ts";
import { HEADER } from "./measure.ts";
import { SECTIONS as scale } from "./scale.ts";
import { SECTIONS as worker } from "./worker.ts";

const SECTIONS = { ...worker, ...commands, ...pages, ...scale, ...mcp };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["warm", ...Object.keys(commands), "pages"];
const chosen = Object.keys(SECTIONS).filter((name) => wanted.some((start) => name.startsWith(start)));
if (chosen.length === 0) throw new Error(`the sections are ${Object.keys(SECTIONS).join(", ")}`);

console.log(HEADER);
for (const name of chosen) {
  await SECTIONS[name]();
  await Promise.all([killWorkers(), killConsoles(), stopServices()]);
}
await closeBrowser();
