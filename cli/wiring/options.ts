import { homedir } from "node:os";
import { join } from "node:path";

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

export const profileFile = (options: Options): string | undefined =>
  options.profile || process.env.BLUEPLAN_PROFILE || undefined;
export const chosenState = (options: Options): string | undefined =>
  options.state || process.env.BLUEPLAN_STATE || undefined;

export const defaultState = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "blueplan");
export const cacheFolder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "blueplan");
