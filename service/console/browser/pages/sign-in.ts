import { h } from "../dom.ts";
import { field } from "../parts/actions.ts";
import { brand } from "../parts/shell.ts";

export function signInPage(
  problem: string | undefined,
  signIn: (token: string, lasting: boolean) => void,
): HTMLElement {
  const token = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const lasting = h("input", { type: "checkbox" });
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    signIn(token.value.trim(), lasting.checked);
  }
  return h(
    "main",
    { class: "sign-in" },
    h("span", { class: "brand" }, brand()),
    h(
      "form",
      { class: "card", onsubmit: submit },
      h("h1", {}, "Sign in"),
      field("Token", token, "One from the operator's profile. Without any, open the link that the command printed."),
      h("label", { class: "check" }, lasting, "Stay signed in on this device"),
      h("p", { class: "problem", role: "alert" }, problem),
      h("button", { class: "primary" }, "Sign in"),
    ),
  );
}
