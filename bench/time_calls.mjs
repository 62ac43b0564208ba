// Times calls for interfaces.py, as time_calls.cpp does: `node time_calls.mjs FOLDER`, which has the npm package.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { load } = await import(pathToFileURL(resolve(process.argv[2], "index.js")).href);
const tenfoot = await load();
const referee = { referee: true };
let game;

const calls = {
  execute(command) {
    if (!game.execute(command, referee).accepted) throw new Error(`${command.command_type} was refused`);
  },
  view: () => game.view(),
  legal: () => game.legal(),
  choices: () => game.choices([], 1),
  undo: () => game.request({ undo: 1 }, referee),
  fork: () => game.fork(1).free(),
  save: () => game.save(),
  load({ file }) {
    game?.free();
    game = tenfoot.loadGame(readFileSync(file, "utf8"));
  },
  check: ({ file }) => tenfoot.check(readFileSync(file, "utf8")),
  simulate: ({ file, runs }) => tenfoot.adventure(readFileSync(file, "utf8")).simulate({ runs, seed: 1 }),
  generate: (options) => tenfoot.generate(options),
};

for await (const line of createInterface({ input: process.stdin })) {
  const job = JSON.parse(line);
  const started = process.cpuUsage();
  for (const argument of job.arguments) calls[job.call](argument);
  const { user, system } = process.cpuUsage(started);
  console.log((user + system) / 1e6);
}
