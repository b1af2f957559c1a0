// Sends, deploys, calls and reads logs through viem's default settings, and prints what it saw.
import { readFileSync } from "node:fs";
import { createPublicClient, createWalletClient, http, parseEther } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { foundry, mainnet } from "viem/chains";

const [url, key, artifact] = process.argv.slice(2);
const { abi, bytecode: { object: bytecode } } = JSON.parse(readFileSync(artifact));
const account = privateKeyToAccount(key);
const reader = createPublicClient({ chain: foundry, transport: http(url, { batch: true }) });
const wallet = createWalletClient({ account, chain: foundry, transport: http(url) });
const mined = async (hash) => reader.waitForTransactionReceipt({ hash: await hash });

const payment = await mined(wallet.sendTransaction({ to: `0x${"12".repeat(20)}`, value: 1n }));
const { contractAddress: address, blockNumber } = await mined(wallet.deployContract({ abi, bytecode, value: parseEther("40") }));
await reader.request({ method: "devnet_advance", params: [90] });
const beats = await reader.readContract({ address, abi, functionName: "beats" });
const [log] = await reader.getContractEvents({ address, abi, fromBlock: blockNumber });
const block = await reader.getBlock({ blockNumber: log.blockNumber, includeTransactions: true });
const refusal = await reader
  .simulateContract({ account, address, abi, functionName: "onEvent", args: [address, [], "0x"] })
  .catch((error) => error.cause.reason);
const together = await reader.multicall({
  multicallAddress: mainnet.contracts.multicall3.address,
  contracts: [
    { address, abi, functionName: "beats" },
    { address, abi, functionName: "onEvent", args: [address, [], "0x"] },
  ],
});
const multicall = together.map((call) => call.result ?? call.status).join("/");

console.log([payment.gasUsed, beats, log.args.count, block.transactions[0].from === address, refusal, multicall].join());
