# The files of this folder are merged in order, and each game's tag, paths and schemas are added.
# Every operation gains the `default` response and the X-Request-Id header. One with a parameter
# in its path gains the program's reply as its example.

openapi: 3.1.0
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

servers:
  - url: /
    description: The service that served this document; by default at http://127.0.0.1:8080.

# TLS and authentication belong to a gateway in front of the service.
security: []
