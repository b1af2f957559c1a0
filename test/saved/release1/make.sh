#!/usr/bin/env bash
# Made the files beside it, with a vane built from commit 683e66e as its argument. They stand for what that
# release's users have on disk, so do not make them again with a later one.
set -euo pipefail
vane=$1 out=$(cd "$(dirname "$0")" && pwd) work=$(mktemp -d)
export VANE_HOME=$work
operator=0x70997970C51812dc3A010C7d01b50e0d17dc79C8 bonded=0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC
resolvers=0x90F79bf6EB2c4f870365E785982E1f101E93b906,0x15d34AAf54267DB7D7c367839AAf71A00a2C6A65
first() { until grep -om1 "$1" "$2"; do sleep 0.1; done | head -1; }

"$vane" devnet --manual --port 0 --seed 1 --quiet --json --state "$work/chain.gz" >"$work/devnet.log" 2>&1 &
devnet=$!
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
VANE_DEVNET_PORT=$(first 'http://127.0.0.1:[0-9]*' "$work/devnet.log" | cut -d: -f3)
export VANE_DEVNET_PORT

"$vane" devnet advance 20s
"$vane" faucet
start() {
  "$vane" create --name "$1" --asset BTC --window 5m --stake 5 --max-price 0.95 "${@:2}"
  "$vane" fund --agent "$1" --amount 100 --gas 10
  "$vane" arm --agent "$1"
}
start fixed --param side=down --max-daily-loss 40
start ladder --strategy ladder
start manual --strategy none --cooldown 0s
"$vane" operator add $operator --agent manual
"$vane" devnet advance 30m
manual=$("$vane" status --agent manual --json | grep -om1 '0x[0-9a-fA-F]\{40\}' | head -1)

"$vane" bond publish --agent manual --resolver $resolvers --review 1h
"$vane" bond admit $bonded --agent manual --name scalper
"$vane" faucet --from $bonded
"$vane" bond lock --agent "$manual" --amount 50 --from $bonded
"$vane" bond trade buy --agent "$manual" --side up --amount 1 --from $bonded
"$vane" trade mint --agent manual --quantity 2

printf '%064d\n' 1 >"$out/master.key"
store=(--master-key-file "$out/master.key" --store "$work/gateway.db")
"$vane" mcp account create alice "${store[@]}" | grep -o 'vane_sk_[[:alnum:]_-]*' >"$out/token"
"$vane" mcp --http=127.0.0.1:0 "${store[@]}" >"$work/gateway.log" 2>&1 &
gateway=$!
url=$(first 'http://127.0.0.1:[0-9]*' "$work/gateway.log")
tool() { curl -sS --fail-with-body -H "Authorization: Bearer $(cat "$out/token")" --json "$2" "$url/v1/$1"; }
wallet=$(tool generate_wallet "{\"agent\":\"$manual\"}" | grep -o 'operator add 0x[0-9a-fA-F]*' | head -1 | cut -d' ' -f3)
"$vane" operator add "$wallet" --agent manual --gas 1
tool place_order '{"direction":"YES","stake_units":1,"asset":"BTC","idempotency_key":"first"}'
"$vane" mcp backup "$work/backup.db" --store "$work/gateway.db"

kill -INT $gateway $devnet
wait
cp "$work/chain.gz" "$out/chain.gz"
cp "$work/backup.db" "$out/gateway.db"
