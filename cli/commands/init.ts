import { type CiHost, initialise } from "../../tools/init/init.ts";
import { answer, type Common } from "../terminal.ts";
import { projectRoot } from "../wiring/project.ts";

export default function init(options: Common & { ci?: CiHost }): number {
  const { written, kept } = initialise(projectRoot(options), options.ci);
  const lines = [...written.map((path) => `wrote ${path}`), ...kept.map((path) => `kept  ${path}`)];
  answer(
    options,
    { written, kept },
    () => `${lines.join("\n")}\n\nNext: blueplan compile && blueplan run activity-digest`,
  );
  return 0;
}
