// Tenants' files as people keep them.
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { many, pick, settings } from "../support/generators.ts";
import { run, writing } from "../support/memory.ts";

async function read(options, text) {
  const { event, error } = await run(
    {
      paths: { read: ["f"] },
      steps: [{ id: "r", read: { path: "f", ...options } }],
      completion: { event: "e", data: "{{ r }}" },
    },
    { files: { f: text } },
  );
  return error ? error.message.replace("step r: ", "") : event.result;
}

const columns = { id: "string", status: { enum: ["open", "in progress"] }, score: "number", due_date: "date?" };
const ROWS = [
  { id: "R1", status: "open", score: 1234.5, due_date: "2027-01-31" },
  { id: "R2", status: "in progress", score: -8, due_date: null },
];
const TABLE =
  "| ID | Status | Score | Due date |\n|---|---|--:|---|\n| R1 | open | 1234.5 | 2027-01-31 |\n| R2 | in progress | -8 | |\n";
const CSV = "id,status,score,due_date\nR1,open,1234.5,2027-01-31\nR2,in progress,-8,\n";

const EITHER = [
  (text) => text,
  (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  (text) => text.replaceAll("\n", "\r").trimEnd(),
  (text) => `Risk register\n\nAs of January\n\n${text}\n\n`,
  (text) => text.replace(/\n(?=.{0,2}R2)/, "\n\n"),
  (text) =>
    text
      .replace("open", "OPEN")
      .replace("in progress", "In-Progress")
      .replace(/status/i, "STATUS"),
  (text) =>
    text
      .replace("1234.5", '"1,234.5"'.slice(text === TABLE ? 1 : 0, text === TABLE ? -1 : undefined))
      .replace("-8", "−8"),
  ...["31.1.2027", "31/01/2027", "1/31/2027", "31 Jan 2027", "2027/1/31", "2027-01-31 00:00:00"].map(
    (date) => (text) => text.replace("2027-01-31", date),
  ),
];

test("a Markdown table reads the same however it was typed", async () => {
  const own = [
    (text) => text.replace(/^\| | \|$|^\||(?<=-)\|$/gm, "").replace("-8 |", "-8 | -"),
    (text) => text.replace("| ID |", "| **ID** |").replace("| open |", "| `open` |"),
    (text) => `---\ntitle: a | b\n---\n\`\`\`\n${text}\`\`\`\n<!--\n${text}-->\n| other |\n|---|\n| x |\n\n${text}`,
    (text) => text.replace("| R2", `\n## Later\n\n${text.split("\n").slice(0, 2).join("\n")}\n| R2`),
    (text) => text.replace("| R2", "| | | | |\n<!-- moved -->\n| R2"),
  ];
  for (const vary of [...EITHER, ...own])
    assert.equal(await read({ as: "table", columns }, vary(TABLE)), ROWS, vary(TABLE));
});

test("a CSV file reads the same however it was saved", async () => {
  const own = [
    (text) => `sep=;\n${text.replaceAll(",", ";").replace("1234.5", "1.234,5")}`,
    (text) => text.replaceAll(",", "\t"),
    (text) => text.replaceAll(",", ", "),
    (text) => text.replace(/[^,\n]+/g, '"$&"'),
    (text) => `Report,,,\n,,,\n${text},,,\n`.replaceAll("\n", ",\n"),
  ];
  for (const vary of [...EITHER, ...own]) assert.equal(await read({ as: "csv", columns }, vary(CSV)), ROWS, vary(CSV));
});

test("a cell that does not fit, or could mean two things, names file, line and column", async () => {
  const cases = [
    ["table", TABLE.replace("-8", "high"), 'f:4:22: column "Score" must be a number, not "high"'],
    ["table", TABLE.replace("open", "opne"), 'f:3:8: column "Status" must be "open" or "in progress", not "opne"'],
    ["table", TABLE.replace("-8", ""), 'column "Score" is empty'],
    ["table", TABLE.replace("1234.5", "1,234"), "could be 1234 or 1.2340"],
    ["table", TABLE.replace("2027-01-31", "01/02/2027"), "could be 2027-02-01 or 2027-01-02"],
    ["table", TABLE.replace("2027-01-31", "2027-02-30"), "must be a valid date"],
    ["table", TABLE.replace("R1", "R|1"), "f:3: the row has 5 cells"],
    ["table", TABLE.replace("Score", "Scoer"), 'f:1: the table has no column "score"; did you mean "Scoer"?'],
    ["table", "No table here.\n", "has no table"],
    ["csv", `Title\n${CSV.replace("R1", '"R\n1"').replace("-8", "x")}`, 'f:5:3: column "score"'],
    ["csv", CSV.replaceAll(",", ";").replace("1234.5", "1.234"), "could be 1234 or"],
    ["csv", CSV.replace("R2", '"R2'), "is not CSV"],
    ["csv", CSV.replace("due_date", "due_date,Score"), 'two columns are named "score"'],
  ];
  for (const [as, text, words] of cases) assert.match(await read({ as, columns }, text), words);
});

test("cells split as markdown-it splits them", async () => {
  const cell = many(pick("a", " ", "\\|", "`x`", "*", "-", ":", "é"), 3);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { maxLength: 4 }), fc.boolean(), async (rows, closed) => {
      const text = `Intro\n\n| a | b |\n|:-|-:|\n${rows.map(([a, b]) => `| x${a} | ${b}y${closed ? " |" : ""}\n`).join("")}`;
      const expected = new MarkdownIt()
        .parse(text, {})
        .filter(({ type }) => type === "inline")
        .slice(3)
        .map(({ content }) => content);
      assert.equal(
        (await read({ as: "table", columns: { a: "string", b: "string" } }, text)).flatMap(Object.values),
        expected,
      );
    }),
    settings(200),
  );
});

test("sections, tasks, lines, head and tail", async () => {
  const text =
    "# Plan\n\n## To do ##\n\n- [ ] one\n* [X] two\n  1. [] three\n- [link](x)\n\n### Sub\n- [x] four\n```\n## Not a heading\n- [ ] no\n```\n\nDone\n----\nlast\n";
  assert.equal(
    (await read({ as: "tasks", section: "TO DO" }, text)).map((task) => `${task.text} ${task.done} ${task.section}`),
    ["one false TO DO", "two true TO DO", "three false TO DO", "four true Sub"],
  );
  assert.is(await read({ section: "done" }, text), "last\n");
  assert.is(await read({ tail: 2 }, "a\r\nb\r\nc"), "b\nc");
  assert.equal(await read({ as: "lines", head: 2 }, "a\n\nb\nc\n"), ["a", "b"]);
  assert.is(await read({ section: "Dnoe" }, text), 'f has no section "Dnoe"; did you mean "Done"?');
  assert.is(await read({ section: "Nope", optional: true }, text), null);
});

test("JSON, YAML and front matter are checked against their schema, with positions", async () => {
  const schema = { required: ["n"], properties: { n: "integer", on: { type: "string", default: "x" } } };
  assert.equal(await read({ as: "json", schema }, '\uFEFF{ "n": 1, "more": [] }'), { n: 1, more: [], on: "x" });
  assert.equal(await read({ as: "yaml", schema }, "base: &b { n: 2 }\r\n<<: *b\r\non:\r\n"), {
    base: { n: 2 },
    n: 2,
    on: "x",
  });
  assert.equal(await read({ as: "front_matter", schema }, "---\nn: 3\n---\nn: 4\n"), { n: 3, on: "x" });
  assert.is(await read({ as: "json", schema }, '{\n  "n": "1"\n}'), 'f:2:8: n must be a whole number, not "1"');
  assert.is(
    await read({ as: "front_matter", schema }, "---\non: a\nn: x\n---\n"),
    'f:3:4: n must be a whole number, not "x"',
  );
  assert.match(await read({ as: "json", schema }, '{\n"n": 1,\n}'), "f:3:1: not JSON");
  assert.match(await read({ as: "yaml", schema }, "n: 12345678901234567890\n"), '"12345678901234567890"');
  assert.match(await read({ as: "yaml", schema }, "n: 1\nn: 2\n"), 'f:2:1: the key "n" is given twice');
  assert.match(await read({ as: "json" }, "[".repeat(200) + "]".repeat(200)), "too deep");
});

async function append(path, existing, options) {
  const { files, error, event } = await run(
    writing([{ id: "a", append: { path, ...options } }], { completion: { event: "e", data: "{{ a.added }}" } }),
    { files: { [path]: existing } },
  );
  return error?.message ?? [files[path] ?? existing, event.result];
}

test("append leaves every other byte as it was", async () => {
  const rows = [
    { id: "a|1", due_date: "x\ny" },
    { id: "old", due_date: "" },
    { id: "a|1", due_date: "again" },
  ];
  const table = "\uFEFF# Log\r\n\r\n|Note|  ID |Due date|\r\n|-|-|-|\r\n|  |old|   |\r\n\r\nAfter  \r\n";
  const added = "|  | a\\|1 | x<br>y |\r\n";
  assert.equal(await append("l.md", table, { rows, unique: "id" }), [
    table.replace("\r\n\r\nAfter", `\r\n${added}\r\nAfter`),
    1,
  ]);
  assert.equal(await append("l.md", table, { rows, unique: "id", at: "start" }), [
    table.replace("|  |old", `${added}|  |old`),
    1,
  ]);
  assert.equal((await append("l.md", table.replace("|  |old", `${added}|  |old`), { rows, unique: "id" }))[1], 0);
  assert.equal(await append("l.csv", "Title\r\nID;Due date\r\nold;1", { rows, unique: "id" }), [
    'Title\r\nID;Due date\r\nold;1\r\na|1;"x\ny"\r\n',
    1,
  ]);
  assert.equal(await append("l.csv", "id\n'=1\n", { rows: [{ id: "=1" }], unique: "id" }), ["id\n'=1\n", 0]);
  assert.match(await append("l.md", table, { rows: [{ colour: "red" }] }), 'no column "colour"');

  const notes = "---\na: 1\n---\n# One\n\nfirst\n\n# Two\n# Three\nlast";
  assert.equal(await append("n.md", notes, { text: "new", section: "One" }), [
    notes.replace("first\n", "first\nnew\n"),
    1,
  ]);
  assert.equal(await append("n.md", notes, { text: "new", section: "Two" }), [
    notes.replace("Two\n", "Two\n\nnew\n"),
    1,
  ]);
  assert.equal(await append("n.md", notes, { text: "new", at: "start" }), [notes.replace("# One", "new\n# One"), 1]);
  assert.equal(await append("n.md", notes, { text: "new" }), [`${notes}\nnew\n`, 1]);
});

test("without columns, a CSV header is the first line that is no title", async () => {
  const csv = (text) => read({ as: "csv" }, text);
  assert.equal(await csv("name,tags\nann,a;b;c\nbob,d\n"), [
    { name: "ann", tags: "a;b;c" },
    { name: "bob", tags: "d" },
  ]);
  for (const title of ["", "Report\n", "Report,,\n,,\n", "Report, January\n", "From,Ann\n\n", '"Two\nlines, long"\n'])
    for (const table of ["a,b,c\n1,2,3\n", "a;b;c\n1;2;3\n"])
      if (!title.includes(",,") || table.includes(","))
        assert.equal(await csv(title + table), [{ a: "1", b: "2", c: "3" }], title + table);
  assert.equal(await csv("name\nann\n"), [{ name: "ann" }]);
  assert.match(await csv("name,note,\nann,x,y\nbob,a,b\n"), "f:2: the row has more cells than the header on line 1");
  assert.match(await csv("name\na;b\nc\n"), "could be line 1 or line 2");
});

test("quoted CSV cells may hold a line break in the header, and have spaces around them", async () => {
  const text = 'id,"Due\ndate"\n"x" ,2\n';
  assert.equal(await read({ as: "csv" }, text), [{ id: "x", due_date: "2" }]);
  assert.match(await read({ as: "csv", columns: { due_date: "date" } }, text), "f:3:2:");
  assert.equal(await read({ as: "csv" }, 'a\tb\tc\n\t"x" \t\n'), [{ a: "", b: "x", c: "" }]);
  assert.equal(await read({ as: "csv" }, 'a,b\n"Big" deal,5" disk\n'), [{ a: '"Big" deal', b: '5" disk' }]);
});

test("signs that tell names apart are heeded, and decoration is not", async () => {
  assert.match(await read({ section: "1.1.10" }, "## 1.11.0\nx\n"), "has no section");
  assert.match(await read({ section: "C++" }, "## C#\nx\n"), "has no section");
  assert.is(await read({ section: "to do" }, "## ✅ **To-do**:\nx\n"), "x\n");
  const cell = (type, text) => read({ as: "csv", columns: { a: type } }, `a\n${text}\n`);
  for (const text of ["A-", "B+", "A*"]) assert.match(await cell({ enum: ["A", "B"] }, text), "must be");
  assert.match(await cell("boolean", "-1"), "must be");
  assert.equal(await cell("boolean", "[x]\n[ ]\n✔️\n**No**"), [{ a: true }, { a: false }, { a: true }, { a: false }]);
  const text = "Done %,Done,Cost ($)\n50,yes,3\n";
  assert.equal(await read({ as: "csv", columns: { done: "boolean", cost: "number" } }, text), [
    { done: true, cost: 3 },
  ]);
  assert.equal(await read({ as: "csv" }, text), [{ "done %": "50", done: "yes", cost: "3" }]);
  assert.match(await append("l.csv", text, { rows: [{ done: 1, Done: 2 }] }), "both name the column");
});

test("a Markdown row of dashes is a row", async () => {
  const table = async (rows) => {
    const result = await read({ as: "table", columns: { a: "string", b: "string" } }, `| a | b |\n|---|---|\n${rows}`);
    return typeof result === "string" ? result : result.map(({ a, b }) => a + b).join(" ");
  };
  assert.is(await table("| 1 | 2 |\n| - | - |\n"), "12 --");
  assert.is(await table("| 1 | 2 |\n\n| 3 | 4 |\n| - | |\n| 5 | 6 |\n"), "12 34 - 56");
  assert.is(await table("| 1 | 2 |\n| a | b |\n|-|-|\n| 3 | 4 |\n|---|---|\n"), "12 34");
  assert.match(await table("| 1 | 2 |\n\n| 3 | 4 |\n| - | - |\n"), "f:5: this could be a row of the table above");
});

test("a wide table is read in linear time", async () => {
  const row = (cell) => `|${Array.from({ length: 10_000 }, (_, i) => cell(i)).join("|")}|\n`;
  const started = process.cpuUsage();
  const [first] = await read({ as: "table" }, row((i) => `c${i}`) + row(() => "-") + row(String));
  assert.is(first.c9999, "9999");
  assert.ok(process.cpuUsage(started).user < 2_500_000);
});

test("a JSON number that would change is refused", async () => {
  for (const number of ["12345678901234567890", "-1e999", "1e-999"])
    assert.match(await read({ as: "json" }, `{"a": ${number}}`), "cannot be held exactly");
  assert.equal(await read({ as: "json" }, '["\\"1e999", 0.10, 0e5, 1e21]'), ['"1e999', 0.1, 0, 1e21]);
});

test("append writes what read takes", async () => {
  const rows = [{ n: 1.234 }, { n: -1.5 }, { n: 1e15 }];
  for (const [path, as, text] of [
    ["l.csv", "csv", "n;b\n1,5;o\n"],
    ["l.md", "table", "| n |\n|---|\n| 1,5 |\n"],
  ]) {
    const [appended] = await append(path, text, { rows });
    assert.equal(await read({ as, columns: { n: "number" } }, appended), [{ n: 1.5 }, ...rows]);
  }
  const quoted = "> | a | b |\n> |---|---|\n";
  assert.equal(await append("l.md", quoted, { rows: [{ a: 1, b: 2 }] }), [`${quoted}> | 1 | 2 |\n`, 1]);
});

test("unique compares keys as they are read", async () => {
  const added = async (cell, k) => {
    const result = await append("l.md", `| k |\n|---|\n| ${cell} |\n`, { rows: [{ k }], unique: "k" });
    return typeof result === "string" ? result : result[1];
  };
  for (const [cell, key] of [
    ["31.1.2027", "2027-01-31"],
    ["1,5", 1.5],
    ["a<br>b", "a<br>b"],
  ])
    assert.is(await added(cell, key), 0, cell);
  assert.is(await added("007", "7"), 1);
  assert.is(await added("01/02/2027", "2027-03-01"), 1);
  assert.match(await added("01/02/2027", "2027-02-01"), "l.md:3: cannot tell whether");
});

test("append makes a file that is missing", async () => {
  assert.equal(await append("l.md", null, { rows: [{ id: 1 }], section: "Log" }), [
    "## Log\n\n| id |\n| --- |\n| 1 |\n",
    1,
  ]);
  assert.equal(await append("l.csv", null, { rows: [{ id: 1, ok: true }] }), ["id,ok\n1,true\n", 1]);
});

test("steps see the run's own writes, loops are bounded, and groups sort", async () => {
  const steps = [
    { id: "w", for_each: { in: "inputs.names", max: 3 }, write: { path: "d/{{ each }}.txt", text: "{{ each }}" } },
    { delete: { path: "d/gone.txt" } },
    { id: "all", read: { glob: "d/*.txt", last: 3 } },
    {
      id: "q",
      query: {
        from: "all",
        group: "item.content | length",
        sort: ["item.items | length", "item.key"],
        descending: true,
        limit: 1,
        select: "item.items | join('+', 'path')",
      },
    },
  ];
  const job = writing(steps, { inputs: { names: { type: "array", items: "string" } }, output: "{{ q | join }}" });
  const files = { "d/a.txt": "a", "d/gone.txt": "g", "d/z.txt": "zz" };
  assert.is((await run(job, { files, inputs: { names: ["bb", "c"] } })).output, "d/bb.txt+d/z.txt");
  assert.is((await run(job, { files, inputs: { names: ["1", "2", "3", "4"] } })).error.code, "too-many-items");
});

test.run();
