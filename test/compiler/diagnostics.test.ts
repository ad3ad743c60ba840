// Each code has a fixture: a valid repository, the files that break it, and the output that is then expected.
// UPDATE=1 rewrites the expected output.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { CATALOGUE } from "../../compiler/catalogue.ts";
import { Folder, PROJECT, Repo } from "../support/rig.ts";

const fixtures = new Folder(`${PROJECT}/test/diagnostics`);

test("the fixtures are exactly those of the catalogue", () => {
  assert.equal(
    fixtures.list().filter((name) => name.endsWith(".yaml")),
    Object.keys(CATALOGUE)
      .map((code) => `${code}.yaml`)
      .sort(),
  );
});

for (const [code, { severity }] of Object.entries(CATALOGUE)) {
  test(code, async () => {
    const { valid, broken, profile } = parse(fixtures.read(`${code}.yaml`));
    const repo = new Repo().write({ ...valid, ".git/HEAD": "" });
    const options = profile ? ["--profile", new Folder().write({ profile }).file("profile"), "--tenant", "acme"] : [];
    assert.equal((await repo.json("compile", ...options)).diagnostics, [], "the valid neighbour");

    repo.write(broken);
    const {
      stdout,
      stderr,
      code: exit,
    } = await repo.cli(...(code.startsWith("plan-") ? ["compile", "--check"] : ["validate"]), ...options);
    if (process.env.UPDATE) fixtures.write({ [`${code}.out`]: stdout });
    assert.equal(
      [stderr, exit, stdout.match(/(?<=^\S+ )(error|warning|info) [\w-]+/gm)],
      ["", severity === "error" ? 1 : 0, [`${severity} ${code}`]],
      stdout,
    );
    assert.fixture(stdout, fixtures.read(`${code}.out`));
  });
}

test.run();
