// Puts the npm package together: `node build/npm.js WASM FOLDER`. Its types come from the engine's schemas.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Engine } from "../engine/engine.js";
import { engineLicences } from "./licences.js";
import { commentOn, typeOf } from "./typescript.js";

/** What each schema's whole is called, unless it is one of its own parts. */
const WHOLES = {
  commands: "Command",
  events: "Event",
  view: "",
  referee_view: "",
  choices: "",
  adventure: "AdventureDocument",
  party: "PartyDocument",
  rules: "",
  desk: "",
  scene: "",
};

const [wasm, folder] = process.argv.slice(2);
const engine = await Engine.from(await WebAssembly.compile(readFileSync(wasm)));

rmSync("engine/types", { recursive: true, force: true });
mkdirSync("engine/types");
for (const [subject, whole] of Object.entries(WHOLES)) {
  const schema = /** @type {any} */ (engine.schema(subject));
  const declarations = Object.entries({ ...schema.$defs, ...(whole && { [whole]: schema }) }).map(
    ([name, part]) => `${commentOn(part)}export type ${name} = ${typeOf(part)};\n`,
  );
  writeFileSync(`engine/types/${subject}.d.ts`, declarations.join("\n"));
}

rmSync(folder, { recursive: true, force: true });
cpSync("engine", folder, { recursive: true, filter: (path) => !path.endsWith("tsconfig.json") });
cpSync(wasm, `${folder}/tenfoot.wasm`);
execFileSync("node_modules/.bin/tsc", ["--project", "engine", "--outDir", folder], { stdio: "inherit" });
const { name, ...rest } = JSON.parse(readFileSync("engine/package.json", "utf8"));
writeFileSync(`${folder}/package.json`, `${JSON.stringify({ name, version: engine.version, ...rest }, null, 2)}\n`);
writeFileSync(`${folder}/LICENSE`, engineLicences());
