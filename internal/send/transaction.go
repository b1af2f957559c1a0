package send

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/rpc"
)

// Call is something to send.
type Call struct {
	// Purpose completes "needs coins to ...", as in "arm the agent".
	Purpose string
	// To is nil to deploy a contract.
	To    *common.Address
	Data  []byte
	Value amount.Amount
	// Once marks a call that takes effect anew each time that it is sent, such as a deposit.
	Once bool
}

// Transaction is a call that is ready to sign.
type Transaction struct {
	Purpose string          `json:"purpose"`
	ChainID uint64          `json:"chain_id"`
	From    common.Address  `json:"from"`
	To      *common.Address `json:"to"`
	// Value and MaxFeePerGas are in wei, as wallets want them.
	Value        *hexutil.Big  `json:"value"`
	Data         hexutil.Bytes `json:"data"`
	Nonce        uint64        `json:"nonce"`
	Gas          uint64        `json:"gas"`
	MaxFeePerGas *hexutil.Big  `json:"max_fee_per_gas"`
}

func (t *Transaction) message() rpc.Message {
	return rpc.Message{From: t.From, To: t.To, Data: t.Data, Value: t.Value}
}

// Signed is a signed transaction. It survives a round trip through JSON, so that a caller can store it
// before it is broadcast and finish the job after a crash. However often it is sent, it runs at most once.
type Signed struct {
	Transaction
	Hash common.Hash   `json:"hash"`
	Raw  hexutil.Bytes `json:"raw"`

	// release ends the account's turn. It is nil once the transaction may have been sent.
	release func()
	// broadcast says that this process has offered it to a node, and so may offer it again.
	broadcast bool
}

// Discard gives up a transaction that has not been broadcast, so that its nonce can be used again.
// After Broadcast it does nothing, so it can be deferred.
func (s *Signed) Discard() {
	if s.release != nil {
		s.release()
		s.release = nil
	}
}

// Receipt is the record of a mined transaction.
type Receipt struct {
	Purpose  string      `json:"purpose"`
	Hash     common.Hash `json:"hash"`
	Block    uint64      `json:"block"`
	Reverted bool        `json:"reverted,omitempty"`
	GasUsed  uint64      `json:"gas_used"`
	// Fee is in coins.
	Fee amount.Amount `json:"fee"`
	// Contract is what the transaction deployed, if anything.
	Contract common.Address `json:"contract,omitzero"`
	Logs     []rpc.Log      `json:"-"`
}
