import { resolve } from "node:path";
import type { Setting } from "../../generated/formats.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Secrets } from "../run/secrets.ts";
import { readLimited } from "./read-limited.ts";

/** Finds the values that a profile gives as a literal, a variable or a file. `name` is the setting's path, for messages. */
export class Settings {
  readonly secrets: Secrets;
  private readonly folder: string;

  constructor(folder: string, secrets: Secrets) {
    this.folder = folder;
    this.secrets = secrets;
  }

  path(relative: string): string {
    return resolve(this.folder, relative);
  }

  text(setting: Setting, name: string): string {
    if (typeof setting === "string") return setting;
    const unavailable = (reason: string) =>
      new Fault("route-unavailable", `the profile's ${name} comes from ${reason}`);
    let value: string | undefined;
    try {
      value = (
        setting.file ? readLimited(this.path(setting.file), "secretBytes") : process.env[setting.env ?? ""]
      )?.trim();
    } catch (error) {
      throw unavailable(`a file that cannot be read: ${messageOf(error)}`);
    }
    if (!value)
      throw unavailable(
        setting.file ? `${setting.file}, which is empty` : `the variable ${setting.env}, which is not set`,
      );
    return value;
  }

  secret(setting: Setting | undefined, name: string): string | undefined {
    return setting === undefined ? undefined : this.secrets.add(this.text(setting, name));
  }

  url(setting: Setting, name: string): string {
    const url = this.text(setting, name);
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new Fault("route-unavailable", `the profile's ${name} is not an http or https URL`);
    this.secrets.add(decodeURIComponent(new URL(url).password));
    return url;
  }
}
