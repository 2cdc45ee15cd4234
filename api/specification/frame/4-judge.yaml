# Online judges' files.

components:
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

  schemas:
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
