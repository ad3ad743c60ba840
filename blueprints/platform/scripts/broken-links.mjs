// Reads { folder } on standard input, and prints the relative Markdown links below it that lead nowhere.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const { folder } = JSON.parse(readFileSync(0, "utf8"));
const pages = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".md"));
const broken = pages.sort().flatMap((name) => {
  const page = join(folder, name);
  const targets = Array.from(readFileSync(page, "utf8").matchAll(/\]\(([^)#:]+\.md)[)#]/g), (match) => match[1]);
  return targets.filter((target) => !existsSync(join(dirname(page), target))).map((target) => ({ page, target }));
});
console.log(JSON.stringify(broken));
