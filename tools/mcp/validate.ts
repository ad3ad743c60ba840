import { z } from "zod";
import { arrange, diagnose, isError } from "../../compiler/diagnostic.ts";
import { checkModule } from "../../compiler/module.ts";
import { describeRefusals, refusals } from "../../runtime/core/ceiling.ts";
import { Duplicates } from "../lsp/duplicates.ts";
import { Draft, diagnosticsField, draftInput, isBlueprintFile } from "./draft.ts";
import type { ServedRepository } from "./served.ts";
import { tool } from "./tool.ts";

/** Kept between calls, so that only the blueprints that have changed are parsed again. */
const duplicates = new WeakMap<ServedRepository, Duplicates>();

function clashesOf(draft: Draft, repository: ServedRepository) {
  const finder = duplicates.get(repository) ?? new Duplicates();
  duplicates.set(repository, finder);
  return finder.among(draft.blueprints(), draft.host).filter(({ file }) => file === draft.path);
}

export const validateDraft = tool({
  name: "validate_draft",
  title: "Validate a draft",
  description:
    "Compiles a blueprint, saved or not, and gives every mistake with its position. It is also held against the other blueprints' ids and, if there is a profile, the tenant's ceiling. A path that is not directly in blueprints/ is checked as a module. Nothing is saved.",
  input: draftInput,
  output: z.object({
    valid: z.boolean().describe("No diagnostic is an error."),
    diagnostics: diagnosticsField,
    not_checked: z.array(z.string()),
  }),

  async call(repository, input) {
    const draft = new Draft(repository.root, input);
    if (!isBlueprintFile(draft.path)) {
      const { errors } = checkModule(draft.path, draft.host);
      const not_checked = ["Grants, `when` and the ceiling, which depend on the blueprint that uses this module."];
      return { valid: errors.length === 0, diagnostics: errors, not_checked };
    }
    const tenant = await repository.ceiling();
    const { plan, diagnostics: own, placeOf } = draft.compile();
    const refused =
      plan && tenant
        ? refusals(plan, tenant).map((refusal) =>
            diagnose("above-ceiling", placeOf(refusal.at), describeRefusals(plan.id, [refusal], tenant)),
          )
        : [];
    const diagnostics = arrange([...own, ...refused, ...clashesOf(draft, repository)]);
    const why = !tenant ? "the server was started without a profile" : !plan && "the draft does not compile yet";
    return { valid: !diagnostics.some(isError), diagnostics, not_checked: why ? [`The ceiling, since ${why}.`] : [] };
  },
});
