openapi: 3.1.0
# Written by `make specification` from api/specification/ and the program's tables.

info:
  title: takeaway
  version: '1'
  summary: Solves take-away games exactly.
  description: |
    In most games two players, `first` and `second`, alternate, and nobody may pass. Each game's tag
    has its rules, members and limits. Every answer is exact; if the service cannot answer, it
    returns an error that says why. It keeps nothing between requests.

    `/docs` shows a request and its reply for every operation. Here each request has an example,
    and `coin-game` has examples of its replies too.

    ## Scoring

    | scoring | the players want | an outcome has |
    | --- | --- | --- |
    | `totals` | their share of a fixed sum | `score`, `second_player_score`, `margin`, `winner` |
    | `margin` | their points less the other's | `margin`, `winner` |
    | `win` | to win | `winner`, never a tie |
    | `solo` | one player, the highest score | `score` |

    An outcome is that of the whole game, `history` included, from the first player's side. A
    `margin` game reports no totals, because they differ between equally good ways to play.

    ## Operations

    - `solve` gives the outcome, and with `moves` or `max_moves` the best moves from the end of
      `history`. Each of them is optimal in its own position. A `win` game plays the first
      winning move, or with none the first legal one. Elsewhere any of several equally good moves
      may be played, always the same in one release, unless the game's tag says which.
    - `analyze` lists every legal move as `options`, or in a `win` game all the `winning_moves`,
      and none when the game is over. They are in order of their first part, then their second;
      numbers ascend, and `left` precedes `right`. Over 100,000 get `too_many_values`.
    - `review` has an entry for each move of `history`, which is a whole game or the start of one.
      `best_move` is the move itself when it is optimal, and otherwise the first optimal one.
      `start_score`, `start_margin` or `start_winner` is the outcome before the history.
    - `batch` solves up to 10,000 requests, of 10,000,000 values in all. Each entry
      has a `result`, or the `error` that its request would get alone. Malformed JSON, the batch's
      limits, overload and the deadline fail the whole call.
    - `judge` answers an online judge's input file. The game's other members are query parameters,
      such as `?takes=1,3,4&misere=true`, and hold for every case.
    - `generate` makes hard requests to `solve`, from the smallest to the largest, each with its
      reply. The game's other members stay as given. One seed gives the same bytes on every machine
      in one release.

    Indexes start at 0 and count in the request's own arrays, whatever has been taken since.

    ## Reading input

    - The route decides the format, not `Content-Type`, so plain `curl -d` works for JSON.
      A multipart or compressed body is an error. So is a query string on a `POST`, except for the
      parameters of `judge`.
    - A UTF-8 or UTF-16 byte-order mark, CRLF or CR line ends and blank lines are ordinary input.
    - JSON is RFC 8259, nested at most 32 deep. A number is an integer when its exact decimal value
      is one: `12.0` and `1e3` are, `1.5` is not. Nothing is rounded, coerced or ignored.
    - `null` for an optional member means that it is absent.
    - Where a game has `values`, a bare array as a body or as an item of a batch means
      `{"values": [...]}`, for the `pointer` of an error too. Where another member is required, as
      `history` is in `review`, it therefore gets `missing_member`.

    ## Replies

    - An answer is the same bytes on every CPU and with any number of workers. Timings are in the
      `Server-Timing` header, as the durations `queue`, `solve` and `total` in milliseconds.
      `queue` is the wait for a worker and for memory.
    - Every reply has an `X-Request-Id` header, which is also in the access log. Any request may
      send its own, and a W3C `traceparent`, whose trace id is logged.
    - Solving ends before the 200 is sent, so a reply is cut short only when its reader is too
      slow. Large replies are chunked.
    - A client that closes or half-closes its connection cancels its solve.
    - `HEAD` works wherever `GET` does. `OPTIONS` gets 204 from a server that was started with
      `--cors-origin`, and 405 from any other.
    - Later releases may add games, reply members and error codes. Clients should tolerate them.

    ## Errors

    Errors are JSON in the format of RFC 9457, on `judge` too. The `Problem` schema lists their
    codes. Only some broken HTTP is answered in HTML, by the HTTP library. If several things are
    wrong, the first is reported, in this order: framing and size, route, method, query, media type,
    JSON syntax, members (unknown before missing), values, history.

    An error that is found before the body is read is sent at once, with
    `Connection: close`, no `Server-Timing` and no 100 for an `Expect: 100-continue`. The server
    then reads and discards the upload, up to a limit, so that a client which is still sending gets
    to see the error.

    A batch's item gets `memory_limit` only if it could never fit alone. If the items fit one at a
    time but not together, the whole batch gets it.

servers: [{url: /, description: 'The service that served this document; by default at http://127.0.0.1:8080.'}]

security: []

tags:
  - name: coin-game
    description: |
      Coin Game (BOJ 6000, USACO A Coin Game). Two players take turns to take coins from the front of the row: 1 or 2 at
      first, then up to twice as many as the last move took. Each keeps what they take and wants the highest total. Of
      equally good counts the smallest is played.

      - Scoring: `totals`.
      - `values`: The row, from the front or left.
      - `max_take`: The most that the opening move may take. By default 2.
      - Most values: 100,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: card-game
    description: |
      Card Game (BOJ 11062, CSES Removal Game, AtCoder Deque, LeetCode 486, LeetCode 877, Stone Game). Two players take
      turns to take one card from the left or the right end of the row. Each keeps what they take and wants the highest
      total. A lone value is listed and played as `left`, though a history may call it `right`.

      - Scoring: `totals`.
      - `values`: The row, from the front or left.
      - Most values: 10,000,000, or 1,000,000 in `review`. Absolute values sum to at most 9,007,199,254,740,991.
  - name: stone-game-ii
    description: |
      Stone Game II (LeetCode 1140). Two players take turns to take piles from the front of the row: 1 or 2 at first,
      then up to twice as many as the largest move so far. Each keeps what they take and wants the highest total. Of
      equally good counts the smallest is played.

      - Scoring: `totals`.
      - `values`: The row, from the front or left.
      - `max_take`: The most that the opening move may take: LeetCode's 2M. A multiple of 2. By default 2.
      - Most values: 50,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: stone-game-iii
    description: |
      Stone Game III (LeetCode 1406). Two players take turns to take piles from the front of the row: up to 3 a move,
      unless another limit is set. Each keeps what they take and wants the highest total. Of equally good counts the
      smallest is played.

      - Scoring: `totals`.
      - `values`: The row, from the front or left.
      - `max_take`: The most that any move may take. By default 3.
      - Most values: 10,000,000, or 1,000,000 in `review`. Absolute values sum to at most 9,007,199,254,740,991.
  - name: block-game
    description: |
      Block Game (BOJ 32518). One player starts with a chain of blocks and splits every chain of 3 or more. A chain of 3
      or 4 loses one inner block; a longer one loses two inner blocks that are not neighbours. The shortest new chain
      must be as long as possible. The score is the most blocks that can be removed. A number and a string of digits are
      both read exactly; send a string if the client's own numbers are doubles. `moves` has one entry for each length
      that is split, longest first.

      - Scoring: `solo`.
      - `length`: The blocks in the chain.
  - name: sum-game
    description: |
      Game of Sum (UVa 10891). Two players take turns to take one or more neighbouring numbers from the left or the
      right end of the row: any number of them, unless a limit is set. Each keeps what they take and wants the highest
      total. Both ends are listed even where they take the same values.

      - Scoring: `totals`.
      - `values`: The row, from the front or left.
      - `max_take`: The most values that one move may take. Without it a move may take any number.
      - Most values: 20,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: stacks-game
    description: |
      Stacks Game (Termites, Luogu P3210, AtCoder TDPC B). Two players take turns to take one card from an open end of
      any pile. A row is open at both ends, and a stack only at the left. Each keeps what they take and wants the
      highest total. A row's lone value is listed under both ends.

      - Scoring: `totals`.
      - `rows`: The piles that are open at both ends. This or `stacks` must be given.
      - `stacks`: The piles that are open only at the left, their top.
      - Most values: 1,000,000, or 5,000 in `review`. Absolute values sum to at most 9,007,199,254,740,991.
  - name: stone-game-v
    description: |
      Stone Game V (LeetCode 1563). One player cuts the row in two. The part with the greater sum is dropped, and the
      other's sum is scored; of equal parts the player chooses. This is repeated until one stone is left, for the
      highest score.

      - Scoring: `solo`.
      - `values`: The row, from the left.
      - Most values: 5,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: stone-game-vi
    description: |
      Stone Game VI (LeetCode 1686). Two players take turns to take any stone. Each has their own value for every stone,
      scores that, and wants the greatest lead.

      - Scoring: `margin`.
      - `values`: What each stone scores for the first player.
      - `second_values`: What each stone scores for the second player. It is as long as `values`.
      - Most values: 1,000,000, or 5,000 in `review`. Absolute values sum to at most 4,503,599,627,370,495.
  - name: stone-game-vii
    description: |
      Stone Game VII (LeetCode 1690). Two players take turns to remove the stone at the left or the right end of the
      row, and score the sum of those that remain. Each wants the greatest lead. A lone value is listed and played as
      `left`, though a history may call it `right`.

      - Scoring: `margin`.
      - `values`: The row, from the front or left.
      - Most values: 10,000,000, or 1,000,000 in `review`. Absolute values sum to at most 4,503,599,627,370,495.
  - name: stone-game-viii
    description: |
      Stone Game VIII (LeetCode 1872, Codeforces 731E Funny Game). Two players take turns to replace the first two or
      more stones of the row by one stone worth their sum, and score that sum, until one stone is left. Each wants the
      greatest lead.

      - Scoring: `margin`.
      - `values`: The row, from the front or left.
      - Most values: 10,000,000, or 1,000,000 in `review`. Absolute values sum to at most 4,503,599,627,370,495.
  - name: stone-game-ix
    description: |
      Stone Game IX (LeetCode 2029). Two players take turns to take any stone. Whoever makes the sum of all the taken
      stones a multiple of 3 loses at once. If the stones run out first, the second player wins.

      - Scoring: `win`.
      - `values`: The stones' values.
      - Most values: 1,000,000.
  - name: nim
    description: |
      Nim (CSES Nim Game I, CSES Nim Game II, LeetCode 292, LeetCode 1908, BOJ 11868, BOJ 11694, Nim Game). Two players
      take turns to take any number of stones from one heap, unless a limit is set. A player who cannot move loses, or
      in misere play wins.

      - Scoring: `win`.
      - `values`: The heaps' sizes.
      - `max_take`: The most that any move may take; by default, any number.
      - `misere`: Whether the player who cannot move wins. By default false.
      - `min_take`: The least that any move may take, up to `max_take`. Above 1, it cannot be used with `misere`. By
        default 1.
      - Most values: 1,000,000.
  - name: subtraction-game
    description: |
      Subtraction Game (CSES Stick Game, AtCoder Stones, BOJ 9655 to 9660). Two players take turns to take stones from
      one heap, as many as one of the listed takes. A player who cannot move loses, or in misere play wins.

      - Scoring: `win`.
      - `values`: The heaps' sizes. One above 10,000,000, or above 10^9 over the number of distinct takes, needs takes
        whose period can be proven.
      - `takes`: The numbers that a move may take, in any order.
      - `misere`: Whether the player who cannot move wins. A position must then have exactly one heap. In a table, a
        heap with no move then has the value 1. By default false.
      - Most values: 1,000,000.
  - name: staircase-nim
    description: |
      Staircase Nim (CSES Stair Game). Two players take turns to move any number of stones from one heap to the heap
      before it. The first heap is the floor. A player who cannot move loses.

      - Scoring: `win`.
      - `values`: The heaps' sizes, from the floor up.
      - Most values: 1,000,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: stone-game-iv
    description: |
      Stone Game IV (LeetCode 1510, Subtract a square). Two players take turns to take a square number of stones (1, 4,
      9 and so on) from one heap. A player who cannot move loses.

      - Scoring: `win`.
      - `values`: The size of the one heap.
      - Most values: 1.
  - name: fibonacci-nim
    description: |
      Fibonacci Nim (BOJ 2862). Two players take turns to take stones from one heap: at first any number but all, then
      up to twice as many as the last move took, unless another factor is set. A player who cannot move loses.

      - Scoring: `win`.
      - `values`: The size of the one heap.
      - `max_take`: The most that the opening move may take; by default, the heap less one.
      - `factor`: After a take of x, a move may take up to this times x. By default 2.
      - Most values: 1.
  - name: wythoff-game
    description: |
      Wythoff's Game (POJ 1067, Corner the Queen). Two players take turns to take any number of stones from one of two
      heaps, or the same number from both. A player who cannot move loses.

      - Scoring: `win`.
      - `values`: The sizes of the two heaps.
      - Most values: 2.
  - name: row-game
    description: |
      Row Game. Two players take turns to take values from the left of the row, or from either end, under rules that you
      set: which counts a move may take, a limit that may follow the last take, and who must play greedily. Each keeps
      what they take and wants the highest total. With `both_ends`, both are listed even where they take the same
      values. `analyze` reports `max_take` only while there is a limit.

      - Scoring: `totals`.
      - `values`: The row, from the left. Where the limit changes, it may have 1,000 values with `never_shrinks`, and
        200 with `both_ends`.
      - `both_ends`: A move may take from the right as well as the left. By default false.
      - `takes`: The counts that a move may take, in any order. It must include 1. Without it a move may take any count.
      - `max_take`: The most that the opening move may take. It stays fixed unless `factor` or `extra` is given. Without
        it the opening has no limit.
      - `factor`: After a take of x, the limit is `factor` * x + `extra`. It is 1 if only `extra` is given.
      - `extra`: What is added to the limit after a take. It is 0 if only `factor` is given.
      - `never_shrinks`: The new limit is the greater of the old one and `factor` * x + `extra`. By default false.
      - `greedy_first`: The first player must play the move with the greatest gain, the first in order of equal ones. By
        default false.
      - `greedy_second`: The second player must play the move with the greatest gain, the first in order of equal ones.
        By default false.
      - Most values: 5,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: circle-game
    description: |
      Circle Game (JOI Cake 2). The values lie in a circle. The first player takes any one, and then the two take turns
      to take a value next to the gap. Each keeps what they take and wants the highest total, unless they are set to be
      greedy. The last value is listed once.

      - Scoring: `totals`.
      - `values`: The circle. The last value is next to the first.
      - `greedy_first`: The first player must play the move with the greatest gain, the first in order of equal ones. By
        default false.
      - `greedy_second`: The second player must play the move with the greatest gain, the first in order of equal ones.
        By default false.
      - Most values: 5,000. Absolute values sum to at most 9,007,199,254,740,991.
  - name: octal-game
    description: |
      Octal Game (Kayles (code 0.77), Dawson's chess (code 0.137), Dawson's Kayles (code 0.07), Treblecross (code
      0.007), Officers (code 0.6), Guiles (code 0.15)). Two players take turns to take from one heap, and may split what
      is left in two, as the code allows. A player who cannot move loses. Moves are listed by heap, take and split, with
      a split of at most half of what is left. A history may split off either part. An empty heap keeps its index.

      - Scoring: `win`.
      - `values`: The heaps' sizes. One above `search` needs a code whose period can be proven.
      - `code`: `0.`, `4.` or `.`, and up to 32 octal digits. Digit k says how a move may take k: the sum of 1 if it may
        leave nothing, 2 if one heap, and 4 if two. Kayles is `0.77`.
      - `search`: The largest heap whose value may be worked out, to answer or to prove a period. By default 100000.
      - Most values: 100,000.
  - name: grundy-game
    description: |
      Grundy's Game (CSES Grundy's Game). Two players take turns to split one heap into two of unequal sizes. A player
      who cannot move loses. Moves are listed by heap, take and split, with a split of at most half of what is left. A
      history may split off either part. An empty heap keeps its index.

      - Scoring: `win`.
      - `values`: The heaps' sizes.
      - Most values: 100,000.
  - name: heap-game
    description: |
      Heap Game (Euclid's game, Lasker's Nim, Moore's Nim, LeetCode 464, LeetCode 1025). Two players take turns to
      replace one heap as one of the request's rules allows. A player who cannot move loses, or in misere play wins.

      - Scoring: `win`.
      - `values`: The heaps, each as the rules write one.
      - `rules`: What a heap may become, in Python's terms, as in `n -> n - k for k in [1, 3]`.
      - `misere`: Having no move wins. By default false.
      - `search`: The most positions to visit. It may try 1,000 moves for each. By default 1000000.
      - Most values: 100,000.
  - name: oracle
    description: For other services and their tests. These work in the same way for every game.
  - name: service
    description: The catalogue, health, metrics and the files that are built into the binary.
  - name: problems
    description: |
      A problem is a contest problem from an online judge: a game with fixed rules, and its own
      input format, output format and constraints. An unknown id is 404 `unknown_problem`.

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
            example: {values: [1, 3, 1, 7, 2], max_moves: 2}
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
                moves: [{player: first, move: 1, gain: 1}, {player: second, move: 1, gain: 3}]
                truncated: true
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/coin-game/analyze:
    post:
      operationId: analyzeCoinGame
      tags: [coin-game]
      summary: Analyze a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontAnalyzeRequest'}
            example: {values: [1, 3, 1, 7, 2]}
      responses:
        '200':
          description: The moves of the player to move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontAnalysis'}
              example:
                game: coin-game
                score: 9
                second_player_score: 5
                margin: 4
                winner: first
                to_move: first
                finished: false
                remaining: 5
                max_take: 2
                options:
                  - {move: 1, gain: 1, score: 9, loss: 0, optimal: true}
                  - {move: 2, gain: 4, score: 4, loss: 5, optimal: false}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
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
            example: {values: [1, 3, 1, 7, 2], history: [2, 3]}
      responses:
        '200':
          description: A verdict on each move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontReview'}
              example:
                game: coin-game
                score: 4
                second_player_score: 10
                margin: -6
                winner: second
                start_score: 9
                moves:
                  - {player: first, move: 2, gain: 4, loss: 5, optimal: false, best_move: 1}
                  - {player: second, move: 3, gain: 10, loss: 0, optimal: true, best_move: 3}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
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
            example: {requests: [{values: [1, 3, 1, 7, 2]}]}
      responses:
        '200':
          description: One entry for each request, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontBatch'}
              example:
                results: [{result: {game: coin-game, score: 9, second_player_score: 5, margin: 4, winner: first}}]
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/coin-game/judge:
    post:
      operationId: judgeCoinGame
      tags: [coin-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: max_take, in: query, schema: {type: integer, minimum: 1, maximum: 1000000000}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "5\n1 3 1 7 2\n"}}
      responses:
        '200':
          description: One line for each case.
          content: {text/plain: {schema: {$ref: '#/components/schemas/Scores'}, example: "9\n"}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/coin-game/generate:
    post:
      operationId: generateCoinGame
      tags: [coin-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FrontGenerateRequest'}, example: {cases: 1}}}
      responses:
        '200':
          description: Requests to `solve`, with their replies.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FrontSuite'}
              example:
                game: coin-game
                cases:
                  - request: {values: [3, 4, -14, -11, 7, 6, -3]}
                    reply: {game: coin-game, score: 0, second_player_score: -8, margin: 8, winner: first}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/card-game/solve:
    post:
      operationId: solveCardGame
      tags: [card-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/EndsSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/card-game/analyze:
    post:
      operationId: analyzeCardGame
      tags: [card-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/EndsAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/card-game/review:
    post:
      operationId: reviewCardGame
      tags: [card-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsReviewRequest'}}}
      responses: {'200': {$ref: '#/components/responses/EndsReview'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/card-game/batch:
    post:
      operationId: batchCardGame
      tags: [card-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/EndsBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/card-game/judge:
    post:
      operationId: judgeCardGame
      tags: [card-game]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "4\n1 2 5 2\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/card-game/generate:
    post:
      operationId: generateCardGame
      tags: [card-game]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses: {'200': {$ref: '#/components/responses/EndsSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-ii/solve:
    post:
      operationId: solveStoneGameII
      tags: [stone-game-ii]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontSolveRequest', properties: {max_take: {multipleOf: 2}}}
      responses:
        '200': {$ref: '#/components/responses/FrontSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ii/analyze:
    post:
      operationId: analyzeStoneGameII
      tags: [stone-game-ii]
      summary: Analyze a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontAnalyzeRequest', properties: {max_take: {multipleOf: 2}}}
      responses:
        '200': {$ref: '#/components/responses/FrontAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ii/review:
    post:
      operationId: reviewStoneGameII
      tags: [stone-game-ii]
      summary: Review a played game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontReviewRequest', properties: {max_take: {multipleOf: 2}}}
      responses:
        '200': {$ref: '#/components/responses/FrontReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ii/batch:
    post:
      operationId: batchStoneGameII
      tags: [stone-game-ii]
      summary: Solve many positions
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrontBatchRequest'
              properties: {requests: {items: {properties: {max_take: {multipleOf: 2}}}}}
      responses: {'200': {$ref: '#/components/responses/FrontBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-ii/judge:
    post:
      operationId: judgeStoneGameII
      tags: [stone-game-ii]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: max_take, in: query, schema: {type: integer, minimum: 1, maximum: 1000000000, multipleOf: 2}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "5\n2 7 9 4 4\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-ii/generate:
    post:
      operationId: generateStoneGameII
      tags: [stone-game-ii]
      summary: Make test cases
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FrontGenerateRequest', properties: {max_take: {multipleOf: 2}}}
      responses: {'200': {$ref: '#/components/responses/FrontSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-iii/solve:
    post:
      operationId: solveStoneGameIII
      tags: [stone-game-iii]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FrontSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/FrontSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-iii/analyze:
    post:
      operationId: analyzeStoneGameIII
      tags: [stone-game-iii]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FrontAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/FrontAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-iii/review:
    post:
      operationId: reviewStoneGameIII
      tags: [stone-game-iii]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FrontReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/FrontReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-iii/batch:
    post:
      operationId: batchStoneGameIII
      tags: [stone-game-iii]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FrontBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/FrontBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-iii/judge:
    post:
      operationId: judgeStoneGameIII
      tags: [stone-game-iii]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: max_take, in: query, schema: {type: integer, minimum: 1, maximum: 1000000000}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "4\n1 2 3 7\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-iii/generate:
    post:
      operationId: generateStoneGameIII
      tags: [stone-game-iii]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FrontGenerateRequest'}}}
      responses: {'200': {$ref: '#/components/responses/FrontSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/block-game/solve:
    post:
      operationId: solveBlockGame
      tags: [block-game]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BlockSolveRequest'}
            example: {length: 10, moves: true}
      responses:
        '200':
          description: The result of best play.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockSolution'}
              example:
                game: block-game
                score: '4'
                moves:
                  - {length: '10', count: '1', remove: ['3', '7'], parts: ['2', '3', '3']}
                  - {length: '3', count: '2', remove: ['2'], parts: ['1', '1']}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/block-game/batch:
    post:
      operationId: batchBlockGame
      tags: [block-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/BlockBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/BlockBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/block-game/judge:
    post:
      operationId: judgeBlockGame
      tags: [block-game]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/BlockJudgeFile'}, example: "10\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/block-game/generate:
    post:
      operationId: generateBlockGame
      tags: [block-game]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses: {'200': {$ref: '#/components/responses/BlockSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/sum-game/solve:
    post:
      operationId: solveSumGame
      tags: [sum-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunsSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/RunsSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/sum-game/analyze:
    post:
      operationId: analyzeSumGame
      tags: [sum-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunsAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/RunsAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/sum-game/review:
    post:
      operationId: reviewSumGame
      tags: [sum-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunsReviewRequest'}}}
      responses: {'200': {$ref: '#/components/responses/RunsReview'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/sum-game/batch:
    post:
      operationId: batchSumGame
      tags: [sum-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunsBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/RunsBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/sum-game/judge:
    post:
      operationId: judgeSumGame
      tags: [sum-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: max_take, in: query, schema: {type: integer, minimum: 1, maximum: 1000000000}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "4\n4 -10 -20 7\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/sum-game/generate:
    post:
      operationId: generateSumGame
      tags: [sum-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RunsGenerateRequest'}}}
      responses: {'200': {$ref: '#/components/responses/RunsSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stacks-game/solve:
    post:
      operationId: solveStacksGame
      tags: [stacks-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PilesSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PilesSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stacks-game/analyze:
    post:
      operationId: analyzeStacksGame
      tags: [stacks-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PilesAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PilesAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stacks-game/review:
    post:
      operationId: reviewStacksGame
      tags: [stacks-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PilesReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PilesReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stacks-game/batch:
    post:
      operationId: batchStacksGame
      tags: [stacks-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PilesBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/PilesBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stacks-game/generate:
    post:
      operationId: generateStacksGame
      tags: [stacks-game]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses: {'200': {$ref: '#/components/responses/PilesSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-v/solve:
    post:
      operationId: solveStoneGameV
      tags: [stone-game-v]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CutsSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CutsSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-v/batch:
    post:
      operationId: batchStoneGameV
      tags: [stone-game-v]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CutsBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/CutsBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-v/judge:
    post:
      operationId: judgeStoneGameV
      tags: [stone-game-v]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "6\n6 2 3 4 5 5\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-v/generate:
    post:
      operationId: generateStoneGameV
      tags: [stone-game-v]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses: {'200': {$ref: '#/components/responses/CutsSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-vi/solve:
    post:
      operationId: solveStoneGameVI
      tags: [stone-game-vi]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksMarginSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vi/analyze:
    post:
      operationId: analyzeStoneGameVI
      tags: [stone-game-vi]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksMarginAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vi/review:
    post:
      operationId: reviewStoneGameVI
      tags: [stone-game-vi]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksMarginReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vi/batch:
    post:
      operationId: batchStoneGameVI
      tags: [stone-game-vi]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksMarginBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vi/generate:
    post:
      operationId: generateStoneGameVI
      tags: [stone-game-vi]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/PicksMarginSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vii/solve:
    post:
      operationId: solveStoneGameVII
      tags: [stone-game-vii]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/EndsMarginSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vii/analyze:
    post:
      operationId: analyzeStoneGameVII
      tags: [stone-game-vii]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/EndsMarginAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vii/review:
    post:
      operationId: reviewStoneGameVII
      tags: [stone-game-vii]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/EndsMarginReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vii/batch:
    post:
      operationId: batchStoneGameVII
      tags: [stone-game-vii]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EndsBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/EndsMarginBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-vii/judge:
    post:
      operationId: judgeStoneGameVII
      tags: [stone-game-vii]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "5\n6 2 9 1 4\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-vii/generate:
    post:
      operationId: generateStoneGameVII
      tags: [stone-game-vii]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/EndsMarginSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-viii/solve:
    post:
      operationId: solveStoneGameVIII
      tags: [stone-game-viii]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MergesSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/MergesSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-viii/analyze:
    post:
      operationId: analyzeStoneGameVIII
      tags: [stone-game-viii]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MergesAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/MergesAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-viii/review:
    post:
      operationId: reviewStoneGameVIII
      tags: [stone-game-viii]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MergesReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/MergesReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-viii/batch:
    post:
      operationId: batchStoneGameVIII
      tags: [stone-game-viii]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/MergesBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/MergesBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-viii/judge:
    post:
      operationId: judgeStoneGameVIII
      tags: [stone-game-viii]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "6\n3 -5 4 -2 -6 1\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-viii/generate:
    post:
      operationId: generateStoneGameVIII
      tags: [stone-game-viii]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/MergesSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ix/solve:
    post:
      operationId: solveStoneGameIX
      tags: [stone-game-ix]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksWinSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ix/analyze:
    post:
      operationId: analyzeStoneGameIX
      tags: [stone-game-ix]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksWinAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ix/review:
    post:
      operationId: reviewStoneGameIX
      tags: [stone-game-ix]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksWinReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ix/batch:
    post:
      operationId: batchStoneGameIX
      tags: [stone-game-ix]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PicksWinBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-ix/judge:
    post:
      operationId: judgeStoneGameIX
      tags: [stone-game-ix]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "6\n7 2 9 4 6 8\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-ix/generate:
    post:
      operationId: generateStoneGameIX
      tags: [stone-game-ix]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/PicksWinSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/nim/solve:
    post:
      operationId: solveNim
      tags: [nim]
      summary: Solve a position
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NimSolveRequest'}
            example: {values: [3, 5, 7], max_moves: 2}
      responses:
        '200':
          description: The result of best play.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HeapsSolution'}
              example:
                game: nim
                winner: first
                nim_value: 1
                moves: [{player: first, move: {heap: 0, take: 1}}, {player: second, move: {heap: 0, take: 1}}]
                truncated: true
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/nim/analyze:
    post:
      operationId: analyzeNim
      tags: [nim]
      summary: Analyze a position
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NimAnalyzeRequest'}, example: {values: [3, 5, 7]}}
      responses:
        '200':
          description: The moves of the player to move.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HeapsAnalysis'}
              example:
                game: nim
                winner: first
                nim_value: 1
                to_move: first
                finished: false
                winning_moves: [{heap: 0, take: 1}, {heap: 1, take: 1}, {heap: 2, take: 1}]
                reason: >-
                  The heaps' nim values are 3, 5 and 7, and their XOR is 1. That is not 0, so the first player wins, by
                  always moving to make it 0.
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/nim/review:
    post:
      operationId: reviewNim
      tags: [nim]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NimReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapsReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/nim/batch:
    post:
      operationId: batchNim
      tags: [nim]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NimBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/HeapsBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/nim/judge:
    post:
      operationId: judgeNim
      tags: [nim]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: max_take, in: query, schema: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}}
        - {name: misere, in: query, schema: {type: boolean}}
        - {name: min_take, in: query, schema: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "3\n3 5 7\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/nim/generate:
    post:
      operationId: generateNim
      tags: [nim]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NimGenerateRequest'}}}
      responses: {'200': {$ref: '#/components/responses/NimSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/subtraction-game/solve:
    post:
      operationId: solveSubtractionGame
      tags: [subtraction-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SubtractionGameSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapsSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/subtraction-game/analyze:
    post:
      operationId: analyzeSubtractionGame
      tags: [subtraction-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SubtractionGameAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapsAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/subtraction-game/review:
    post:
      operationId: reviewSubtractionGame
      tags: [subtraction-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SubtractionGameReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapsReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/subtraction-game/batch:
    post:
      operationId: batchSubtractionGame
      tags: [subtraction-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SubtractionGameBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/HeapsBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/subtraction-game/judge:
    post:
      operationId: judgeSubtractionGame
      tags: [subtraction-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - name: takes
          in: query
          required: true
          explode: false
          schema: {type: array, items: {type: integer, minimum: 1, maximum: 10000000}, minItems: 1, maxItems: 10000}
          example: [1, 3, 4]
        - {name: misere, in: query, schema: {type: boolean}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "1\n12\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/subtraction-game/table:
    post:
      operationId: tableSubtractionGame
      tags: [subtraction-game]
      summary: Tabulate the nim values of one heap
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SubtractionGameTableRequest'}
            example: {takes: [1, 3, 4], up_to: 8}
      responses:
        '200':
          description: The values and their period.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Table'}
              example: {game: subtraction-game, nim_values: [0, 1, 0, 1, 2, 3, 2, 0, 1], preperiod: 0, period: 7}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/subtraction-game/generate:
    post:
      operationId: generateSubtractionGame
      tags: [subtraction-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/SubtractionGameGenerateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SubtractionGameSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/staircase-nim/solve:
    post:
      operationId: solveStaircaseNim
      tags: [staircase-nim]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StairsSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/StairsSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/staircase-nim/analyze:
    post:
      operationId: analyzeStaircaseNim
      tags: [staircase-nim]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StairsAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/StairsAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/staircase-nim/review:
    post:
      operationId: reviewStaircaseNim
      tags: [staircase-nim]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StairsReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/StairsReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/staircase-nim/batch:
    post:
      operationId: batchStaircaseNim
      tags: [staircase-nim]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StairsBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/StairsBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/staircase-nim/judge:
    post:
      operationId: judgeStaircaseNim
      tags: [staircase-nim]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "5\n0 2 1 4 3\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/staircase-nim/generate:
    post:
      operationId: generateStaircaseNim
      tags: [staircase-nim]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/StairsSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-iv/solve:
    post:
      operationId: solveStoneGameIV
      tags: [stone-game-iv]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StoneGameIVSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-iv/analyze:
    post:
      operationId: analyzeStoneGameIV
      tags: [stone-game-iv]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StoneGameIVAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/stone-game-iv/review:
    post:
      operationId: reviewStoneGameIV
      tags: [stone-game-iv]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StoneGameIVReviewRequest'}}}
      responses: {'200': {$ref: '#/components/responses/HeapReview'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-iv/batch:
    post:
      operationId: batchStoneGameIV
      tags: [stone-game-iv]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/StoneGameIVBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/HeapBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-iv/judge:
    post:
      operationId: judgeStoneGameIV
      tags: [stone-game-iv]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "1\n19\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/stone-game-iv/generate:
    post:
      operationId: generateStoneGameIV
      tags: [stone-game-iv]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/StoneGameIVSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/fibonacci-nim/solve:
    post:
      operationId: solveFibonacciNim
      tags: [fibonacci-nim]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FibonacciNimSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/fibonacci-nim/analyze:
    post:
      operationId: analyzeFibonacciNim
      tags: [fibonacci-nim]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FibonacciNimAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/HeapAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/fibonacci-nim/review:
    post:
      operationId: reviewFibonacciNim
      tags: [fibonacci-nim]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FibonacciNimReviewRequest'}}}
      responses: {'200': {$ref: '#/components/responses/HeapReview'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/fibonacci-nim/batch:
    post:
      operationId: batchFibonacciNim
      tags: [fibonacci-nim]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FibonacciNimBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/HeapBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/fibonacci-nim/judge:
    post:
      operationId: judgeFibonacciNim
      tags: [fibonacci-nim]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: max_take, in: query, schema: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}}
        - {name: factor, in: query, schema: {type: integer, minimum: 1, maximum: 100000}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "1\n12\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/fibonacci-nim/generate:
    post:
      operationId: generateFibonacciNim
      tags: [fibonacci-nim]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/FibonacciNimGenerateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/FibonacciNimSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/wythoff-game/solve:
    post:
      operationId: solveWythoffGame
      tags: [wythoff-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PairSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PairSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/wythoff-game/analyze:
    post:
      operationId: analyzeWythoffGame
      tags: [wythoff-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PairAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/PairAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/wythoff-game/review:
    post:
      operationId: reviewWythoffGame
      tags: [wythoff-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PairReviewRequest'}}}
      responses: {'200': {$ref: '#/components/responses/PairReview'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/wythoff-game/batch:
    post:
      operationId: batchWythoffGame
      tags: [wythoff-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PairBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/PairBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/wythoff-game/judge:
    post:
      operationId: judgeWythoffGame
      tags: [wythoff-game]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "2\n4 9\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/wythoff-game/generate:
    post:
      operationId: generateWythoffGame
      tags: [wythoff-game]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses: {'200': {$ref: '#/components/responses/PairSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/row-game/solve:
    post:
      operationId: solveRowGame
      tags: [row-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CustomRowSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/row-game/analyze:
    post:
      operationId: analyzeRowGame
      tags: [row-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CustomRowAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/row-game/review:
    post:
      operationId: reviewRowGame
      tags: [row-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CustomRowReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/row-game/batch:
    post:
      operationId: batchRowGame
      tags: [row-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CustomRowBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/row-game/judge:
    post:
      operationId: judgeRowGame
      tags: [row-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: both_ends, in: query, schema: {type: boolean}}
        - name: takes
          in: query
          explode: false
          schema: {type: array, items: {type: integer, minimum: 1, maximum: 1000000000}, minItems: 1, maxItems: 100}
        - {name: max_take, in: query, schema: {type: integer, minimum: 1, maximum: 1000000000}}
        - {name: factor, in: query, schema: {type: integer, minimum: 1, maximum: 1000}}
        - {name: extra, in: query, schema: {type: integer, minimum: 0, maximum: 1000}}
        - {name: never_shrinks, in: query, schema: {type: boolean}}
        - {name: greedy_first, in: query, schema: {type: boolean}}
        - {name: greedy_second, in: query, schema: {type: boolean}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "7\n1 3 1 7 2 9 4\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/row-game/generate:
    post:
      operationId: generateRowGame
      tags: [row-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowGenerateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CustomRowSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/circle-game/solve:
    post:
      operationId: solveCircleGame
      tags: [circle-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CircleSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CircleSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/circle-game/analyze:
    post:
      operationId: analyzeCircleGame
      tags: [circle-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CircleAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CircleAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/circle-game/review:
    post:
      operationId: reviewCircleGame
      tags: [circle-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CircleReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CircleReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/circle-game/batch:
    post:
      operationId: batchCircleGame
      tags: [circle-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CircleBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CircleBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/circle-game/judge:
    post:
      operationId: judgeCircleGame
      tags: [circle-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - {name: greedy_first, in: query, schema: {type: boolean}}
        - {name: greedy_second, in: query, schema: {type: boolean}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "5\n2 8 1 10 9\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/circle-game/generate:
    post:
      operationId: generateCircleGame
      tags: [circle-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CircleGenerateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/CircleSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/octal-game/solve:
    post:
      operationId: solveOctalGame
      tags: [octal-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/octal-game/analyze:
    post:
      operationId: analyzeOctalGame
      tags: [octal-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/octal-game/review:
    post:
      operationId: reviewOctalGame
      tags: [octal-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/octal-game/batch:
    post:
      operationId: batchOctalGame
      tags: [octal-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/octal-game/judge:
    post:
      operationId: judgeOctalGame
      tags: [octal-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - name: code
          in: query
          required: true
          schema: {type: string, pattern: '^[04]?\.[0-7]{0,32}$'}
          example: '0.77'
        - {name: search, in: query, schema: {type: integer, minimum: 1, maximum: 25000000}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "1\n5\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/octal-game/table:
    post:
      operationId: tableOctalGame
      tags: [octal-game]
      summary: Tabulate the nim values of one heap
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameTableRequest'}}}
      responses: {'200': {$ref: '#/components/responses/Table'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/octal-game/generate:
    post:
      operationId: generateOctalGame
      tags: [octal-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameGenerateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/OctalGameSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/grundy-game/solve:
    post:
      operationId: solveGrundyGame
      tags: [grundy-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/GrundyGameSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/grundy-game/analyze:
    post:
      operationId: analyzeGrundyGame
      tags: [grundy-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/GrundyGameAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/grundy-game/review:
    post:
      operationId: reviewGrundyGame
      tags: [grundy-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/GrundyGameReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/grundy-game/batch:
    post:
      operationId: batchGrundyGame
      tags: [grundy-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/GrundyGameBatchRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/SplittingBatch'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/grundy-game/judge:
    post:
      operationId: judgeGrundyGame
      tags: [grundy-game]
      summary: Answer a judge file
      parameters: [{$ref: '#/components/parameters/Layout'}, {$ref: '#/components/parameters/Print'}]
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "1\n8\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/grundy-game/table:
    post:
      operationId: tableGrundyGame
      tags: [grundy-game]
      summary: Tabulate the nim values of one heap
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/GrundyGameTableRequest'}}}
      responses: {'200': {$ref: '#/components/responses/Table'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/grundy-game/generate:
    post:
      operationId: generateGrundyGame
      tags: [grundy-game]
      summary: Make test cases
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SuiteRequest'}}}}
      responses:
        '200': {$ref: '#/components/responses/GrundyGameSuite'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/heap-game/solve:
    post:
      operationId: solveHeapGame
      tags: [heap-game]
      summary: Solve a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RulesSolveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/RulesSolution'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/heap-game/analyze:
    post:
      operationId: analyzeHeapGame
      tags: [heap-game]
      summary: Analyze a position
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RulesAnalyzeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/RulesAnalysis'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/heap-game/review:
    post:
      operationId: reviewHeapGame
      tags: [heap-game]
      summary: Review a played game
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RulesReviewRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/RulesReview'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/heap-game/batch:
    post:
      operationId: batchHeapGame
      tags: [heap-game]
      summary: Solve many positions
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RulesBatchRequest'}}}
      responses: {'200': {$ref: '#/components/responses/RulesBatch'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/heap-game/judge:
    post:
      operationId: judgeHeapGame
      tags: [heap-game]
      summary: Answer a judge file
      parameters:
        - {$ref: '#/components/parameters/Layout'}
        - {$ref: '#/components/parameters/Print'}
        - name: rules
          in: query
          required: true
          schema: {type: string}
          example: n -> n - k for k in range(1, n) if n % k == 0
        - {name: misere, in: query, schema: {type: boolean}}
        - {name: search, in: query, schema: {type: integer, minimum: 1, maximum: 100000000}}
      requestBody:
        required: true
        content: {text/plain: {schema: {$ref: '#/components/schemas/RowJudgeFile'}, example: "2\n12 7\n"}}
      responses: {'200': {$ref: '#/components/responses/Scores'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/heap-game/table:
    post:
      operationId: tableHeapGame
      tags: [heap-game]
      summary: Tabulate the nim values of one heap
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RulesTableRequest'}}}
      responses: {'200': {$ref: '#/components/responses/Table'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/heap-game/generate:
    post:
      operationId: generateHeapGame
      tags: [heap-game]
      summary: Make test cases
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RulesGenerateRequest'}}}
      responses: {'200': {$ref: '#/components/responses/RulesSuite'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/{game}/verify:
    post:
      operationId: verify
      tags: [oracle]
      summary: Tell whether an answer is right
      description: |
        Two right services may list different moves, so a test cannot compare them. It posts the
        other service's reply here, as it came. A case from `generate` is a valid body.

        A wrong answer, a wrong type or an illegal move in `reply` is a 200 with `"correct":false`.
        An error in `request` is the usual one, with a pointer under `/request`. A `reply` with
        nothing to check is `missing_member`. With moves, the limits are those of `review`.
      parameters:
        - {name: game, in: path, required: true, example: card-game, schema: {$ref: '#/components/schemas/GameId'}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VerifyRequest'}
            example: {request: {values: [3, 9, 1, 2]}, reply: {score: 11, moves: [left, left, right, left]}}
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verification'}
              example:
                game: card-game
                correct: false
                checked: [score, moves]
                pointer: /reply/moves/0
                detail: first takes left and ends with 5. Taking right gives 11.
                expected: {game: card-game, score: 11, second_player_score: 4, margin: 7, winner: first}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games/{game}/play:
    post:
      operationId: play
      tags: [oracle]
      summary: Referee a game, and play it
      description: |
        Gives what is left after `history` and the legal moves, in every game for two players. With
        `skill` it also plays one. Without `skill` nothing is solved, so it is quick at any size.
      parameters: [{name: game, in: path, required: true, example: nim, schema: {$ref: '#/components/schemas/GameId'}}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayRequest'}
            example: {values: [1, 2], history: [{heap: 1, take: 1}], skill: 100}
      responses:
        '200':
          description: The game as it stands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Play'}
              example:
                game: nim
                to_move: second
                finished: false
                values: [1, 1]
                legal_moves: [{heap: 0, take: 1}, {heap: 1, take: 1}]
                move: {heap: 0, take: 1}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1:
    get:
      operationId: getOverview
      tags: [service]
      summary: Describe this server
      responses:
        '200':
          description: Its version, its limits, and where everything else is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Overview'}
              example:
                version: 1.3.0
                limits:
                  header_bytes: 16384
                  header_lines: 100
                  body_bytes: 134217728
                  json_depth: 32
                  batch_requests: 10000
                  batch_values: 10000000
                  listed_moves: 100000
                  generated_tests: 1000
                  memory_bytes: 2147483648
                  timeout_ms: 30000
                  queued_requests: 64
                  connections: 4096
                links: {games: /v1/games, problems: /v1/problems, docs: /docs, openapi: /openapi.yaml}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/games:
    get:
      operationId: listGames
      tags: [service]
      summary: List the games
      responses: {'200': {$ref: '#/components/responses/Catalogue'}, default: {$ref: '#/components/responses/Refused'}}
  /v1/games/{game}:
    get:
      operationId: getGame
      tags: [service]
      summary: Describe one game
      parameters:
        - {name: game, in: path, required: true, schema: {$ref: '#/components/schemas/GameId'}, example: coin-game}
      responses:
        '200':
          description: The game's entry in the catalogue.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: coin-game
                name: Coin Game
                known_as: [BOJ 6000, USACO A Coin Game]
                rules: >-
                  Two players take turns to take coins from the front of the row: 1 or 2 at first, then up to twice as
                  many as the last move took. Each keeps what they take and wants the highest total.
                players: 2
                scoring: totals
                family: front
                picture: row
                noun: coin
                reports: [max_take]
                move:
                  type: integer
                  description: How many values are taken from the front.
                  parts: [{name: take, type: integer, description: How many values are taken., minimum: 1}]
                operations: [solve, analyze, review, batch, judge, generate, verify, play]
                limits:
                  solve: 100000
                  analyze: 100000
                  review: 100000
                  batch: 100000
                  judge: 100000
                  generate: 100000
                  verify: 100000
                  play: 100000
                max_values: 100000
                max_sum: 9007199254740991
                members:
                  - name: values
                    type: array
                    items: integer
                    required: true
                    description: The row, from the front or left.
                  - name: max_take
                    type: integer
                    required: false
                    description: The most that the opening move may take.
                    minimum: 1
                    maximum: 1000000000
                    default: 2
                  - name: history
                    type: array
                    items: move
                    required: false
                    description: The moves already played from the start, the first player opening.
                  - name: moves
                    type: boolean
                    required: false
                    description: Whether the reply should list the moves of best play.
                    default: false
                  - name: max_moves
                    type: integer
                    required: false
                    description: Asks for the moves, and cuts them after this many.
                    minimum: 1
                    maximum: 10000
                example: {values: [1, 3, 1, 7, 2]}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/errors:
    get:
      operationId: listErrors
      tags: [service]
      summary: List the error codes
      responses: {'200': {$ref: '#/components/responses/ErrorCodes'}, default: {$ref: '#/components/responses/Refused'}}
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
            application/json: {schema: {$ref: '#/components/schemas/Health'}, example: {status: ok, version: 1.3.0}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Check that the service takes requests
      description: While it shuts down, the reply is 503 `shutting_down` or the connection fails.
      responses:
        '200':
          description: The service takes requests.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Health'}, example: {status: ok, version: 1.3.0}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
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
        | `takeaway_queue_depth` | gauge | requests that wait for a worker or for memory |
        | `takeaway_memory_queue_depth` | gauge | requests that wait for memory |
        | `takeaway_workers` | gauge | solver threads |
        | `takeaway_busy_workers` | gauge | solver threads at work |
        | `takeaway_reserved_bytes` | gauge | memory held by bodies, solves and replies |
        | `takeaway_memory_limit_bytes` | gauge | `--max-memory` |
        | `takeaway_connections` | gauge | open connections |
        | `takeaway_connections_evicted_total` | counter | idle ones closed to admit new ones |
        | `takeaway_access_log_dropped_total` | counter | log lines lost to a full pipe |
        | `takeaway_build_info` | gauge | 1, with the release as `version` |
        | `process_cpu_seconds_total` | counter | user and system CPU time |
        | `process_resident_memory_bytes` | gauge | physical memory in use |
        | `process_virtual_memory_bytes` | gauge | address space in use |
        | `process_open_fds` | gauge | open files and sockets |
        | `process_max_fds` | gauge | the limit on them |
        | `process_start_time_seconds` | gauge | when the process started, in Unix time |
      responses:
        '200':
          description: Every metric. The example is an excerpt.
          content:
            text/plain: {schema: {type: string}, example: "# TYPE takeaway_queue_depth gauge\ntakeaway_queue_depth 0\n"}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /openapi.yaml:
    get:
      operationId: getSpecification
      tags: [service]
      summary: Read this specification
      responses:
        '200':
          description: This document. The example is an excerpt.
          content: {application/yaml: {schema: {type: string}, example: "info:\n  title: takeaway\n"}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: Open the playground
      description: Its scripts, styles and images are served beside it, as `/NAME.js` and so on.
      responses:
        '200':
          description: A page on which to solve and play the games. The example is an excerpt.
          content: {text/html: {schema: {type: string}, example: <!doctype html>}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /docs:
    get:
      operationId: getReference
      tags: [service]
      summary: Open the reference
      responses:
        '200':
          description: A page on every game, route and error. The example is an excerpt.
          content: {text/html: {schema: {type: string}, example: <title>takeaway API reference</title>}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/problems:
    get:
      operationId: listProblems
      tags: [problems]
      summary: List the contest problems
      responses:
        '200': {$ref: '#/components/responses/PublishedProblems'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/problems/{id}:
    get:
      operationId: getProblem
      tags: [problems]
      summary: Get a problem's file
      description: A changed copy can be given to the command wherever it takes a problem's id.
      parameters:
        - {name: id, in: path, required: true, schema: {$ref: '#/components/schemas/ProblemId'}, example: boj-11062}
      responses:
        '200':
          description: The file.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProblemFile'}
              example:
                name: 'BOJ 11062: Card Game'
                url: https://www.acmicpc.net/problem/11062
                game: card-game
                cases: counted
                input: [N, 'values[N]']
                bounds: {cases: {min: 1, max: 50}, N: {min: 1, max: 1000}, values: {min: 1, max: 10000}}
                output: '{score}'
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/problems/{id}/judge:
    post:
      operationId: judgeProblem
      tags: [problems]
      summary: Answer a problem's input as its judge expects
      description: |
        Nothing about the layout is guessed. Without `strict`, input beyond the problem's
        constraints is still answered, within the game's limits.
      parameters:
        - {name: id, in: path, required: true, schema: {$ref: '#/components/schemas/ProblemId'}, example: cses-1097}
        - name: strict
          in: query
          description: |
            Accepts only what a contestant's program can rely on: plain integers within the `bounds`,
            single spaces, the lines of `input`, and LF after each. A `function`'s arguments are one
            JSON value a line. Anything else is `invalid_text`, with the line and the cause.
          schema: {type: boolean}
      requestBody: {required: true, content: {text/plain: {schema: {type: string}, example: "4\n4 5 1 3\n"}}}
      responses:
        '200':
          description: One line for each case, as the problem's judge expects it.
          content: {text/plain: {schema: {type: string}, example: "8\n"}}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/problems/{id}/read:
    post:
      operationId: readProblem
      tags: [problems]
      summary: Turn a problem's input into requests to its game
      description: The input is read, and refused, as by the problem's `judge`.
      parameters:
        - {name: id, in: path, required: true, schema: {$ref: '#/components/schemas/ProblemId'}, example: cses-1098}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ReadRequest'}, example: {input: "2\n2\n5 7\n1\n4\n"}}
      responses:
        '200':
          description: The cases, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReadCases'}
              example:
                problem: cses-1098
                cases:
                  - {operation: solve, request: {values: [5, 7], max_take: 3}, output: "first\n"}
                  - {operation: solve, request: {values: [4], max_take: 3}, output: "second\n"}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}
  /v1/problems/{id}/generate:
    post:
      operationId: generateProblem
      tags: [problems]
      summary: Make test cases with their answers
      description: |
        One seed gives the same bytes on every machine in one release. Every input meets the
        problem's constraints. The cases go from the smallest to the largest, and 20 or more include
        the extremes of size and value, ties, every possible winner, and inputs on which the usual
        wrong methods fail.
      parameters:
        - {name: id, in: path, required: true, schema: {$ref: '#/components/schemas/ProblemId'}, example: leetcode-486}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/GenerateRequest'}, example: {seed: 1, cases: 1}}
      responses:
        '200':
          description: The cases.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneratedCases'}
              example: {problem: leetcode-486, cases: [{input: "[11,6,9,26,9,25,9]\n", output: "false\n"}]}
          headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
        default: {$ref: '#/components/responses/Refused'}

components:
  schemas:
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
        The greatest value. By default 10^9 on a row, 10^12 on heaps that a formula solves, and up to 1,000 on other
        heaps.
      type: [integer, 'null']
      format: int64
      minimum: -9007199254740991
      maximum: 9007199254740991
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
        margin: {description: '`score` minus `second_player_score`.', type: integer, format: int64}
        winner: {type: string, enum: [first, second, tie]}
    MarginOutcome:
      description: How a `margin` game ends when both play their best from the end of `history`.
      type: object
      required: [game, margin, winner]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        margin: {$ref: '#/components/schemas/Margin'}
        winner: {type: string, enum: [first, second, tie]}
    WinOutcome:
      description: How a `win` game ends when both play their best from the end of `history`.
      type: object
      required: [game, winner]
      properties: {game: {$ref: '#/components/schemas/GameId'}, winner: {$ref: '#/components/schemas/Winner'}}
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
        preperiod: {description: The heap from which the values repeat., type: integer, minimum: 0}
        period: {type: integer, minimum: 1}
    ScoredTurn:
      type: object
      required: [player, gain]
      properties: {player: {$ref: '#/components/schemas/Player'}, gain: {$ref: '#/components/schemas/Gain'}}
    WinTurn:
      type: object
      required: [player]
      properties: {player: {$ref: '#/components/schemas/Player'}}
    TotalsSolution:
      allOf:
        - {$ref: '#/components/schemas/Outcome'}
        - {properties: {truncated: {$ref: '#/components/schemas/Truncated'}}}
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
        - {required: [start_score], properties: {start_score: {$ref: '#/components/schemas/Score'}}}
    MarginSolution:
      allOf:
        - {$ref: '#/components/schemas/MarginOutcome'}
        - {properties: {truncated: {$ref: '#/components/schemas/Truncated'}}}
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
        - {required: [start_margin], properties: {start_margin: {$ref: '#/components/schemas/Margin'}}}
    WinSolution:
      allOf:
        - {$ref: '#/components/schemas/WinOutcome'}
        - {properties: {truncated: {$ref: '#/components/schemas/Truncated'}}}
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
        - {required: [start_winner], properties: {start_winner: {$ref: '#/components/schemas/Winner'}}}
    AnyMove:
      description: A move, as its game writes one.
      oneOf:
        - {type: integer, format: int64}
        - {type: string}
        - {type: array, items: {type: integer, format: int64}}
        - {type: object, additionalProperties: true}
    VerifyRequest:
      type: object
      required: [request, reply]
      additionalProperties: false
      properties:
        request:
          description: Any request to the game's `solve`.
          oneOf: [{type: object, additionalProperties: true}, {type: array, items: {type: integer, format: int64}}]
        reply:
          description: |
            The answer to check. Members that `checked` cannot list are ignored, and so is
            `"moves":null`.

            `moves` go on from the request's `history`. Each is a bare move, or an object with
            `move`, whose `player` and `gain` must be right if they are there. Each must be legal
            and optimal. They must reach the end of the game, or be as many as `solve` would list,
            and they must be there if the request asks for them. The moves of a game for one player
            are not checked.
          type: object
          additionalProperties: true
    Verification:
      type: object
      required: [game, correct, checked]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        correct: {type: boolean}
        checked:
          description: The members that `reply` has and that apply to the game, in this order.
          type: array
          items: {type: string, enum: [score, second_player_score, margin, winner, nim_value, moves]}
        pointer:
          description: Where the first fault is, such as `/reply/moves/0`. Only if there is one.
          type: string
        detail: {description: 'What that fault is. It is for people, and may be reworded.', type: string}
        expected:
          description: The reply of the game's `solve`. Only if there is a fault.
          type: object
          additionalProperties: true
    PlayRequest:
      description: The game's own members, as its `analyze` takes them, and these.
      type: object
      additionalProperties: true
      properties:
        history:
          description: The moves already played from the start, `first` opening.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/AnyMove'}
        max_moves:
          description: The most legal moves to list. By default 1,000.
          type: [integer, 'null']
          minimum: 1
          maximum: 10000
        skill:
          description: |
            Asks for `move`. It is the percentage of turns on which that is a best move. On the
            others it is drawn evenly from `legal_moves`. In a `win` game it never ends the game
            with the mover's loss while a listed move would not.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        seed:
          description: The same request gives the same move, and another seed another draw. By default 1.
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
    ValuesLeft:
      description: What is left. Where a move names a value by its index, one that was taken is `null`.
      type: array
      items: {type: [integer, 'null'], format: int64}
    Play:
      type: object
      required: [game, to_move, finished, legal_moves]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        to_move: {$ref: '#/components/schemas/Player'}
        finished: {$ref: '#/components/schemas/Finished'}
        winner: {description: Who did win. Only once the game is finished., type: string, enum: [first, second, tie]}
        values: {$ref: '#/components/schemas/ValuesLeft'}
        second_values: {$ref: '#/components/schemas/ValuesLeft'}
        rows: {type: array, items: {$ref: '#/components/schemas/ValuesLeft'}}
        stacks: {type: array, items: {$ref: '#/components/schemas/ValuesLeft'}}
        max_take: {description: 'The limit now, in the games whose limit changes.', type: integer, format: int64}
        lead:
          description: In a game with points, the first player's less the second's, so far.
          type: integer
          format: int64
        first_points: {description: 'In a `totals` game, so far.', type: integer, format: int64}
        second_points: {description: 'In a `totals` game, so far.', type: integer, format: int64}
        legal_moves:
          description: In the usual order, as `analyze` would list them.
          type: array
          items: {$ref: '#/components/schemas/AnyMove'}
        truncated: {description: 'Present, and true, only if there are more legal moves.', type: boolean}
        move: {$ref: '#/components/schemas/AnyMove'}
    Overview:
      type: object
      required: [version, limits, links]
      properties:
        version: {description: 'The release, as `takeaway --version` prints it.', type: string}
        limits: {$ref: '#/components/schemas/ServerLimits'}
        links:
          description: The paths of the other documents, by name.
          type: object
          additionalProperties: {type: string}
    ServerLimits:
      description: The most that this server allows. A game's own limits are in the catalogue.
      type: object
      required: [header_bytes, header_lines, body_bytes, json_depth, batch_requests, batch_values, listed_moves,
        generated_tests, memory_bytes, timeout_ms, queued_requests, connections]
      properties:
        header_bytes: {type: integer, description: In a request's line and headers.}
        header_lines: {type: integer, description: Headers and cookies in a request.}
        body_bytes: {type: integer, format: int64, description: '`--max-body`.'}
        json_depth: {type: integer, description: Arrays and objects inside one another.}
        batch_requests: {type: integer, description: Requests in a batch.}
        batch_values: {type: integer, description: Values in all the requests of a batch.}
        listed_moves: {type: integer, description: Moves that `analyze` lists.}
        generated_tests: {type: integer, description: Tests in a suite from `generate`.}
        memory_bytes: {type: integer, format: int64, description: '`--max-memory`.'}
        timeout_ms: {type: integer, description: '`--timeout`, for each stage of a request.'}
        queued_requests: {type: integer, description: '`--max-queue`.'}
        connections: {type: integer, description: Connections that are open at once.}
    Catalogue:
      type: object
      required: [games]
      properties: {games: {type: array, items: {$ref: '#/components/schemas/Game'}}}
    Game:
      description: Later releases may add words to `scoring`, `family`, `picture` and `takes`.
      type: object
      required: [id, name, known_as, rules, players, operations, scoring, family, picture, noun, example, limits,
        reports, members, move]
      properties:
        id: {$ref: '#/components/schemas/GameId'}
        name: {type: string}
        known_as: {description: The game's names on online judges., type: array, items: {type: string}}
        rules: {type: string}
        players: {type: integer}
        operations:
          description: The last segments of the game's paths, such as `solve`.
          type: array
          items: {type: string}
        max_values:
          description: The most values that are accepted. Absent if the game has no list of them.
          type: integer
        scoring: {description: '`totals`, `margin`, `win` or `solo`.', type: string}
        family:
          description: The kind of play, such as `front`. The games of a family have the same moves.
          type: string
        picture:
          description: How to draw a position, as a `row`, `circle`, `piles`, `heaps` or `splits`.
          type: string
        noun: {description: 'What one value is called, such as `coin`.', type: string}
        takes:
          description: |
            In a game on heaps, which takes are legal: `any`, from `min_take` to `max_take` if they
            are given; those `listed` in the member `takes`; `squares`; or `doubling`, up to twice
            the last, or `factor` times it.
          type: string
        example: {description: A request for `solve`., type: object, additionalProperties: true}
        limits:
          description: By operation, the most values in one request, batch item or judge case.
          type: object
          additionalProperties: {type: integer}
        max_sum:
          description: The bound on the sum of a request's absolute values, if there is one.
          type: integer
          format: int64
        reports:
          description: Which of `max_take` (in `analyze`) and `nim_value` the replies have.
          type: array
          items: {type: string}
        members:
          description: The members of a request for `solve`, the game's own first.
          type: array
          items: {$ref: '#/components/schemas/MemberDescription'}
        move: {$ref: '#/components/schemas/MoveDescription'}
        table:
          description: The members of a request for `table`, and an example, if the game has it.
          type: object
          required: [members, example]
          properties:
            members: {type: array, items: {$ref: '#/components/schemas/MemberDescription'}}
            example: {type: object, additionalProperties: true}
    MemberDescription:
      description: In an array, `minimum` and `maximum` bound each number.
      type: object
      required: [name, type, required, description]
      properties:
        name: {type: string}
        type: {type: string, enum: [integer, boolean, array, string]}
        required: {type: boolean}
        description: {type: string}
        items:
          description: What an array holds. An inner `array` holds integers.
          type: string
          enum: [integer, array, move]
        minimum: {type: integer, format: int64}
        maximum: {type: integer, format: int64}
        default: {type: [integer, boolean]}
        multiple_of: {type: integer}
        min_items: {type: integer}
        max_items: {type: integer}
        accepts_string: {description: Whether the integer may also be a string of digits., type: boolean}
    MoveDescription:
      description: A move of `history`, or in a `solo` game an entry of `moves`.
      type: object
      required: [type, description, parts]
      properties:
        type: {type: string, enum: [integer, string, object, array]}
        description: {type: string}
        parts:
          description: The members of an object or the items of an array. A scalar has one part.
          type: array
          items:
            type: object
            required: [name, type, description]
            properties:
              name: {type: string}
              type: {type: string, enum: [integer, string, array]}
              description: {type: string}
              minimum: {type: integer, format: int64}
              choices: {type: array, items: {type: string}}
              as_string: {description: Whether its numbers are written as strings of digits., type: boolean}
    ErrorCodes:
      type: object
      required: [errors]
      properties:
        errors:
          type: array
          items:
            type: object
            required: [code, status, meaning]
            properties: {code: {type: string}, status: {type: integer}, meaning: {type: string}}
    Health:
      type: object
      required: [status, version]
      properties:
        status: {type: string, enum: [ok]}
        version: {description: 'The release, as `takeaway --version` prints it.', type: string}
    Problem:
      description: An error, in the format of RFC 9457.
      type: object
      required: [title, status, code, detail]
      properties:
        title: {description: The reason phrase of the status., type: string}
        status: {type: integer, minimum: 400, maximum: 599}
        code:
          description: |
            What went wrong, for programs. Later releases may add more.

            | status | code | meaning |
            | --- | --- | --- |
            | 400 | `invalid_json` | The JSON is malformed or too deep. `detail` says where. |
            | 400 | `invalid_text` | A judge's input is malformed. `detail` has the line. |
            | 400 | `bad_request` | The HTTP is malformed, or the route takes no such query. |
            | 404 | `not_found` | There is no such route. |
            | 404 | `unknown_game` | There is no such game. |
            | 404 | `unknown_problem` | There is no such contest problem. |
            | 404 | `unsupported_operation` | The game or problem lacks this operation. |
            | 405 | `method_not_allowed` | The `Allow` header has the route's methods. |
            | 408 | `upload_timeout` | The body did not arrive within `--timeout`. |
            | 413 | `body_too_large` | The body is over `--max-body`. |
            | 413 | `too_many_values` | There are too many values, or too many moves to list. |
            | 413 | `batch_too_large` | A batch has too many requests, or too many values. |
            | 413 | `memory_limit` | It can never fit `--max-memory`. `detail` has its need. |
            | 415 | `unsupported_media_type` | The body is multipart or compressed. |
            | 422 | `missing_member` | A required member is absent. |
            | 422 | `unknown_member` | The operation has no such member. |
            | 422 | `duplicate_member` | A member is given twice. |
            | 422 | `wrong_type` | A member has the wrong JSON type, or is a fraction. |
            | 422 | `out_of_range` | A number, a list's length or a sum is out of bounds. |
            | 422 | `illegal_move` | A move of `history` breaks the rules. `detail` says how. |
            | 422 | `invalid_rules` | `rules` cannot be read, or fails in a position that is reached. |
            | 503 | `overloaded` | The queue, memory or connections are full just now. |
            | 503 | `shutting_down` | The server is shutting down. |
            | 504 | `deadline_exceeded` | Solving outlasted `--timeout`, and a retry will too. |

            A 500 `internal_error` is reserved for a fault in the service.

            A move of the wrong form, such as an array of the wrong length, gets `wrong_type` or an
            error about its members, with a pointer into it. Any integer or string in the right
            place has the right form, so a move that cannot be played is `illegal_move`.

            A list of the wrong length is reported before its elements. An element that is out of
            bounds is pointed at, and too large a sum points at the list that passes the bound. Too
            many moves to list point at `/max_take` in the `front` family, and otherwise at the
            game's first list. A heap that needs a period, when none is proven, is `out_of_range`
            unless the history has an error, which comes first.

            The bytes that `memory_limit` names are enough, unless it calls them a lower bound. A
            request that fits waits its turn for memory, and is `overloaded` only if the queue is
            full, `--timeout` passes, or waiting requests hold each other's memory.

            Bad framing includes a malformed or repeated `Host`, a space before a colon, and a NUL
            or a bare CR in a header.

            A request that runs out of time after waiting for a worker for more than a tenth of it
            is `overloaded`, not `deadline_exceeded`.
          type: string
        detail: {description: 'What went wrong and how to fix it, for people. The wording may change.', type: string}
        pointer:
          description: |
            The member that is wrong (RFC 6901). In a batch it counts from the top, as in
            `/requests/3/values/0`. A very long name is cut, and its control characters are shown
            as escapes.
          type: string
        limit: {description: 'With a 413, the limit that was exceeded.', type: integer, format: int64}
    RowJudgeFile:
      description: |
        Integers, with an optional sign, separated by any white space; or lists, as people copy them
        from a site's examples. Without `layout`, the layout is recognised by the rules in
        `docs/judge-files.md`: lists, rows with commas, N and N numbers, or T such cases.

        `0` alone and `[]` are the empty row. Values keep to the game's bounds, but in a game
        with points the absolute values of a case may sum to 2^61. A case over the game's limit is
        `too_many_values`. A file that no layout fits, or that can be read in more than one way, is
        `invalid_text` with the line and each `layout` that would read it, and no case is answered.

        `curl -d @file` strips line ends and so joins numbers. A form-encoded body with no line end
        is therefore an error unless it holds lists: use `--data-binary @file` or
        `Content-Type: text/plain`.
      type: string
    BlockJudgeFile:
      description: |
        Chain lengths separated by any white space, one case each. Errors are reported as in
        `RowJudgeFile`.
      type: string
    Scores:
      description: One line for each case, with its score, margin or winner, as `print` says.
      type: string
      pattern: ^((-?[0-9]+|first|second|tie)\n)*$
    ProblemId:
      description: A contest problem's id, such as `cses-1097`. Later releases may add more.
      type: string
    PublishedProblems:
      type: object
      required: [problems]
      properties:
        problems:
          type: array
          items:
            type: object
            required: [id, name, game, url, answer, members]
            properties:
              id: {$ref: '#/components/schemas/ProblemId'}
              name: {type: string}
              game: {$ref: '#/components/schemas/GameId'}
              url: {description: The problem's statement., type: string}
              answer:
                description: |
                  What its judge prints. `totals` are both players', and `winner` is in the
                  problem's own words. Later releases may add more.
                type: string
                examples: [score, margin, totals, winner, other]
              members: {$ref: '#/components/schemas/FixedMembers'}
    FixedMembers:
      description: |
        The members that every case shares, as they would stand in a request. Any of the game's
        rules may be among them.
      type: object
      additionalProperties: true
      properties:
        max_take: {type: integer, format: int64}
        takes: {type: array, items: {type: integer}}
        misere: {type: boolean}
    ProblemFile:
      description: A game, its fixed rules, and a judge's input, bounds and output.
      type: object
      required: [game, input, bounds, output]
      additionalProperties: false
      properties:
        name: {type: string}
        url: {description: The problem's statement., type: string}
        game: {$ref: '#/components/schemas/GameId'}
        members: {$ref: '#/components/schemas/FixedMembers'}
        cases:
          description: |
            How many cases an input has: `one`, the default; `counted`, with their number first;
            `until-end`; or `until-zero`, closed by a case's first line with every number 0.
          type: string
          enum: [one, counted, until-end, until-zero]
        input:
          description: |
            The lines of one case, each made of these words. Without `strict`, an input may break
            its lines anywhere.

            | word | stands for |
            | --- | --- |
            | `N` | a count, as is any name in capitals |
            | `max_take` | a member that is a number |
            | `values[N]`, `values[3]` | that many more numbers of a list |
            | `values` | one more number of a list |
            | `rows[N]`, `stacks[N]` | one more list |
            | `values[N]:column` | the same as `values[N]`, written one a line |
            | `rows[N]:gaps` | a line that its zeros cut into rows, with a stack at either end |
            | `up_to` | the largest heap of `{letters}` |
          type: array
          minItems: 1
          items: {type: string}
        bounds:
          description: |
            An entry for each count and member in `input`, and for `cases` unless there is one.
            They hold for `generate`, `check` and `strict`.
          type: object
          additionalProperties: {$ref: '#/components/schemas/ProblemBounds'}
        output:
          description: |
            One case's line, or such a line for each `winner`, with `tie` if the game has ties.

            | field | stands for |
            | --- | --- |
            | `{case}` | the case's number, from 1 |
            | `{score}`, `{second_player_score}`, `{margin}` | the reply's member |
            | `{winner}`, `{nim_value}` | the reply's member |
            | `{move}` | the best line's first move, if moves are numbers; `none` with no move |
            | `{letters}` | `W` or `L` for each heap from 1 to `up_to` |
          oneOf: [{type: string}, {$ref: '#/components/schemas/WinnerLines'}]
        function:
          description: |
            For a judge that calls a function. Each line of `input` is then one argument, in JSON,
            and a count has no line.
          type: object
          required: [name, returns]
          additionalProperties: false
          properties: {name: {type: string}, returns: {type: string, enum: [int, long, bool, string]}}
        files:
          description: >-
            For a judge whose programs use files. They are plain names, with no folder. `check` gives them to a source
            file.
          type: object
          required: [input, output]
          additionalProperties: false
          properties: {input: {type: string}, output: {type: string}}
    WinnerLines:
      type: object
      required: [first, second]
      additionalProperties: false
      properties: {first: {type: string}, second: {type: string}, tie: {type: string}}
    ProblemBounds:
      type: object
      required: [min, max]
      additionalProperties: false
      properties:
        min: {$ref: '#/components/schemas/ProblemBound'}
        max: {$ref: '#/components/schemas/ProblemBound'}
        even: {description: Whether a count is even., type: boolean}
        total: {description: A count's greatest sum over the cases of one input., type: integer, format: int64}
        distinct: {description: Whether a list's numbers all differ., type: boolean}
        ascending: {description: Whether each number of a list is greater than the one before., type: boolean}
        includes: {description: A number that the list must have., type: integer, format: int64}
        odd_sum: {description: Whether a list's sum is odd., type: boolean}
        max_sum: {description: The greatest sum of a list's absolute values in one case., type: integer, format: int64}
    ProblemBound:
      description: A number, or the name of another number of the case.
      oneOf: [{type: integer, format: int64}, {type: string}]
    ReadRequest:
      type: object
      required: [input]
      additionalProperties: false
      properties: {input: {description: The text that the problem's judge would give to a program., type: string}}
    ReadCases:
      type: object
      required: [problem, cases]
      properties:
        problem: {$ref: '#/components/schemas/ProblemId'}
        cases:
          type: array
          items:
            type: object
            required: [operation, request, output]
            properties:
              operation: {description: The game's operation that takes the request., type: string, enum: [solve, table]}
              request: {type: object, additionalProperties: true}
              output: {description: What the judge wants printed for this case., type: string}
    GenerateRequest:
      description: An empty body stands for `{}`.
      type: object
      additionalProperties: false
      properties:
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
    GeneratedCases:
      type: object
      required: [problem, cases]
      properties:
        problem: {$ref: '#/components/schemas/ProblemId'}
        cases:
          type: array
          items: {type: object, required: [input, output], properties: {input: {type: string}, output: {type: string}}}
    FrontMove:
      description: How many values are taken from the front.
      type: integer
      format: int64
      minimum: 1
    FrontHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/FrontMove'}
    FrontSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history: {$ref: '#/components/schemas/FrontHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    FrontSolveRequest:
      oneOf: [{$ref: '#/components/schemas/FrontSolveObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [1, 3, 1, 7, 2], max_moves: 2}]
    FrontTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/FrontMove'}}}
    FrontSolution:
      allOf:
        - {$ref: '#/components/schemas/TotalsSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/FrontTurn'}}}}
    FrontAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history: {$ref: '#/components/schemas/FrontHistory'}
    FrontAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/FrontAnalyzeObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [1, 3, 1, 7, 2]}]
    FrontOption:
      allOf:
        - {$ref: '#/components/schemas/TotalsOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/FrontMove'}}}
    FrontAnalysis:
      allOf:
        - {$ref: '#/components/schemas/TotalsAnalysis'}
        - required: [max_take, options]
          properties:
            max_take: {$ref: '#/components/schemas/NextMaxTake'}
            options: {type: array, items: {$ref: '#/components/schemas/FrontOption'}}
    FrontReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history: {type: array, items: {$ref: '#/components/schemas/FrontMove'}}
      examples: [{values: [1, 3, 1, 7, 2], history: [2, 3]}]
    FrontReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/FrontTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/FrontMove'}
    FrontReview:
      allOf:
        - {$ref: '#/components/schemas/TotalsReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/FrontReviewedTurn'}}}
    FrontBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/FrontSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [1, 3, 1, 7, 2]}]}]
    FrontBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/FrontSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    FrontGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        max_take: {$ref: '#/components/schemas/MaxTake'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    FrontSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/FrontSolveRequest'}
              reply: {$ref: '#/components/schemas/FrontSolution'}
    EndsMove:
      description: The end from which one value is taken. A history may call the last value either.
      type: string
      enum: [left, right]
    EndsHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/EndsMove'}
    EndsSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        history: {$ref: '#/components/schemas/EndsHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    EndsSolveRequest:
      oneOf: [{$ref: '#/components/schemas/EndsSolveObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [1, 2, 5, 2], max_moves: 2}]
    EndsTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/EndsMove'}}}
    EndsSolution:
      allOf:
        - {$ref: '#/components/schemas/TotalsSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/EndsTurn'}}}}
    EndsAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties: {values: {$ref: '#/components/schemas/Values'}, history: {$ref: '#/components/schemas/EndsHistory'}}
    EndsAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/EndsAnalyzeObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [1, 2, 5, 2]}]
    EndsOption:
      allOf:
        - {$ref: '#/components/schemas/TotalsOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/EndsMove'}}}
    EndsMarginOption:
      allOf:
        - {$ref: '#/components/schemas/MarginOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/EndsMove'}}}
    EndsAnalysis:
      allOf:
        - {$ref: '#/components/schemas/TotalsAnalysis'}
        - {required: [options], properties: {options: {type: array, items: {$ref: '#/components/schemas/EndsOption'}}}}
    EndsReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        history: {type: array, items: {$ref: '#/components/schemas/EndsMove'}}
      examples: [{values: [1, 2, 5, 2], history: [right, right]}]
    EndsReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/EndsTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/EndsMove'}
    EndsReview:
      allOf:
        - {$ref: '#/components/schemas/TotalsReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/EndsReviewedTurn'}}}
    EndsBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/EndsSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [1, 2, 5, 2]}]}]
    EndsMarginSolution:
      allOf:
        - {$ref: '#/components/schemas/MarginSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/EndsTurn'}}}}
    EndsBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/EndsSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    EndsSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/EndsSolveRequest'}
              reply: {$ref: '#/components/schemas/EndsSolution'}
    BlockLength:
      description: The blocks in the chain.
      oneOf: [{type: integer, format: int64, minimum: 0}, {$ref: '#/components/schemas/Decimal'}]
    BlockSolveRequest:
      type: object
      required: [length]
      additionalProperties: false
      properties: {length: {$ref: '#/components/schemas/BlockLength'}, moves: {$ref: '#/components/schemas/WantMoves'}}
      examples: [{length: 10, moves: true}]
    BlockSplit:
      description: How every chain of one length is split. Of two equally good splits the more even one is played.
      type: object
      required: [length, count, remove, parts]
      properties:
        length: {description: The blocks in each chain., $ref: '#/components/schemas/Decimal'}
        count: {description: How many chains have this length., $ref: '#/components/schemas/Decimal'}
        remove:
          description: The blocks that go, counted from 1.
          type: array
          items: {$ref: '#/components/schemas/Decimal'}
        parts:
          description: The new chains' lengths, ascending.
          type: array
          items: {$ref: '#/components/schemas/Decimal'}
    BlockSolution:
      type: object
      required: [game, score]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        score: {$ref: '#/components/schemas/Decimal'}
        moves: {type: array, items: {$ref: '#/components/schemas/BlockSplit'}}
    BlockBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/BlockSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{length: 10}]}]
    BlockBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/BlockSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    BlockSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/BlockSolveRequest'}
              reply: {$ref: '#/components/schemas/BlockSolution'}
    RunsMove:
      description: A run of neighbouring values at one end. Moves are listed left before right, then by take.
      type: object
      required: [end, take]
      properties:
        end: {description: The end that is taken from., type: string, enum: [left, right]}
        take: {description: How many values are taken., type: integer, format: int64, minimum: 1}
      additionalProperties: false
    RunsHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/RunsMove'}
    RunsSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history: {$ref: '#/components/schemas/RunsHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    RunsSolveRequest:
      oneOf: [{$ref: '#/components/schemas/RunsSolveObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [4, -10, -20, 7], max_moves: 2}]
    RunsTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/RunsMove'}}}
    RunsSolution:
      allOf:
        - {$ref: '#/components/schemas/TotalsSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/RunsTurn'}}}}
    RunsAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history: {$ref: '#/components/schemas/RunsHistory'}
    RunsAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/RunsAnalyzeObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [4, -10, -20, 7]}]
    RunsOption:
      allOf:
        - {$ref: '#/components/schemas/TotalsOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/RunsMove'}}}
    RunsAnalysis:
      allOf:
        - {$ref: '#/components/schemas/TotalsAnalysis'}
        - {required: [options], properties: {options: {type: array, items: {$ref: '#/components/schemas/RunsOption'}}}}
    RunsReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        history: {type: array, items: {$ref: '#/components/schemas/RunsMove'}}
      examples: [{values: [4, -10, -20, 7], history: [{end: left, take: 2}, {end: right, take: 1}]}]
    RunsReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/RunsTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/RunsMove'}
    RunsReview:
      allOf:
        - {$ref: '#/components/schemas/TotalsReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/RunsReviewedTurn'}}}
    RunsBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/RunsSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [4, -10, -20, 7]}]}]
    RunsBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/RunsSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    RunsGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        max_take: {$ref: '#/components/schemas/MaxTake'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    RunsSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/RunsSolveRequest'}
              reply: {$ref: '#/components/schemas/RunsSolution'}
    PilesRows:
      description: The piles that are open at both ends. This or `stacks` must be given.
      type: [array, 'null']
      items: {type: array, items: {type: integer, format: int64}}
    PilesStacks:
      description: The piles that are open only at the left, their top.
      type: [array, 'null']
      items: {type: array, items: {type: integer, format: int64}}
    PilesMove:
      description: The pile and the end from which one value is taken. A row's lone value is at both of its ends.
      type: object
      required: [pile, end]
      properties:
        pile:
          description: Counted from 0, over the rows and then the stacks.
          type: integer
          format: int64
          minimum: 0
        end: {description: A stack is open only at the left., type: string, enum: [left, right]}
      additionalProperties: false
    PilesHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/PilesMove'}
    PilesSolveRequest:
      type: object
      additionalProperties: false
      properties:
        rows: {$ref: '#/components/schemas/PilesRows'}
        stacks: {$ref: '#/components/schemas/PilesStacks'}
        history: {$ref: '#/components/schemas/PilesHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
      examples: [{rows: [[4, 1, 6]], stacks: [[2, 9], [5, 3]], max_moves: 2}]
    PilesTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/PilesMove'}}}
    PilesSolution:
      allOf:
        - {$ref: '#/components/schemas/TotalsSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/PilesTurn'}}}}
    PilesAnalyzeRequest:
      type: object
      additionalProperties: false
      properties:
        rows: {$ref: '#/components/schemas/PilesRows'}
        stacks: {$ref: '#/components/schemas/PilesStacks'}
        history: {$ref: '#/components/schemas/PilesHistory'}
      examples: [{rows: [[4, 1, 6]], stacks: [[2, 9], [5, 3]]}]
    PilesOption:
      allOf:
        - {$ref: '#/components/schemas/TotalsOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/PilesMove'}}}
    PilesAnalysis:
      allOf:
        - {$ref: '#/components/schemas/TotalsAnalysis'}
        - {required: [options], properties: {options: {type: array, items: {$ref: '#/components/schemas/PilesOption'}}}}
    PilesReviewRequest:
      type: object
      required: [history]
      additionalProperties: false
      properties:
        rows: {$ref: '#/components/schemas/PilesRows'}
        stacks: {$ref: '#/components/schemas/PilesStacks'}
        history: {type: array, items: {$ref: '#/components/schemas/PilesMove'}}
      examples: [{rows: [[4, 1, 6]], stacks: [[2, 9], [5, 3]], history: [{pile: 1, end: left}, {pile: 1, end: left}]}]
    PilesReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/PilesTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/PilesMove'}
    PilesReview:
      allOf:
        - {$ref: '#/components/schemas/TotalsReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/PilesReviewedTurn'}}}
    PilesBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/PilesSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{rows: [[4, 1, 6]], stacks: [[2, 9], [5, 3]]}]}]
    PilesBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/PilesSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    PilesSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/PilesSolveRequest'}
              reply: {$ref: '#/components/schemas/PilesSolution'}
    CutsValues:
      description: The row, from the left.
      type: array
      items: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
    CutsSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties: {values: {$ref: '#/components/schemas/CutsValues'}, moves: {$ref: '#/components/schemas/WantMoves'}}
    CutsSolveRequest:
      oneOf: [{$ref: '#/components/schemas/CutsSolveObject'}, {$ref: '#/components/schemas/CutsValues'}]
      examples: [{values: [6, 2, 3, 4, 5, 5], moves: true}]
    CutsMove:
      description: Where the remaining row is cut, and which part is kept.
      type: object
      required: [cut, keep, gain]
      properties:
        cut: {description: How many of the remaining values go left., type: integer, format: int64, minimum: 1}
        keep: {description: The part that is kept., type: string, enum: [left, right]}
        gain: {description: 'The sum of that part, which is scored.', type: integer, format: int64, minimum: 1}
    CutsSolution:
      type: object
      required: [game, score]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        score: {$ref: '#/components/schemas/Score'}
        moves: {type: array, items: {$ref: '#/components/schemas/CutsMove'}}
    CutsBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/CutsSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [6, 2, 3, 4, 5, 5]}]}]
    CutsBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/CutsSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    CutsSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/CutsSolveRequest'}
              reply: {$ref: '#/components/schemas/CutsSolution'}
    PicksMarginSecondValues:
      description: What each stone scores for the second player. It is as long as `values`.
      type: array
      items: {type: integer, format: int64}
    PicksMove:
      description: The index of the stone that is taken, counted from 0 in `values`.
      type: integer
      format: int64
      minimum: 0
    PicksHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/PicksMove'}
    PicksWinValues:
      description: The stones' values.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
    PicksWinSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/PicksWinValues'}
        history: {$ref: '#/components/schemas/PicksHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    PicksMarginSolveRequest:
      type: object
      required: [values, second_values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        second_values: {$ref: '#/components/schemas/PicksMarginSecondValues'}
        history: {$ref: '#/components/schemas/PicksHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
      examples: [{values: [5, 1, 4, 2], second_values: [1, 7, 3, 2], max_moves: 2}]
    PicksMarginTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/PicksMove'}}}
    PicksWinTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/PicksMove'}}}
    PicksMarginSolution:
      allOf:
        - {$ref: '#/components/schemas/MarginSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/PicksMarginTurn'}}}}
    PicksWinAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/PicksWinValues'}
        history: {$ref: '#/components/schemas/PicksHistory'}
    PicksMarginAnalyzeRequest:
      type: object
      required: [values, second_values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        second_values: {$ref: '#/components/schemas/PicksMarginSecondValues'}
        history: {$ref: '#/components/schemas/PicksHistory'}
      examples: [{values: [5, 1, 4, 2], second_values: [1, 7, 3, 2]}]
    PicksMarginOption:
      allOf:
        - {$ref: '#/components/schemas/MarginOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/PicksMove'}}}
    PicksMarginAnalysis:
      allOf:
        - {$ref: '#/components/schemas/MarginAnalysis'}
        - required: [options]
          properties: {options: {type: array, items: {$ref: '#/components/schemas/PicksMarginOption'}}}
    PicksMarginReviewRequest:
      type: object
      required: [values, second_values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        second_values: {$ref: '#/components/schemas/PicksMarginSecondValues'}
        history: {type: array, items: {$ref: '#/components/schemas/PicksMove'}}
      examples: [{values: [5, 1, 4, 2], second_values: [1, 7, 3, 2], history: [3, 1]}]
    PicksMarginReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/PicksMarginTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/PicksMove'}
    PicksWinReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/PicksWinTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/PicksMove'}
    PicksMarginReview:
      allOf:
        - {$ref: '#/components/schemas/MarginReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/PicksMarginReviewedTurn'}}}
    PicksWinSolveRequest:
      oneOf: [{$ref: '#/components/schemas/PicksWinSolveObject'}, {$ref: '#/components/schemas/PicksWinValues'}]
      examples: [{values: [7, 2, 9, 4, 6, 8], max_moves: 2}]
    PicksMarginBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/PicksMarginSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [5, 1, 4, 2], second_values: [1, 7, 3, 2]}]}]
    PicksWinSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/PicksWinTurn'}}}}
    PicksMarginBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/PicksMarginSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    PicksMarginSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/PicksMarginSolveRequest'}
              reply: {$ref: '#/components/schemas/PicksMarginSolution'}
    EndsMarginAnalysis:
      allOf:
        - {$ref: '#/components/schemas/MarginAnalysis'}
        - required: [options]
          properties: {options: {type: array, items: {$ref: '#/components/schemas/EndsMarginOption'}}}
    EndsMarginReview:
      allOf:
        - {$ref: '#/components/schemas/MarginReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/EndsReviewedTurn'}}}
    EndsMarginBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/EndsMarginSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    EndsMarginSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/EndsSolveRequest'}
              reply: {$ref: '#/components/schemas/EndsMarginSolution'}
    MergesMove:
      description: How many stones at the front are merged. The stone that the last move made counts as one.
      type: integer
      format: int64
      minimum: 2
    MergesHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/MergesMove'}
    MergesSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        history: {$ref: '#/components/schemas/MergesHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    MergesSolveRequest:
      oneOf: [{$ref: '#/components/schemas/MergesSolveObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [3, -5, 4, -2, -6, 1], max_moves: 2}]
    MergesTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/MergesMove'}}}
    MergesSolution:
      allOf:
        - {$ref: '#/components/schemas/MarginSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/MergesTurn'}}}}
    MergesAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties: {values: {$ref: '#/components/schemas/Values'}, history: {$ref: '#/components/schemas/MergesHistory'}}
    MergesAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/MergesAnalyzeObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [3, -5, 4, -2, -6, 1]}]
    MergesOption:
      allOf:
        - {$ref: '#/components/schemas/MarginOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/MergesMove'}}}
    MergesAnalysis:
      allOf:
        - {$ref: '#/components/schemas/MarginAnalysis'}
        - required: [options]
          properties: {options: {type: array, items: {$ref: '#/components/schemas/MergesOption'}}}
    MergesReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        history: {type: array, items: {$ref: '#/components/schemas/MergesMove'}}
      examples: [{values: [3, -5, 4, -2, -6, 1], history: [6]}]
    MergesReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/MergesTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/MergesMove'}
    MergesReview:
      allOf:
        - {$ref: '#/components/schemas/MarginReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/MergesReviewedTurn'}}}
    MergesBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/MergesSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [3, -5, 4, -2, -6, 1]}]}]
    MergesBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/MergesSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    MergesSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/MergesSolveRequest'}
              reply: {$ref: '#/components/schemas/MergesSolution'}
    PicksWinAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/PicksWinAnalyzeObject'}, {$ref: '#/components/schemas/PicksWinValues'}]
      examples: [{values: [7, 2, 9, 4, 6, 8]}]
    PicksWinAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties: {winning_moves: {type: array, items: {$ref: '#/components/schemas/PicksMove'}}}
    PicksWinReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/PicksWinValues'}
        history: {type: array, items: {$ref: '#/components/schemas/PicksMove'}}
      examples: [{values: [7, 2, 9, 4, 6, 8], history: [0]}]
    PicksWinReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/PicksWinReviewedTurn'}}}
    PicksWinBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/PicksWinSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [7, 2, 9, 4, 6, 8]}]}]
    PicksWinBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/PicksWinSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    PicksWinSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/PicksWinSolveRequest'}
              reply: {$ref: '#/components/schemas/PicksWinSolution'}
    NimValues:
      description: The heaps' sizes.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
    NimMaxTake:
      description: The most that any move may take; by default, any number.
      type: [integer, 'null']
      format: int64
      minimum: 1
      maximum: 9007199254740991
    NimMisere:
      description: Whether the player who cannot move wins.
      type: [boolean, 'null']
    NimMinTake:
      description: The least that any move may take, up to `max_take`. Above 1, it cannot be used with `misere`.
      type: [integer, 'null']
      format: int64
      minimum: 1
      maximum: 9007199254740991
    HeapsMove:
      description: A heap, and how many are taken from it.
      type: object
      required: [heap, take]
      properties:
        heap: {description: The heap's index in `values`., type: integer, format: int64, minimum: 0}
        take: {description: How many leave the heap., type: integer, format: int64, minimum: 1}
      additionalProperties: false
    HeapsHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/HeapsMove'}
    SubtractionGameValues:
      description: >-
        The heaps' sizes. One above 10,000,000, or above 10^9 over the number of distinct takes, needs takes whose
        period can be proven.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
    SubtractionGameTakes:
      description: The numbers that a move may take, in any order.
      type: array
      items: {type: integer, minimum: 1, maximum: 10000000}
      minItems: 1
      maxItems: 10000
    SubtractionGameMisere:
      description: >-
        Whether the player who cannot move wins. A position must then have exactly one heap. In a table, a heap with no
        move then has the value 1.
      type: [boolean, 'null']
    NimSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/NimValues'}
        max_take: {$ref: '#/components/schemas/NimMaxTake'}
        misere: {$ref: '#/components/schemas/NimMisere'}
        min_take: {$ref: '#/components/schemas/NimMinTake'}
        history: {$ref: '#/components/schemas/HeapsHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    NimSolveRequest:
      oneOf: [{$ref: '#/components/schemas/NimSolveObject'}, {$ref: '#/components/schemas/NimValues'}]
      examples: [{values: [3, 5, 7], max_moves: 2}]
    HeapsTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/HeapsMove'}}}
    HeapsSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - properties:
            nim_value: {$ref: '#/components/schemas/NimValue'}
            moves: {type: array, items: {$ref: '#/components/schemas/HeapsTurn'}}
    NimAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/NimValues'}
        max_take: {$ref: '#/components/schemas/NimMaxTake'}
        misere: {$ref: '#/components/schemas/NimMisere'}
        min_take: {$ref: '#/components/schemas/NimMinTake'}
        history: {$ref: '#/components/schemas/HeapsHistory'}
    NimAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/NimAnalyzeObject'}, {$ref: '#/components/schemas/NimValues'}]
      examples: [{values: [3, 5, 7]}]
    HeapsAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties:
            winning_moves: {type: array, items: {$ref: '#/components/schemas/HeapsMove'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    NimReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/NimValues'}
        max_take: {$ref: '#/components/schemas/NimMaxTake'}
        misere: {$ref: '#/components/schemas/NimMisere'}
        min_take: {$ref: '#/components/schemas/NimMinTake'}
        history: {type: array, items: {$ref: '#/components/schemas/HeapsMove'}}
      examples: [{values: [3, 5, 7], history: [{heap: 0, take: 1}]}]
    HeapsReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/HeapsTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/HeapsMove'}
    HeapsReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties:
            moves: {type: array, items: {$ref: '#/components/schemas/HeapsReviewedTurn'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    SubtractionGameSolveRequest:
      type: object
      required: [values, takes]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/SubtractionGameValues'}
        takes: {$ref: '#/components/schemas/SubtractionGameTakes'}
        misere: {$ref: '#/components/schemas/SubtractionGameMisere'}
        history: {$ref: '#/components/schemas/HeapsHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
      examples: [{values: [12], takes: [1, 3, 4], max_moves: 2}]
    NimBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/NimSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [3, 5, 7]}]}]
    HeapsBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/HeapsSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    NimGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        max_take: {$ref: '#/components/schemas/NimMaxTake'}
        misere: {$ref: '#/components/schemas/NimMisere'}
        min_take: {$ref: '#/components/schemas/NimMinTake'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    NimSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/NimSolveRequest'}
              reply: {$ref: '#/components/schemas/HeapsSolution'}
    SubtractionGameAnalyzeRequest:
      type: object
      required: [values, takes]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/SubtractionGameValues'}
        takes: {$ref: '#/components/schemas/SubtractionGameTakes'}
        misere: {$ref: '#/components/schemas/SubtractionGameMisere'}
        history: {$ref: '#/components/schemas/HeapsHistory'}
      examples: [{values: [12], takes: [1, 3, 4]}]
    SubtractionGameReviewRequest:
      type: object
      required: [values, takes, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/SubtractionGameValues'}
        takes: {$ref: '#/components/schemas/SubtractionGameTakes'}
        misere: {$ref: '#/components/schemas/SubtractionGameMisere'}
        history: {type: array, items: {$ref: '#/components/schemas/HeapsMove'}}
      examples: [{values: [12], takes: [1, 3, 4], history: [{heap: 0, take: 3}]}]
    SubtractionGameBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/SubtractionGameSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [12], takes: [1, 3, 4]}]}]
    SubtractionGameTableRequest:
      type: object
      required: [takes]
      additionalProperties: false
      properties:
        takes: {$ref: '#/components/schemas/SubtractionGameTakes'}
        misere: {$ref: '#/components/schemas/SubtractionGameMisere'}
        up_to: {description: The largest heap to list., type: [integer, 'null'], minimum: 0, maximum: 1000000}
      examples: [{takes: [1, 3, 4], up_to: 8}]
    SubtractionGameGenerateRequest:
      type: object
      required: [takes]
      additionalProperties: false
      properties:
        takes: {$ref: '#/components/schemas/SubtractionGameTakes'}
        misere: {$ref: '#/components/schemas/SubtractionGameMisere'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{takes: [1, 3, 4], cases: 1}]
    SubtractionGameSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/SubtractionGameSolveRequest'}
              reply: {$ref: '#/components/schemas/HeapsSolution'}
    StairsValues:
      description: The heaps' sizes, from the floor up.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
    StairsMove:
      description: A heap, and how many go from it to the heap before.
      type: object
      required: [heap, take]
      properties:
        heap: {description: The heap's index in `values`., type: integer, format: int64, minimum: 1}
        take: {description: How many leave the heap., type: integer, format: int64, minimum: 1}
      additionalProperties: false
    StairsHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/StairsMove'}
    StairsSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/StairsValues'}
        history: {$ref: '#/components/schemas/StairsHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    StairsSolveRequest:
      oneOf: [{$ref: '#/components/schemas/StairsSolveObject'}, {$ref: '#/components/schemas/StairsValues'}]
      examples: [{values: [0, 2, 1, 4, 3], max_moves: 2}]
    StairsTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/StairsMove'}}}
    StairsSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - properties:
            nim_value: {$ref: '#/components/schemas/NimValue'}
            moves: {type: array, items: {$ref: '#/components/schemas/StairsTurn'}}
    StairsAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/StairsValues'}
        history: {$ref: '#/components/schemas/StairsHistory'}
    StairsAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/StairsAnalyzeObject'}, {$ref: '#/components/schemas/StairsValues'}]
      examples: [{values: [0, 2, 1, 4, 3]}]
    StairsAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties:
            winning_moves: {type: array, items: {$ref: '#/components/schemas/StairsMove'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    StairsReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/StairsValues'}
        history: {type: array, items: {$ref: '#/components/schemas/StairsMove'}}
      examples: [{values: [0, 2, 1, 4, 3], history: [{heap: 3, take: 2}]}]
    StairsReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/StairsTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/StairsMove'}
    StairsReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties:
            moves: {type: array, items: {$ref: '#/components/schemas/StairsReviewedTurn'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    StairsBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/StairsSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [0, 2, 1, 4, 3]}]}]
    StairsBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/StairsSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    StairsSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/StairsSolveRequest'}
              reply: {$ref: '#/components/schemas/StairsSolution'}
    StoneGameIVValues:
      description: The size of the one heap.
      type: array
      items: {type: integer, minimum: 0, maximum: 10000000}
      minItems: 1
      maxItems: 1
    HeapMove:
      description: How many are taken from the heap.
      type: integer
      format: int64
      minimum: 1
    HeapHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/HeapMove'}
    FibonacciNimValues:
      description: The size of the one heap.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
      minItems: 1
      maxItems: 1
    FibonacciNimMaxTake:
      description: The most that the opening move may take; by default, the heap less one.
      type: [integer, 'null']
      format: int64
      minimum: 1
      maximum: 9007199254740991
    FibonacciNimFactor:
      description: After a take of x, a move may take up to this times x.
      type: [integer, 'null']
      minimum: 1
      maximum: 100000
    StoneGameIVSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/StoneGameIVValues'}
        history: {$ref: '#/components/schemas/HeapHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    FibonacciNimSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/FibonacciNimValues'}
        max_take: {$ref: '#/components/schemas/FibonacciNimMaxTake'}
        factor: {$ref: '#/components/schemas/FibonacciNimFactor'}
        history: {$ref: '#/components/schemas/HeapHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    StoneGameIVSolveRequest:
      oneOf: [{$ref: '#/components/schemas/StoneGameIVSolveObject'}, {$ref: '#/components/schemas/StoneGameIVValues'}]
      examples: [{values: [19], max_moves: 2}]
    HeapTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/HeapMove'}}}
    HeapSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/HeapTurn'}}}}
    StoneGameIVAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/StoneGameIVValues'}
        history: {$ref: '#/components/schemas/HeapHistory'}
    FibonacciNimAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/FibonacciNimValues'}
        max_take: {$ref: '#/components/schemas/FibonacciNimMaxTake'}
        factor: {$ref: '#/components/schemas/FibonacciNimFactor'}
        history: {$ref: '#/components/schemas/HeapHistory'}
    StoneGameIVAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/StoneGameIVAnalyzeObject'}, {$ref: '#/components/schemas/StoneGameIVValues'}]
      examples: [{values: [19]}]
    HeapAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties: {winning_moves: {type: array, items: {$ref: '#/components/schemas/HeapMove'}}}
    StoneGameIVReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/StoneGameIVValues'}
        history: {type: array, items: {$ref: '#/components/schemas/HeapMove'}}
      examples: [{values: [19], history: [4]}]
    HeapReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/HeapTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/HeapMove'}
    HeapReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/HeapReviewedTurn'}}}
    FibonacciNimSolveRequest:
      oneOf: [{$ref: '#/components/schemas/FibonacciNimSolveObject'}, {$ref: '#/components/schemas/FibonacciNimValues'}]
      examples: [{values: [12], max_moves: 2}]
    StoneGameIVBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/StoneGameIVSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [19]}]}]
    HeapBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/HeapSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    StoneGameIVSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/StoneGameIVSolveRequest'}
              reply: {$ref: '#/components/schemas/HeapSolution'}
    FibonacciNimAnalyzeRequest:
      oneOf:
        - {$ref: '#/components/schemas/FibonacciNimAnalyzeObject'}
        - {$ref: '#/components/schemas/FibonacciNimValues'}
      examples: [{values: [12]}]
    FibonacciNimReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/FibonacciNimValues'}
        max_take: {$ref: '#/components/schemas/FibonacciNimMaxTake'}
        factor: {$ref: '#/components/schemas/FibonacciNimFactor'}
        history: {type: array, items: {$ref: '#/components/schemas/HeapMove'}}
      examples: [{values: [12], history: [1]}]
    FibonacciNimBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/FibonacciNimSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [12]}]}]
    FibonacciNimGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        max_take: {$ref: '#/components/schemas/FibonacciNimMaxTake'}
        factor: {$ref: '#/components/schemas/FibonacciNimFactor'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    FibonacciNimSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/FibonacciNimSolveRequest'}
              reply: {$ref: '#/components/schemas/HeapSolution'}
    PairValues:
      description: The sizes of the two heaps.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
      minItems: 2
      maxItems: 2
    PairMove:
      description: How many are taken from each of the two heaps.
      type: array
      items: {type: integer, format: int64, minimum: 0}
      minItems: 2
      maxItems: 2
    PairHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/PairMove'}
    PairSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/PairValues'}
        history: {$ref: '#/components/schemas/PairHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    PairSolveRequest:
      oneOf: [{$ref: '#/components/schemas/PairSolveObject'}, {$ref: '#/components/schemas/PairValues'}]
      examples: [{values: [4, 9], max_moves: 2}]
    PairTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/PairMove'}}}
    PairSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/PairTurn'}}}}
    PairAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/PairValues'}
        history: {$ref: '#/components/schemas/PairHistory'}
    PairAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/PairAnalyzeObject'}, {$ref: '#/components/schemas/PairValues'}]
      examples: [{values: [4, 9]}]
    PairAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties: {winning_moves: {type: array, items: {$ref: '#/components/schemas/PairMove'}}}
    PairReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/PairValues'}
        history: {type: array, items: {$ref: '#/components/schemas/PairMove'}}
      examples: [{values: [4, 9], history: [[0, 2]]}]
    PairReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/PairTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/PairMove'}
    PairReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/PairReviewedTurn'}}}
    PairBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/PairSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [4, 9]}]}]
    PairBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/PairSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    PairSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/PairSolveRequest'}
              reply: {$ref: '#/components/schemas/PairSolution'}
    CustomRowBothEnds:
      description: A move may take from the right as well as the left.
      type: [boolean, 'null']
    CustomRowTakes:
      description: >-
        The counts that a move may take, in any order. It must include 1. Without it a move may take any count.
      type: [array, 'null']
      items: {type: integer, minimum: 1, maximum: 1000000000}
      minItems: 1
      maxItems: 100
    CustomRowFactor:
      description: After a take of x, the limit is `factor` * x + `extra`. It is 1 if only `extra` is given.
      type: [integer, 'null']
      minimum: 1
      maximum: 1000
    CustomRowExtra:
      description: What is added to the limit after a take. It is 0 if only `factor` is given.
      type: [integer, 'null']
      minimum: 0
      maximum: 1000
    CustomRowNeverShrinks:
      description: The new limit is the greater of the old one and `factor` * x + `extra`.
      type: [boolean, 'null']
    CustomRowGreedyFirst:
      description: The first player must play the move with the greatest gain, the first in order of equal ones.
      type: [boolean, 'null']
    CustomRowGreedySecond:
      description: The second player must play the move with the greatest gain, the first in order of equal ones.
      type: [boolean, 'null']
    CustomRowMove:
      description: A run of neighbouring values at one end. Moves are listed left before right, then by take.
      type: object
      required: [end, take]
      properties:
        end: {description: The end that is taken from., type: string, enum: [left, right]}
        take: {description: How many values are taken., type: integer, format: int64, minimum: 1}
      additionalProperties: false
    CustomRowHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/CustomRowMove'}
    CustomRowSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        both_ends: {$ref: '#/components/schemas/CustomRowBothEnds'}
        takes: {$ref: '#/components/schemas/CustomRowTakes'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        factor: {$ref: '#/components/schemas/CustomRowFactor'}
        extra: {$ref: '#/components/schemas/CustomRowExtra'}
        never_shrinks: {$ref: '#/components/schemas/CustomRowNeverShrinks'}
        greedy_first: {$ref: '#/components/schemas/CustomRowGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CustomRowGreedySecond'}
        history: {$ref: '#/components/schemas/CustomRowHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    CustomRowSolveRequest:
      oneOf: [{$ref: '#/components/schemas/CustomRowSolveObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [1, 3, 1, 7, 2, 9, 4], max_take: 2, factor: 3, max_moves: 2}]
    CustomRowTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/CustomRowMove'}}}
    CustomRowSolution:
      allOf:
        - {$ref: '#/components/schemas/TotalsSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/CustomRowTurn'}}}}
    CustomRowAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        both_ends: {$ref: '#/components/schemas/CustomRowBothEnds'}
        takes: {$ref: '#/components/schemas/CustomRowTakes'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        factor: {$ref: '#/components/schemas/CustomRowFactor'}
        extra: {$ref: '#/components/schemas/CustomRowExtra'}
        never_shrinks: {$ref: '#/components/schemas/CustomRowNeverShrinks'}
        greedy_first: {$ref: '#/components/schemas/CustomRowGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CustomRowGreedySecond'}
        history: {$ref: '#/components/schemas/CustomRowHistory'}
    CustomRowAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/CustomRowAnalyzeObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [1, 3, 1, 7, 2, 9, 4], max_take: 2, factor: 3}]
    CustomRowOption:
      allOf:
        - {$ref: '#/components/schemas/TotalsOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/CustomRowMove'}}}
    CustomRowAnalysis:
      allOf:
        - {$ref: '#/components/schemas/TotalsAnalysis'}
        - required: [options]
          properties:
            options: {type: array, items: {$ref: '#/components/schemas/CustomRowOption'}}
            max_take: {$ref: '#/components/schemas/NextMaxTake'}
    CustomRowReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        both_ends: {$ref: '#/components/schemas/CustomRowBothEnds'}
        takes: {$ref: '#/components/schemas/CustomRowTakes'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        factor: {$ref: '#/components/schemas/CustomRowFactor'}
        extra: {$ref: '#/components/schemas/CustomRowExtra'}
        never_shrinks: {$ref: '#/components/schemas/CustomRowNeverShrinks'}
        greedy_first: {$ref: '#/components/schemas/CustomRowGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CustomRowGreedySecond'}
        history: {type: array, items: {$ref: '#/components/schemas/CustomRowMove'}}
      examples:
        - {values: [1, 3, 1, 7, 2, 9, 4], max_take: 2, factor: 3, history: [{end: left, take: 2}, {end: left, take: 5}]}
    CustomRowReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/CustomRowTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/CustomRowMove'}
    CustomRowReview:
      allOf:
        - {$ref: '#/components/schemas/TotalsReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/CustomRowReviewedTurn'}}}
    CustomRowBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/CustomRowSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [1, 3, 1, 7, 2, 9, 4], max_take: 2, factor: 3}]}]
    CustomRowBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/CustomRowSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    CustomRowGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        both_ends: {$ref: '#/components/schemas/CustomRowBothEnds'}
        takes: {$ref: '#/components/schemas/CustomRowTakes'}
        max_take: {$ref: '#/components/schemas/MaxTake'}
        factor: {$ref: '#/components/schemas/CustomRowFactor'}
        extra: {$ref: '#/components/schemas/CustomRowExtra'}
        never_shrinks: {$ref: '#/components/schemas/CustomRowNeverShrinks'}
        greedy_first: {$ref: '#/components/schemas/CustomRowGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CustomRowGreedySecond'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    CustomRowSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/CustomRowSolveRequest'}
              reply: {$ref: '#/components/schemas/CustomRowSolution'}
    CircleGreedyFirst:
      description: The first player must play the move with the greatest gain, the first in order of equal ones.
      type: [boolean, 'null']
    CircleGreedySecond:
      description: The second player must play the move with the greatest gain, the first in order of equal ones.
      type: [boolean, 'null']
    CircleMove:
      description: >-
        The index of the value that is taken, counted from 0 in `values`. Moves are listed in ascending order.
      type: integer
      format: int64
      minimum: 0
    CircleHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/CircleMove'}
    CircleSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        greedy_first: {$ref: '#/components/schemas/CircleGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CircleGreedySecond'}
        history: {$ref: '#/components/schemas/CircleHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    CircleSolveRequest:
      oneOf: [{$ref: '#/components/schemas/CircleSolveObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [2, 8, 1, 10, 9], max_moves: 2}]
    CircleTurn:
      allOf:
        - {$ref: '#/components/schemas/ScoredTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/CircleMove'}}}
    CircleSolution:
      allOf:
        - {$ref: '#/components/schemas/TotalsSolution'}
        - {properties: {moves: {type: array, items: {$ref: '#/components/schemas/CircleTurn'}}}}
    CircleAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        greedy_first: {$ref: '#/components/schemas/CircleGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CircleGreedySecond'}
        history: {$ref: '#/components/schemas/CircleHistory'}
    CircleAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/CircleAnalyzeObject'}, {$ref: '#/components/schemas/Values'}]
      examples: [{values: [2, 8, 1, 10, 9]}]
    CircleOption:
      allOf:
        - {$ref: '#/components/schemas/TotalsOption'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/CircleMove'}}}
    CircleAnalysis:
      allOf:
        - {$ref: '#/components/schemas/TotalsAnalysis'}
        - required: [options]
          properties: {options: {type: array, items: {$ref: '#/components/schemas/CircleOption'}}}
    CircleReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/Values'}
        greedy_first: {$ref: '#/components/schemas/CircleGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CircleGreedySecond'}
        history: {type: array, items: {$ref: '#/components/schemas/CircleMove'}}
      examples: [{values: [2, 8, 1, 10, 9], history: [0, 1]}]
    CircleReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/CircleTurn'}
        - required: [loss, optimal, best_move]
          properties:
            loss: {$ref: '#/components/schemas/Loss'}
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/CircleMove'}
    CircleReview:
      allOf:
        - {$ref: '#/components/schemas/TotalsReview'}
        - required: [moves]
          properties: {moves: {type: array, items: {$ref: '#/components/schemas/CircleReviewedTurn'}}}
    CircleBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/CircleSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [2, 8, 1, 10, 9]}]}]
    CircleBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/CircleSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    CircleGenerateRequest:
      type: object
      additionalProperties: false
      properties:
        greedy_first: {$ref: '#/components/schemas/CircleGreedyFirst'}
        greedy_second: {$ref: '#/components/schemas/CircleGreedySecond'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{cases: 1}]
    CircleSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/CircleSolveRequest'}
              reply: {$ref: '#/components/schemas/CircleSolution'}
    OctalGameValues:
      description: The heaps' sizes. One above `search` needs a code whose period can be proven.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
    OctalGameCode:
      description: >-
        `0.`, `4.` or `.`, and up to 32 octal digits. Digit k says how a move may take k: the sum of 1 if it may leave
        nothing, 2 if one heap, and 4 if two. Kayles is `0.77`.
      type: string
      pattern: ^[04]?\.[0-7]{0,32}$
    OctalGameSearch:
      description: The largest heap whose value may be worked out, to answer or to prove a period.
      type: [integer, 'null']
      minimum: 1
      maximum: 25000000
    SplittingMove:
      description: A heap, how many are taken from it, and how many of the rest become a new heap.
      type: object
      required: [heap, take, split]
      properties:
        heap:
          description: 'The heap''s index: those of `values`, then the new ones in order.'
          type: integer
          format: int64
          minimum: 0
        take: {description: How many leave the game., type: integer, format: int64, minimum: 0}
        split:
          description: The size of a new heap at the end of the list, or 0 for none.
          type: integer
          format: int64
          minimum: 0
      additionalProperties: false
    SplittingHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/SplittingMove'}
    GrundyGameValues:
      description: The heaps' sizes.
      type: array
      items: {type: integer, minimum: 0, maximum: 1000000}
    GrundyGameSolveObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/GrundyGameValues'}
        history: {$ref: '#/components/schemas/SplittingHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
    OctalGameSolveRequest:
      type: object
      required: [values, code]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/OctalGameValues'}
        code: {$ref: '#/components/schemas/OctalGameCode'}
        search: {$ref: '#/components/schemas/OctalGameSearch'}
        history: {$ref: '#/components/schemas/SplittingHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
      examples: [{values: [5], code: '0.77', max_moves: 2}]
    SplittingTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/SplittingMove'}}}
    SplittingSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - properties:
            nim_value: {$ref: '#/components/schemas/NimValue'}
            moves: {type: array, items: {$ref: '#/components/schemas/SplittingTurn'}}
    GrundyGameAnalyzeObject:
      type: object
      required: [values]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/GrundyGameValues'}
        history: {$ref: '#/components/schemas/SplittingHistory'}
    OctalGameAnalyzeRequest:
      type: object
      required: [values, code]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/OctalGameValues'}
        code: {$ref: '#/components/schemas/OctalGameCode'}
        search: {$ref: '#/components/schemas/OctalGameSearch'}
        history: {$ref: '#/components/schemas/SplittingHistory'}
      examples: [{values: [5], code: '0.77'}]
    SplittingAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties:
            winning_moves: {type: array, items: {$ref: '#/components/schemas/SplittingMove'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    OctalGameReviewRequest:
      type: object
      required: [values, code, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/OctalGameValues'}
        code: {$ref: '#/components/schemas/OctalGameCode'}
        search: {$ref: '#/components/schemas/OctalGameSearch'}
        history: {type: array, items: {$ref: '#/components/schemas/SplittingMove'}}
      examples: [{values: [5], code: '0.77', history: [{heap: 0, take: 1, split: 2}]}]
    SplittingReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/SplittingTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/SplittingMove'}
    SplittingReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties:
            moves: {type: array, items: {$ref: '#/components/schemas/SplittingReviewedTurn'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    GrundyGameSolveRequest:
      oneOf: [{$ref: '#/components/schemas/GrundyGameSolveObject'}, {$ref: '#/components/schemas/GrundyGameValues'}]
      examples: [{values: [8], max_moves: 2}]
    OctalGameBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/OctalGameSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [5], code: '0.77'}]}]
    SplittingBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/SplittingSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    OctalGameTableRequest:
      type: object
      required: [code]
      additionalProperties: false
      properties:
        code: {$ref: '#/components/schemas/OctalGameCode'}
        search: {$ref: '#/components/schemas/OctalGameSearch'}
        up_to: {description: The largest heap to list., type: [integer, 'null'], minimum: 0, maximum: 1000000}
      examples: [{code: '0.77', up_to: 8}]
    OctalGameGenerateRequest:
      type: object
      required: [code]
      additionalProperties: false
      properties:
        code: {$ref: '#/components/schemas/OctalGameCode'}
        search: {$ref: '#/components/schemas/OctalGameSearch'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{code: '0.77', cases: 1}]
    OctalGameSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/OctalGameSolveRequest'}
              reply: {$ref: '#/components/schemas/SplittingSolution'}
    GrundyGameAnalyzeRequest:
      oneOf: [{$ref: '#/components/schemas/GrundyGameAnalyzeObject'}, {$ref: '#/components/schemas/GrundyGameValues'}]
      examples: [{values: [8]}]
    GrundyGameReviewRequest:
      type: object
      required: [values, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/GrundyGameValues'}
        history: {type: array, items: {$ref: '#/components/schemas/SplittingMove'}}
      examples: [{values: [8], history: [{heap: 0, take: 0, split: 1}]}]
    GrundyGameBatchRequest:
      type: object
      required: [requests]
      properties:
        requests: {type: array, items: {$ref: '#/components/schemas/GrundyGameSolveRequest'}, maxItems: 10000}
      additionalProperties: false
      examples: [{requests: [{values: [8]}]}]
    GrundyGameTableRequest:
      type: object
      additionalProperties: false
      properties:
        up_to: {description: The largest heap to list., type: [integer, 'null'], minimum: 0, maximum: 1000000}
      examples: [{up_to: 8}]
    GrundyGameSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/GrundyGameSolveRequest'}
              reply: {$ref: '#/components/schemas/SplittingSolution'}
    RulesValues:
      description: The heaps, each as the rules write one.
      type: array
      items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
    RulesRules:
      description: What a heap may become, in Python's terms, as in `n -> n - k for k in [1, 3]`.
      type: string
    RulesMisere:
      description: Having no move wins.
      type: [boolean, 'null']
    RulesSearch:
      description: The most positions to visit. It may try 1,000 moves for each.
      type: [integer, 'null']
      minimum: 1
      maximum: 100000000
    RulesMove:
      description: A heap, and the numbers that replace it.
      type: object
      required: [heap, to]
      properties:
        heap:
          description: 'Its index: those of `values`, then the new ones.'
          type: integer
          format: int64
          minimum: 0
        to:
          description: The first heap keeps the index; others go last.
          type: array
          items: {type: integer, format: int64, minimum: 0}
      additionalProperties: false
    RulesHistory:
      description: The moves already played from the start, `first` opening.
      type: [array, 'null']
      items: {$ref: '#/components/schemas/RulesMove'}
    RulesSolveRequest:
      type: object
      required: [values, rules]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/RulesValues'}
        rules: {$ref: '#/components/schemas/RulesRules'}
        misere: {$ref: '#/components/schemas/RulesMisere'}
        search: {$ref: '#/components/schemas/RulesSearch'}
        history: {$ref: '#/components/schemas/RulesHistory'}
        moves: {$ref: '#/components/schemas/WantMoves'}
        max_moves: {$ref: '#/components/schemas/MaxMoves'}
      examples: [{values: [12, 7], rules: 'n -> n - k for k in range(1, n) if n % k == 0', max_moves: 2}]
    RulesTurn:
      allOf:
        - {$ref: '#/components/schemas/WinTurn'}
        - {required: [move], properties: {move: {$ref: '#/components/schemas/RulesMove'}}}
    RulesSolution:
      allOf:
        - {$ref: '#/components/schemas/WinSolution'}
        - properties:
            nim_value: {$ref: '#/components/schemas/NimValue'}
            moves: {type: array, items: {$ref: '#/components/schemas/RulesTurn'}}
    RulesAnalyzeRequest:
      type: object
      required: [values, rules]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/RulesValues'}
        rules: {$ref: '#/components/schemas/RulesRules'}
        misere: {$ref: '#/components/schemas/RulesMisere'}
        search: {$ref: '#/components/schemas/RulesSearch'}
        history: {$ref: '#/components/schemas/RulesHistory'}
      examples: [{values: [12, 7], rules: 'n -> n - k for k in range(1, n) if n % k == 0'}]
    RulesAnalysis:
      allOf:
        - {$ref: '#/components/schemas/WinAnalysis'}
        - required: [winning_moves]
          properties:
            winning_moves: {type: array, items: {$ref: '#/components/schemas/RulesMove'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    RulesReviewRequest:
      type: object
      required: [values, rules, history]
      additionalProperties: false
      properties:
        values: {$ref: '#/components/schemas/RulesValues'}
        rules: {$ref: '#/components/schemas/RulesRules'}
        misere: {$ref: '#/components/schemas/RulesMisere'}
        search: {$ref: '#/components/schemas/RulesSearch'}
        history: {type: array, items: {$ref: '#/components/schemas/RulesMove'}}
      examples:
        - {values: [12, 7], rules: 'n -> n - k for k in range(1, n) if n % k == 0', history: [{heap: 0, to: [9]}]}
    RulesReviewedTurn:
      allOf:
        - {$ref: '#/components/schemas/RulesTurn'}
        - required: [optimal, best_move]
          properties:
            optimal: {$ref: '#/components/schemas/Optimal'}
            best_move: {$ref: '#/components/schemas/RulesMove'}
    RulesReview:
      allOf:
        - {$ref: '#/components/schemas/WinReview'}
        - required: [moves]
          properties:
            moves: {type: array, items: {$ref: '#/components/schemas/RulesReviewedTurn'}}
            nim_value: {$ref: '#/components/schemas/NimValue'}
    RulesBatchRequest:
      type: object
      required: [requests]
      properties: {requests: {type: array, items: {$ref: '#/components/schemas/RulesSolveRequest'}, maxItems: 10000}}
      additionalProperties: false
      examples: [{requests: [{values: [12, 7], rules: 'n -> n - k for k in range(1, n) if n % k == 0'}]}]
    RulesBatch:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              result: {$ref: '#/components/schemas/RulesSolution'}
              error: {$ref: '#/components/schemas/Problem'}
    RulesTableRequest:
      type: object
      required: [rules]
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/RulesRules'}
        misere: {$ref: '#/components/schemas/RulesMisere'}
        search: {$ref: '#/components/schemas/RulesSearch'}
        up_to: {description: The largest heap to list., type: [integer, 'null'], minimum: 0, maximum: 1000000}
      examples: [{rules: 'n -> n - k for k in range(1, n // 2 + 1)', up_to: 8}]
    RulesGenerateRequest:
      type: object
      required: [rules]
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/RulesRules'}
        misere: {$ref: '#/components/schemas/RulesMisere'}
        search: {$ref: '#/components/schemas/RulesSearch'}
        seed: {$ref: '#/components/schemas/GenerateSeed'}
        cases: {$ref: '#/components/schemas/GenerateCases'}
        min_count: {$ref: '#/components/schemas/GenerateMinCount'}
        max_count: {$ref: '#/components/schemas/GenerateMaxCount'}
        min_value: {$ref: '#/components/schemas/GenerateMinValue'}
        max_value: {$ref: '#/components/schemas/GenerateMaxValue'}
        moves: {$ref: '#/components/schemas/GenerateMoves'}
      examples: [{rules: 'n -> n - k for k in range(1, n) if n % k == 0', cases: 1}]
    RulesSuite:
      type: object
      required: [game, cases]
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        cases:
          type: array
          items:
            type: object
            required: [request, reply]
            properties:
              request: {$ref: '#/components/schemas/RulesSolveRequest'}
              reply: {$ref: '#/components/schemas/RulesSolution'}
  responses:
    Refused:
      description: |
        With a 4xx, something is wrong with the request, and `detail` says how to fix it. With a
        5xx, the service could not answer. A 503 is worth a retry; a 504 is not.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
        Retry-After: {description: 'With 503, the seconds to wait before a retry.', schema: {type: integer}}
        Allow: {description: 'With 405, the methods that the route takes.', schema: {type: string}}
        Accept-Encoding: {description: 'With the 415 for a `Content-Encoding`, `identity`.', schema: {type: string}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Unprocessable Content
            status: 422
            code: wrong_type
            detail: values[2] is 1.5, but every value must be an integer.
            pointer: /values/2
    EndsSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    Scores:
      description: One line for each case.
      content: {text/plain: {schema: {$ref: '#/components/schemas/Scores'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    FrontSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/FrontSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    FrontAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/FrontAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    FrontReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/FrontReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    FrontBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/FrontBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    FrontSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/FrontSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    BlockBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/BlockBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    BlockSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/BlockSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RunsSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/RunsSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RunsAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/RunsAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RunsReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/RunsReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RunsBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/RunsBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RunsSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/RunsSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PilesSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/PilesSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PilesAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PilesAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PilesReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PilesReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PilesBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/PilesBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PilesSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/PilesSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CutsSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/CutsSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CutsBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/CutsBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CutsSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/CutsSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksMarginSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksMarginAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksMarginReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksMarginBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksMarginSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksMarginSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsMarginSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsMarginSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsMarginAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsMarginAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsMarginReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsMarginReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsMarginBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsMarginBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    EndsMarginSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/EndsMarginSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    MergesSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/MergesSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    MergesAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/MergesAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    MergesReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/MergesReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    MergesBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/MergesBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    MergesSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/MergesSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksWinSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksWinAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksWinReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksWinBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PicksWinSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/PicksWinSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapsReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapsReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapsBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapsBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    NimSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/NimSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapsSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapsSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapsAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapsAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    SubtractionGameSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/SubtractionGameSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    StairsSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/StairsSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    StairsAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/StairsAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    StairsReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/StairsReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    StairsBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/StairsBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    StairsSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/StairsSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    HeapBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/HeapBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    StoneGameIVSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/StoneGameIVSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    FibonacciNimSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/FibonacciNimSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PairSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/PairSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PairAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PairAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PairReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/PairReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PairBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/PairBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PairSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/PairSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CustomRowSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CustomRowAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CustomRowReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CustomRowBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CustomRowSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/CustomRowSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CircleSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/CircleSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CircleAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/CircleAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CircleReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/CircleReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CircleBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/CircleBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    CircleSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/CircleSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    SplittingSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/SplittingSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    SplittingAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/SplittingAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    SplittingReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/SplittingReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    SplittingBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/SplittingBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    Table:
      description: The values and their period.
      content: {application/json: {schema: {$ref: '#/components/schemas/Table'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    OctalGameSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/OctalGameSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    GrundyGameSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/GrundyGameSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RulesSolution:
      description: The result of best play.
      content: {application/json: {schema: {$ref: '#/components/schemas/RulesSolution'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RulesAnalysis:
      description: The moves of the player to move.
      content: {application/json: {schema: {$ref: '#/components/schemas/RulesAnalysis'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RulesReview:
      description: A verdict on each move.
      content: {application/json: {schema: {$ref: '#/components/schemas/RulesReview'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RulesBatch:
      description: One entry for each request, in order.
      content: {application/json: {schema: {$ref: '#/components/schemas/RulesBatch'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    RulesSuite:
      description: Requests to `solve`, with their replies.
      content: {application/json: {schema: {$ref: '#/components/schemas/RulesSuite'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    Catalogue:
      description: Every game.
      content: {application/json: {schema: {$ref: '#/components/schemas/Catalogue'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    ErrorCodes:
      description: Every code.
      content: {application/json: {schema: {$ref: '#/components/schemas/ErrorCodes'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
    PublishedProblems:
      description: Every problem, in order of id.
      content: {application/json: {schema: {$ref: '#/components/schemas/PublishedProblems'}}}
      headers: {X-Request-Id: {$ref: '#/components/headers/RequestId'}}
  headers:
    RequestId:
      description: The request's own, if that is 1 to 128 visible ASCII characters, or else a new one.
      schema: {type: string}
  parameters:
    Layout:
      name: layout
      in: query
      description: |
        How the file is laid out. Without it the layout is recognised, as `RowJudgeFile` says. A
        bad value is `bad_request`. Where a case is one number, `counted` and `lists` do not apply.

        | layout | the file is |
        | --- | --- |
        | `counted` | N and N numbers, again and again, to the end or to an N of 0 |
        | `cases` | T, then T times N and N numbers; where a case is one number, T and T numbers |
        | `rows` | one case a line, with no counts, separated by white space, commas or semicolons |
        | `values` | one case, with no count, over any number of lines; where a case is one number, one case a number |
        | `lists` | one case a list |
      schema: {type: string, enum: [counted, cases, rows, values, lists]}
    Print:
      name: print
      in: query
      description: |
        What to print for each case; by default the first of these that the game's outcome has.
        One that it lacks is `bad_request`.
      schema: {type: string, enum: [score, margin, winner]}
