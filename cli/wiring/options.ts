import { homedir } from "node:os";
import { join } from "node:path";
import type { Services } from "../../runtime/run/ports.ts";

/** Where to work, as the command line and the library both take it. */
export interface Options {
  /** A folder in the repository. The default is the current one. */
  directory?: string;
  /** The operator's profile. The default is BLUEPLAN_PROFILE, else the built-in local one. */
  profile?: string;
  /** Which tenant the repository is, where its path differs from the profile's. */
  tenant?: string;
  /** The state folder. The default is BLUEPLAN_STATE, else the XDG state folder. */
  state?: string;
}

export interface Start {
  /** The slot, as an ISO date or time. Without an offset, it is in the schedule's time zone. */
  at?: string;
  /** One key gives at most one commit and one event. Without it, every call is a new run. */
  key?: string;
  /** Keep the event in the ledger, whatever its route. */
  ledgerOnly?: boolean;
}

export type Listeners = Pick<Services, "signal" | "onStep" | "onNotice">;

export const profileFile = (options: Options): string | undefined =>
  options.profile || process.env.BLUEPLAN_PROFILE || undefined;
export const chosenState = (options: Options): string | undefined =>
  options.state || process.env.BLUEPLAN_STATE || undefined;

export const defaultState = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "blueplan");
export const cacheFolder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "blueplan");
