/** A refusal to show to the user: the API's, or the page's own when there is nothing to send. */
export class Problem extends Error {
  /**
   * @param {string} title
   * @param {string} detail
   * @param {string} pointer The member at fault, as in `/values/2`.
   */
  constructor(title, detail, pointer = '') {
    super(detail);
    this.title = title;
    this.pointer = pointer;
  }
}
