import { expect, test, vi } from "vitest";
import { batchingFetch } from "./batching";

const calls = Array.from({ length: 10 }, (_, id) => ({ id }));
const reply = ({ id }: { id: number }) => ({ id, result: id });

function endpoint(answer: (message: { id: number } | { id: number }[]) => Response) {
  const send = vi.fn(async (_: unknown, init?: RequestInit) => answer(JSON.parse(String(init?.body))));
  const fetch = batchingFetch(send);
  return { send, ask: () => fetch("http://127.0.0.1:1", { body: JSON.stringify(calls) }) };
}

test.each([
  [100, 1],
  [3, 4],
  [0, 10],
])("an endpoint that takes %i calls in a batch is learnt, and then needs %i requests", async (limit, requests) => {
  const { send, ask } = endpoint((message) => {
    if (!Array.isArray(message)) return Response.json(reply(message));
    return Response.json(message.length > limit ? { id: null, error: { code: -32600 } } : message.map(reply));
  });
  expect(await (await ask()).json()).toEqual(calls.map(reply));
  send.mockClear();
  expect(await (await ask()).json()).toEqual(calls.map(reply));
  expect(send).toHaveBeenCalledTimes(requests);
});

test("an outage is passed on, and not taken for a limit", async () => {
  const { send, ask } = endpoint(() => new Response("", { status: 502 }));
  expect((await ask()).status).toBe(502);
  expect(send).toHaveBeenCalledOnce();
});
