// The console's shell: the bar, and the page that the address names, as in #/agent/0x….
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Address, getAddress, isAddress } from "viem";
import { isClone } from "./chain/agent";
import { describeError } from "./chain/rpc";
import { config, deployment, network } from "./config";
import { CHAIN } from "./conventions.gen";
import { short } from "./format";
import { AgentPage } from "./pages/agent";
import { BondsPage } from "./pages/bonds";
import { HubPage } from "./pages/hub";
import { NoOwnerPage, OwnerPage } from "./pages/owner";
import { Empty, Pill, Sentence } from "./ui/parts";
import { connect, useAccount, watchWallet } from "./wallet/wallet";

const PAGES = new Map(Object.entries({ agent: AgentPage, bonds: BondsPage, owner: OwnerPage, hub: HubPage }));
const BAD_ADDRESS = "an address is 0x and 40 hex digits, with any capitals matching its checksum";

function homeRoute(): string {
  const { agent, owner } = config.home;
  return agent ? `#/agent/${agent}` : owner ? `#/owner/${owner}` : `#/hub/${deployment.hub}`;
}

function useRoute(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    });
  }, []);
  return hash.length > 2 ? hash : homeRoute();
}

function Page({ name, address }: { name: string; address: string }) {
  const Found = PAGES.get(name);
  if (name === "owner" && address === "") return <NoOwnerPage />;
  if (!Found) return <Empty title="Nothing here">The console has no such page.</Empty>;
  return isAddress(address) ? (
    <Found address={getAddress(address)} />
  ) : (
    <Empty title="Nothing here">
      <Sentence text={BAD_ADDRESS} />
    </Empty>
  );
}

async function search(form: HTMLFormElement): Promise<void> {
  const text = String(new FormData(form).get("address")).trim();
  if (!isAddress(text)) throw new Error(BAD_ADDRESS);
  location.hash = `#/${(await isClone(text)) ? "agent" : "owner"}/${text}`;
  form.reset();
}

async function enter(stay: boolean): Promise<void> {
  const account = await connect();
  if (account && !stay) location.hash = `#/owner/${account}`;
}

function App() {
  const route = useRoute();
  const account = useAccount();
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => setTrouble(undefined), [route, account]);
  const report = (work: Promise<void>) => work.catch((error) => setTrouble(describeError(error)));
  const [, name = "", address = ""] = route.split("/");
  const link = (page: string, text: string, target: Address | "") => (
    <a href={`#/${page}/${target}`} aria-current={name === page && "page"}>
      {text}
    </a>
  );
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="26" height="26" />
          Vane
        </a>
        <Pill tone="muted">
          {network.name}
          {network.chain_id === CHAIN.devnet && <span class="roomy">, simulated</span>}
        </Pill>
        <nav class="tabs" aria-label="Pages">
          {link("owner", "Agents", account ?? config.home.owner ?? "")}
          {link("hub", "Hub", deployment.hub)}
        </nav>
        <search>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              void report(search(event.currentTarget));
            }}
          >
            <input
              name="address"
              type="search"
              aria-label="Address of an agent or an owner"
              placeholder="Agent or owner address"
              autocomplete="off"
              spellcheck={false}
            />
          </form>
        </search>
        {account ? (
          <a class="wallet hash" href={`#/owner/${account}`} title="Your wallet">
            {short(account)}
          </a>
        ) : (
          <button class="wallet" type="button" onClick={() => report(enter(name === "agent" || name === "bonds"))}>
            Connect wallet
          </button>
        )}
      </header>
      <main tabIndex={-1}>
        {trouble && (
          <p class="notice" role="alert">
            <Sentence text={trouble} />
          </p>
        )}
        <Page key={route} name={name} address={address} />
      </main>
    </>
  );
}

watchWallet();
render(<App />, document.body.appendChild(document.createElement("div")));
