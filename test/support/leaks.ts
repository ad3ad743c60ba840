import { readFileSync, statSync } from "node:fs";
import * as assert from "uvu/assert";
import { Folder } from "./rig.ts";

/** Searches the texts, the state, the whole of git and everything that the commands print for each secret. */
export async function assertNoLeak(repo, secrets, texts) {
  const state = new Folder(repo.state);
  const commands = [
    ["runs"],
    ["status"],
    ["doctor"],
    ["ledger", "export"],
    ...(await repo.json("runs")).runs.flatMap(({ run }) => [
      ["show", run, "--json"],
      ["show", run, "--html"],
    ]),
  ];
  const haystacks = [
    ...texts.map((text) => (typeof text === "string" ? text : JSON.stringify(text))),
    ...state
      .list()
      .map(state.file)
      .filter((file) => statSync(file).isFile())
      .map((file) => readFileSync(file, "latin1")),
    repo.git("cat-file", "--batch-all-objects", "--batch"),
    repo.read(".git/config"),
  ];
  for (const command of commands) haystacks.push((await repo.cli(...command)).all);
  for (const secret of secrets) {
    const spellings = [
      secret,
      encodeURIComponent(secret),
      Buffer.from(secret).toString("hex"),
      Buffer.from(secret).toString("base64").replace(/.=+$/, ""),
    ];
    for (const spelling of spellings)
      assert.is(
        haystacks.findIndex((text) => text.includes(spelling)),
        -1,
        `${spelling} leaked`,
      );
  }
}
