// The package's own schemas, pages and examples. The list is fixed at start, so no URI is ever taken for a path.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { BLUEPRINTS, extensionOf, PLANS } from "../../runtime/core/paths.ts";

export interface Resource {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  text: string;
}

const MIME_TYPES: Record<string, string> = {
  json: "application/schema+json",
  md: "text/markdown",
  yaml: "application/yaml",
};

export function packageResources(): Resource[] {
  const manifest = createRequire(import.meta.url).resolve("blueplan/package.json");

  function under(folder: string, prefix: string, wanted: RegExp, describe: (text: string, path: string) => string) {
    const base = join(dirname(manifest), folder);
    return readdirSync(base, { recursive: true, encoding: "utf8" })
      .filter((path) => wanted.test(path) && !path.startsWith(`${PLANS}/`))
      .sort()
      .map((path) => {
        const [name, text] = [`${prefix}/${path}`, readFileSync(join(base, path), "utf8")];
        const mimeType = MIME_TYPES[extensionOf(path)] ?? "text/plain";
        return { uri: `blueplan://${name}`, name, description: describe(text, path), mimeType, text };
      });
  }

  // Only the examples that are published, so that a checkout offers what an installed package does.
  const { files }: { files: string[] } = JSON.parse(readFileSync(manifest, "utf8"));
  const examples = files.filter((folder) => folder.startsWith(`${BLUEPRINTS}/`));
  return [
    ...under("schemas", "schemas", /\.json$/, (text, path) => JSON.parse(text).description ?? path),
    ...under("docs", "docs", /\.md$/, (text, path) => /^# (.+)/m.exec(text)?.[1] ?? path),
    ...examples.flatMap((folder) =>
      under(
        folder,
        folder.replace(BLUEPRINTS, "examples"),
        /\.(yaml|njk|hbs|mjs)$/,
        (text, path) => /^description: (\w.+)/m.exec(text)?.[1] ?? `An example of ${path}`,
      ),
    ),
  ];
}

export function addResources(server: McpServer, resources: readonly Resource[]): void {
  for (const { uri, name, description, mimeType, text } of resources)
    server.registerResource(name, uri, { description, mimeType }, () => ({ contents: [{ uri, mimeType, text }] }));
}
