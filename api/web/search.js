// How well a name fits what is searched for.

const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/**
 * Without case or accents.
 * @param {string} text
 * @returns {string[]}
 */
function wordsIn(text) {
  const plain = text.normalize('NFD').replace(/\p{M}|['’]/gu, '').toLowerCase();
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** @param {string} word */
function inDigits(word) {
  return NUMERALS.includes(word) ? String(NUMERALS.indexOf(word) + 1) : word;
}

/**
 * @param {string} query
 * @param {string[]} names
 * @returns {number} 3 for a whole name, 2 if one name has each word, 1 if it has words that start
 *   so, and otherwise 0.
 */
export function fit(query, names) {
  const wanted = wordsIn(query);
  return Math.max(0, ...names.map(wordsIn).map((words) => {
    const spelled = words.map(inDigits);
    if (spelled.join() === wanted.map(inDigits).join()) return 3;
    if (wanted.every((word) => spelled.includes(inDigits(word)))) return 2;
    return Number(wanted.every((start) => words.some((word) => word.startsWith(start))));
  }));
}

/**
 * Whether the query is an address, perhaps of a page below it, with or without its scheme.
 * @param {string} query
 * @param {string} url
 */
export function isAddress(query, url) {
  const [typed, known] = [query, url].map((text) => text.trim().toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, '').replace(/\/?([#?].*)?$/, '/'));
  return url !== '' && typed.startsWith(known);
}
