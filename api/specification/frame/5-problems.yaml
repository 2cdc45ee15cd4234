# Contest problems.

tags:
  - name: problems
    description: |
      A problem is a contest problem from an online judge: a game with fixed rules, and its own
      input format, output format and constraints. An unknown id is 404 `unknown_problem`.

paths:
  /v1/problems:
    get:
      operationId: listProblems
      tags: [problems]
      summary: List the contest problems
      responses:
        '200':
          description: Every problem, in order of id.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PublishedProblems'}

  /v1/problems/{id}:
    get:
      operationId: getProblem
      tags: [problems]
      summary: Get a problem's file
      description: A changed copy can be given to the command wherever it takes a problem's id.
      parameters:
        - name: id
          in: path
          required: true
          schema: {$ref: '#/components/schemas/ProblemId'}
          example: boj-11062
      responses:
        '200':
          description: The file.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProblemFile'}

  /v1/problems/{id}/judge:
    post:
      operationId: judgeProblem
      tags: [problems]
      summary: Answer a problem's input as its judge expects
      description: |
        Nothing about the layout is guessed. Without `strict`, input beyond the problem's
        constraints is still answered, within the game's limits.
      parameters:
        - name: id
          in: path
          required: true
          schema: {$ref: '#/components/schemas/ProblemId'}
          example: cses-1097
        - name: strict
          in: query
          description: |
            Accepts only what a contestant's program can rely on: plain integers within the `bounds`,
            single spaces, the lines of `input`, and LF after each. A `function`'s arguments are one
            JSON value a line. Anything else is `invalid_text`, with the line and the cause.
          schema: {type: boolean}
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string}
            example: |
              4
              4 5 1 3
      responses:
        '200':
          description: One line for each case, as the problem's judge expects it.
          content:
            text/plain:
              schema: {type: string}

  /v1/problems/{id}/read:
    post:
      operationId: readProblem
      tags: [problems]
      summary: Turn a problem's input into requests to its game
      description: The input is read, and refused, as by the problem's `judge`.
      parameters:
        - name: id
          in: path
          required: true
          schema: {$ref: '#/components/schemas/ProblemId'}
          example: cses-1098
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReadRequest'}
            example: {input: "2\n2\n5 7\n1\n4\n"}
      responses:
        '200':
          description: The cases, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReadCases'}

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
        - name: id
          in: path
          required: true
          schema: {$ref: '#/components/schemas/ProblemId'}
          example: leetcode-486
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GenerateRequest'}
            example: {seed: 1, cases: 1}
      responses:
        '200':
          description: The cases.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneratedCases'}

components:
  schemas:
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
              url:
                description: The problem's statement.
                type: string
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
        url:
          description: The problem's statement.
          type: string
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
          oneOf:
            - type: string
            - {$ref: '#/components/schemas/WinnerLines'}
        function:
          description: |
            For a judge that calls a function. Each line of `input` is then one argument, in JSON,
            and a count has no line.
          type: object
          required: [name, returns]
          additionalProperties: false
          properties:
            name: {type: string}
            returns: {type: string, enum: [int, long, bool, string]}
        files:
          description: >-
            For a judge whose programs use files. They are plain names, with no folder. `check`
            gives them to a source file.
          type: object
          required: [input, output]
          additionalProperties: false
          properties:
            input: {type: string}
            output: {type: string}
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
        even:
          description: Whether a count is even.
          type: boolean
        total:
          description: A count's greatest sum over the cases of one input.
          type: integer
          format: int64
        distinct:
          description: Whether a list's numbers all differ.
          type: boolean
        ascending:
          description: Whether each number of a list is greater than the one before.
          type: boolean
        includes:
          description: A number that the list must have.
          type: integer
          format: int64
        odd_sum:
          description: Whether a list's sum is odd.
          type: boolean
        max_sum:
          description: The greatest sum of a list's absolute values in one case.
          type: integer
          format: int64
    ProblemBound:
      description: A number, or the name of another number of the case.
      oneOf:
        - {type: integer, format: int64}
        - type: string
    ReadRequest:
      type: object
      required: [input]
      additionalProperties: false
      properties:
        input:
          description: The text that the problem's judge would give to a program.
          type: string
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
              operation:
                description: The game's operation that takes the request.
                type: string
                enum: [solve, table]
              request:
                type: object
                additionalProperties: true
              output:
                description: What the judge wants printed for this case.
                type: string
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
          items:
            type: object
            required: [input, output]
            properties:
              input: {type: string}
              output: {type: string}
