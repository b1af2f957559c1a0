// Trades through the official TypeScript client: `node client.mjs URL`, or `node client.mjs COMMAND ARG...` for stdio.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [target, ...args] = process.argv.slice(2);
let client;

async function connect(transport) {
  await client?.close();
  client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
}

async function call(name, given = {}) {
  const result = await client.callTool({ name, arguments: given });
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  assert.equal(result.isError ?? false, !result.structuredContent.ok);
  return result.structuredContent;
}

if (target.startsWith("http://")) {
  const over = (headers) => connect(new StreamableHTTPClientTransport(new URL(target), { requestInit: { headers } }));
  await assert.rejects(over({ Authorization: "Bearer wrong" }), { code: 401 });
  await over({});
  assert.equal((await call("list_markets")).reason, "missing_credentials");
  const { apiKey } = await call("create_account", { session_id: "typescript" });
  await over({ Authorization: `Bearer ${apiKey}` });
  assert.equal((await call("generate_wallet")).created, true);
} else {
  await connect(new StdioClientTransport({ command: target, args, env: process.env }));
}

assert.equal((await client.listTools()).tools.length, 20);
assert.equal((await call("get_wallet_balance")).readiness.readyToTrade, true);
const bet = { asset: "bitcoin", window_seconds: "5m", stake_units: 2 };
for (const direction of ["up", "down"]) {
  const intent = await call("parse_intent", { ...bet, direction });
  const order = await call("place_order", intent.placeOrderArgs);
  assert.equal(order.fill.fillStatus, "FILLED");
}
assert.equal((await call("parse_intent", { ...bet, direction: "up", stake_units: 50 })).reason, "max_stake_per_window_exceeded");
await call("advance_clock", { seconds: 360 });
assert.equal((await call("get_status")).redemptions, 1);
await client.close();
console.log("traded");
