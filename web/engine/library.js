// The C library of `tenfoot.h`, as WebAssembly. Only this file knows of pointers.

/** @typedef {"bad_argument" | "malformed" | "invalid" | "limit" | "newer_version" | "failed"} FailureKind */
/** @type {FailureKind[]} */
const STATUSES = ["bad_argument", "malformed", "invalid", "limit", "newer_version", "failed"];
const NOT_SUPPORTED = 52;

/** @typedef {"game" | "adventure" | "scene" | "environments"} Kind */
/** @typedef {string | number | Uint8Array | undefined} Argument */

/** Input that makes no sense. A move that the rules forbid is a rejection instead. */
export class TenfootError extends Error {
  name = "TenfootError";

  /** @param {string} kind A `FailureKind`, or the kind of a protocol's `error`. @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

export class Library {
  /** @type {Record<string, (...values: number[]) => number>} */
  #functions;
  /** @type {WebAssembly.Memory} */
  #memory;
  /** Takes the address of a step, and gives that of its ruling. @type {(step: number) => number} */
  #houseRule = () => 0;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#functions = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#functions._initialize();
  }

  /** The engine does no input or output, but its standard library names some. @param {WebAssembly.Module} module */
  static async open(module) {
    /** @type {Record<string, Record<string, (value: number) => number>>} */
    const imports = {};
    for (const { module: home, name } of WebAssembly.Module.imports(module)) {
      imports[home] = { ...imports[home], [name]: () => (name === "environ_sizes_get" ? 0 : NOT_SUPPORTED) };
    }
    imports.host = { house_rule: (step) => library.#houseRule(step) };
    /** @type {Library} */
    const library = new Library(await WebAssembly.instantiate(module, imports));
    return library;
  }

  get version() {
    return this.#read(this.#functions.tenfoot_version());
  }

  /** Those of the latest call. */
  get warnings() {
    return this.#read(this.#functions.tenfoot_last_error()).split("\n").filter(Boolean);
  }

  /** Calls one that makes something. @param {string} name @param {Argument[]} values */
  make(name, ...values) {
    const result = this.#functions.malloc(4);
    try {
      this.call(name, ...values, result);
      return new DataView(this.#memory.buffer).getUint32(result, true);
    } finally {
      this.#functions.tenfoot_string_free(result);
    }
  }

  /** The same, for text. @param {string} name @param {Argument[]} values */
  text(name, ...values) {
    const made = this.make(name, ...values);
    const text = this.#read(made);
    this.#functions.tenfoot_string_free(made);
    return text;
  }

  /** Calls one that returns a status. @param {string} name @param {Argument[]} values */
  call(name, ...values) {
    /** @type {number[]} */
    const lent = [];
    try {
      const given = values.map((value) => (typeof value === "number" ? value : this.#lend(value, lent)));
      const status = this.#functions[`tenfoot_${name}`](...given);
      if (status !== 0) throw new TenfootError(STATUSES[status - 1], this.warnings.join("\n"));
    } finally {
      for (const address of lent) this.#functions.tenfoot_string_free(address);
    }
  }

  /** Does `work`, with `judge` for its house rule. @template T @param {(step: any) => object | undefined} judge @param {() => T} work */
  judgedBy(judge, work) {
    /** @type {number[]} */
    const lent = [];
    /** @type {unknown[]} */
    const thrown = [];
    const outer = this.#houseRule;
    this.#houseRule = (step) => {
      try {
        return this.#lend(JSON.stringify(judge(JSON.parse(this.#read(step))) ?? undefined), lent);
      } catch (error) {
        // It must not pass through the engine. A ruling that cannot be read makes that undo the command.
        thrown.push(error);
        return this.#lend("?", lent);
      }
    };
    try {
      const result = work();
      if (thrown.length === 0) return result;
    } catch (error) {
      thrown.push(error);
    } finally {
      this.#houseRule = outer;
      for (const address of lent) this.#functions.tenfoot_string_free(address);
    }
    throw thrown[0];
  }

  /** @param {number} address @param {number} size */
  copyOf(address, size) {
    return this.#memory.buffer.slice(address, address + size);
  }

  /** @param {Kind} kind @param {number} handle */
  free(kind, handle) {
    this.#functions[`tenfoot_${kind}_free`](handle);
  }

  /** @param {string | Uint8Array | undefined} value @param {number[]} lent */
  #lend(value, lent) {
    if (value === undefined || value === null) return 0;
    // C would take it for the end.
    if (typeof value === "string" && value.includes("\0")) {
      throw new TenfootError("malformed", "this is not text in UTF-8: it has a NUL in it");
    }
    const bytes = value instanceof Uint8Array ? value : new TextEncoder().encode(`${value}\0`);
    const address = this.#functions.malloc(bytes.length);
    if (address === 0) throw new TenfootError("limit", "there is not enough memory");
    lent.push(address);
    new Uint8Array(this.#memory.buffer).set(bytes, address);
    return address;
  }

  /** @param {number} address */
  #read(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((free) => free());

/** Something in the library's memory. It is freed some time after it is forgotten, or at once by `free`. */
export class Held {
  #handle;
  #free;
  #busy = false;

  /** @param {Library} library @param {Kind} kind @param {number} handle */
  constructor(library, kind, handle) {
    /** @protected */
    this.library = library;
    /** @protected */
    this.kind = kind;
    /** What was amiss in its documents. That of an unknown field means that the game goes without it. */
    this.warnings = library.warnings;
    this.#handle = handle;
    this.#free = library.free.bind(library, kind, handle);
    forgotten.register(this, this.#free, this);
  }

  /** @protected */
  get handle() {
    if (this.#handle === 0) throw new TenfootError("bad_argument", "it has been freed");
    this.#requireIdle();
    return this.#handle;
  }

  /** Does `work`, during which nothing else may use it. @protected @template T @param {() => T} work */
  alone(work) {
    this.#busy = true;
    try {
      return work();
    } finally {
      this.#busy = false;
    }
  }

  #requireIdle() {
    if (this.#busy)
      throw new TenfootError("bad_argument", `a house rule cannot use the ${this.kind} that is asking it`);
  }

  free() {
    this.#requireIdle();
    if (forgotten.unregister(this)) this.#free();
    this.#handle = 0;
  }
}
