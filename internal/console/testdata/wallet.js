// A wallet for the browser tests, which steer it through window.wallet. Go signs for it, through signTransaction.
// Like MetaMask Mobile, it starts on Ethereum and reports an unknown chain with a nested error code.
(() => {
  const listeners = [];
  const emit = (event, value) => {
    for (const listener of listeners.filter((l) => l.event === event)) listener.call(value);
  };

  const wallet = {
    account: "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266",
    chainId: sessionStorage.chainId ?? "0x1",
    knownChains: ["0x1"],
    /** What the user does at a prompt: "approve", "decline", or "wait" for a call of approve(). */
    habit: "approve",
    prompts: [],
    approve: () => wallet.prompts.shift()(),
    select(account) {
      wallet.account = account;
      emit("accountsChanged", [account]);
    },
    switchTo(chainId) {
      wallet.chainId = sessionStorage.chainId = chainId;
      emit("chainChanged", chainId);
    },
  };

  async function prompt() {
    if (wallet.habit === "decline") throw { code: 4001, message: "User rejected the request." };
    if (wallet.habit === "wait") await new Promise((approve) => wallet.prompts.push(approve));
  }

  const methods = {
    eth_chainId: () => wallet.chainId,
    eth_accounts: () => (sessionStorage.allowed ? [wallet.account] : []),
    eth_requestAccounts() {
      sessionStorage.allowed = "yes";
      return [wallet.account];
    },
    async wallet_switchEthereumChain({ chainId }) {
      if (!wallet.knownChains.includes(chainId)) throw { code: -32603, message: "Internal error", data: { originalError: { code: 4902 } } };
      await prompt();
      wallet.switchTo(chainId);
    },
    async wallet_addEthereumChain({ chainId }) {
      await prompt();
      wallet.knownChains.push(chainId);
      wallet.switchTo(chainId);
    },
    async eth_sendTransaction(transaction) {
      if (transaction.chainId !== wallet.chainId) throw { code: -32602, message: "The transaction is for another chain." };
      await prompt();
      return signTransaction(JSON.stringify(transaction));
    },
  };

  const provider = {
    on: (event, call) => listeners.push({ event, call }),
    removeListener(event, call) {
      const index = listeners.findIndex((l) => l.event === event && l.call === call);
      if (index >= 0) listeners.splice(index, 1);
    },
    async request({ method, params = [] }) {
      if (!methods[method]) throw { code: 4200, message: `${method} is not supported` };
      return methods[method](params[0]);
    },
  };

  wallet.announce = (name) => {
    const info = { uuid: name, name, rdns: `invalid.${name}`, icon: "data:," };
    dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail: { info, provider: { ...provider } } }));
  };
  addEventListener("eip6963:requestProvider", () => wallet.announce("Plain"));
  window.wallet = wallet;
})();
