/** The built contents of browser/, by name. The bundler puts them in. */
declare const CONSOLE_FILES: Record<string, string>;

const FILES = new Map([
  ["/", { name: "index.html", type: "text/html" }],
  ["/console.js", { name: "console.js", type: "text/javascript" }],
  ["/console.css", { name: "console.css", type: "text/css" }],
  ["/icon.svg", { name: "icon.svg", type: "image/svg+xml" }],
]);

/** With Trusted Types required and no policy allowed, the browser itself refuses to turn any string into markup. */
export const CONSOLE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

export function consoleFile(path: string): { type: string; text: string } | undefined {
  const file = FILES.get(path);
  return file && { type: `${file.type}; charset=utf-8`, text: CONSOLE_FILES[file.name] ?? "" };
}
