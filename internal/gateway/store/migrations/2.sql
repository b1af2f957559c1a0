-- An order with no key that another call went on to finish. Its own caller has yet to hear the outcome.
ALTER TABLE orders ADD COLUMN unreported INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unreported_orders ON orders (account, request_hash) WHERE unreported;
