// JSON Schema as TypeScript, for as much of it as the engine and the server use.

/** @type {Record<string, string>} */
const PLAIN = { integer: "number", number: "number", string: "string", boolean: "boolean", null: "null" };

/** @param {any} schema */
export const commentOn = (schema) =>
  schema.description ? `/** ${schema.description.replaceAll("*/", "* /")} */\n` : "";

/** @param {any} schema @param {string} prefix What comes before the name of a definition. @returns {string} */
export function typeOf(schema = {}, prefix = "") {
  const of = (/** @type {any} */ part) => typeOf(part, prefix);
  const { $ref, type, properties, required = [] } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if ($ref) return prefix + $ref.split("/").at(-1);
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((/** @type {unknown} */ value) => JSON.stringify(value)).join(" | ");
  if (choices) return choices.map(of).join(" | ");
  if (schema.allOf) return schema.allOf.map((/** @type {any} */ part) => `(${of(part)})`).join(" & ");
  if (Array.isArray(type)) return type.map((one) => of({ ...schema, type: one })).join(" | ");
  if (type === "array") return `(${of(schema.items)})[]`;
  if (type !== "object") return PLAIN[type] ?? "unknown";
  if (!properties) return `Record<string, ${of(Object(schema.additionalProperties))}>`;
  const fields = Object.entries(properties).map(
    ([name, field]) =>
      `${commentOn(field)}${JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${of(field)};\n`,
  );
  return `{\n${fields.join("")}}`;
}
