# Online judges' files.

components:
  parameters:
    Layout:
      name: layout
      in: query
      description: |
        How the file is laid out. Without it the layout is recognised, as `RowJudgeFile` says. A
        bad value is `bad_request`. Where a case is one number, only `cases` and `rows` apply.

        | layout | the file is |
        | --- | --- |
        | `counted` | N and N numbers, again and again, to the end or to an N of 0 |
        | `cases` | T, then T times N and N numbers; where a case is one number, T and T numbers |
        | `rows` | one case a line, with no counts, separated by white space, commas or semicolons |
        | `values` | one case, with no count, over any number of lines |
        | `lists` | one case a list |
      schema: {type: string, enum: [counted, cases, rows, values, lists]}
    Print:
      name: print
      in: query
      description: |
        What to print for each case; by default the first of these that the game's outcome has.
        One that it lacks is `bad_request`.
      schema: {type: string, enum: [score, margin, winner]}

  headers:
    Note:
      description: If the file has two readings, which one was taken, and the `layout` of the other.
      schema: {type: string}

  schemas:
    RowJudgeFile:
      description: |
        Integers, with an optional sign, separated by any white space. `5.0` and `1e3` are integers,
        and a number may be in double quotes. Without `layout`, these are read:

        - N, then exactly N numbers, is one case; unless the second line has one number and a later
          line has several, which is a file of T cases that was cut off.
        - Otherwise T, then T cases, each N (at least 1) and N numbers.
        - Lists, one case each, as people copy them: `[1,2]`, `piles = [1,2]`, `{1, 2}` or
          `[[1,2],[3]]`. Of a pasted example, only the `Input` is read, and not its `Output`,
          `Expected`, `Explanation`, `Stdout` or `Constraints`.
        - `rows`, when every line has commas or semicolons, unless each could be one number with
          thousands separators.
        - `counted`, when each N is alone on its line with all its values on the next and the first
          N is not 1, or when each line is one N and its values and the last line is a 0.

        `0` alone and `[]` are the empty row. Values keep to the game's bounds, but in a game
        with points the absolute values of a case may sum to 2^61. A case over the game's limit is
        `too_many_values`. Anything else, an empty file too, is `invalid_text` with the line, what
        was expected and any `layout` that would read it, and no case is answered.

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
