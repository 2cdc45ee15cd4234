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

/** @typedef {{name: string, type: string, description: string, choices?: string[]}} MovePart */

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
 * @property {Record<string, unknown>} example
 * @property {Record<string, number>} limits
 * @property {number} [max_values]
 * @property {number} [max_sum]
 * @property {Member[]} members
 * @property {{type: string, description: string, parts: MovePart[]}} move
 * @property {{members: Member[], example: object}} [table]
 * @property {Preset[]} presets Not the catalogue's: the playground adds them, from presets.json.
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

/**
 * A well-known game that is a setting of a more general one.
 * @typedef {object} Preset
 * @property {string} name Links hold it, so it may not change.
 * @property {string} about Its rules, in words.
 * @property {Record<string, unknown>} request
 */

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
 * @property {string} [lead] The first player's points less the second's, after it.
 * @property {boolean} [assisted] The solver made this move on the user's behalf.
 * @property {boolean} [isFromLeft] It is drawn at the other end of its heap than usual.
 */

/**
 * The reply of `play`.
 * @typedef {object} Standing
 * @property {Player} to_move
 * @property {boolean} finished
 * @property {Player | 'tie'} [winner]
 * @property {string} [lead]
 * @property {number} [first_points]
 * @property {number} [second_points]
 * @property {Move[]} legal_moves
 * @property {boolean} [truncated]
 * @property {Move} [move]
 */

/** @typedef {{move: Move, gain?: number, loss?: number, optimal: boolean}} Option */
/** @typedef {Option & {player: Player, best_move: Move}} ReviewedTurn */
/** @typedef {Outcome & {moves: Turn[], truncated?: boolean}} Solution */
/** @typedef {{options?: Option[], winning_moves?: Move[], reason?: string}} Analysis */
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
/** @typedef {{path: string, body?: string, isText?: boolean}} ApiRequest No body means GET. */

/** @typedef {'solve' | 'table' | Player | 'both'} Mode A view, or which sides people play. */
/** @typedef {'easy' | 'medium' | 'perfect'} Opponent */
/** @typedef {{step?: number, turns?: Turn[]}} Progress How far the user has got in a view. */

/**
 * All that the page shows. Each entry of the browser's history has one.
 * @typedef {object} State
 * @property {string} game
 * @property {string} [preset] Its name.
 * @property {Task} [task] With one, the only text is its `input`.
 * @property {number} [seed] Of the task's sample.
 * @property {number} [caseIndex] Which case of the task's input is shown.
 * @property {Texts} texts What stands in the form.
 * @property {Texts} solved What stood there when it was sent. Empty while a sample is awaited.
 * @property {Mode} mode
 * @property {Opponent} opponent
 * @property {boolean} hints
 * @property {string} [place] The part of its link that holds the position and the mode.
 * @property {Progress} [progress] Nothing goes on from the last visit to the place.
 * @property {string} link
 * @property {string} [damage] Why its link could not be read.
 */

/**
 * What the page lends to a view.
 * @typedef {object} Context
 * @property {Game} game
 * @property {Position} position
 * @property {Mode} mode
 * @property {Opponent} opponent
 * @property {boolean} hints
 * @property {Progress} progress Where to begin.
 * @property {<Reply>(operation: string, members: object) => Promise<Reply>} ask
 * @property {Context['ask']} consult Asks without showing the request as the view's own.
 * @property {(changes: Partial<State>, isFork?: boolean) => void} remember After a fork, Back
 *   returns to the state before it.
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(key: string) => boolean} [onKey] Returns whether it had a use for the key.
 * @property {(text: string) => void} [onType] Takes what is typed while no field has the focus.
 */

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
 * What a picture shows after some moves.
 * @typedef {object} Board
 * @property {Game} game
 * @property {Pile[]} piles
 * @property {number} width How many piles make one heap, since a heap may be several numbers.
 * @property {number} largest The largest pile at the start.
 * @property {Move[]} moves
 * @property {Span[][]} taken What each move took.
 */

export {};
