// Shows one page and keeps it current, without taking the reader's place from them.
import { ApiError, messageOf } from "./api.ts";
import { type Child, h, plain, replace } from "./dom.ts";
import { capital, updateTimes } from "./format.ts";
import { empty } from "./parts/basics.ts";

export interface Page<Data = unknown> {
  load(): Promise<Data>;
  title(data: Data): string;
  render(data: Data): Child;
  /** Whether something is under way that is worth following closely. */
  isBusy?(data: Data): boolean;
}

export interface Stage {
  main: HTMLElement;
  /** Says that what is shown may be out of date. */
  banner: HTMLElement;
  onSignedOut(): void;
}

const CALM_MS = 5000;
const BUSY_MS = 600;
/** For how long after a person's action its effect is looked for closely. */
const EAGER_MS = 6000;
const FOCUSABLE = "a, button, input, select, summary, [tabindex]";

let current: { page: Page; stage: Stage; shown?: string; onShown?(): void } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let eagerUntil = 0;
let latestLoad = 0;

export function show(stage: Stage, page: Page, onShown: () => void): void {
  current = { page, stage, onShown };
  void update();
}

export function stopShowing(): void {
  current = undefined;
  latestLoad++;
}

/** Call after changing something. It draws the page again even if nothing turns out to differ. */
export function refresh(): void {
  eagerUntil = Date.now() + EAGER_MS;
  if (current?.shown) current.shown = "outdated";
  void update();
}

document.addEventListener("visibilitychange", () => void (document.hidden || update()));

async function update(): Promise<void> {
  clearTimeout(timer);
  const [showing, load] = [current, ++latestLoad];
  if (!showing) return;
  const { page, stage } = showing;
  let isBusy = Date.now() < eagerUntil;
  try {
    const data = await page.load();
    if (load !== latestLoad) return;
    const text = JSON.stringify(data);
    if (text !== showing.shown) draw(stage.main, page.title(data), page.render(data));
    showing.shown = text;
    isBusy ||= page.isBusy?.(data) ?? false;
    replace(stage.banner);
  } catch (error) {
    if (load !== latestLoad) return;
    if (error instanceof ApiError && error.status === 401) return stage.onSignedOut();
    if (showing.shown) replace(stage.banner, `This page may be out of date. ${capital(messageOf(error))}`);
    else draw(stage.main, "Not available", failure(error));
  }
  showing.onShown?.();
  showing.onShown = undefined;
  updateTimes();
  timer = setTimeout(() => void (document.hidden || update()), isBusy ? BUSY_MS : CALM_MS);
}

function failure(error: unknown): Child {
  const isMissing = error instanceof ApiError && error.status === 404;
  return [
    h("h1", { tabindex: -1 }, isMissing ? "Not found" : "Not available"),
    h("div", { class: "card" }, empty(capital(messageOf(error)), h("a", { href: "#/" }, "Go to the overview"))),
  ];
}

const keyOf = (element: Element) =>
  element.id || `${element.tagName} ${element.getAttribute("href") ?? element.textContent}`;

/** Carries over the focus, what is being typed, and which sections are open. */
function draw(main: HTMLElement, title: string, content: Child): void {
  const focused = main.contains(document.activeElement) ? document.activeElement : null;
  const alike = () =>
    Array.from(main.querySelectorAll<HTMLElement>(FOCUSABLE)).filter(
      (each) => focused && keyOf(each) === keyOf(focused),
    );
  const place = alike().findIndex((each) => each === focused);
  const sections = () => Array.from(main.querySelectorAll<HTMLDetailsElement>("details[id]"));
  const wasOpen = new Map(sections().map(({ id, open }) => [id, open]));

  document.title = `${plain(title)} · Blueplan`;
  replace(main, content);
  for (const section of sections()) section.open = wasOpen.get(section.id) ?? section.open;
  if (!focused) return;
  const successor = alike()[place] ?? main.querySelector("h1");
  successor?.focus({ preventScroll: true });
  if (focused instanceof HTMLInputElement && successor instanceof HTMLInputElement && focused.selectionStart !== null) {
    successor.value = focused.value;
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}
