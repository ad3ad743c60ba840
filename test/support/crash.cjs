// Preloaded into the real command. It counts every durable step, and at step CRASH_AT kills the process outright.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const { basename } = require("node:path");
const Database = require("libsql");

const { appendFileSync } = fs;
const children = [];
let count = 0;
let isNoting = false;

function point(name) {
  if (isNoting) return;
  isNoting = true;
  if (process.env.CRASH_LOG) appendFileSync(process.env.CRASH_LOG, `${name}\n`);
  isNoting = false;
  const isNamed = `${name} `.startsWith(`${process.env.CRASH_AT} `);
  if (!isNamed && ++count !== Number(process.env.CRASH_AT)) return;
  for (const child of process.env.CRASH_CHILDREN ? children : []) {
    try {
      process.kill(-child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
  process.kill(process.pid, "SIGKILL");
}

function around(holder, method, describe) {
  const real = holder[method];
  holder[method] = function (...args) {
    const name = describe(...args);
    if (name) point(`before ${name}`);
    const result = real.apply(this, args);
    if (name) point(`after ${name}`);
    return result;
  };
}

const inRepository = (method) => (path, second) =>
  String(path).startsWith(process.cwd()) && (method !== "openSync" || second === "wx") && `${method} ${basename(path)}`;
for (const method of ["openSync", "appendFileSync", "linkSync", "renameSync", "unlinkSync", "rmSync"])
  around(fs, method, inRepository(method));
around(fs, "fsync", () => "fsync");
around(Database.prototype, "exec", (sql) => sql === "COMMIT" && "state");
around(http.ClientRequest.prototype, "end", () => "request");

const realSpawn = childProcess.spawn;
childProcess.spawn = (program, args, options) => {
  const child = realSpawn(program, args, options);
  children.push(child);
  const command = args.find((arg) => ["push", "fetch"].includes(arg));
  if (command) {
    around(child.stdin, "end", () => command);
    child.on("close", () => point(`${command} ended`));
  }
  return child;
};
