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
          description: Every problem. The example is an excerpt.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PublishedProblems'}

  /v1/problems/{id}/judge:
    post:
      operationId: judgeProblem
      tags: [problems]
      summary: Answer a problem's input as its judge expects
      description: |
        Nothing about the layout is guessed. Input beyond the problem's constraints is still
        answered, within the game's limits.
      parameters:
        - name: id
          in: path
          required: true
          schema: {$ref: '#/components/schemas/ProblemId'}
          example: cses-1097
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
            example: {seed: 1, cases: 2}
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
              members:
                description: The members that the problem fixes, as they would stand in a request.
                type: object
                properties:
                  max_take: {type: integer}
                  takes: {type: array, items: {type: integer}}
                  misere: {type: boolean}
    GenerateRequest:
      description: An empty body stands for `{}`.
      type: object
      additionalProperties: false
      properties:
        seed:
          description: By default 1.
          type: [integer, 'null']
          format: int64
          minimum: 0
          maximum: 9007199254740991
        cases:
          description: By default 20.
          type: [integer, 'null']
          minimum: 1
          maximum: 1000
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
