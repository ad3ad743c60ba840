// Message metadata over IMAP. The folder is opened with EXAMINE, so nothing can be marked seen.
import { type FetchMessageObject, ImapFlow, type MessageStructureObject } from "imapflow";
import { Fault, messageOf } from "../core/fault.ts";
import { isLoopback } from "../core/hosts.ts";
import { digest } from "../core/plan.ts";
import type { MailQuestion } from "../core/ports.ts";
import type { Fields } from "../core/values.ts";
import type { MailReader } from "../run/ports.ts";

const TIMEOUT_MS = 60_000;
/** Servers limit the length of a command. */
const UIDS_PER_FETCH = 500;
const LONGEST_FIELD = 1000;

export const readMailbox: MailReader = async (question, { username, password }, signal) => {
  const { host, port, tls, folder } = question;
  const client = new ImapFlow({
    host,
    port,
    secure: tls,
    // Left to itself, the library logs in unencrypted when a server offers no STARTTLS.
    doSTARTTLS: tls ? undefined : !isLoopback(host),
    auth: { user: username, pass: password },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  // The command that was under way fails too, and says why.
  client.on("error", () => {});
  const close = () => client.close();
  signal.addEventListener("abort", close);
  try {
    await client.connect();
    const scan = await scanFolder(client, question);
    await client.logout().catch(() => {});
    return scan;
  } catch (error) {
    signal.throwIfAborted();
    const flag = (name: string) => error instanceof Error && name in error;
    const reason = flag("authenticationFailed")
      ? "it refused the login"
      : flag("mailboxMissing")
        ? `it has no folder "${folder}"`
        : flag("tlsFailed")
          ? "it offers no TLS, so the password was not sent"
          : messageOf(error);
    throw new Fault("mail-failed", `cannot read mail on ${host}:${port}: ${reason}`);
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
};

async function scanFolder(client: ImapFlow, { folder, after, since, limit }: MailQuestion): Promise<Fields> {
  const { uidValidity, exists } = await client.mailboxOpen(folder, { readOnly: true });
  const [validity, lastUid] = after.split(":");
  // UIDs of another validity say nothing about these, so every message is listed again and its id tells which are known.
  const reset = after !== "" && validity !== String(uidValidity);
  const seen = after === "" || reset ? 0 : Number(lastUid);
  const found =
    exists === 0
      ? []
      : await client.search(
          { uid: `${seen + 1}:*`, ...(since !== undefined && { since: new Date(since) }) },
          { uid: true },
        );
  if (!found) throw new Error("the search failed");
  // A range that ends in * always includes the highest UID, even one below its start.
  const fresh = found.filter((uid) => uid > seen).sort((a, b) => a - b);
  const wanted = fresh.slice(0, limit);

  const messages: FetchMessageObject[] = [];
  for (let at = 0; at < wanted.length; at += UIDS_PER_FETCH) {
    const fields = {
      uid: true,
      envelope: true,
      size: true,
      internalDate: true,
      bodyStructure: true,
      headers: ["date", "received"],
    };
    messages.push(...(await client.fetchAll(wanted.slice(at, at + UIDS_PER_FETCH).join(), fields, { uid: true })));
  }
  const rows = messages
    .filter(({ envelope }) => envelope)
    .sort((a, b) => a.uid - b.uid)
    .map(rowOf);
  return { rows, cursor: `${uidValidity}:${wanted.at(-1) ?? seen}`, more: fresh.length > wanted.length, reset };
}

function rowOf({ uid, envelope = {}, size = 0, internalDate, bodyStructure, headers }: FetchMessageObject): Fields {
  const text = (value = "") => Buffer.from(value.replaceAll("\0", "").slice(0, LONGEST_FIELD)).toString();
  const [from] = envelope.from ?? [];
  const sent = [envelope.date, internalDate, 0]
    .map((time) => new Date(time ?? Number.NaN))
    .find((date) => date.getUTCFullYear() >= 1970 && date.getUTCFullYear() <= 9999);
  // A sender chooses the Message-ID, so it alone could make a new message pass for a known one.
  const identity = [
    envelope.messageId,
    from?.address,
    envelope.subject,
    envelope.to,
    headers?.toString(),
    envelope.messageId ? 0 : size,
  ];
  return {
    id: digest(JSON.stringify(identity)).slice(7, 23),
    uid,
    date: sent?.toISOString() ?? "",
    from_name: text(from?.name),
    from_address: text(from?.address),
    to: text(envelope.to?.map(({ address }) => address).join(", ")),
    subject: text(envelope.subject),
    size,
    attachments: countAttachments(bodyStructure),
  };
}

function countAttachments(part: MessageStructureObject | undefined): number {
  if (part?.disposition === "attachment" || part?.dispositionParameters?.filename || part?.parameters?.name) return 1;
  return (part?.childNodes ?? []).reduce((total, child) => total + countAttachments(child), 0);
}
