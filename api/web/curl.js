// Writes a request as a command for a POSIX shell.

/** @import {ApiRequest} from './types.js' */

// Linux allows an argument 128 KiB, and a character takes up to three bytes.
const LONGEST_ARGUMENT = 40_000;

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {ApiRequest} request
 * @param {string} pageUrl
 */
export function curlCommand({path, body, isText}, pageUrl) {
  const get = `curl ${quoted(new URL(path, pageUrl).href)}`;
  if (!body) return get;
  if (isText) {
    const lines = body.trimEnd().split('\n').map(quoted).join(' ');
    return `printf '%s\\n' ${lines} |\n${get} \\\n  --data-binary @-`;
  }
  const curl = `${get} \\\n  -H 'Content-Type: application/json' \\\n  -d`;
  // printf is built into the shell, so the limit does not apply to it.
  return body.length <= LONGEST_ARGUMENT
    ? `${curl} ${quoted(body)}`
    : `printf %s ${quoted(body)} |\n${curl} @-`;
}
