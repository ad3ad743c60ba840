import type { Reading } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { ANY } from "../core/types.ts";
import type { Value } from "../core/values.ts";
import { findSection, frontMatterLength, type Line, markdownLines, readTasks, withoutBlankEnds } from "./markdown.ts";
import { readTable } from "./table.ts";

/** Turns a file's text into a value. The CSV and YAML libraries are loaded only for files that need them. */
export async function readAs(file: string, saved: string, reading: Reading, section?: string): Promise<Value> {
  const text = saved.replace(/^\uFEFF/, "");
  const { as, type, head, tail } = reading;
  const part = <T>(items: T[]) => items.slice(0, head).slice(-(tail ?? Infinity));

  function lines(): Line[] {
    const all = markdownLines(text);
    return section === undefined ? all : withoutBlankEnds(findSection(file, all, section).lines);
  }

  switch (as) {
    case "text": {
      if (section === undefined && !head && !tail) return text.replaceAll("\r\n", "\n");
      const kept = part(lines());
      return text.slice(kept[0]?.start ?? 0, kept.at(-1)?.end ?? 0).replaceAll("\r\n", "\n");
    }
    case "lines":
      return part(
        lines()
          .map((line) => line.text)
          .filter((line) => line.trim() !== ""),
      );
    case "tasks":
      return part(readTasks(lines()).map((task) => ({ ...task, section: task.section || (section ?? "") })));
    case "table":
      return part(readTable(file, lines(), type));
    case "csv":
      return part((await import("./csv.ts")).readCsv(file, text, type));
    case "json":
      return (await import("./data.ts")).readJson(file, text, type ?? ANY);
    case "yaml":
      return (await import("./data.ts")).readYaml(file, text, type ?? ANY);
    case "front_matter": {
      const all = markdownLines(text);
      const length = frontMatterLength(all);
      if (length === 0 && all[0]?.text.trimEnd() === "---")
        throw new Fault("file-invalid", `${file}:1: the front matter has no closing ---`);
      return (await import("./data.ts")).readYaml(file, text.slice(0, all[length - 1]?.start ?? 0), type ?? ANY);
    }
  }
}
