# The operations that are described once, with the game as a parameter.

tags:
  - name: oracle
    description: For other services and their tests. These work in the same way for every game.

paths:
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
        - {name: game, in: path, required: true, example: card-game,
           schema: {$ref: '#/components/schemas/GameId'}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VerifyRequest'}
            example:
              request: {values: [3, 9, 1, 2]}
              reply: {score: 11, moves: [left, left, right, left]}
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verification'}
  /v1/games/{game}/play:
    post:
      operationId: play
      tags: [oracle]
      summary: Referee a game, and play it
      description: |
        Gives what is left after `history` and the legal moves, in every game for two players. With
        `skill` it also plays one. Without `skill` nothing is solved, so it is quick at any size.
      parameters:
        - {name: game, in: path, required: true, example: nim,
           schema: {$ref: '#/components/schemas/GameId'}}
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

components:
  schemas:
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
          oneOf:
            - {type: object, additionalProperties: true}
            - {type: array, items: {type: integer, format: int64}}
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
        detail:
          description: What that fault is. It is for people, and may be reworded.
          type: string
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
        winner:
          description: Who did win. Only once the game is finished.
          type: string
          enum: [first, second, tie]
        values: {$ref: '#/components/schemas/ValuesLeft'}
        second_values: {$ref: '#/components/schemas/ValuesLeft'}
        rows: {type: array, items: {$ref: '#/components/schemas/ValuesLeft'}}
        stacks: {type: array, items: {$ref: '#/components/schemas/ValuesLeft'}}
        max_take:
          description: The limit now, in the games whose limit changes.
          type: integer
          format: int64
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
        truncated:
          description: Present, and true, only if there are more legal moves.
          type: boolean
        move: {$ref: '#/components/schemas/AnyMove'}
