// What is half done in this tab, kept through a reload. A browser may refuse, and then only that is lost.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`tenfoot.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`tenfoot.${key}`, JSON.stringify(value));
  } catch {}
}
