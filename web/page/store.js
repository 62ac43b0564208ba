// What the page keeps in the browser. Every page that is opened from a disk shares it.

import { openDB } from "idb";

/**
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {number} revision
 * @property {string} title
 * @property {string} edition That of its adventure.
 * @property {string} synopsis
 * @property {number} played
 * @property {object | null} logged For the next instalment.
 * @property {string} [request_id] That of the latest move.
 */
/** What a write adds: each new revision's news, and the log's new lines. @typedef {{pages: Api.choices.Passage[][], log: string}} Chapter */
/** @typedef {{id: string, revision: number, name: string, text: string, written: number, rehearsal?: object}} Draft */

/** The revision of what has never been stored. */
export const UNSTORED = -1;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

async function database() {
  opening ??= openDB("tenfoot", 1, {
    upgrade(fresh) {
      for (const name of ["games", "drafts"]) fresh.createObjectStore(name, { keyPath: "id" });
      for (const name of ["saves", "chapters"]) fresh.createObjectStore(name);
    },
    terminated: () => (opening = undefined),
  });
  return opening.catch((error) => {
    opening = undefined;
    throw error;
  });
}

/** @param {string} id */
const chaptersOf = (id) => IDBKeyRange.bound([id, -Infinity], [id, Infinity]);

/**
 * Puts each value in its store, all or none; and only over the revision of the first that its writer last saw.
 * @param {number} basis @param {{store: string, value: any, key?: IDBValidKey}[]} puts
 */
async function putOver(basis, puts) {
  const transaction = (await database()).transaction(
    puts.map(({ store }) => store),
    "readwrite",
  );
  const write = async () => {
    const stored = await transaction.objectStore(puts[0].store).get(puts[0].value.id);
    if ((stored?.revision ?? UNSTORED) !== basis) return false;
    try {
      await Promise.all(puts.map(async ({ store, value, key }) => transaction.objectStore(store).put(value, key)));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    return true;
  };
  const [wasWritten] = await Promise.all([write(), transaction.done]);
  // Or the browser may clear it to make room.
  if (basis === UNSTORED) navigator.storage?.persist?.().catch(() => {});
  return wasWritten;
}

/** @returns {Promise<GameRecord[]>} */
export const allGames = async () => (await database()).getAll("games");

/** @param {string} id @returns {Promise<GameRecord | undefined>} */
export const gameRecord = async (id) => (await database()).get("games", id);

/** @param {string} id @returns {Promise<{record?: GameRecord, save: string, chapters: Chapter[]}>} */
export async function wholeGame(id) {
  const transaction = (await database()).transaction(["games", "saves", "chapters"]);
  const [record, save, chapters] = await Promise.all([
    transaction.objectStore("games").get(id),
    transaction.objectStore("saves").get(id),
    transaction.objectStore("chapters").getAll(chaptersOf(id)),
  ]);
  return { record, save, chapters };
}

/** False if another tab wrote first. @param {GameRecord} record @param {number} basis @param {string} save @param {Chapter} chapter */
export function putGame(record, basis, save, chapter) {
  return putOver(basis, [
    { store: "games", value: record },
    { store: "saves", value: save, key: record.id },
    { store: "chapters", value: chapter, key: [record.id, record.revision] },
  ]);
}

/** @param {string} id */
export async function deleteGame(id) {
  const transaction = (await database()).transaction(["games", "saves", "chapters"], "readwrite");
  await Promise.all([
    transaction.objectStore("games").delete(id),
    transaction.objectStore("saves").delete(id),
    transaction.objectStore("chapters").delete(chaptersOf(id)),
    transaction.done,
  ]);
}

/** The latest first. @returns {Promise<Draft[]>} */
export const allDrafts = async () => (await (await database()).getAll("drafts")).sort((a, b) => b.written - a.written);

/** False if another tab wrote first. @param {Draft} draft @param {number} basis */
export const putDraft = (draft, basis) => putOver(basis, [{ store: "drafts", value: draft }]);

/** @param {string} id */
export const deleteDraft = async (id) => (await database()).delete("drafts", id);
