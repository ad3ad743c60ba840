// The only way that anything gets onto a page. A string always becomes text, with its invisible characters made visible.

export type Child = Node | string | false | null | undefined | readonly Child[];

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };
type Attributes = Listeners | Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Controls, direction marks and whatever else takes no room. Tabs, line feeds and an emoji's own selector are left. */
const INVISIBLE = /(?![\n\t]|(?<=\p{Extended_Pictographic})\uFE0F)([\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{DI}])/gu;

const codeOf = (character: string) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

export const hasInvisible = (text: string): boolean => text.search(INVISIBLE) >= 0;

/** For a place that takes no elements, such as a tooltip. */
export const plain = (text: string): string => text.replace(INVISIBLE, (character) => `[${codeOf(character)}]`);

function add(parent: Element, child: Child): void {
  if (child instanceof Node) parent.append(child);
  else if (typeof child === "string")
    for (const [i, part] of child.split(INVISIBLE).entries())
      parent.append(i % 2 ? h("span", { class: "invisible", title: "An invisible character" }, codeOf(part)) : part);
  else if (child) for (const each of child) add(parent, each);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(
        name,
        value === true ? "" : /^(title|aria-label)$/.test(name) ? plain(`${value}`) : `${value}`,
      );
  }
  add(element, children);
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function replace(parent: Element, ...children: Child[]): void {
  parent.replaceChildren();
  add(parent, children);
}

/** The page's policy forbids style attributes, but not this. */
export function styled<E extends HTMLElement>(element: E, properties: Record<string, string>): E {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
  return element;
}
