// The console's shell: the bar, and the page that the address names, as in #/agent/0x….
import { type ComponentChildren, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { type Address, getAddress, isAddress } from "viem";
import { identify } from "./chain/identify";
import { describeError } from "./chain/rpc";
import { config, deployment, network, onlyRelease1 } from "./config";
import { UserError } from "./errors";
import { ADDRESS_FORMAT, short } from "./format";
import { AgentPage } from "./pages/agent";
import { BondsPage } from "./pages/bonds";
import { HubPage } from "./pages/hub";
import { NoOwnerPage, OwnerPage } from "./pages/owner";
import { EarlierAgentPage } from "./release1/page";
import { CHAIN } from "./tables.gen";
import { useAttempt } from "./ui/attempt";
import { Alert, Empty, Pill, Sentence } from "./ui/parts";
import { useRoute } from "./ui/route";
import { ConnectButton, WrongChainNotice } from "./wallet/connect";
import { useAccount, watchWallet } from "./wallet/connection";
import { Operations } from "./wallet/dialog";

const PAGES = new Map(Object.entries({ agent: AgentPage, bonds: BondsPage, owner: OwnerPage, hub: HubPage, release1: EarlierAgentPage }));

function homeRoute(): string {
  const { agent, owner } = config.home;
  return agent ? `#/agent/${agent}` : owner || onlyRelease1 ? `#/owner/${owner ?? ""}` : `#/hub/${deployment.hub}`;
}

/** Shows a failure to draw its children in words, instead of a blank page. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [failure, retry] = useErrorBoundary();
  if (!failure) return children;
  return (
    <div class="stack">
      <Alert text={describeError(failure)} />
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

function Page({ name, address }: { name: string; address: string }) {
  const Found = PAGES.get(name);
  if (name === "owner" && address === "") return <NoOwnerPage />;
  if (!Found) return <Empty title="Nothing here">The console has no such page.</Empty>;
  return isAddress(address) ? (
    <Found address={getAddress(address)} />
  ) : (
    <Empty title="Nothing here">
      <Sentence text={ADDRESS_FORMAT} />
    </Empty>
  );
}

async function search(form: HTMLFormElement): Promise<void> {
  const text = String(new FormData(form).get("address")).trim();
  if (!isAddress(text)) throw new UserError(ADDRESS_FORMAT);
  const { page = "owner" } = await identify(text);
  location.hash = `#/${page}/${text}`;
  form.reset();
}

function App() {
  const hash = useRoute();
  const route = hash.length > 2 ? hash : homeRoute();
  const [, name = "", address = ""] = route.split("/");
  const account = useAccount();
  const [error, attempt] = useAttempt();
  const link = (page: string, text: string, target: Address | "") => (
    <a href={`#/${page}/${target}`} aria-current={name === page && "page"}>
      {text}
    </a>
  );

  function showAgentsOf(owner: Address) {
    if (name === "owner" || name === "hub") location.hash = `#/owner/${owner}`;
  }

  return (
    <>
      <header class="bar">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="26" height="26" />
          Vane
        </a>
        <Pill tone="muted">
          {network.name}
          {network.chain_id === CHAIN.devnet && <span class="wide-only">, simulated</span>}
        </Pill>
        <nav class="tabs" aria-label="Pages">
          {link("owner", "Agents", account ?? config.home.owner ?? "")}
          {!onlyRelease1 && link("hub", "Hub", deployment.hub)}
        </nav>
        <search>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              void attempt(() => search(event.currentTarget));
            }}
          >
            <input
              name="address"
              type="search"
              aria-label="Address of an agent, an owner or a hub"
              placeholder="Find an address"
              autocomplete="off"
              spellcheck={false}
            />
          </form>
        </search>
        <div class="wallet">
          {account ? (
            <a class="hash" href={`#/owner/${account}`} title="Your wallet">
              {short(account)}
            </a>
          ) : (
            <ConnectButton onConnect={showAgentsOf} />
          )}
        </div>
      </header>
      <main tabIndex={-1}>
        <Alert text={error} />
        {network.paper && (
          <p class="notice" role="note">
            <strong>Paper trading</strong> on the order books of {network.paper}. No money here is real.
          </p>
        )}
        {onlyRelease1 && (
          <p class="notice" role="note">
            This network has only release 1 of the contracts, whose agents the page can show and exit. Anyone can add the present release
            with <code>vane deploy</code>.
          </p>
        )}
        <WrongChainNotice />
        <Guarded>
          <Operations />
        </Guarded>
        <Guarded key={route}>
          <Page name={name} address={address} />
        </Guarded>
      </main>
    </>
  );
}

watchWallet();
render(<App />, document.body.appendChild(document.createElement("div")));
