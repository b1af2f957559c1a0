package store

import (
	"context"
	"database/sql"
)

// Order is a signed transaction, kept from before it is sent so that it is never signed twice.
type Order struct {
	ID      int64
	Account int64
	// Key is the caller's idempotency key, or empty.
	Key         string
	RequestHash []byte
	// Signed is all that is needed to send it again and to read its receipt.
	Signed []byte
	// Reply is nil until the outcome is known.
	Reply []byte
}

const selectOrders = `SELECT id, account, coalesce(idempotency_key, ''), request_hash, signed, reply FROM orders `

func (o *Order) columns() []any {
	return []any{&o.ID, &o.Account, &o.Key, &o.RequestHash, &o.Signed, &o.Reply}
}

// SaveOrder makes an order durable and sets its ID. An order that already has an ID has been signed again,
// and is replaced. A key that another order of the account has used gives ErrExists.
func (s *Store) SaveOrder(ctx context.Context, o *Order) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return tx.QueryRow(`INSERT INTO orders (id, account, idempotency_key, request_hash, signed) VALUES (nullif(?, 0), ?, nullif(?, ''), ?, ?)
			ON CONFLICT (id) DO UPDATE SET signed = excluded.signed RETURNING id`,
			o.ID, o.Account, o.Key, o.RequestHash, o.Signed).Scan(&o.ID)
	})
}

// DeleteOrder forgets an order that the node would not take, which frees its key.
func (s *Store) DeleteOrder(ctx context.Context, id int64) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM orders WHERE id = ?`, id)
	return err
}

// FinishOrder records an order's reply and logs its outcome, together and only once.
func (s *Store) FinishOrder(ctx context.Context, o *Order, reply []byte, entry Entry) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE orders SET reply = ?, signed = x'' WHERE id = ? AND reply IS NULL`, reply, o.ID)
		if err != nil {
			return err
		}
		if changed, err := result.RowsAffected(); err != nil || changed == 0 {
			return err
		}
		return appendEntry(tx, o.Account, entry)
	})
}

// OrderByKey finds an account's order by its idempotency key.
func (s *Store) OrderByKey(ctx context.Context, account int64, key string) (*Order, error) {
	return first(all(ctx, s.db, (*Order).columns, selectOrders+`WHERE account = ? AND idempotency_key = ?`, account, key))
}

// UnfinishedOrders lists an account's orders whose outcome is not known, oldest first.
func (s *Store) UnfinishedOrders(ctx context.Context, account int64) ([]Order, error) {
	return all(ctx, s.db, (*Order).columns, selectOrders+`INDEXED BY unfinished_orders WHERE account = ? AND reply IS NULL ORDER BY id`, account)
}

// MarkUnreported notes that an order's caller may still ask for its outcome, after it is finished too.
func (s *Store) MarkUnreported(ctx context.Context, id int64) error {
	_, err := s.db.ExecContext(ctx, `UPDATE orders SET unreported = 1 WHERE id = ?`, id)
	return err
}

// TakeUnreported finds an account's order that has been marked, by its request, and takes the mark off.
func (s *Store) TakeUnreported(ctx context.Context, account int64, requestHash []byte) (*Order, error) {
	order, err := first(all(ctx, s.db, (*Order).columns, selectOrders+`WHERE account = ? AND request_hash = ? AND unreported`, account, requestHash))
	if err == nil {
		_, err = s.db.ExecContext(ctx, `UPDATE orders SET unreported = 0 WHERE id = ?`, order.ID)
	}
	return order, err
}
