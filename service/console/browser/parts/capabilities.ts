// Which harness can do what, and how.
import type { HarnessView } from "../../../api/harnesses.ts";
import { type Child, h } from "../dom.ts";
import { words } from "../format.ts";
import { badge, card, facts, muted, table, withCode } from "./basics.ts";

type Way = HarnessView["capabilities"][number] & { harness: string };

/** Once where the harnesses agree, and otherwise for each. */
function said(ways: readonly Way[], key: "binding" | "source" | "check"): Child {
  const text = (way: Way) => withCode(way[key] ?? "Not provided");
  const [first] = ways;
  if (first && ways.every((way) => way[key] === first[key])) return text(first);
  return h(
    "ul",
    {},
    ways.map((way) => h("li", {}, muted(`${way.harness}: `), text(way))),
  );
}

export function capabilitiesCard(harnesses: readonly HarnessView[]): HTMLElement {
  const all = harnesses.flatMap(({ name, capabilities }) =>
    capabilities.map((each): Way => ({ ...each, harness: name })),
  );
  const rows = Array.from(new Set(all.map(({ capability }) => capability)), (capability) => {
    const ways = all.filter((way) => way.capability === capability);
    const how = facts(
      ["Provided by", said(ways, "binding")],
      ["Set by", said(ways, "source")],
      ["Checked by", said(ways, "check")],
    );
    return [
      h("details", { id: `capability-${capability}` }, h("summary", {}, words(capability)), how),
      ...ways.map(({ binding }) => (binding ? badge("good", "Yes") : badge("warn", "No"))),
    ];
  });
  const headers = ["Capability", ...harnesses.map(({ name }) => name)];
  return card("Capabilities", muted("Open one to see how it is provided"), table("capabilities", headers, rows));
}
