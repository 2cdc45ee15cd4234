// Every operation, called through the types that are generated from openapi.yaml.

import assert from "node:assert/strict";
import { test } from "node:test";
import createClient from "openapi-fetch";
import { type Check, answer, asText } from "./checks.js";
import { examples } from "./generated/examples.js";
import type { components, operations, paths } from "./generated/takeaway.js";
import { startService } from "./service.js";

type Schemas = components["schemas"];

const values = [1, 2, 3, 7];

const text =
  (path: "/metrics" | "/openapi.yaml" | "/" | "/docs", content: RegExp): Check =>
  async (client) => {
    assert.match(await answer(client.GET(path, { parseAs: "text" })), content);
  };

const health =
  (path: "/healthz" | "/readyz"): Check =>
  async (client) => {
    assert.equal((await answer(client.GET(path))).status, "ok");
  };

// A GET that the specification gains does not compile until it has a row here.
const everyOperation: Record<keyof operations, Check> = {
  ...examples,
  async getOverview(client) {
    assert.equal((await answer(client.GET("/v1"))).limits.batch_requests, 10_000);
  },
  async listGames(client) {
    const { games } = await answer(client.GET("/v1/games"));
    assert.equal(games.find((game) => game.id === "block-game")?.players, 1);
  },
  async getGame(client) {
    const params = { path: { game: "coin-game" } };
    const { members } = await answer(client.GET("/v1/games/{game}", { params }));
    assert.equal(members.find((member) => member.name === "max_take")?.default, 2);
  },
  async listProblems(client) {
    const { problems } = await answer(client.GET("/v1/problems"));
    assert.equal(problems.find((problem) => problem.id === "boj-6000")?.game, "coin-game");
  },
  async getProblem(client) {
    const params = { path: { id: "boj-6000" } };
    const { bounds } = await answer(client.GET("/v1/problems/{id}", { params }));
    assert.equal(bounds["N"]?.max, 2000);
  },
  async listErrors(client) {
    const { errors } = await answer(client.GET("/v1/errors"));
    assert.equal(errors.find((error) => error.code === "illegal_move")?.status, 422);
  },
  getReference: text("/docs", /API reference/),
  getHealth: health("/healthz"),
  getReadiness: health("/readyz"),
  getMetrics: text("/metrics", /^takeaway_workers \d+$/m),
  getSpecification: text("/openapi.yaml", /^openapi: 3\.1/),
  getPlayground: text("/", /^<!doctype html>/),
};

const uses: Record<string, Check> = {
  async gamesOfOneFamilyShareTheirTypes(client) {
    const body: Schemas["FrontSolveRequest"] = { values, max_take: 4, moves: true };
    for (const game of ["coin-game", "stone-game-ii", "stone-game-iii"] as const) {
      const path = `/v1/games/${game}/solve` as const;
      const reply: Schemas["FrontSolution"] = await answer(client.POST(path, { body }));
      assert.deepEqual(reply.moves, [{ player: "first", move: 4, gain: 13 }]);
    }
  },
  async aBatchHasResultsAndErrors(client) {
    const body: Schemas["EndsBatchRequest"] = { requests: [values, { values: [0.5] }] };
    const { results } = await answer(client.POST("/v1/games/card-game/batch", { body }));
    assert.equal(results[0]?.result?.score, 9);
    assert.equal(results[1]?.error?.pointer, "/requests/1/values/0");
  },
  async largeNumbersAreStrings(client) {
    const body = { length: "999999999999999999" };
    const { score } = await answer(client.POST("/v1/games/block-game/solve", { body }));
    assert.equal(BigInt(score), 499684549010002929n);
  },
  async judgeTakesItsParameters(client) {
    const params = { query: { layout: "values", print: "margin" } } as const;
    const file = { ...asText, params, body: values.join(" ") };
    assert.equal(await answer(client.POST("/v1/games/card-game/judge", file)), "5\n");
  },
  async judgeTakesTheMembersOfItsGame(client) {
    const file = { ...asText, params: { query: { takes: [1, 3, 4] } }, body: "1\n7\n" };
    assert.equal(await answer(client.POST("/v1/games/subtraction-game/judge", file)), "second\n");
  },
  async refusalsAreTypedAndMistakesDoNotCompile(client) {
    const { error } = await client.POST("/v1/games/card-game/solve", {
      // @ts-expect-error card-game's moves are ends, not counts
      body: { values, history: [1] },
    });
    assert.equal(error?.pointer, "/history/0");
  },
};

test("the generated client", async (t) => {
  const service = await startService();
  t.after(service.stop);
  // This library does not read `explode` from the specification.
  const querySerializer = { array: { style: "form", explode: false } } as const;
  const client = createClient<paths>({ baseUrl: service.url, querySerializer });
  for (const [name, check] of Object.entries({ ...everyOperation, ...uses })) {
    await t.test(name, async () => void (await check(client)));
  }
});
