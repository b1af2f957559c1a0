// Gives unit tests the settings that the Go package writes into the page.
import { vi } from "vitest";

const config = {
  network: { name: "devnet", chain_id: 31337, rpc_urls: ["http://127.0.0.1:1"], coin: "STT" },
  deployment: { decimals: 6, implementation: "0x", strategies: [] },
  home: {},
};

vi.stubGlobal("document", { getElementById: () => ({ textContent: JSON.stringify(config) }) });
