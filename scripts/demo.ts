// `npm start`: runs the example jobs in scratch repositories, offline, through the real command.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { blueplan, createRepository, demo, git, profileFile, repositoryOf, state, writeProfile } from "./examples.ts";

console.log(
  "Running the example jobs offline. The data is invented, and every answer is RECORDED: no model or mail server is asked.",
);
writeProfile();
for (const tenant of new Set(demo.runs.map((run) => run.tenant))) {
  console.log(`\n$ blueplan compile    # in ${repositoryOf(tenant)}`);
  createRepository(tenant, "inherit");
}

for (const { tenant, blueprint, at } of demo.runs) {
  const repo = repositoryOf(tenant);
  console.log(`\n${"=".repeat(100)}\n$ blueplan run ${blueprint} --at ${at}    # tenant ${tenant}`);
  blueplan(repo, "inherit", "run", blueprint, "--at", at);
  const { paths, event_body } = JSON.parse(blueplan(repo, "pipe", "show", "last", "--json"));
  for (const path of paths) console.log(`\n--- the file ${path}\n${readFileSync(join(repo, path), "utf8").trimEnd()}`);
  console.log(`\n--- the commit\n${git(repo, ["log", "-1", "--format=%H%n%B"]).trimEnd()}`);
  console.log(`\n--- the event\n${event_body.type} ${event_body.id}\n${JSON.stringify(event_body.data)}`);
}
console.log(`\nLook around:\n  node dist/blueplan.cjs --profile ${profileFile} --state ${state} runs`);
