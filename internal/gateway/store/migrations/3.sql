-- Entries may be deleted once they are older than the pin log_cutoff, which only pruning sets. An account's
-- numbering then can no longer be read from its entries, so the account keeps it.
ALTER TABLE accounts ADD COLUMN last_log_seq INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET last_log_seq = (SELECT coalesce(max(seq), 0) FROM log WHERE account = accounts.id);
DROP TRIGGER log_is_never_cut;
CREATE TRIGGER log_is_only_pruned BEFORE DELETE ON log
    WHEN OLD.time >= coalesce((SELECT CAST(value AS INTEGER) FROM pins WHERE name = 'log_cutoff'), OLD.time)
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
