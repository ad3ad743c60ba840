import { z } from "zod";
import { isError } from "../../compiler/diagnostic.ts";
import { diskHost, filesIn, passesThroughLink } from "../../compiler/disk.ts";
import { readGenerated } from "../../compiler/plans.ts";
import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { PLAN_SUFFIX, PLANS } from "../../runtime/core/paths.ts";
import { loadPlan, planIds } from "../../runtime/run/plan-file.ts";
import type { PlanSource } from "../../runtime/run/ports.ts";
import { Draft, draftInput } from "./draft.ts";
import { OfflineChecks, UnreadSettings } from "./offline-checks.ts";
import { nameField, Refusal } from "./served.ts";
import { tool } from "./tool.ts";

/** The working tree's plans and their sources. Unlike a run, it follows no link, since one may lead out. */
function plansIn(root: string): PlanSource {
  if (passesThroughLink(root, PLANS)) throw new Fault("unsafe-target", `${PLANS} is or lies behind a symbolic link`);
  const sources = diskHost(root);
  return {
    list: async () => filesIn(root, PLANS, /\.plan\.json$/),
    async read(path) {
      const isPlan = path.endsWith(PLAN_SUFFIX) && !passesThroughLink(root, path);
      const text = isPlan ? readGenerated(root, path) : sources.read(path);
      return typeof text === "string" ? text : null;
    },
  };
}

async function planOfDraft(draft: Draft): Promise<Plan> {
  const { plan, diagnostics } = draft.compile();
  if (plan) return plan;
  const first = diagnostics.find(isError);
  const mistake = first && `: ${first.file}:${first.line}:${first.column} ${first.message}`;
  throw new Fault("plan-missing", `it does not compile${mistake ?? ""}`);
}

const checkSchema = z.object({
  check: z.string(),
  ready: z.boolean(),
  code: z.string().nullable().describe("The blocker, explained in blueplan://docs/reference/run-codes.md."),
  message: z.string(),
});

export const verifyReadiness = tool({
  name: "verify_readiness",
  title: "Verify readiness",
  description:
    "Checks offline what a run needs: a plan that matches its sources, the ceiling, the local branch, and routes in the profile. Give a compiled blueprint's id, or a draft, or neither for every compiled plan. It connects to nothing and reads no secret, so pass on not_checked; `blueplan doctor` tries the connections.",
  input: draftInput.partial().extend({ blueprint: nameField("The id of a blueprint that has been compiled.") }),
  output: z.object({
    ready: z.boolean().describe("Nothing that was checked blocks a run."),
    blueprints: z.array(
      z.object({
        blueprint: z.string().describe("Its id, or a draft's path."),
        ready: z.boolean(),
        checks: z.array(checkSchema).describe("Where every plan was asked for, only those that block."),
      }),
    ),
    not_checked: z.array(z.string()),
  }),

  async call(repository, { blueprint, path, text, files }) {
    if (path !== undefined && blueprint !== undefined) throw new Refusal("give blueprint or path, not both");
    if (path === undefined && (text ?? files) !== undefined) throw new Refusal("a draft needs its path");
    const draft = path === undefined ? undefined : new Draft(repository.root, { path, text, files });
    const plans = plansIn(repository.root);
    const chosen = path ?? blueprint;
    const names = chosen === undefined ? await planIds(plans) : [chosen];
    if (names.length === 0) throw new Fault("plan-missing", "there is no compiled plan; run blueplan compile");

    const settings = new UnreadSettings();
    return repository.withCheckout(settings, async (checkout) => {
      const offline = new OfflineChecks(checkout, settings);
      const blueprints = [];
      for (const name of names) {
        const checks = draft
          ? await offline.examine(() => planOfDraft(draft), "it compiles")
          : await offline.examine(() => loadPlan(name, plans), "it matches its sources");
        const blockers = checks.filter(({ ready }) => !ready);
        blueprints.push({
          blueprint: name,
          ready: blockers.length === 0,
          checks: chosen === undefined ? blockers : checks,
        });
      }
      const unsaved = draft ? ["Whether the draft is saved and compiled, as a run needs."] : [];
      return {
        ready: blueprints.every(({ ready }) => ready),
        blueprints,
        not_checked: [...unsaved, ...offline.notChecked],
      };
    });
  },
});
