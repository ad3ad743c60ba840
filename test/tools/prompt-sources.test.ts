import { test } from "uvu";
import * as assert from "uvu/assert";
import { promptSources } from "../../tools/prompt-sources.ts";
import { compile, writing } from "../support/memory.ts";

const SECRET = { id: "secret", read: { path: "secret.md" } };
const COPY = { write: { path: "tmp/{{ run.date }}.md", text: "{{ secret }}" } };
const ASK = { id: "ask", generate: { prompt: "{{ back | dump }}" } };
const back = (read) => ({ id: "back", read });
const sent = (steps, sources) =>
  promptSources(compile(writing(steps, { model: { name: "m" } }), sources).plan).get("ask");

test("content is followed through the files that it is written to", () => {
  assert.equal(sent([SECRET, COPY, back({ glob: "tmp/*" }), ASK]), ["tmp/*", "secret.md"]);
  assert.equal(sent([back({ path: "tmp/a.md" }), ASK, SECRET, COPY]), ["tmp/a.md", "secret.md"], "by the next run");
  assert.equal(sent([SECRET, COPY, back({ path: "other.md" }), ASK]), ["other.md"]);
});

test("and through a module that writes them", () => {
  const module = { module: 1, id: "m", version: 1, steps: [SECRET, COPY] };
  const steps = [{ id: "m", use: { module: "m.yaml" } }, back({ glob: "tmp/*" }), ASK];
  assert.equal(sent(steps, { "m.yaml": module }), ["tmp/*", "secret.md"]);
});

test("a path's fixed start and end rule out only the files that they must", () => {
  const reaches = (read) => sent([SECRET, COPY, back(read), ASK]).includes("secret.md");
  for (const glob of ["**", "t?p/*", "{tmp,x}/*.md", "tmp/a.md"]) assert.ok(reaches({ glob }), glob);
  for (const path of ["t{{ run.id }}", "{{ run.id }}d", "tmp/a{{ run.id }}b.md"]) assert.ok(reaches({ path }), path);
  for (const path of ["tmp/{{ run.id }}.txt", "temp/{{ run.id }}.md"]) assert.not.ok(reaches({ path }), path);
});

test.run();
