// Real servers on loopback, each in a scratch folder. They refuse to run as root, or are safer not to.
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync } from "node:fs";
import { connect } from "node:net";
import { userInfo } from "node:os";
import { dirname } from "node:path";
import pg from "pg";
import { test } from "uvu";
import { Folder, isOnPath, start, until } from "./rig.ts";
import { freePort } from "./servers.ts";

/** Skips where a program is not installed. In CI, a skip is a failure. */
export const needing = (...programs) => (programs.every(isOnPath) ? test : test.skip);

const id = (flag, user) => execFileSync("id", [flag, user], { encoding: "utf8" }).trim();
const user = process.getuid() === 0 ? "nobody" : userInfo().username;
const account = { uid: Number(id("-u", user)), gid: Number(id("-g", user)) };

const running = [];

/** Gitea's graceful shutdown sometimes never ends. */
function stop({ child, done, stopSignal }) {
  setTimeout(() => child.kill("SIGKILL"), 5000).unref();
  return child.kill(stopSignal) && done;
}

export const stopServices = () => Promise.all(running.splice(0).map(stop));
process.on("exit", () => void stopServices());

function homeFolder() {
  const folder = new Folder();
  chmodSync(dirname(folder.path), 0o755);
  chownSync(folder.path, account.uid, account.gid);
  return folder;
}

const isListening = (port) =>
  new Promise((resolve) =>
    connect(port, "127.0.0.1")
      .on("error", () => resolve(false))
      .on("connect", function () {
        resolve(this.destroy());
      }),
  );

async function launch(program, args, folder, port, env = {}) {
  const service = start(program, args, {
    cwd: folder.path,
    env: { HOME: folder.path, TMPDIR: folder.path, USER: user, ...env },
    ...account,
  });
  running.push(service);
  await until(() => {
    if (service.child.exitCode !== null)
      throw new Error(`${program} stopped: ${service.result.stdout}${service.result.stderr}`);
    return isListening(port);
  }, program);
  return service;
}

function jsonApi(base, headers) {
  return async (method, path, body) => {
    const response = await fetch(`${base}/${path}`, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, json: /^[[{]/.test(text) ? JSON.parse(text) : undefined };
  };
}

export async function startGitea() {
  const [folder, port] = [homeFolder(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  folder.write({
    "app.ini": `[server]\nHTTP_ADDR=127.0.0.1\nHTTP_PORT=${port}\nROOT_URL=${url}/\nDISABLE_SSH=true\nOFFLINE_MODE=true\n[database]\nDB_TYPE=sqlite3\nPATH=${folder.file("gitea.db")}\n[security]\nINSTALL_LOCK=true\n[cron.update_checker]\nENABLED=false\n[log]\nLEVEL=Error\n`,
  });
  chownSync(folder.file("app.ini"), account.uid, account.gid);
  const [config, env] = [
    ["-c", folder.file("app.ini")],
    { GITEA_WORK_DIR: folder.path, HOME: folder.path, USER: user },
  ];
  const gitea = (command) =>
    execFileSync("gitea", [...config, ...command.split(" ")], {
      env: { PATH: process.env.PATH, ...env },
      cwd: folder.path,
      encoding: "utf8",
      ...account,
    });
  gitea("migrate");
  gitea(
    "admin user create --username acme --password a-long-password --email acme@example.org --admin --must-change-password=false",
  );
  const token = gitea("admin user generate-access-token -u acme --scopes write:repository,write:user --raw")
    .trim()
    .split("\n")
    .at(-1);
  await launch("gitea", [...config, "web"], folder, port, env);
  return { url, token, api: jsonApi(`${url}/api/v1`, { authorization: `token ${token}` }) };
}

export async function startVault() {
  const port = await freePort();
  const [url, root] = [`http://127.0.0.1:${port}`, "root-token-for-tests"];
  await launch(
    "vault",
    ["server", "-dev", `-dev-root-token-id=${root}`, `-dev-listen-address=127.0.0.1:${port}`, "-dev-no-store-token"],
    homeFolder(),
    port,
  );
  const api = jsonApi(`${url}/v1`, { "x-vault-token": root });
  await until(
    async () => (await api("POST", "sys/mounts/tenants", { type: "kv", options: { version: "2" } })).status === 204,
  );
  await api("POST", "sys/auth/approle", { type: "approle" });
  return {
    url,
    root,
    api,
    put: (path, data) =>
      until(async () => (await api("POST", path.replace("tenants/", "tenants/data/"), { data })).status === 200),
    /** AppRole files for a role that may read one tenant's secrets. */
    async approle(tenant, settings = {}) {
      await api("PUT", `sys/policies/acl/${tenant}`, {
        policy: `path "tenants/data/${tenant}/*" { capabilities = ["read"] }`,
      });
      await api("POST", `auth/approle/role/${tenant}`, { token_policies: [tenant], token_ttl: "10m", ...settings });
      const { role_id } = (await api("GET", `auth/approle/role/${tenant}/role-id`)).json.data;
      const { secret_id } = (await api("POST", `auth/approle/role/${tenant}/secret-id`, {})).json.data;
      const files = new Folder().write({ role: `${role_id}\n`, secret: `${secret_id}\n` });
      return { role_id: { file: files.file("role") }, secret_id: { file: files.file("secret") } };
    },
    tokens: async () => (await api("GET", "auth/token/accessors?list=true")).json.data.keys.length,
  };
}

export async function startDovecot(username, password) {
  const [folder, port] = [homeFolder(), await freePort()];
  const settings = [
    `base_dir = ${folder.file("run")}`,
    `state_dir = ${folder.file("state")}`,
    "log_path = /dev/null",
    "protocols = imap",
    "listen = 127.0.0.1",
    "ssl = no",
    "disable_plaintext_auth = no",
    "auth_failure_delay = 0",
    `default_login_user = ${user}`,
    `default_internal_user = ${user}`,
    `default_internal_group = ${id("-gn", user)}`,
    "first_valid_uid = 1",
    `mail_location = maildir:${folder.file("mail")}`,
    `passdb {\n driver = passwd-file\n args = ${folder.file("users")}\n}`,
    `userdb {\n driver = static\n args = uid=${account.uid} gid=${account.gid} home=${folder.file("mail")}\n}`,
    `service imap-login {\n chroot =\n inet_listener imap {\n  port = ${port}\n }\n}`,
    "service anvil {\n chroot =\n}",
  ];
  folder.write({ users: `${username}:{PLAIN}${password}\n`, "dovecot.conf": `${settings.join("\n")}\n` });
  await launch("dovecot", ["-F", "-c", folder.file("dovecot.conf")], folder, port);
  /** Puts messages into the inbox as files, which is much quicker than IMAP. */
  function deliver(messages) {
    folder.write(Object.fromEntries(messages.map((text, i) => [`mail/new/${Date.now()}.${i}`, text])));
    execFileSync("chown", ["-R", `${account.uid}:${account.gid}`, folder.file("mail")]);
  }
  return { port, deliver };
}

export async function startPostgres() {
  const [folder, port] = [homeFolder(), await freePort()];
  const data = ["-D", folder.file("data")];
  const as = { cwd: folder.path, stdio: "pipe", ...account };
  execFileSync("initdb", [...data, "-U", "blueplan", "-A", "trust", "-E", "UTF8", "--no-sync"], as);
  const urlOf = (database) => `postgres://blueplan@127.0.0.1:${port}/${database}`;
  async function query(sql, url = urlOf("postgres")) {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  let [server, databases] = [undefined, 0];
  async function up() {
    server = await launch("postgres", [...data, "-p", String(port), "-h", "127.0.0.1", "-k", ""], folder, port);
    server.stopSignal = "SIGQUIT";
    await until(() => query("SELECT 1").catch(() => false));
  }
  await up();
  return {
    query,
    up,
    /** As in a crash: the next start replays the write-ahead log. */
    down: () => server.child.kill("SIGQUIT") && server.done,
    async newDatabase() {
      const name = `state${++databases}`;
      await query(`CREATE DATABASE ${name}`);
      return urlOf(name);
    },
  };
}
