// Calls to the HTTP API, and the token that they carry. There is no cookie, so no other site can borrow a sign-in.
import type { ApiRequest } from "../../../generated/formats.ts";

const KEY = "blueplan-token";
const TIMEOUT_MS = 30_000;

export class ApiError extends Error {
  /** Zero where no answer came. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const storedToken = (): string | null => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);

export function forgetToken(): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(KEY);
}

/** Unless it is `lasting`, it goes with the tab. */
export function keepToken(token: string, lasting: boolean): void {
  forgetToken();
  (lasting ? localStorage : sessionStorage).setItem(KEY, token);
}

async function call<T>(method: string, path: string, body?: ApiRequest): Promise<T> {
  const token = storedToken() ?? "";
  if (/[^\x20-\x7e]/.test(token)) throw new ApiError(401, "That is not a token.");
  // A relative address keeps working under a proxy's path.
  const response = await fetch(`v1${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(0, "The server does not answer.");
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new ApiError(response.status, answer?.error?.message ?? `The server answered with HTTP ${response.status}.`);
}

export const get = <T>(path: string): Promise<T> => call("GET", path);
export const post = <T>(path: string, body: ApiRequest = {}): Promise<T> => call("POST", path, body);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
