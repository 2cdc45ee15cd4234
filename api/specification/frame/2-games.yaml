# What the games' generated paths and schemas refer to.

generator:
  # Added to the tag of each game of the family.
  family_notes:
    front: Of equally good counts the smallest is played.
    ends: A lone value is listed and played as `left`, though a history may call it `right`.
    runs: Both ends are listed even where they take the same values.
    custom-row: >-
      With `both_ends`, both are listed even where they take the same values. `analyze` reports
      `max_take` only while there is a limit.
    circle: The last value is listed once.
    piles: A row's lone value is listed under both ends.
    splitting: >-
      Moves are listed by heap, take and split, with a split of at most half of what is left. A
      history may split off either part. An empty heap keeps its index.
    splits: >-
      A number and a string of digits are both read exactly; send a string if the client's own
      numbers are doubles. `moves` has one entry for each length that is split, longest first.
  # Clients depend on the names of released schemas. These replace a derived name or its prefix.
  released_as: {EndsTotals: Ends, Splits: Block, BlockMove: BlockSplit}
  # The operations that have an example of their reply: one of each form.
  with_replies: [solveCoinGame, analyzeCoinGame, reviewCoinGame, batchCoinGame, judgeCoinGame,
                 generateCoinGame, solveBlockGame, solveNim, analyzeNim, tableSubtractionGame]

tags: []

paths: {}

components:
  schemas:
    # A member refers to the schema that is named after it, if their types and bounds are the same.

    Values:
      description: |
        The row, front (top, left) first. Zero, negative values and the empty row are valid. The
        game's tag bounds their count, and the sum of their absolute values, so that every number
        in a reply is exact in any JSON client. Negative values, large sums and a large `max_take`
        need more memory, and may get `memory_limit` within those bounds.
      type: array
      items: {type: integer, format: int64}
    MaxTake:
      description: The most that the opening move may take. The game's tag has its default.
      type: [integer, 'null']
      minimum: 1
      maximum: 1000000000
    WantMoves:
      description: Whether the reply should list the moves of best play.
      type: [boolean, 'null']
    MaxMoves:
      description: |
        Asks for `moves`, and cuts them after this many. With `"moves": false` it is `out_of_range`.
        Without it, a `win` game lists at most 1,000 moves, and any other game lists them all.
      type: [integer, 'null']
      minimum: 1
      maximum: 10000

    # What `generate` adds to a game's members.

    GenerateSeed:
      description: By default 1.
      type: [integer, 'null']
      format: int64
      minimum: 0
      maximum: 9007199254740991
    GenerateCases:
      description: How many cases to make. By default 20.
      type: [integer, 'null']
      minimum: 1
      maximum: 1000
    SuiteRequest:
      type: object
      additionalProperties: false
      properties:
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    GenerateMoves:
      description: Whether each request asks for the moves, and each reply lists them.
      type: [boolean, 'null']
    GenerateMinCount:
      description: The fewest values in a case, unless the game needs more. By default 1.
      type: [integer, 'null']
      minimum: 0
    GenerateMaxCount:
      description: The most values in a case. By default up to 100. A default yields to the other bound.
      type: [integer, 'null']
      minimum: 0
    GenerateMinValue:
      description: The least value. By default the least that the game takes, or else minus the greatest.
      type: [integer, 'null']
      format: int64
      minimum: -9007199254740991
      maximum: 9007199254740991
    GenerateMaxValue:
      description: >-
        The greatest value. By default 10^9 on a row, 10^12 on heaps that a formula solves, and up
        to 1,000 on other heaps.
      type: [integer, 'null']
      format: int64
      minimum: -9007199254740991
      maximum: 9007199254740991

    # Parts of replies.

    GameId:
      description: A game's id, such as `coin-game`. Later releases may add more.
      type: string
    Player:
      description: Who moves.
      type: string
      enum: [first, second]
    Decimal:
      description: An integer from 0 to 2^63-1, as a string because a double cannot hold it.
      type: string
      pattern: ^[0-9]+$
    Score:
      description: The first player's total at the end of the whole game, history included.
      type: integer
      format: int64
    Margin:
      description: The first player's points less the second's, at the end of the whole game.
      type: integer
      format: int64
    Winner:
      description: Who wins a game that cannot be tied.
      type: string
      enum: [first, second]
    Gain:
      description: The points that the move scores; in a `totals` game, the sum that it takes.
      type: integer
      format: int64
    Loss:
      description: |
        How much the move lowers its own player's final total, or in a `margin` game their final
        margin, against their best move.
      type: integer
      format: int64
      minimum: 0
    Optimal:
      description: Whether `loss` is 0; in a `win` game, whether the move throws no win away.
      type: boolean
    Truncated:
      description: Present, and true, only if `moves` ends before the game does.
      type: boolean
    Remaining:
      description: How many values are still in play.
      type: integer
    NextMaxTake:
      description: |
        The most that the player to move may take, not cut down to `remaining`. Posting the
        remaining values with this `max_take` resumes the game.
      type: integer
    Finished:
      description: Whether the game is over. `to_move` then names whose turn it would have been.
      type: boolean
    Reason:
      description: One to three sentences on why this player wins. It is for people, and may be reworded.
      type: string
    NimValue:
      description: |
        The Sprague-Grundy value of the position after `history`. Absent with `misere`, and where
        the `rules` of `heap-game` name a player.
      type: integer
      format: int64
      minimum: 0
    Outcome:
      description: How the game ends when both play their best from the end of `history`.
      type: object
      required: [game, score, second_player_score, margin, winner]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        score: {$ref: '#/components/schemas/Score'}
        second_player_score: {type: integer, format: int64}
        margin:
          description: '`score` minus `second_player_score`.'
          type: integer
          format: int64
        winner:
          type: string
          enum: [first, second, tie]
    MarginOutcome:
      description: How a `margin` game ends when both play their best from the end of `history`.
      type: object
      required: [game, margin, winner]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        margin: {$ref: '#/components/schemas/Margin'}
        winner:
          type: string
          enum: [first, second, tie]
    WinOutcome:
      description: How a `win` game ends when both play their best from the end of `history`.
      type: object
      required: [game, winner]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        winner: {$ref: '#/components/schemas/Winner'}
    Table:
      description: |
        The values of one heap in normal play. The least `preperiod` and `period` are given if they
        are proven, whatever `up_to` is. In `subtraction-game` they are proven when the two and the
        largest take sum to at most 10,000,001. In `octal-game` twice their sum, plus the largest
        take, must be at most `search`, where a preperiod of 0 counts as 1.
      type: object
      required: [game, nim_values]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        nim_values:
          description: |
            The Sprague-Grundy values of the heaps 0 to `up_to`. In `heap-game`, heaps of two
            numbers give the square, row by row; and where there are no such values, 1 means that
            the first player wins, and 0 that the second does.
          type: array
          items: {type: integer, minimum: 0}
        preperiod:
          description: The heap from which the values repeat.
          type: integer
          minimum: 0
        period: {type: integer, minimum: 1}

    # What a reply has in every game of one scoring. A game's own schema adds the moves.

    ScoredTurn:
      type: object
      required: [player, gain]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        gain: {$ref: '#/components/schemas/Gain'}
    WinTurn:
      type: object
      required: [player]
      properties:
        player: {$ref: '#/components/schemas/Player'}
    TotalsSolution:
      allOf:
        - {$ref: '#/components/schemas/Outcome'}
        - properties:
            truncated: {$ref: '#/components/schemas/Truncated'}
    TotalsOption:
      description: A legal move's worth, with the score when both then play their best.
      type: object
      required: [gain, score, loss, optimal]
      properties:
        gain: {$ref: '#/components/schemas/Gain'}
        score: {$ref: '#/components/schemas/Score'}
        loss: {$ref: '#/components/schemas/Loss'}
        optimal: {$ref: '#/components/schemas/Optimal'}
    TotalsAnalysis:
      allOf:
        - {$ref: '#/components/schemas/Outcome'}
        - required: [to_move, finished, remaining]
          properties:
            to_move: {$ref: '#/components/schemas/Player'}
            finished: {$ref: '#/components/schemas/Finished'}
            remaining: {$ref: '#/components/schemas/Remaining'}
    TotalsReview:
      allOf:
        - {$ref: '#/components/schemas/Outcome'}
        - required: [start_score]
          properties:
            start_score: {$ref: '#/components/schemas/Score'}
    MarginSolution:
      allOf:
        - {$ref: '#/components/schemas/MarginOutcome'}
        - properties:
            truncated: {$ref: '#/components/schemas/Truncated'}
    MarginOption:
      description: A legal move's worth, with the margin when both then play their best.
      type: object
      required: [gain, margin, loss, optimal]
      properties:
        gain: {$ref: '#/components/schemas/Gain'}
        margin: {$ref: '#/components/schemas/Margin'}
        loss: {$ref: '#/components/schemas/Loss'}
        optimal: {$ref: '#/components/schemas/Optimal'}
    MarginAnalysis:
      allOf:
        - {$ref: '#/components/schemas/MarginOutcome'}
        - required: [to_move, finished, remaining]
          properties:
            to_move: {$ref: '#/components/schemas/Player'}
            finished: {$ref: '#/components/schemas/Finished'}
            remaining: {$ref: '#/components/schemas/Remaining'}
    MarginReview:
      allOf:
        - {$ref: '#/components/schemas/MarginOutcome'}
        - required: [start_margin]
          properties:
            start_margin: {$ref: '#/components/schemas/Margin'}
    WinSolution:
      allOf:
        - {$ref: '#/components/schemas/WinOutcome'}
        - properties:
            truncated: {$ref: '#/components/schemas/Truncated'}
    WinAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinOutcome'}
        - required: [to_move, finished, reason]
          properties:
            to_move: {$ref: '#/components/schemas/Player'}
            finished: {$ref: '#/components/schemas/Finished'}
            reason: {$ref: '#/components/schemas/Reason'}
    WinReview:
      allOf:
        - {$ref: '#/components/schemas/WinOutcome'}
        - required: [start_winner]
          properties:
            start_winner: {$ref: '#/components/schemas/Winner'}
