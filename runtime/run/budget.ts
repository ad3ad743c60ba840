import type { Budget, Plan, Price } from "../../generated/formats.ts";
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

/** What a route reported, with an estimate for whatever it did not. */
export function metered(reported: Partial<Usage>, prompt: string, reply: string, price: Price | undefined): Usage {
  const counted = priced(
    reported.input_tokens ?? estimateTokens(prompt),
    reported.output_tokens ?? estimateTokens(reply),
    price,
  );
  return { ...counted, cost: reported.cost ?? counted.cost };
}

type Limits = Pick<Budget, "tokens" | "cost">;
const amountsOf = (usage: Usage) => ({ tokens: tokensOf(usage), cost: usage.cost ?? 0 });

function overrun(most: Usage, used: Required<Limits>, limits: Limits, whose: string): string | undefined {
  const call = amountsOf(most);
  const measure = (["tokens", "cost"] as const).find((each) => used[each] + call[each] > (limits[each] ?? Infinity));
  const amount = (value: number) =>
    measure === "tokens" ? `${value} tokens` : `a cost of ${Number(value.toPrecision(4))}`;
  return (
    measure &&
    `the next call may take ${amount(call[measure])}, and ${whose} has used ${amount(used[measure])} of ${limits[measure]}`
  );
}

export function checkAllowance(most: Usage, spent: Usage, limits: Limits, whose: string): void {
  const problem = overrun(most, amountsOf(spent), limits, whose);
  if (problem) throw new Fault("over-budget", `${problem}; lower max_tokens or raise the budget`);
}

/** Refuses a call unless the most that it could take would stay within the run's budget and the tenant's day. */
export async function checkBudget(most: Usage, spent: Usage, plan: Plan, { tenant, store }: Services): Promise<void> {
  const { run, day } = tenant.allow?.budget ?? {};
  checkAllowance(most, spent, { ...run, ...plan.budget }, "the run");
  const problem = day && overrun(most, await store.spentOn(isoDate(Date.now())), day, `${tenant.name} today`);
  if (problem) throw new Fault("budget-spent", problem);
}
