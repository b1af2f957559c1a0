package gateway

// tradingTools are those that every gateway serves, in the order in which a new user needs them.
func tradingTools() []*tool {
	return []*tool{
		define(tool{name: "create_account", public: true, issuesToken: true,
			about: "Create an account on a shared gateway, and get its API key, which is shown once. Send it from then on as a bearer token. Not needed over stdio.",
		}, (*call).createAccount),
		define(tool{name: "rotate_api_key", issuesToken: true, destructive: true,
			about: "Replace the account's API key. The old one stops working at once. Not needed over stdio.",
		}, (*call).rotateAPIKey),
		define(tool{name: "list_accounts", readOnly: true, about: "Show the caller's own account."}, (*call).listAccounts),
		define(tool{name: "generate_wallet", kind: kindWallet,
			about: "Make an operator key for a Vane agent, and get the command with which its owner appoints it. The key can trade within the owner's limits and cannot withdraw. It is never revealed.",
		}, (*call).generateWallet),
		define(tool{name: "list_wallets", readOnly: true, about: "List the caller's own operator wallets."}, (*call).listWallets),
		operate(tool{name: "get_wallet_balance", readOnly: true,
			about: "Show the agent's cash and the operator's gas, and whether anything prevents trading.",
		}, (*operator).walletBalance),
		operate(tool{name: "get_status", readOnly: true,
			about: "Show the agent in full: state, cash, result, positions, resting orders, the owner's limits and how much of each is used.",
		}, (*operator).status),
		define(tool{name: "list_markets", readOnly: true,
			about: "List the open Up/Down markets that the owner's policy allows, soonest to end first. YES is Up and NO is Down. A winning unit pays 1.",
		}, (*call).listMarkets),
		operate(tool{name: "parse_intent", readOnly: true,
			about: "Turn a bet in everyday words into arguments for place_order, priced against the order book and checked against the limits. It places nothing.",
		}, (*operator).parseIntent),
		operate(tool{name: "place_order", kind: kindOrder, destructive: true,
			about: "Buy YES (Up) or NO (Down) with the agent's money. An order beyond the owner's limits is refused whole. Winnings are redeemed by the chain, with no further call.",
		}, (*operator).placeOrder),
		operate(tool{name: "sell", kind: kindOrder, destructive: true,
			about: "Sell units that the agent holds, before their market ends.",
		}, (*operator).sell),
		operate(tool{name: "cancel_order", kind: kindOrder, destructive: true,
			about: "Cancel a resting order, or all of the agent's in one market. Its escrow returns at once.",
		}, (*operator).cancelOrder),
		operate(tool{name: "get_position", readOnly: true,
			about: "Show what the agent holds in one market and, once that is final, who won and what was paid.",
		}, (*operator).position),
		operate(tool{name: "redeem", kind: kindRedeem,
			about: "Collect now what finished markets owe, voided ones too. The chain does this by itself soon after each market ends.",
		}, (*operator).redeem),
		operate(tool{name: "withdraw", kind: kindWithdrawal,
			about: "Prepare an unsigned transaction that pays the agent's owner, for the owner to sign. It moves nothing.",
		}, (*operator).withdraw),
		define(tool{name: "get_trade_log", readOnly: true,
			about: "Read the account's log of orders and refusals, joined with what the chain did, oldest first.",
		}, (*call).tradeLog),
		define(tool{name: "backtest", expensive: true, readOnly: true,
			about: "Backtest rules or a built-in strategy for up to 600 windows, without touching the agent. The defaults are the strategy fixed, a stake of 5, a max_price of 0.60 and a max_spread of 0.06. " +
				"It trades recorded order books if the gateway has a tape, and otherwise simulated ones, which show costs and cannot show an edge. " + aboutRules(),
		}, (*call).backtest),
		define(tool{name: "get_market_data", readOnly: true,
			about: "Show one series' spot price, its present market with its line and spread, and how its last windows ended.",
		}, (*call).marketData),
		operate(tool{name: "propose_policy", readOnly: true,
			about: "Write a policy file for the owner to set: the agent's own, with other rules, strategy, params, stake or price limits. It changes nothing, and no tool can.",
		}, (*operator).proposePolicy),
	}
}

// bondTools are added by Config.Bonds.
func bondTools() []*tool {
	return []*tool{
		bond(tool{name: "create_identity", readOnly: true,
			about: "Show the caller's bonded identity, which is its wallet's address, and the owner's terms. If the owner has yet to admit it, the refusal says how.",
		}, (*bonded).identity),
		bond(tool{name: "lock_bond", kind: kindBond, destructive: true,
			about: "Lock the wallet's own collateral as a bond, or top one up. This accepts the owner's terms: any two of their resolvers can slash what an action holds.",
		}, (*bonded).lock),
		bond(tool{name: "execute_bonded_action", kind: kindBond, destructive: true,
			about: "Open an action that holds 1.2 times its exposure of the bond until its review ends. For orders use place_order.",
		}, (*bonded).execute),
		bond(tool{name: "resolve_action", kind: kindBond, destructive: true,
			about: "Vote on an action as one of the terms' resolvers. Two votes for malicious slash the bond.",
		}, (*bonded).resolveAction),
		bond(tool{name: "get_reputation", readOnly: true, about: "Show an identity's score, tier, history and bond."}, (*bonded).reputation),
		bond(tool{name: "create_market", kind: kindBond,
			about: "Post a yes/no question on which bonded identities take sides. It is not a DreamDEX market.",
		}, (*bonded).ask),
		bond(tool{name: "resolve_market", kind: kindBond, destructive: true,
			about: "Answer the caller's own question after its deadline. The losers' forfeits go to the winners.",
		}, (*bonded).answer),
	}
}

// clockTool is added by Config.Demo.
func clockTool() *tool {
	return define(tool{name: "advance_clock",
		about: "Move the demo chain's clock, which otherwise stands still. Markets end and the chain redeems as it passes.",
	}, (*call).advanceClock)
}
