import { COMMAND, start } from "../test/support/rig.ts";

export const HEADER =
  "| Work | Time | Peak memory | Compared with | Ratio | Target |\n| --- | --: | --: | --- | --: | --- |";

export const numbers = (count) => Array.from({ length: count }, (_unset, i) => i);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs a command to its end. Peak memory is that of its largest process. */
export async function timed(program, args, options, expectedExit = 0) {
  const started = performance.now();
  const { code, all, stderr } = await start("/usr/bin/time", ["-f", "%M", program, ...args], options).done;
  if (code !== expectedExit) throw new Error(`${program} ${args.join(" ")} exited with ${code}: ${all.slice(-2000)}`);
  return { ms: performance.now() - started, mb: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

export const blueplan = (repo, args, env, expectedExit = 0) =>
  timed(
    process.execPath,
    [COMMAND, ...args],
    { cwd: repo.path, env: { BLUEPLAN_STATE: repo.state, ...repo.env, ...env } },
    expectedExit,
  );

/** For work in this process, or in one that is already running. */
export async function clocked(work) {
  const started = performance.now();
  await work();
  return { ms: performance.now() - started };
}

/** Takes turns, so that drift hits both alike, and drops the first round, which fills caches. */
export async function paired(rounds, ours, peer) {
  const pairs = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await ours(round), await peer?.(round)]);
  pairs.shift();
  return {
    ms: median(pairs.map(([a]) => a.ms)),
    mb: median(pairs.map(([a]) => a.mb)),
    peerMb: peer && median(pairs.map(([, b]) => b.mb)),
    peerMs: peer && median(pairs.map(([, b]) => b.ms)),
    ratio: peer && median(pairs.map(([a, b]) => a.ms / b.ms)),
  };
}

export function report(work, { ms, mb, peerMs, ratio }, { peer, most, mostMs, mostMb } = {}) {
  const targets = [
    most && [`≤ ${most}×`, ratio <= most],
    mostMs && [`≤ ${mostMs} ms`, ms <= mostMs],
    mostMb && [`< ${mostMb} MB`, mb < mostMb],
  ].filter(Boolean);
  if (targets.some(([, isMet]) => !isMet)) process.exitCode = 1;
  const cells = [
    work,
    `${ms.toFixed(ms < 20 ? 1 : 0)} ms`,
    mb ? `${mb.toFixed(0)} MB` : "",
    peer ? `${peer}, ${peerMs.toFixed(0)} ms` : "",
    ratio ? `${ratio.toFixed(2)}×` : "",
    targets.map(([target, isMet]) => `${target} ${isMet ? "met" : "MISSED"}`).join(", "),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
