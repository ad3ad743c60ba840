import type { Type } from "../../generated/formats.ts";
import { BOOLEAN, DATE_TIME, described, INTEGER, listOf, objectOf, STRING } from "./types.ts";

/** The value of a mail step. Nothing in it comes from a body. */
export const MAIL: Type = objectOf({
  rows: listOf(
    objectOf({
      id: described(STRING, "The same for a message however its folder is renumbered."),
      uid: INTEGER,
      date: described(DATE_TIME, "Its Date header, or when it arrived."),
      from_name: STRING,
      from_address: STRING,
      to: described(STRING, "The recipients' addresses, joined by commas."),
      subject: STRING,
      size: described(INTEGER, "In bytes."),
      attachments: INTEGER,
    }),
  ),
  cursor: described(STRING, "Commit it, and give it as after next time."),
  more: { ...described(BOOLEAN, "The limit was reached, and more messages wait."), default: false },
  reset: {
    ...described(BOOLEAN, "The folder was renumbered, so the rows start again from its first message."),
    default: false,
  },
});
