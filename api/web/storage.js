// What outlasts a reload, but not the tab.

/**
 * @param {string} name
 * @returns {any} Nothing where storage is forbidden or empty.
 */
export function load(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`takeaway ${name}`) ?? '');
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(`takeaway ${name}`);
    sessionStorage.setItem(`takeaway ${name}`, JSON.stringify(value));
  } catch {
    // It then lasts until the page is closed.
  }
}
