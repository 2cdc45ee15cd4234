// Every operation, called through the types that are generated from openapi.yaml.

import assert from "node:assert/strict";
import { test } from "node:test";
import createClient, { type Client } from "openapi-fetch";
import type { operations, paths } from "./generated/takeaway.js";
import { startService } from "./service.js";

type Takeaway = Client<paths>;
type Check = (client: Takeaway) => Promise<void>;
type Game = "coin-game" | "card-game" | "stone-game-ii" | "stone-game-iii";
type FrontGame = Exclude<Game, "card-game">;

// Taking only the 1 wins the 7 for the first player, unless the second may take three values.
const values = [1, 2, 3, 7];
const scores = { "coin-game": 8, "card-game": 9, "stone-game-ii": 8, "stone-game-iii": 6 };

const asText = { parseAs: "text" } as const;
const judgeFile = (body: string) => ({
  ...asText,
  body,
  bodySerializer: (text: string) => text,
  headers: { "Content-Type": "text/plain" },
});

async function answer<Data>(call: Promise<{ data?: Data; error?: unknown }>): Promise<Data> {
  const { data, error } = await call;
  assert.ok(data !== undefined, JSON.stringify(error));
  return data;
}

const solve =
  (game: Game): Check =>
  async (client) => {
    const body = { values, moves: true };
    const { score, moves = [] } = await answer(client.POST(`/v1/games/${game}/solve`, { body }));
    const gains = moves.map((turn) => (turn.player === "first" ? turn.gain : 0));
    assert.equal(score, scores[game]);
    assert.equal(
      gains.reduce((sum, gain) => sum + gain),
      score,
    );
  };

const analyze =
  (game: Game): Check =>
  async (client) => {
    const { options } = await answer(client.POST(`/v1/games/${game}/analyze`, { body: values }));
    assert.equal(Math.max(...options.map((option) => option.score)), scores[game]);
  };

const reviewFront =
  (game: FrontGame): Check =>
  async (client) => {
    const body = { values, history: [1] };
    const review = await answer(client.POST(`/v1/games/${game}/review`, { body }));
    assert.equal(review.start_score, scores[game]);
    assert.equal(review.moves[0]?.loss, review.start_score - review.score);
  };

const batch =
  (game: Game): Check =>
  async (client) => {
    const body = { requests: [values, { values: [0.5] }] };
    const { results } = await answer(client.POST(`/v1/games/${game}/batch`, { body }));
    assert.equal(results[0]?.result?.score, scores[game]);
    assert.equal(results[1]?.error?.pointer, "/requests/1/values/0");
  };

const judge =
  (game: Game): Check =>
  async (client) => {
    const file = judgeFile(`${values.length}\n${values.join(" ")}\n`);
    assert.equal(await answer(client.POST(`/v1/games/${game}/judge`, file)), `${scores[game]}\n`);
  };

const text =
  (path: "/metrics" | "/openapi.yaml" | "/", content: RegExp): Check =>
  async (client) => {
    assert.match(await answer(client.GET(path, asText)), content);
  };

const health =
  (path: "/healthz" | "/readyz"): Check =>
  async (client) => {
    assert.equal((await answer(client.GET(path))).status, "ok");
  };

// An operation that the specification gains does not compile until it has a row here.
const checks: Record<keyof operations, Check> = {
  solveCoinGame: solve("coin-game"),
  analyzeCoinGame: analyze("coin-game"),
  reviewCoinGame: reviewFront("coin-game"),
  batchCoinGame: batch("coin-game"),
  judgeCoinGame: judge("coin-game"),

  solveCardGame: solve("card-game"),
  analyzeCardGame: analyze("card-game"),
  async reviewCardGame(client) {
    const review = await answer(
      client.POST("/v1/games/card-game/review", { body: { values, history: ["left"] } }),
    );
    const best: "left" | "right" | undefined = review.moves[0]?.best_move;
    assert.equal(best, "right");
  },
  batchCardGame: batch("card-game"),
  judgeCardGame: judge("card-game"),

  solveStoneGameII: solve("stone-game-ii"),
  analyzeStoneGameII: analyze("stone-game-ii"),
  reviewStoneGameII: reviewFront("stone-game-ii"),
  batchStoneGameII: batch("stone-game-ii"),
  judgeStoneGameII: judge("stone-game-ii"),

  solveStoneGameIII: solve("stone-game-iii"),
  analyzeStoneGameIII: analyze("stone-game-iii"),
  reviewStoneGameIII: reviewFront("stone-game-iii"),
  batchStoneGameIII: batch("stone-game-iii"),
  judgeStoneGameIII: judge("stone-game-iii"),

  async solveBlockGame(client) {
    const body = { length: "999999999999999999" };
    const { score } = await answer(client.POST("/v1/games/block-game/solve", { body }));
    assert.equal(BigInt(score), 499684549010002929n);
  },
  async batchBlockGame(client) {
    const body = { requests: [{ length: 7 }, { length: "10" }] };
    const { results } = await answer(client.POST("/v1/games/block-game/batch", { body }));
    assert.deepEqual(
      results.map((entry) => entry.result?.score),
      ["3", "4"],
    );
  },
  async judgeBlockGame(client) {
    const file = judgeFile("7\n10\n");
    assert.equal(await answer(client.POST("/v1/games/block-game/judge", file)), "3\n4\n");
  },

  async listGames(client) {
    const { games } = await answer(client.GET("/v1/games"));
    assert.equal(games.find((game) => game.id === "block-game")?.players, 1);
  },
  getHealth: health("/healthz"),
  getReadiness: health("/readyz"),
  getMetrics: text("/metrics", /^takeaway_workers \d+$/m),
  getSpecification: text("/openapi.yaml", /^openapi: 3\.1/),
  getPlayground: text("/", /^<!doctype html>/),
};

async function refusalsAreTypedAndMistakesDoNotCompile(client: Takeaway) {
  const { error } = await client.POST("/v1/games/card-game/solve", {
    // @ts-expect-error card-game's moves are ends, not counts
    body: { values, history: [1] },
  });
  assert.equal(error?.pointer, "/history/0");
}

for (const [name, check] of Object.entries({
  ...checks,
  refusalsAreTypedAndMistakesDoNotCompile,
})) {
  test(name, async (t) => {
    const service = await startService();
    t.after(service.stop);
    await check(createClient<paths>({ baseUrl: service.url }));
  });
}
