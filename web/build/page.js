// Makes the one page that has the engine, the game and the studio: `node build/page.js WASM PLAYER_WASM FILE`.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { guideHtml } from "./guide.js";
import { engineLicences, packageLicences } from "./licences.js";

const [wasm, playerWasm, output] = process.argv.slice(2);
const read = (/** @type {string} */ file) => readFileSync(file, "utf8");

/** @param {string} entry @param {"esm" | "iife"} format */
function bundle(entry, format = "esm") {
  const options = { entryPoints: [entry], format, target: "es2022", bundle: true, minify: true };
  const { outputFiles, metafile } = buildSync({ ...options, metafile: true, write: false, legalComments: "none" });
  const code = outputFiles[0].text;
  if (/<!--|<\/script/i.test(code)) throw new Error(`${entry} could not stand within a script element.`);
  return { code, inputs: Object.keys(metafile.inputs) };
}

/** @param {string[]} files */
const styleOf = (files) =>
  `<style>${transformSync(files.map(read).join(""), { loader: "css", minify: true }).code}</style>`;
const escaped = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const packed = (/** @type {string} */ file) => gzipSync(readFileSync(file), { level: 9 }).toString("base64");
const hashOf = (/** @type {string} */ code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

/** @param {string} page @param {string | RegExp} mark @param {string} contents */
function put(page, mark, contents) {
  const changed = page.replace(mark, () => contents);
  if (changed === page) throw new Error(`The page has no ${mark}.`);
  return changed;
}

const [player, studio] = [bundle("page/player.js"), bundle("studio/main.js")];
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(player.code)} ${hashOf(studio.code)} 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const licences = `${engineLicences()}\n\n${packageLicences(studio.inputs)}`;

/** The server's page, with all that it would fetch put in, or a place left for it. */
function shellOf(page = read("client/index.html")) {
  const sheets = [...page.matchAll(/href="static\/(\w+\.css)"/g)].map(([, file]) => `client/${file}`);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("client/icon.svg").trim())}">`,
    styleOf([...sheets, "page/page.css"]),
  ];
  const notices = `<details id="licences"><summary>Licences</summary><pre>${escaped(licences)}</pre></details>`;
  const scripts = [
    "<!--studio-->{{studio}}<!--/studio-->",
    '<script type="application/octet-stream" id="engine">{{engine}}</script>',
    '<script type="module" id="player">{{player}}</script>',
  ];
  const lobby = '<div id="lobby"></div>';
  const withHead = put(page, /<link rel="icon".*<\/script>/s, head.join("\n"));
  return put(put(withHead, lobby, lobby + notices), "</body>", `${scripts.join("\n")}\n</body>`);
}

const shell = shellOf();
const parts = { shell, worker: bundle("studio/worker.js", "iife").code, guide: guideHtml() };
/** @type {Record<string, string>} */
const contents = {
  engine: packed(playerWasm),
  player: player.code,
  studio: [
    styleOf(["studio/studio.css"]),
    read("studio/studio.html"),
    `<script type="application/json" id="parts">${JSON.stringify(parts).replaceAll("<", "\\u003c")}</script>`,
    `<script type="application/octet-stream" id="whole-engine">${packed(wasm)}</script>`,
    `<script type="module">${studio.code}</script>`,
  ].join("\n"),
};
writeFileSync(
  output,
  shell.replace(/\{\{(\w+)\}\}/g, (_, name) => contents[name]),
);
