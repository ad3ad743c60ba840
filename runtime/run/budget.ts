import type { Plan, Price } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { isoDate } from "../core/time.ts";
import type { ModelRequest, Services } from "./ports.ts";
import { tokensOf, type Usage } from "./records.ts";

/** English takes about four bytes a token. Three leaves room for other languages. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

export const promptOf = ({ system = "", messages }: ModelRequest): string =>
  [system, ...messages.map(({ content }) => content)].join("\n");

export function priced(input_tokens: number, output_tokens: number, price: Price | undefined): Usage {
  return {
    input_tokens,
    output_tokens,
    cost: price ? (input_tokens * price.input + output_tokens * price.output) / 1e6 : null,
  };
}

/** Refuses a call unless even its longest answer would stay within the run's budget and the tenant's day. */
export async function checkBudget(
  request: ModelRequest,
  price: Price | undefined,
  spent: Usage,
  plan: Plan,
  { tenant, store }: Services,
): Promise<void> {
  const most = priced(estimateTokens(promptOf(request)), request.maxTokens, price);
  const call = { tokens: tokensOf(most), cost: most.cost ?? 0 };
  const { run, day } = tenant.allow?.budget ?? {};
  const today = day && (await store.spentOn(isoDate(Date.now())));
  for (const measure of ["tokens", "cost"] as const) {
    const amount = (value: number) =>
      measure === "tokens" ? `${value} tokens` : `a cost of ${Number(value.toPrecision(4))}`;
    const problem = (used: number, limit: number | undefined, whose: string) =>
      limit !== undefined && used + call[measure] > limit
        ? `the next call may take ${amount(call[measure])}, and ${whose} has used ${amount(used)} of ${limit}`
        : undefined;
    const inRun = problem(
      measure === "tokens" ? tokensOf(spent) : (spent.cost ?? 0),
      plan.budget?.[measure] ?? run?.[measure],
      "the run",
    );
    if (inRun) throw new Fault("over-budget", `${inRun}; lower max_tokens or raise the budget`);
    const inDay = today && problem(today[measure], day[measure], `${tenant.name} today`);
    if (inDay) throw new Fault("budget-spent", inDay);
  }
}
