// What the written and the generated checks share.

import assert from "node:assert/strict";
import type { Client } from "openapi-fetch";
import type { paths } from "./generated/takeaway.js";

export type Check = (client: Client<paths>) => Promise<unknown>;
type Call<Data> = Promise<{ data?: Data; error?: unknown }>;

export const asText = {
  parseAs: "text",
  bodySerializer: (text: string) => text,
  headers: { "Content-Type": "text/plain" },
} as const;

export async function answer<Data>(call: Call<Data>): Promise<Data> {
  const { data, error } = await call;
  assert.ok(data !== undefined, JSON.stringify(error));
  return data;
}

/** `expected` must also compile as the type that the specification gives the reply. */
export async function answers<Data>(call: Call<Data>, expected: NoInfer<Data>) {
  assert.deepEqual(await answer(call), expected);
}
