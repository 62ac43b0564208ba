// The terms of all that is built into the page and the package.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** @param {string} title @param {string} file */
const section = (title, file) => `${title}\n\n${readFileSync(file, "utf8").trim()}\n`;

/** The licences of Boost, fmt, stb and LLVM's libraries ask for no notice in a compiled program. */
export function engineLicences() {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  return [
    section("TENFOOT", "../LICENSE"),
    section("ITS CATALOG", "../data/LICENSE"),
    section("EMSCRIPTEN", `${emscripten}/LICENSE`),
    section("MUSL", `${emscripten}/system/lib/libc/musl/COPYRIGHT`),
  ].join("\n\n");
}

/** @param {string[]} inputs The files of a bundle. */
export function packageLicences(inputs) {
  const homes = new Set(inputs.flatMap((file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const licenceIn = (/** @type {string} */ home) => readdirSync(home).find((file) => /^licen[sc]e/i.test(file));
  return [...homes]
    .sort()
    .map((home) => section(home.replace("node_modules/", ""), `${home}/${licenceIn(home)}`))
    .join("\n\n");
}
