// Signs in, and follows the address.
import type { Identity } from "../../api/pages.ts";
import { ApiError, forgetToken, get, keepToken, messageOf, storedToken } from "./api.ts";
import { replace } from "./dom.ts";
import { capital } from "./format.ts";
import { show, stopShowing } from "./page.ts";
import { signInPage } from "./pages/sign-in.ts";
import { applyTheme, createShell, type Shell } from "./parts/shell.ts";
import { routeTo } from "./routes.ts";

const REFUSED = "That token is not accepted.";

let signedIn: { me: Identity; shell: Shell; path?: string } | undefined;

function askForToken(problem?: string): void {
  signedIn = undefined;
  stopShowing();
  document.title = "Sign in · Blueplan";
  replace(
    document.body,
    signInPage(problem, (token, lasting) => {
      keepToken(token, lasting);
      void signIn();
    }),
  );
  document.querySelector("input")?.focus();
}

function signOut(problem?: string): void {
  forgetToken();
  askForToken(problem);
}

async function signIn(): Promise<void> {
  if (!storedToken()) return askForToken();
  try {
    const me = await get<Identity>("/me");
    signedIn = { me, shell: createShell(me, () => signOut()) };
    replace(document.body, signedIn.shell.elements);
    navigate();
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) signOut(REFUSED);
    else askForToken(capital(messageOf(error)));
  }
}

/** Takes a sign-in link's token out of the address, so that it is not bookmarked or copied along. */
function takeLinkToken(): boolean {
  const token = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!token) return false;
  keepToken(token, false);
  history.replaceState(null, "", "#/");
  return true;
}

function navigate(): void {
  if (!signedIn) return;
  const { me, shell, path: before } = signedIn;
  const [path = "/", query] = (location.hash.slice(1) || "/").split("?");
  const { page, tab } = routeTo(path, new URLSearchParams(query), me);
  signedIn.path = path;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  shell.select(tab, /^\/tenants\/([\w.-]+)/.exec(path)?.[1]);
  show(
    { ...shell, onSignedOut: () => signOut("You were signed out, since the token is no longer accepted.") },
    page,
    () => {
      // The next page of a list is read from its top.
      if (document.activeElement?.closest(".pager")) document.activeElement.closest(".card")?.scrollIntoView();
      if (before === undefined || before === path) return;
      scrollTo(0, 0);
      shell.main.querySelector("h1")?.focus({ preventScroll: true });
    },
  );
}

addEventListener("hashchange", () => void (takeLinkToken() ? signIn() : navigate()));
addEventListener("keydown", (event) => {
  const search = document.getElementById("search");
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  if (event.key !== "/" || !search || isTyping) return;
  event.preventDefault();
  search.focus();
});
applyTheme();
takeLinkToken();
void signIn();
