// The types that several modules share. The replies are those of openapi.yaml.

/** @typedef {'first' | 'second'} Player */
/** @typedef {any} Move As the API writes it. Only its family looks inside. */

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {'integer' | 'boolean' | 'string' | 'array'} type
 * @property {boolean} required
 * @property {string} description
 * @property {'integer' | 'array' | 'move'} [items]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number | boolean} [default]
 * @property {number} [min_items]
 * @property {number} [max_items]
 * @property {number} [multiple_of]
 * @property {boolean} [accepts_string]
 */

/** @typedef {{name: string, description: string, choices?: string[]}} MovePart */

/**
 * An entry of the catalogue.
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string[]} known_as
 * @property {string} rules
 * @property {string[]} operations
 * @property {'totals' | 'margin' | 'win' | 'solo'} scoring
 * @property {string} family
 * @property {'row' | 'circle' | 'piles' | 'heaps' | 'splits'} picture
 * @property {string} noun
 * @property {'any' | 'listed' | 'squares' | 'doubling'} [takes]
 * @property {Record<string, unknown>} example
 * @property {Record<string, number>} limits
 * @property {number} [max_values]
 * @property {number} [max_sum]
 * @property {Member[]} members
 * @property {{type: string, description: string, parts: MovePart[]}} move
 * @property {{members: Member[], example: object}} [table]
 */

/**
 * A published problem.
 * @typedef {object} Task
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {string} url
 */

/** @typedef {{request: Record<string, unknown>, output: string}} Case Of a problem's input. */
/** @typedef {{name: string, game: string, request: Record<string, unknown>}} Preset */
/** @typedef {{game: Game, task?: Task, preset?: Preset}} Choice */

/**
 * Which of the optional members an outcome has depends on the game's scoring.
 * @typedef {object} Outcome
 * @property {Player | 'tie'} [winner]
 * @property {number} [score]
 * @property {number} [second_player_score]
 * @property {number} [margin]
 * @property {number} [nim_value]
 */

/**
 * @typedef {object} Turn
 * @property {Move} move
 * @property {number} [gain]
 * @property {boolean} [assisted] The solver made this move on the user's behalf.
 */

/** @typedef {{move: Move, gain?: number, loss?: number, optimal: boolean}} Option */
/** @typedef {Option & {player: Player, best_move: Move}} ReviewedTurn */
/** @typedef {Outcome & {moves: Turn[], truncated?: boolean}} Solution */
/** @typedef {{options?: Option[], winning_moves?: Move[], finished?: boolean}} Prospects */
/** @typedef {Outcome & Prospects & {reason?: string}} Analysis */
/** @typedef {{start_score?: number, start_margin?: number, start_winner?: Player}} Start */
/** @typedef {Outcome & Start & {moves: ReviewedTurn[]}} Review */
/** @typedef {{length: string, count: string, remove: string[], parts: string[]}} Split */
/** @typedef {{score: string, moves: Split[]}} ChainSolution */
/** @typedef {{nim_values: number[], preperiod?: number, period?: number}} Table */

/** @typedef {Record<string, string>} Texts What stands in the form, by member. */
/**
 * What the form was read as, by member. Integers are BigInt, because a double would round them.
 * @typedef {Record<string, bigint | bigint[] | bigint[][] | boolean | string>} Position
 */
/** @typedef {{path: string, body: string, isText?: boolean}} ApiRequest No body means GET. */

/** @typedef {'solve' | 'table' | Player} Mode A player is the side that the user plays. */
/** @typedef {{step?: number, turns?: Turn[]}} Progress How far the user has got in a view. */
/** @typedef {{game: Game, position: Position, mode: Mode}} Place */

/**
 * What the page lends to a view.
 * @typedef {object} Context
 * @property {Game} game
 * @property {Position} position
 * @property {Progress} progress Where to begin.
 * @property {{shown: boolean}} hints Outlives the view.
 * @property {<Reply>(operation: string, members: object) => Promise<Reply>} ask
 * @property {Context['ask']} consult Asks without showing the request as the view's own.
 * @property {(progress: Progress, isFork?: boolean) => void} remember After a fork, Back returns
 *   to the progress before it.
 */

/** @typedef {{element: HTMLElement, onKey?: (key: string) => boolean}} View */

/**
 * A row, a stack or a heap. Its pieces from `front` up to `back` are still in play.
 * @typedef {object} Pile
 * @property {number} front
 * @property {number} back
 * @property {number[]} values What its pieces are worth. A heap has none.
 * @property {number[]} [secondValues] What they are worth to the second player, if that differs.
 * @property {number} [merged] The value of a piece that was made of the taken ones.
 * @property {boolean} [isStack]
 * @property {number} [origin] The heap that it was split from.
 */

/**
 * Neighbouring pieces of one pile. Those that are moved go to a new one.
 * @typedef {{pile: number, from: number, to: number, isMoved?: boolean}} Span
 */

/**
 * A position after some moves.
 * @typedef {object} Board
 * @property {Game} game
 * @property {Position} position
 * @property {Pile[]} piles
 * @property {Move[]} moves
 * @property {Span[][]} taken What each move took.
 */

/**
 * Ascending numbers to choose from. There may be 2^53-1 of them, so they are not listed.
 * @typedef {object} Scale
 * @property {string} label
 * @property {number} size
 * @property {(index: number) => number} at
 * @property {string[]} [names] Shown in place of the numbers.
 */

/**
 * The moves to choose from, each as a place and an amount. The API has the last word on them.
 * @typedef {object} Menu
 * @property {Scale} [places]
 * @property {(place: number) => Scale} amounts
 * @property {(amount: number, place: number) => Scale} [extras] For a move with a third part.
 * @property {(amount: number, place: number, extra?: number) => Move} move
 */

/**
 * What the games with one kind of move have in common.
 * @typedef {object} Family
 * @property {(position: Position) => Pile[]} lay
 * @property {(piles: Pile[], move: Move) => Span[]} spansOf What a move would take.
 * @property {(piles: Pile[], taken: Span[]) => void} [settle] What becomes of it.
 * @property {(board: Board) => number[]} [focus] Where play is, in a row too long to draw whole.
 * @property {(board: Board) => Move[]} [trials] Moves to try on the API, if it lists no options.
 * @property {(board: Board, legal: {move: Move}[]) => Menu} [menu] From the options, or the trials
 *   that passed. A family whose moves have no numbers has none.
 * @property {{order: string, present: string, past: string}} verb
 * @property {(move: Move) => Family['verb']} [verbOf] Where it depends on the move.
 * @property {(move: Move, noun: string) => string} words What follows the verb in a sentence.
 * @property {(move: Move, board: Board) => string} [label] What follows it on a button.
 * @property {(board: Board) => bigint} [runningSum] Shown in a game without points.
 * @property {boolean} [hasFloor] Its heaps are steps, and the first is the floor.
 * @property {boolean} [showsIndexes]
 */

export {};
