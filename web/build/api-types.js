// Prints the schemas of the server's OpenAPI document, from standard input, so that the client is checked against them.

import { json } from "node:stream/consumers";
import { typeOf } from "./typescript.js";

const { components } = /** @type {any} */ (await json(process.stdin));
for (const [path, schema] of Object.entries(components.schemas)) {
  const names = ["Api", ...path.split(".")];
  const name = names.pop();
  console.log(`declare namespace ${names.join(".")} { type ${name} = ${typeOf(schema, "Api.")}; }`);
}
