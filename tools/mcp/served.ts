// What the server is handed at start. It can reach nothing else.
import { basename } from "node:path";
import { z } from "zod";
import type { Publish } from "../../generated/formats.ts";
import type { Settings } from "../../runtime/adapters/settings.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import type { Destination } from "../../runtime/run/ports.ts";
import type { StatusQuery } from "./status.ts";

/** A repository and its tenant, with no state. */
export interface Checkout {
  tenant: Tenant;
  destination(publish: Publish | undefined): Promise<Destination>;
}

export interface ServedRepository {
  root: string;
  /** As the profile has it now, if there is one. */
  ceiling(): Promise<Tenant | undefined>;
  /** The profile's URLs and keys are looked up through `settings`. */
  withCheckout<T>(settings: Settings, work: (checkout: Checkout) => Promise<T>): Promise<T>;
}

export interface Served {
  version: string;
  repositories: readonly ServedRepository[];
  /** Only an operator's scope has this. The report is held to the tool's schema as it goes out. */
  status?: (repository: ServedRepository, query: StatusQuery) => Promise<object>;
}

/** A tool was called wrongly. */
export class Refusal extends Error {}

/** For a name that is only looked up, so that no refusal quotes much. */
export const nameField = (description: string) => z.string().max(1000).optional().describe(description);

export const repositoryField = nameField(
  "One of the repositories named at start, by its path or its folder's name. The default is the first.",
);

/** Compares text only, so that a name which was not given at start never reaches the disk. */
export function chooseRepository({ repositories }: Served, name: string | undefined): ServedRepository {
  const fits = ({ root }: ServedRepository) => root === name || basename(root) === name;
  const [found, another] = name === undefined ? repositories.slice(0, 1) : repositories.filter(fits);
  if (found && !another) return found;
  const problem = found ? "is the name of several repositories, so give the path" : "was not named at start";

  throw new Refusal(`"${name}" ${problem}; this server reads ${repositories.map(({ root }) => root).join(", ")}`);
}
