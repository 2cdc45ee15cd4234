// Reads one integer exactly, however people write it.

const PLAIN = /^-?\d+$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,_'’\s])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;
const DECIMAL = /^([+-]?\d+)(?:\.(\d*))?(?:e([+-]?\d{1,2}))?$/i;
const POWER = /^(\d{1,2})\^(\d{1,2})$/;

/**
 * @param {string} typed As in -7, +007, "7", 7.0, 7e3, 7,000 or 10^3.
 * @returns {bigint | undefined} Nothing unless it is a whole number.
 */
export function readInteger(typed) {
  if (PLAIN.test(typed)) return BigInt(typed);
  const text = typed.trim().replace(/^(["'])(.*)\1$/, '$2').replace(/^[−–－]/, '-')
    .replace(/[０-９]/g, (wide) => wide.normalize('NFKC'));
  if (GROUPED.test(text)) return BigInt(text.replace(/[^\d-]/g, ''));
  const power = POWER.exec(text);
  if (power) return BigInt(power[1]) ** BigInt(power[2]);

  const [, whole, fraction = '', exponent = 0] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = BigInt(whole + fraction);
  const shift = BigInt(exponent) - BigInt(fraction.length);
  if (shift >= 0n) return digits * 10n ** shift;
  return digits % 10n ** -shift === 0n ? digits / 10n ** -shift : undefined;
}
