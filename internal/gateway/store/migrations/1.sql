-- Facts that must not change unnoticed: the chain, and which master key seals the wallets.
CREATE TABLE pins (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL UNIQUE COLLATE NOCASE,
    label      TEXT NOT NULL,
    token_hash BLOB UNIQUE,
    public_key BLOB UNIQUE,
    created_at INTEGER NOT NULL,
    rotated_at INTEGER
) STRICT;

CREATE TABLE wallets (
    address    BLOB PRIMARY KEY,
    account    INTEGER NOT NULL REFERENCES accounts,
    agent      BLOB NOT NULL,
    label      TEXT NOT NULL,
    sealed_key BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    archived   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX wallets_by_account ON wallets (account);
CREATE UNIQUE INDEX one_wallet_in_use ON wallets (account) WHERE NOT archived;

-- A row is written after signing and before sending. It has no reply until its outcome is known.
CREATE TABLE orders (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    account         INTEGER NOT NULL REFERENCES accounts,
    idempotency_key TEXT,
    request_hash    BLOB NOT NULL,
    signed          BLOB NOT NULL,
    reply           BLOB,
    UNIQUE (account, idempotency_key)
) STRICT;
CREATE INDEX unfinished_orders ON orders (account) WHERE reply IS NULL;

CREATE TABLE log (
    account INTEGER NOT NULL REFERENCES accounts,
    seq     INTEGER NOT NULL,
    time    INTEGER NOT NULL,
    block   INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    event   TEXT NOT NULL,
    outcome TEXT NOT NULL,
    ok      INTEGER NOT NULL,
    dry_run INTEGER NOT NULL,
    summary TEXT NOT NULL,
    reason  TEXT NOT NULL,
    tx      TEXT NOT NULL,
    PRIMARY KEY (account, seq)
) STRICT;
CREATE INDEX log_by_tx ON log (account, tx) WHERE tx != '';
CREATE TRIGGER log_is_never_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER log_is_never_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

CREATE TABLE nonces (
    public_key BLOB NOT NULL,
    nonce      TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (public_key, nonce)
) STRICT, WITHOUT ROWID;
CREATE INDEX nonces_by_expiry ON nonces (expires_at);
