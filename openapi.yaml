openapi: 3.1.0
info:
  title: takeaway
  version: '1'
  summary: Solves take-away games exactly.
  description: |
    Four games are played on a row of integers by two players, `first` and `second`, who alternate
    until the row is empty. Each keeps what they take and maximises their own total. Nobody may
    pass. The fifth, `block-game`, has one player. The service answers exactly or refuses with a
    reason, and keeps nothing between requests.

    ## Reading input

    - The route decides the format, not `Content-Type`, so plain `curl -d` works for JSON.
      Multipart and compressed bodies are refused, and so is a query string on a `POST`.
    - A UTF-8 or UTF-16 byte-order mark, CRLF or CR line ends and blank lines are ordinary input.
    - JSON is RFC 8259, nested at most 32 deep. A number is an integer when its exact decimal value
      is one: `12.0` and `1e3` are, `1.5` is not. Nothing is rounded, coerced or ignored.
    - `null` for an optional member means that it is absent.

    ## Replies

    - An answer is the same bytes on every CPU and with any number of workers. Timings are in the
      `Server-Timing` header, as the durations `queue`, `solve` and `total` in milliseconds.
    - Solving ends before the 200 is sent, so a reply is cut short only when its reader is too
      slow. Large replies are chunked.
    - A client that closes or half-closes its connection cancels its solve.
    - `HEAD` works wherever `GET` does. `OPTIONS` gets 204 from a server that was started with
      `--cors-origin`, and 405 from any other.
    - Later releases may add games, reply members and error codes. Clients should tolerate them.

    ## Errors

    Errors are RFC 9457 problem documents, on `judge` too; the `Problem` schema lists their codes.
    Only some broken HTTP is answered in HTML, by the HTTP library. The first fault is reported, in
    this order: framing and size, route, method, query, media type, JSON syntax, members (unknown
    before missing), values, history.

    A request that is refused before its body is read gets its reply at once, with
    `Connection: close` and no `Server-Timing`. The upload is then drained, within bounds, so that
    clients which send before they read still see the reply.

    A batch's item gets `memory_limit` only if it could never fit alone. If the items fit one at a
    time but not together, the whole batch gets it.

servers:
  - url: /
    description: The service that served this document; by default at http://127.0.0.1:8080.

# TLS and authentication belong to a gateway in front of the service.
security: []

tags:
  - name: coin-game
    description: |
      BOJ 6000, USACO "A Coin Game". A move takes 1 to `max_take` values from the front. After
      taking x, `max_take` becomes 2x. It starts at 2 by default. At most 100,000 values.
  - name: card-game
    description: |
      BOJ 11062, CSES "Removal Game", AtCoder "Deque", LeetCode 486 and 877. A move takes one value
      from the `left` or the `right` end. At most 10,000,000 values.
  - name: stone-game-ii
    description: |
      LeetCode 1140. A move takes 1 to `max_take` values from the front. After taking x, `max_take`
      becomes the greater of itself and 2x. It is LeetCode's 2M, so it must be even, and starts at
      2 by default. At most 50,000 values.
  - name: stone-game-iii
    description: |
      LeetCode 1406. A move takes 1 to `max_take` values from the front. `max_take` never changes,
      and is 3 by default. At most 10,000,000 values.
  - name: block-game
    description: |
      BOJ 32518. One player starts with one chain of `length` blocks. While some chain has 3 or
      more blocks, the player splits it: a chain of 3 or 4 loses one inner block and falls into two
      chains; a longer one loses two inner, non-adjacent blocks and falls into three. The shortest
      new chain must be as long as possible. The score is the most blocks that can be removed.
  - name: service
    description: The catalogue, health, metrics and the files that are built into the binary.

paths:
  /v1/games/coin-game/solve:
    post:
      operationId: solveCoinGame
      tags: [coin-game]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontSolveRequest'}
            example: {values: [1, 3, 1, 7, 2], moves: true}
      responses:
        '200':
          description: The result of best play.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontSolution'}
              example:
                game: coin-game
                score: 9
                second_player_score: 5
                margin: 4
                winner: first
                moves:
                  - {player: first, move: 1, gain: 1}
                  - {player: second, move: 1, gain: 3}
                  - {player: first, move: 2, gain: 8}
                  - {player: second, move: 1, gain: 2}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/coin-game/analyze:
    post:
      operationId: analyzeCoinGame
      tags: [coin-game]
      summary: Score every legal move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontAnalyzeRequest'}
            example: {values: [1, 3, 1, 7, 2], history: [1]}
      responses:
        '200':
          description: The options of the player to move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontAnalysis'}
              example:
                game: coin-game
                score: 9
                second_player_score: 5
                margin: 4
                winner: first
                to_move: second
                remaining: 4
                max_take: 2
                options:
                  - {move: 1, gain: 3, score: 9, loss: 0, optimal: true}
                  - {move: 2, gain: 4, score: 10, loss: 1, optimal: false}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/coin-game/review:
    post:
      operationId: reviewCoinGame
      tags: [coin-game]
      summary: Review a played game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontReviewRequest'}
            example: {values: [1, 3, 1, 7, 2], history: [2, 2, 1]}
      responses:
        '200':
          description: What each move lost.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontReview'}
              example:
                game: coin-game
                score: 6
                second_player_score: 8
                margin: -2
                winner: second
                start_score: 9
                moves:
                  - {player: first, move: 2, gain: 4, loss: 5, optimal: false, best_move: 1}
                  - {player: second, move: 2, gain: 8, loss: 2, optimal: false, best_move: 3}
                  - {player: first, move: 1, gain: 2, loss: 0, optimal: true, best_move: 1}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/coin-game/batch:
    post:
      operationId: batchCoinGame
      tags: [coin-game]
      summary: Solve many positions
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontBatchRequest'}
            example: {requests: [[1, 3, 1, 7, 2], {values: [5, -3]}]}
      responses:
        '200':
          description: One entry for each request, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontBatch'}
              example:
                results:
                  - result:
                      game: coin-game
                      score: 9
                      second_player_score: 5
                      margin: 4
                      winner: first
                  - result:
                      game: coin-game
                      score: 5
                      second_player_score: -3
                      margin: 8
                      winner: first
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/coin-game/judge:
    post:
      operationId: judgeCoinGame
      tags: [coin-game]
      summary: Answer a judge file
      requestBody:
        required: true
        content:
          text/plain:
            schema: {$ref: '#/components/schemas/RowJudgeFile'}
            example: |
              5
              1
              3
              1
              7
              2
      responses:
        '200':
          description: The first player's score in each case.
          content:
            text/plain:
              schema: {$ref: '#/components/schemas/Scores'}
              example: |
                9
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/card-game/solve:
    post:
      operationId: solveCardGame
      tags: [card-game]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EndsSolveRequest'}
            example: {values: [1, 2, 5, 2], moves: true}
      responses:
        '200':
          description: The result of best play.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EndsSolution'}
              example:
                game: card-game
                score: 6
                second_player_score: 4
                margin: 2
                winner: first
                moves:
                  - {player: first, move: left, gain: 1}
                  - {player: second, move: left, gain: 2}
                  - {player: first, move: left, gain: 5}
                  - {player: second, move: left, gain: 2}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/card-game/analyze:
    post:
      operationId: analyzeCardGame
      tags: [card-game]
      summary: Score every legal move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EndsAnalyzeRequest'}
            example: {values: [1, 2, 5, 2]}
      responses:
        '200':
          description: The options of the player to move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EndsAnalysis'}
              example:
                game: card-game
                score: 6
                second_player_score: 4
                margin: 2
                winner: first
                to_move: first
                remaining: 4
                options:
                  - {move: left, gain: 1, score: 6, loss: 0, optimal: true}
                  - {move: right, gain: 2, score: 4, loss: 2, optimal: false}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/card-game/review:
    post:
      operationId: reviewCardGame
      tags: [card-game]
      summary: Review a played game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EndsReviewRequest'}
            example: {values: [1, 2, 5, 2], history: [right, right]}
      responses:
        '200':
          description: What each move lost.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EndsReview'}
              example:
                game: card-game
                score: 4
                second_player_score: 6
                margin: -2
                winner: second
                start_score: 6
                moves:
                  - {player: first, move: right, gain: 2, loss: 2, optimal: false, best_move: left}
                  - {player: second, move: right, gain: 5, loss: 0, optimal: true, best_move: right}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/card-game/batch:
    post:
      operationId: batchCardGame
      tags: [card-game]
      summary: Solve many positions
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EndsBatchRequest'}
            example: {requests: [[1, 2, 5, 2], {values: [5, -3]}]}
      responses:
        '200':
          description: One entry for each request, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EndsBatch'}
              example:
                results:
                  - result:
                      game: card-game
                      score: 6
                      second_player_score: 4
                      margin: 2
                      winner: first
                  - result:
                      game: card-game
                      score: 5
                      second_player_score: -3
                      margin: 8
                      winner: first
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/card-game/judge:
    post:
      operationId: judgeCardGame
      tags: [card-game]
      summary: Answer a judge file
      requestBody:
        required: true
        content:
          text/plain:
            schema: {$ref: '#/components/schemas/RowJudgeFile'}
            example: |
              2
              4
              1 2 5 2
              3
              3 9 1
      responses:
        '200':
          description: The first player's score in each case.
          content:
            text/plain:
              schema: {$ref: '#/components/schemas/Scores'}
              example: |
                6
                4
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-ii/solve:
    post:
      operationId: solveStoneGameII
      tags: [stone-game-ii]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontSolveRequest'}
            example: {values: [2, 7, 9, 4, 4], moves: true}
      responses:
        '200':
          description: The result of best play.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontSolution'}
              example:
                game: stone-game-ii
                score: 10
                second_player_score: 16
                margin: -6
                winner: second
                moves:
                  - {player: first, move: 1, gain: 2}
                  - {player: second, move: 2, gain: 16}
                  - {player: first, move: 2, gain: 8}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-ii/analyze:
    post:
      operationId: analyzeStoneGameII
      tags: [stone-game-ii]
      summary: Score every legal move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontAnalyzeRequest'}
            example: {values: [2, 7, 9, 4, 4]}
      responses:
        '200':
          description: The options of the player to move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontAnalysis'}
              example:
                game: stone-game-ii
                score: 10
                second_player_score: 16
                margin: -6
                winner: second
                to_move: first
                remaining: 5
                max_take: 2
                options:
                  - {move: 1, gain: 2, score: 10, loss: 0, optimal: true}
                  - {move: 2, gain: 9, score: 9, loss: 1, optimal: false}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-ii/review:
    post:
      operationId: reviewStoneGameII
      tags: [stone-game-ii]
      summary: Review a played game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontReviewRequest'}
            example: {values: [2, 7, 9, 4, 4], history: [2, 3]}
      responses:
        '200':
          description: What each move lost.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontReview'}
              example:
                game: stone-game-ii
                score: 9
                second_player_score: 17
                margin: -8
                winner: second
                start_score: 10
                moves:
                  - {player: first, move: 2, gain: 9, loss: 1, optimal: false, best_move: 1}
                  - {player: second, move: 3, gain: 17, loss: 0, optimal: true, best_move: 3}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-ii/batch:
    post:
      operationId: batchStoneGameII
      tags: [stone-game-ii]
      summary: Solve many positions
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontBatchRequest'}
            example: {requests: [[2, 7, 9, 4, 4], {values: [5, -3]}]}
      responses:
        '200':
          description: One entry for each request, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontBatch'}
              example:
                results:
                  - result:
                      game: stone-game-ii
                      score: 10
                      second_player_score: 16
                      margin: -6
                      winner: second
                  - result:
                      game: stone-game-ii
                      score: 5
                      second_player_score: -3
                      margin: 8
                      winner: first
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-ii/judge:
    post:
      operationId: judgeStoneGameII
      tags: [stone-game-ii]
      summary: Answer a judge file
      requestBody:
        required: true
        content:
          text/plain:
            schema: {$ref: '#/components/schemas/RowJudgeFile'}
            example: |
              [2,7,9,4,4]
              [5,-3]
      responses:
        '200':
          description: The first player's score in each case.
          content:
            text/plain:
              schema: {$ref: '#/components/schemas/Scores'}
              example: |
                10
                5
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-iii/solve:
    post:
      operationId: solveStoneGameIII
      tags: [stone-game-iii]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontSolveRequest'}
            example: {values: [1, 2, 3, 7], moves: true}
      responses:
        '200':
          description: The result of best play.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontSolution'}
              example:
                game: stone-game-iii
                score: 6
                second_player_score: 7
                margin: -1
                winner: second
                moves:
                  - {player: first, move: 3, gain: 6}
                  - {player: second, move: 1, gain: 7}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-iii/analyze:
    post:
      operationId: analyzeStoneGameIII
      tags: [stone-game-iii]
      summary: Score every legal move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontAnalyzeRequest'}
            example: {values: [1, 2, 3, 7]}
      responses:
        '200':
          description: The options of the player to move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontAnalysis'}
              example:
                game: stone-game-iii
                score: 6
                second_player_score: 7
                margin: -1
                winner: second
                to_move: first
                remaining: 4
                max_take: 3
                options:
                  - {move: 1, gain: 1, score: 1, loss: 5, optimal: false}
                  - {move: 2, gain: 3, score: 3, loss: 3, optimal: false}
                  - {move: 3, gain: 6, score: 6, loss: 0, optimal: true}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-iii/review:
    post:
      operationId: reviewStoneGameIII
      tags: [stone-game-iii]
      summary: Review a played game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontReviewRequest'}
            example: {values: [1, 2, 3, 7], history: [1, 2, 1]}
      responses:
        '200':
          description: What each move lost.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontReview'}
              example:
                game: stone-game-iii
                score: 8
                second_player_score: 5
                margin: 3
                winner: first
                start_score: 6
                moves:
                  - {player: first, move: 1, gain: 1, loss: 5, optimal: false, best_move: 3}
                  - {player: second, move: 2, gain: 5, loss: 7, optimal: false, best_move: 3}
                  - {player: first, move: 1, gain: 7, loss: 0, optimal: true, best_move: 1}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-iii/batch:
    post:
      operationId: batchStoneGameIII
      tags: [stone-game-iii]
      summary: Solve many positions
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontBatchRequest'}
            example: {requests: [[1, 2, 3, 7], {values: [1, 2, 3, 7], max_take: 4}]}
      responses:
        '200':
          description: One entry for each request, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontBatch'}
              example:
                results:
                  - result:
                      game: stone-game-iii
                      score: 6
                      second_player_score: 7
                      margin: -1
                      winner: second
                  - result:
                      game: stone-game-iii
                      score: 13
                      second_player_score: 0
                      margin: 13
                      winner: first
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/stone-game-iii/judge:
    post:
      operationId: judgeStoneGameIII
      tags: [stone-game-iii]
      summary: Answer a judge file
      requestBody:
        required: true
        content:
          text/plain:
            schema: {$ref: '#/components/schemas/RowJudgeFile'}
            example: |
              [1,2,3,7]
              [5,-3]
      responses:
        '200':
          description: The first player's score in each case.
          content:
            text/plain:
              schema: {$ref: '#/components/schemas/Scores'}
              example: |
                6
                5
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/block-game/solve:
    post:
      operationId: solveBlockGame
      tags: [block-game]
      summary: Solve a chain
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockSolveRequest'}
            example: {length: 10, moves: true}
      responses:
        '200':
          description: The most blocks that can be removed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockSolution'}
              example:
                game: block-game
                score: '4'
                moves:
                  - {length: '10', count: '1', remove: ['3', '7'], parts: ['2', '3', '3']}
                  - {length: '3', count: '2', remove: ['2'], parts: ['1', '1']}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/block-game/batch:
    post:
      operationId: batchBlockGame
      tags: [block-game]
      summary: Solve many chains
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockBatchRequest'}
            example: {requests: [{length: 7}, {length: '999999999999999999'}]}
      responses:
        '200':
          description: One entry for each request, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockBatch'}
              example:
                results:
                  - {result: {game: block-game, score: '3'}}
                  - {result: {game: block-game, score: '499684549010002929'}}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/block-game/judge:
    post:
      operationId: judgeBlockGame
      tags: [block-game]
      summary: Answer a judge file
      requestBody:
        required: true
        content:
          text/plain:
            schema: {$ref: '#/components/schemas/BlockJudgeFile'}
            example: |
              7
              10
      responses:
        '200':
          description: The score of each chain.
          content:
            text/plain:
              schema: {$ref: '#/components/schemas/Scores'}
              example: |
                3
                4
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games:
    get:
      operationId: listGames
      tags: [service]
      summary: List the games
      responses:
        '200':
          description: Every game. The example is an excerpt.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalogue'}
              example:
                games:
                  - id: coin-game
                    name: Coin Game
                    known_as: [BOJ 6000, USACO A Coin Game]
                    rules: >-
                      Two players take turns to take coins from the front of the row: 1 or 2 at
                      first, then up to twice as many as the last move took. Each keeps what they
                      take and wants the highest total.
                    players: 2
                    operations: [solve, analyze, review, batch, judge]
                    max_values: 100000
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /v1/games/{game}:
    get:
      operationId: getGame
      tags: [service]
      summary: Describe one game
      parameters:
        - name: game
          in: path
          required: true
          schema: {$ref: '#/components/schemas/GameId'}
          example: coin-game
      responses:
        '200':
          description: The game's entry in the catalogue. The example is an excerpt.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: coin-game
                name: Coin Game
                known_as: [BOJ 6000, USACO A Coin Game]
                rules: >-
                  Two players take turns to take coins from the front of the row: 1 or 2 at
                  first, then up to twice as many as the last move took. Each keeps what they
                  take and wants the highest total.
                players: 2
                operations: [solve, analyze, review, batch, judge]
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Check that the process is alive
      description: Answers at once, however busy the workers are.
      responses:
        '200':
          description: The process is alive.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok, version: 1.0.0}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Check that the service takes requests
      description: While it drains, the reply is 503 `shutting_down` or the connection is refused.
      responses:
        '200':
          description: The service takes requests.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok, version: 1.0.0}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Read the metrics
      description: |
        Prometheus text. No label holds a client's text. Status 499 means that the client left.

        | name | type | meaning |
        | --- | --- | --- |
        | `takeaway_requests_total` | counter | by `game`, `operation` and `status` |
        | `takeaway_request_duration_seconds` | histogram | by `operation` |
        | `takeaway_queue_depth` | gauge | requests that wait for a worker |
        | `takeaway_workers` | gauge | solver threads |
        | `takeaway_busy_workers` | gauge | solver threads at work |
        | `takeaway_reserved_bytes` | gauge | memory held by bodies, solves and replies |
        | `takeaway_memory_limit_bytes` | gauge | `--max-memory` |
        | `takeaway_connections` | gauge | open connections |
        | `takeaway_access_log_dropped_total` | counter | log lines lost to a full pipe |
      responses:
        '200':
          description: Every metric. The example is an excerpt.
          content:
            text/plain:
              schema: {type: string}
              example: |
                # TYPE takeaway_queue_depth gauge
                takeaway_queue_depth 0
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /openapi.yaml:
    get:
      operationId: getSpecification
      tags: [service]
      summary: Read this specification
      responses:
        '200':
          description: This document. The example is an excerpt.
          content:
            application/yaml:
              schema: {type: string}
              example: |
                openapi: 3.1.0
                info:
                  title: takeaway
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: Open the playground
      description: Its scripts, styles and images are served beside it, as `/NAME.js` and so on.
      responses:
        '200':
          description: A page on which to solve and play the games. The example is an excerpt.
          content:
            text/html:
              schema: {type: string}
              example: '<!doctype html>'
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Failed'}

components:
  responses:
    Refused:
      description: The request is at fault. `detail` says how to mend it.
      headers:
        Allow:
          description: With 405, the methods that the route takes.
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Unprocessable Content
            status: 422
            code: wrong_type
            detail: values[2] is 1.5, but every value must be an integer.
            pointer: /values/2
    Failed:
      description: The service could not answer. A 503 is worth a retry; a 504 is not.
      headers:
        Retry-After:
          description: With 503, the seconds to wait before a retry.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    # Shared by the games that are played on a row.

    Values:
      description: |
        The row, front (top, left) first. Zero, negative values and the empty row are valid. The
        absolute values sum to at most 2^53-1, so every number in a reply is exact in any JSON
        client. Each game has a ceiling on the count. Negative values, large sums and a large
        `max_take` need more memory, and may get `memory_limit` below that ceiling.

        A bare array as a body, or as an item of a batch, means `{"values": [...]}`, for the
        `pointer` of a problem too.
      type: array
      items: {type: integer, format: int64}
    WantMoves:
      description: Whether the reply should list the moves of best play.
      type: [boolean, 'null']
    GameId:
      description: A game's id, such as `coin-game`. Later releases may add more.
      type: string
    Player:
      type: string
      enum: [first, second]
    Score:
      description: The first player's total at the end of the whole game, history included.
      type: integer
      format: int64
    Gain:
      description: The sum that the move takes.
      type: integer
      format: int64
    Loss:
      description: How much the move lowers its own player's final total, against their best move.
      type: integer
      format: int64
      minimum: 0
    Optimal:
      description: Whether `loss` is 0.
      type: boolean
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

    # coin-game, stone-game-ii and stone-game-iii take values from the front.

    FrontMove:
      description: How many values are taken from the front.
      type: integer
      minimum: 1
    MaxTake:
      description: |
        The most that the opening move may take: by default 2, and 3 in `stone-game-iii`. In
        `stone-game-ii` an odd number is `out_of_range`.
      type: [integer, 'null']
      minimum: 1
      maximum: 1000000000
    FrontHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/FrontMove'}
    FrontSolveRequest:
      oneOf:
        - type: object
          required: [values]
          additionalProperties: false
          properties:
            values: {$ref: '#/components/schemas/Values'}
            max_take: {$ref: '#/components/schemas/MaxTake'}
            history: {$ref: '#/components/schemas/FrontHistory'}
            moves: {$ref: '#/components/schemas/WantMoves'}
        - $ref: '#/components/schemas/Values'
    FrontAnalyzeRequest:
      oneOf:
        - type: object
          required: [values]
          additionalProperties: false
          properties:
            values: {$ref: '#/components/schemas/Values'}
            max_take: {$ref: '#/components/schemas/MaxTake'}
            history: {$ref: '#/components/schemas/FrontHistory'}
        - $ref: '#/components/schemas/Values'
    FrontReviewRequest:
      description: A whole game or the start of one, on at most 20,000 values.
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history:
          description: The moves to review, `first` opening.
          type: array
          items: {$ref: '#/components/schemas/FrontMove'}
    FrontBatchRequest:
      description: |
        At most 10,000,000 values in all. A bad item fails alone. Malformed JSON, the batch's
        limits, overload and the deadline fail the whole call. A batch runs on one worker.
      type: object
      required: [requests]
      additionalProperties: false
      properties:
        requests:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/FrontSolveRequest'}
    FrontTurn:
      type: object
      required: [player, move, gain]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        move: {$ref: '#/components/schemas/FrontMove'}
        gain: {$ref: '#/components/schemas/Gain'}
    FrontSolution:
      allOf:
        - $ref: '#/components/schemas/Outcome'
        - type: object
          properties:
            moves:
              description: |
                Present only when asked for. It continues from the end of `history`, and every move
                is optimal in its own position.
                Among equally good counts the smallest is played.
              type: array
              items: {$ref: '#/components/schemas/FrontTurn'}
            truncated: {type: boolean}
    FrontOption:
      description: A legal move, and the score when both play their best after it.
      type: object
      required: [move, gain, score, loss, optimal]
      properties:
        move: {$ref: '#/components/schemas/FrontMove'}
        gain: {$ref: '#/components/schemas/Gain'}
        score: {$ref: '#/components/schemas/Score'}
        loss: {$ref: '#/components/schemas/Loss'}
        optimal: {$ref: '#/components/schemas/Optimal'}
    FrontAnalysis:
      allOf:
        - $ref: '#/components/schemas/Outcome'
        - type: object
          required: [to_move, remaining, max_take, options]
          properties:
            to_move: {$ref: '#/components/schemas/Player'}
            remaining:
              description: How many values are left.
              type: integer
            max_take:
              description: |
                The most that the player to move may take, not cut down to `remaining`. Posting the
                remaining values with this `max_take` resumes the game.
              type: integer
            options:
              description: |
                Every legal move. Counts ascending; none when the game is over. A position with
                over 100,000 options gets `too_many_values`.
              type: array
              items: {$ref: '#/components/schemas/FrontOption'}
    FrontReviewedTurn:
      description: '`best_move` is the move itself when optimal, else the first optimal option.'
      allOf:
        - $ref: '#/components/schemas/FrontTurn'
        - type: object
          required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/FrontMove'}
    FrontReview:
      description: '`start_score` is the score before the history, and `score` the score after it.'
      allOf:
        - $ref: '#/components/schemas/Outcome'
        - type: object
          required: [start_score, moves]
          properties:
            start_score: {$ref: '#/components/schemas/Score'}
            moves:
              description: One entry for each move of `history`.
              type: array
              items: {$ref: '#/components/schemas/FrontReviewedTurn'}
    FrontBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            description: Either `result`, or the `error` that the request would get alone.
            type: object
            properties:
              result: {$ref: '#/components/schemas/FrontSolution'}
              error: {$ref: '#/components/schemas/Problem'}

    # card-game takes values from either end.

    EndsMove:
      description: The end from which one value is taken. A history may call the last card either.
      type: string
      enum: [left, right]
    EndsHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/EndsMove'}
    EndsSolveRequest:
      oneOf:
        - type: object
          required: [values]
          additionalProperties: false
          properties:
            values: {$ref: '#/components/schemas/Values'}
            history: {$ref: '#/components/schemas/EndsHistory'}
            moves: {$ref: '#/components/schemas/WantMoves'}
        - $ref: '#/components/schemas/Values'
    EndsAnalyzeRequest:
      oneOf:
        - type: object
          required: [values]
          additionalProperties: false
          properties:
            values: {$ref: '#/components/schemas/Values'}
            history: {$ref: '#/components/schemas/EndsHistory'}
        - $ref: '#/components/schemas/Values'
    EndsReviewRequest:
      description: A whole game or the start of one, on at most 20,000 values.
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        history:
          description: The moves to review, `first` opening.
          type: array
          items: {$ref: '#/components/schemas/EndsMove'}
    EndsBatchRequest:
      description: |
        At most 10,000,000 values in all. A bad item fails alone. Malformed JSON, the batch's
        limits, overload and the deadline fail the whole call. A batch runs on one worker.
      type: object
      required: [requests]
      additionalProperties: false
      properties:
        requests:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/EndsSolveRequest'}
    EndsTurn:
      type: object
      required: [player, move, gain]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        move: {$ref: '#/components/schemas/EndsMove'}
        gain: {$ref: '#/components/schemas/Gain'}
    EndsSolution:
      allOf:
        - $ref: '#/components/schemas/Outcome'
        - type: object
          properties:
            moves:
              description: |
                Present only when asked for. It continues from the end of `history`, and every move
                is optimal in its own position.
                Of two equally good ends either may be played, and a later release may choose the
                other. The last card is `left`.
              type: array
              items: {$ref: '#/components/schemas/EndsTurn'}
            truncated: {type: boolean}
    EndsOption:
      description: A legal move, and the score when both play their best after it.
      type: object
      required: [move, gain, score, loss, optimal]
      properties:
        move: {$ref: '#/components/schemas/EndsMove'}
        gain: {$ref: '#/components/schemas/Gain'}
        score: {$ref: '#/components/schemas/Score'}
        loss: {$ref: '#/components/schemas/Loss'}
        optimal: {$ref: '#/components/schemas/Optimal'}
    EndsAnalysis:
      allOf:
        - $ref: '#/components/schemas/Outcome'
        - type: object
          required: [to_move, remaining, options]
          properties:
            to_move: {$ref: '#/components/schemas/Player'}
            remaining:
              description: How many values are left.
              type: integer
            options:
              description: |
                Every legal move. `left`, then `right`; only `left` for a single card, and none
                when the game is over.
              type: array
              items: {$ref: '#/components/schemas/EndsOption'}
    EndsReviewedTurn:
      description: '`best_move` is the move itself when optimal, else the first optimal option.'
      allOf:
        - $ref: '#/components/schemas/EndsTurn'
        - type: object
          required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/EndsMove'}
    EndsReview:
      description: '`start_score` is the score before the history, and `score` the score after it.'
      allOf:
        - $ref: '#/components/schemas/Outcome'
        - type: object
          required: [start_score, moves]
          properties:
            start_score: {$ref: '#/components/schemas/Score'}
            moves:
              description: One entry for each move of `history`.
              type: array
              items: {$ref: '#/components/schemas/EndsReviewedTurn'}
    EndsBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            description: Either `result`, or the `error` that the request would get alone.
            type: object
            properties:
              result: {$ref: '#/components/schemas/EndsSolution'}
              error: {$ref: '#/components/schemas/Problem'}

    # block-game

    Decimal:
      description: An integer from 0 to 2^63-1, as a string because a double cannot hold it.
      type: string
      pattern: ^[0-9]+$
    BlockSolveRequest:
      type: object
      required: [length]
      additionalProperties: false
      properties:
        length:
          description: |
            The blocks in the chain, 0 to 2^63-1. Both forms are read exactly; send a string when
            the client's own numbers are doubles.
          oneOf:
            - {type: integer, format: int64, minimum: 0}
            - $ref: '#/components/schemas/Decimal'
        moves: {$ref: '#/components/schemas/WantMoves'}
    BlockBatchRequest:
      description: |
        A bad item fails alone. Malformed JSON, the batch's limits, overload and the deadline fail
        the whole call. A batch runs on one worker.
      type: object
      required: [requests]
      additionalProperties: false
      properties:
        requests:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/BlockSolveRequest'}
    BlockSplit:
      description: |
        `count` chains of this `length` lose the blocks at the 1-based positions `remove`, and fall
        into `parts`, which ascend. Of two equally good splits the more even one is played.
      type: object
      required: [length, count, remove, parts]
      properties:
        length: {$ref: '#/components/schemas/Decimal'}
        count: {$ref: '#/components/schemas/Decimal'}
        remove:
          type: array
          items: {$ref: '#/components/schemas/Decimal'}
        parts:
          type: array
          items: {$ref: '#/components/schemas/Decimal'}
    BlockSolution:
      type: object
      required: [game, score]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        score: {$ref: '#/components/schemas/Decimal'}
        moves:
          description: |
            Present only when asked for: one row for each chain length that is split, longest first.
          type: array
          items: {$ref: '#/components/schemas/BlockSplit'}
    BlockBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            description: Either `result`, or the `error` that the request would get alone.
            type: object
            properties:
              result: {$ref: '#/components/schemas/BlockSolution'}
              error: {$ref: '#/components/schemas/Problem'}

    # Online judges' files.

    RowJudgeFile:
      description: |
        Plain decimal integers, with an optional sign, separated by any white space.

        - N, then exactly N numbers, is one case; unless the second line has one number and a later
          line has several, which is a file of T cases that was cut off.
        - Otherwise T, then T cases, each N (at least 1) and N numbers.
        - Lists such as `[1,2,3]`, one after another, are one case each.

        `0` alone and `[]` are the empty row. The absolute values of a case may sum to 2^61. A case
        over the game's ceiling is `too_many_values`. Anything else, an empty file too, is
        `invalid_text` with the line and what was expected, and no score is given.

        `curl -d @file` strips line ends and so joins numbers. A form-encoded body with no line end
        is therefore refused: use `--data-binary @file` or `Content-Type: text/plain`.
      type: string
    BlockJudgeFile:
      description: |
        Chain lengths separated by any white space, one case each. Faults are refused as in
        `RowJudgeFile`.
      type: string
    Scores:
      description: |
        One score a line. AtCoder, and the LeetCode problems other than 1140, want the `margin` or
        the `winner` of `solve` instead.
      type: string
      pattern: ^(-?[0-9]+\n)*$

    # The service.

    Game:
      type: object
      required: [id, name, known_as, rules, players, operations]
      properties:
        id: {$ref: '#/components/schemas/GameId'}
        name: {type: string}
        known_as:
          description: The game's names on online judges.
          type: array
          items: {type: string}
        rules: {type: string}
        players: {type: integer}
        operations:
          description: The last segments of the game's paths, such as `solve`.
          type: array
          items: {type: string}
        max_values:
          description: The longest row that is accepted. Absent for `block-game`.
          type: integer
        scoring: {type: string}
        family: {type: string}
        picture: {type: string}
        noun: {type: string}
        takes: {type: string}
        example: {type: object}
        limits: {type: object}
        max_sum: {type: integer, format: int64}
        reports: {type: array, items: {type: string}}
        members: {type: array, items: {type: object}}
        move: {type: object}
        table: {type: object}
    Catalogue:
      type: object
      required: [games]
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/Game'}
    Health:
      type: object
      required: [status, version]
      properties:
        status: {type: string, enum: [ok]}
        version:
          description: The release, as `takeaway --version` prints it.
          type: string
    Problem:
      description: An RFC 9457 problem document.
      type: object
      required: [title, status, code, detail]
      properties:
        title:
          description: The reason phrase of the status.
          type: string
        status: {type: integer, minimum: 400, maximum: 599}
        code:
          description: |
            What went wrong, for programs. Later releases may add more.

            | status | code | when |
            | --- | --- | --- |
            | 400 | `invalid_json` | malformed or too deep; `detail` has the line and column |
            | 400 | `invalid_text` | a malformed judge file; `detail` has the line |
            | 400 | `bad_request` | a query string on a `POST`, or bad framing |
            | 404 | `not_found` | no such route |
            | 404 | `unknown_game` | no such game |
            | 404 | `unknown_problem` | no such published problem |
            | 404 | `unsupported_operation` | the game lacks this operation |
            | 405 | `method_not_allowed` | `Allow` has the route's methods |
            | 408 | `upload_timeout` | the body did not arrive within `--timeout` |
            | 413 | `body_too_large` | over `--max-body` |
            | 413 | `too_many_values` | over the ceiling of the game, of `review` or of options |
            | 413 | `batch_too_large` | too many requests, or too many values in all |
            | 413 | `memory_limit` | could never fit `--max-memory`; `detail` has the bytes needed |
            | 415 | `unsupported_media_type` | multipart, or a `Content-Encoding` |
            | 422 | `missing_member` | a required member is absent |
            | 422 | `unknown_member` | the operation has no such member |
            | 422 | `duplicate_member` | a member is given twice |
            | 422 | `wrong_type` | the wrong JSON type, or a fraction |
            | 422 | `out_of_range` | a number out of bounds; too large a sum points at `/values` |
            | 422 | `illegal_move` | a move of `history`; `detail` has the legal moves |
            | 500 | `internal_error` | a fault in the service |
            | 503 | `overloaded` | no room just now in the queue, in memory or for a connection |
            | 503 | `shutting_down` | the service is draining |
            | 504 | `deadline_exceeded` | the solve itself ran out of time, so a retry will too |

            A request that runs out of time after waiting for a worker for more than a tenth of it
            is `overloaded`, not `deadline_exceeded`.
          type: string
        detail:
          description: What went wrong and how to mend it, for people. The wording may change.
          type: string
        pointer:
          description: |
            The member at fault (RFC 6901). In a batch it counts from the top, as in
            `/requests/3/values/0`. A very long name is cut, and its control characters are shown
            as escapes.
          type: string
        limit:
          description: The bound that a 413 crossed.
          type: integer
          format: int64
