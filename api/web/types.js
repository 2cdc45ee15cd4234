// The types that several modules share. The replies are those of openapi.yaml.

/** @typedef {'first' | 'second'} Player */
/** @typedef {number | string} Move A count from the front, or the name of an end. */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string[]} known_as
 * @property {string} rules
 * @property {string[]} operations
 * @property {number} [max_values] Present for the games that are played on a row.
 * @property {number} [defaultMaxTake] Present for the games that have a max_take.
 */

/**
 * @typedef {object} Outcome
 * @property {number} score
 * @property {number} second_player_score
 * @property {number} margin
 * @property {Player | 'tie'} winner
 */

/** @typedef {{move: Move, gain: number, loss: number, optimal: boolean}} Option */
/** @typedef {Option & {player: Player, best_move: Move}} ReviewedTurn */
/** @typedef {Outcome & {moves: {move: Move}[]}} Solution */
/** @typedef {Outcome & {to_move: Player, options: Option[], max_take?: number}} Analysis */
/** @typedef {Outcome & {start_score: number, moves: ReviewedTurn[]}} Review */
/** @typedef {{length: string, count: string, remove: string[], parts: string[]}} Split */
/** @typedef {{score: string, moves: Split[]}} ChainSolution */

/**
 * The members of a request that the user typed. They stay text, because a double would round them.
 * @typedef {{values?: string[], max_take?: string, length?: string}} Position
 */

/** @typedef {{history?: Move[], moves?: boolean}} Extras */
/** @typedef {{path: string, body: string}} ApiRequest */

/**
 * How far the user has got in a view.
 * @typedef {{step?: number, history?: Move[], hints?: boolean}} Progress
 */

/** @typedef {'solve' | Player} Mode The best line, or the side that the user plays. */
/** @typedef {Progress & {game: string, position: Position, mode: Mode}} Place */

/**
 * What the page lends to a view.
 * @typedef {object} Context
 * @property {Position} position
 * @property {Progress} progress Where to begin.
 * @property {<Reply>(operation: string, extras: Extras) => Promise<Reply>} ask
 * @property {(task: () => Promise<void>) => void} run Runs a task that the user may cancel.
 * @property {(progress: Progress) => void} remember
 */

/** @typedef {{element: HTMLElement, onKey?: (key: string) => boolean}} View */

export {};
