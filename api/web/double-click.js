// Drops the second half of a double click whose first half changed what is under the pointer.

// Some phones do not count taps, so those are told by their time and place.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** @type {MouseEvent | undefined} */
let latest;
/** @type {MouseEvent | undefined} */
let guarded;
let isTouch = false;

/** Makes the latest click count once, even if it is doubled. */
export function ignoreSecondClick() {
  guarded = latest;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  if (first.detail === 0 || second.detail === 0) return false; // A key made one of them.
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.detail === first.detail + 1 ||
    (isTouch && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS);
}

document.addEventListener('pointerdown', ({pointerType}) => {
  isTouch = pointerType === 'touch';
});
document.addEventListener('click', (event) => {
  if (guarded && isDouble(guarded, event)) {
    event.preventDefault();
    event.stopPropagation();
  }
  [latest, guarded] = [event, undefined];
}, {capture: true});
