# The routes about the service itself, and its errors.

tags:
  - name: service
    description: The catalogue, health, metrics and the files that are built into the binary.

paths:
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
                  {header_bytes: 16384, header_lines: 100, body_bytes: 134217728, json_depth: 32,
                   batch_requests: 10000, batch_values: 10000000, listed_moves: 100000,
                   generated_tests: 1000, memory_bytes: 2147483648, timeout_ms: 30000,
                   queued_requests: 64, connections: 4096}
                links:
                  {games: /v1/games, problems: /v1/problems, docs: /docs, openapi: /openapi.yaml}

  /v1/games:
    get:
      operationId: listGames
      tags: [service]
      summary: List the games
      responses:
        '200':
          description: Every game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalogue'}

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
          description: The game's entry in the catalogue.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}

  /v1/errors:
    get:
      operationId: listErrors
      tags: [service]
      summary: List the error codes
      responses:
        '200':
          description: Every code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ErrorCodes'}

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
              example: {status: ok, version: 1.3.0}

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
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok, version: 1.3.0}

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
            text/plain:
              schema: {type: string}
              example: |
                # TYPE takeaway_queue_depth gauge
                takeaway_queue_depth 0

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
                info:
                  title: takeaway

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

  /docs:
    get:
      operationId: getReference
      tags: [service]
      summary: Open the reference
      responses:
        '200':
          description: A page on every game, route and error. The example is an excerpt.
          content:
            text/html:
              schema: {type: string}
              example: '<title>takeaway API reference</title>'

components:
  responses:
    Refused:
      description: |
        With a 4xx, something is wrong with the request, and `detail` says how to fix it. With a
        5xx, the service could not answer. A 503 is worth a retry; a 504 is not.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
        Retry-After:
          description: With 503, the seconds to wait before a retry.
          schema: {type: integer}
        Allow:
          description: With 405, the methods that the route takes.
          schema: {type: string}
        Accept-Encoding:
          description: With the 415 for a `Content-Encoding`, `identity`.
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

  headers:
    RequestId:
      description: The request's own, if that is 1 to 128 visible ASCII characters, or else a new one.
      schema: {type: string}

  schemas:
    Overview:
      type: object
      required: [version, limits, links]
      properties:
        version:
          description: The release, as `takeaway --version` prints it.
          type: string
        limits: {$ref: '#/components/schemas/ServerLimits'}
        links:
          description: The paths of the other documents, by name.
          type: object
          additionalProperties: {type: string}
    ServerLimits:
      description: The most that this server allows. A game's own limits are in the catalogue.
      type: object
      required: [header_bytes, header_lines, body_bytes, json_depth, batch_requests, batch_values,
                 listed_moves, generated_tests, memory_bytes, timeout_ms, queued_requests,
                 connections]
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
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/Game'}
    Game:
      description: Later releases may add words to `scoring`, `family`, `picture` and `takes`.
      type: object
      required: [id, name, known_as, rules, players, operations, scoring, family, picture, noun,
                 example, limits, reports, members, move]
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
          description: The most values that are accepted. Absent if the game has no list of them.
          type: integer
        scoring:
          description: '`totals`, `margin`, `win` or `solo`.'
          type: string
        family:
          description: The kind of play, such as `front`. The games of a family have the same moves.
          type: string
        picture:
          description: How to draw a position, as a `row`, `circle`, `piles`, `heaps` or `splits`.
          type: string
        noun:
          description: What one value is called, such as `coin`.
          type: string
        takes:
          description: |
            In a game on heaps, which takes are legal: `any`, from `min_take` to `max_take` if they
            are given; those `listed` in the member `takes`; `squares`; or `doubling`, up to twice
            the last, or `factor` times it.
          type: string
        example:
          description: A request for `solve`.
          type: object
          additionalProperties: true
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
            members:
              type: array
              items: {$ref: '#/components/schemas/MemberDescription'}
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
        accepts_string:
          description: Whether the integer may also be a string of digits.
          type: boolean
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
              as_string:
                description: Whether its numbers are written as strings of digits.
                type: boolean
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
        version:
          description: The release, as `takeaway --version` prints it.
          type: string
    Problem:
      description: An error, in the format of RFC 9457.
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

            ERROR_TABLE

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
        detail:
          description: What went wrong and how to fix it, for people. The wording may change.
          type: string
        pointer:
          description: |
            The member that is wrong (RFC 6901). In a batch it counts from the top, as in
            `/requests/3/values/0`. A very long name is cut, and its control characters are shown
            as escapes.
          type: string
        limit:
          description: With a 413, the limit that was exceeded.
          type: integer
          format: int64
