import { AddRefused, addModule } from "../../tools/add-module.ts";
import { answer, type Common, inert, warn } from "../terminal.ts";
import { projectRoot } from "../wiring/project.ts";

export default async function add(
  options: Common & { ref?: string; path?: string; update?: boolean },
  source: string,
): Promise<number> {
  try {
    const result = await addModule(projectRoot(options), source, options);
    const lines = (["written", "unchanged", "removed"] as const).flatMap((what) =>
      result[what].map((path) => `${what.padEnd(9)} ${path}`),
    );
    answer(options, result, () =>
      inert(
        [
          ...lines,
          `${result.module}@${result.version} is pinned; use it with  use: { module: modules/${result.module} }`,
        ].join("\n"),
      ),
    );
    return 0;
  } catch (error) {
    if (!(error instanceof AddRefused)) throw error;
    answer(options, { error: { code: "add-refused", message: error.message } }, () => "");
    if (!options.json) warn(`nothing was added: ${inert(error.message)}`);
    return 1;
  }
}
