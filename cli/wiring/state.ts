import { type Layout, realPath } from "../../runtime/adapters/git/layout.ts";
import type { Database } from "../../runtime/adapters/store/database.ts";
import { SqliteDatabase } from "../../runtime/adapters/store/sqlite.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { chosenState, defaultState, type Options } from "./options.ts";

/** A folder is SQLite on this machine. A postgres:// URL is the cluster form. `readOnly` creates and changes nothing. */
export async function openState(options: Options, layout: Layout | undefined, readOnly = false): Promise<Database> {
  const chosen = chosenState(options);
  const Sqlite = readOnly
    ? (await import("../../runtime/adapters/store/sqlite-reader.ts")).SqliteReader
    : SqliteDatabase;
  if (!chosen) return new Sqlite(defaultState());
  if (/^postgres(ql)?:\/\//.test(chosen))
    return new (await import("../../runtime/adapters/store/postgres.ts")).PostgresDatabase(
      chosen,
      defaultState(),
      readOnly,
    );
  if (/^\w+:\/\//.test(chosen)) throw new Fault("state-unavailable", "the state must be a folder or a postgres:// URL");
  const folder = realPath(chosen);
  if (layout && `${folder}/`.startsWith(`${layout.root}/`) && !folder.startsWith(`${layout.commonDir}/`)) {
    throw new Fault(
      "state-unavailable",
      `the state holds prompts and answers, so it must be outside the repository, and ${folder} is inside`,
    );
  }
  return new Sqlite(folder);
}
