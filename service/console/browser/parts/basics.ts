// The pieces that pages are made of.
import { type Child, h } from "../dom.ts";

export type Tone = "good" | "bad" | "warn" | "info" | "plain";

export const link = (path: string, ...children: Child[]): HTMLElement => h("a", { href: `#${path}` }, children);
export const code = (text: string): HTMLElement => h("code", {}, text);
export const muted = (...children: Child[]): HTMLElement => h("span", { class: "muted" }, children);
export const badge = (tone: Tone, label: string): HTMLElement => h("span", { class: `badge ${tone}` }, label);
export const empty = (...lines: Child[]): HTMLElement =>
  h(
    "div",
    { class: "empty" },
    lines.map((line) => h("p", {}, line)),
  );

/** For the product's own prose, which marks code with backticks. */
export const withCode = (text: string): Child => text.split("`").map((part, i) => (i % 2 ? code(part) : part));

/** It can scroll, so it can take the keyboard's focus. */
export const block = (text: string): HTMLElement => h("pre", { tabindex: 0 }, text);

export function heading(parts: {
  title: Child;
  trail?: Child[];
  status?: Child;
  note?: Child;
  actions?: Child;
}): HTMLElement {
  const { title, trail, status, note, actions } = parts;
  return h(
    "div",
    { class: "heading" },
    h(
      "div",
      {},
      trail &&
        h(
          "nav",
          { class: "trail", "aria-label": "You are here" },
          trail.map((each) => h("span", {}, each)),
        ),
      h("div", { class: "title" }, h("h1", { tabindex: -1 }, title), status),
      note && h("p", { class: "muted" }, note),
    ),
    h("div", { class: "actions" }, actions),
  );
}

export const card = (title: string, aside: Child, ...content: Child[]): HTMLElement =>
  h("section", { class: "card", "aria-label": title }, h("header", {}, h("h2", {}, title), aside), content);

export const columns = (wide: Child, narrow: Child): HTMLElement =>
  h("div", { class: "columns" }, h("div", {}, wide), h("div", {}, narrow));

export const notice = (tone: Tone, title: string, ...content: Child[]): HTMLElement =>
  h("div", { class: `notice ${tone}` }, h("strong", {}, title), h("p", {}, content));

/** Those without a value are left out. */
export const facts = (...pairs: [string, Child][]): HTMLElement =>
  h(
    "dl",
    { class: "facts" },
    pairs.map(([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** On a narrow screen each row folds, as the style sheet says for that `kind`. */
export function table(kind: string, headers: string[], rows: Child[][]): HTMLElement {
  return h(
    "table",
    { class: kind },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headers.map((header) => h("th", { scope: "col" }, header)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
}

export function pager(note: Child, ...ways: [label: string, path: string | false | null][]): HTMLElement {
  const buttons = ways.map(([label, path]) =>
    path
      ? h("a", { id: `to-${label}`, class: "button", href: `#${path}` }, label)
      : h("span", { id: `to-${label}`, class: "button", "aria-disabled": "true", tabindex: -1 }, label),
  );
  return h("nav", { class: "pager", "aria-label": "Paging" }, muted(note), buttons);
}
