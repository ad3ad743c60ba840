// Buttons and dialogs that change something, and say how it went.
import { messageOf } from "../api.ts";
import { type Child, h, replace } from "../dom.ts";
import { capital } from "../format.ts";
import { refresh } from "../page.ts";

const TOAST_MS = { plain: 3000, bad: 10_000 };

function toast(text: string, tone: "plain" | "bad"): void {
  const note = h("p", { class: tone }, text);
  document.getElementById("toast")?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS[tone]);
}

/** Does the work and reports it. `done` is what to say if it goes well. */
export async function attempt(work: () => Promise<unknown>, done: string): Promise<void> {
  await work().then(
    () => toast(done, "plain"),
    (error) => toast(capital(messageOf(error)), "bad"),
  );
  refresh();
}

export function actionButton(label: string, kind: string, work: () => Promise<unknown>, done: string): HTMLElement {
  const button = h("button", { class: kind }, label);
  button.addEventListener("click", () => {
    // Unlike `disabled`, this keeps the focus.
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    void attempt(work, done).finally(() => (button.ariaDisabled = null));
  });
  return button;
}

export interface Question {
  title: string;
  content: Child;
  confirm: string;
  isDanger?: boolean;
  /** If it throws, the dialog stays open and says why. `untouched` is the form as it opened. */
  submit(form: FormData, untouched: FormData): Promise<unknown>;
  done: string;
}

export function ask({ title, content, confirm, isDanger, submit, done }: Question): void {
  const problem = h("p", { class: "problem", role: "alert" });
  const button = h("button", { class: isDanger ? "danger" : "primary" }, confirm);
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const form = h(
    "form",
    {},
    h("h2", { id: "question" }, title),
    content,
    problem,
    h("div", { class: "actions" }, cancel, button),
  );
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-labelledby": "question", onclose: () => dialog.remove() },
    form,
  );
  const untouched = new FormData(form);

  async function send(): Promise<void> {
    button.ariaDisabled = "true";
    try {
      await submit(new FormData(form), untouched);
      dialog.close();
      toast(done, "plain");
    } catch (error) {
      replace(problem, capital(messageOf(error)));
    }
    button.ariaDisabled = null;
    refresh();
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!button.ariaDisabled) void send();
  });
  document.body.append(dialog);
  dialog.showModal();
}

export const field = (label: string, control: HTMLElement, hint?: Child): HTMLElement =>
  h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));

export function textIn(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
}

export const reasonField = (): HTMLElement =>
  field(
    "Reason",
    h("input", { name: "reason", maxlength: 1000, autocomplete: "off" }),
    "Optional. It goes into the ledger.",
  );
export const reasonIn = (form: FormData): string | undefined => textIn(form, "reason").trim() || undefined;
