import { LIMITS } from "./limits.ts";

/** Where a repository keeps its blueprints. */
export const BLUEPRINTS = "blueprints";
export const PLANS = `${BLUEPRINTS}/generated`;
export const PLAN_SUFFIX = ".plan.json";
export const planFile = (id: string): string => `${PLANS}/${id}${PLAN_SUFFIX}`;

/** Writing these changes what runs with the tenant's rights, so only a profile that names them outright grants it. */
export const PROTECTED_AT_ROOT = [
  BLUEPRINTS,
  ".github",
  ".gitea",
  ".forgejo",
  ".gitlab",
  ".gitlab-ci.yml",
  ".circleci",
  ".buildkite",
  ".woodpecker",
  ".woodpecker.yml",
  ".woodpecker.yaml",
  ".drone.yml",
  ".travis.yml",
  ".ci",
  "azure-pipelines.yml",
  "bitbucket-pipelines.yml",
  "jenkinsfile",
];
export const PROTECTED_ANYWHERE = [".gitattributes", ".gitmodules"];

/** A name as the most forgiving file system sees it: HFS+ drops invisible characters, and NTFS trailing dots. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase()
    .toLowerCase()
    .replace(/[. ]+$/, "");
}

/** Why this is no path of a file inside a repository, if it is not. */
export function pathProblem(path: string): string | undefined {
  const names = path.split("/");
  if (Buffer.byteLength(path) > LIMITS.pathLength.most || names.some((name) => Buffer.byteLength(name) > 255))
    return "it is too long";
  if (/[\p{Cc}\p{Cs}\\]/u.test(path)) return "it has a backslash or a control character";
  if (path.startsWith("/")) return "it must start at the repository's root, without a slash";
  if (names.some((name) => name === "" || name === "." || name === "..")) return 'it has an empty, "." or ".." part';
  if (names.some((name) => /^(\.git|git~1)(:|$)/.test(foldName(name)))) return "it leads into .git";
  return undefined;
}

/** The protected names that a path, or the literal parts of a glob, has. */
export function protectedNames(path: string): string[] {
  const names = path.split("/").map(foldName);
  return names.filter((name, i) => PROTECTED_ANYWHERE.includes(name) || (i === 0 && PROTECTED_AT_ROOT.includes(name)));
}

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}
