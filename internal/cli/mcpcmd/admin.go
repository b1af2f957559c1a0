package mcpcmd

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/keys"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// path is --store, or else a named file among the user's settings.
func (o *options) path(name string) (string, error) {
	if o.storePath != "" {
		return o.storePath, nil
	}
	home, err := settings.Home()
	return filepath.Join(home, "gateway", name+".db"), err
}

// onStore gives a command the selected network's store. Only one that may create it accepts a missing one.
func (o *options) onStore(cmd *cobra.Command, create bool, run func(context.Context, *store.Store, []string) error) *cobra.Command {
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		network, err := o.Network()
		if err != nil {
			return err
		}
		path, err := o.path(network.Name)
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && !create {
			return app.Usagef("there is no store at %s", path).Hintf("name it with --store, or its network with --network")
		}
		s, err := store.Open(cmd.Context(), path)
		if err != nil {
			return err
		}
		return errors.Join(run(cmd.Context(), s, args), s.Close())
	}
	return app.Without(cmd, "agent", "owner", "rpc-url")
}

// onAccount makes a command that acts on the account that it is given the name of.
func (o *options) onAccount(verb, short string, run func(context.Context, *store.Store, *store.Account) error) *cobra.Command {
	cmd := &cobra.Command{Use: verb + " NAME", Short: short, Example: "vane mcp account " + verb + " alice", Args: app.Args("NAME")}
	return o.onStore(cmd, false, func(ctx context.Context, s *store.Store, args []string) error {
		account, err := s.AccountByName(ctx, args[0])
		if errors.Is(err, store.ErrNotFound) {
			return app.Usagef("there is no account named %q", args[0]).Hintf("`vane mcp account list` shows them")
		} else if err != nil {
			return err
		}
		return run(ctx, s, account)
	})
}

func (o *options) showToken(account *store.Account, token string) error {
	return o.Result(app.Object{"account": account.Name, "token": token}, func() {
		o.Printf("%s", token)
		o.Remarkf("That is the token of %s, shown only now. Send it as `Authorization: Bearer <token>`.", account.Name)
	})
}

func (o *options) accountCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "account", Short: "Issue, list and revoke the tokens of a gateway's accounts", Example: "vane mcp account create alice"}
	create := &cobra.Command{Use: "create NAME", Short: "Create an account, and print its token", Example: "vane mcp account create alice", Args: app.Args("NAME")}
	label := create.Flags().String("label", "", "a note about the account, as `TEXT`")
	cmd.AddCommand(
		o.onStore(create, true, func(ctx context.Context, s *store.Store, args []string) error {
			account, token, err := s.CreateAccount(ctx, args[0], *label, nil)
			switch {
			case errors.Is(err, store.ErrExists):
				return app.Usagef("there is already an account named %q", args[0]).Hintf("`vane mcp account rotate` gives it a new token")
			case errors.Is(err, store.ErrBadName):
				return app.Usagef("%w", err)
			case err != nil:
				return err
			}
			return o.showToken(account, token)
		}),
		o.onStore(&cobra.Command{Use: "list", Short: "List the accounts and their wallets", Example: "vane mcp account list"}, false, o.listAccounts),
		o.onAccount("rotate", "Replace an account's token, and print the new one", func(ctx context.Context, s *store.Store, account *store.Account) error {
			token, err := s.RotateToken(ctx, account.ID)
			if err != nil {
				return err
			}
			return o.showToken(account, token)
		}),
		o.onAccount("revoke", "Take away an account's token and signing key", func(ctx context.Context, s *store.Store, account *store.Account) error {
			if err := s.Revoke(ctx, account.ID); err != nil {
				return err
			}
			return o.Result(app.Object{"account": account.Name, "revoked": true}, func() {
				o.Printf("%s can no longer sign in. `vane mcp account rotate` would let it back.", account.Name)
			})
		}),
	)
	for _, sub := range cmd.Commands() {
		app.Without(sub, "master-key-file")
	}
	return cmd
}

func (o *options) listAccounts(ctx context.Context, s *store.Store, _ []string) error {
	accounts, err := s.Accounts(ctx)
	if err != nil {
		return err
	}
	list, table := []app.Object{}, ui.NewTable("ACCOUNT", "CREATED", "WALLET", "AGENT", "LABEL")
	for _, account := range accounts {
		wallets, err := s.Wallets(ctx, account.ID)
		if err != nil {
			return err
		}
		list = append(list, app.Object{"account": account.Name, "label": account.Label, "created_at": account.CreatedAt, "wallets": wallets})
		wallet, agent := "none", ""
		if len(wallets) > 0 {
			wallet, agent = wallets[0].Address.Hex(), wallets[0].Agent.Hex()
		}
		table.Row(account.Name, ui.Time(account.CreatedAt), wallet, agent, account.Label)
	}
	return o.Result(app.Object{"accounts": list}, func() { o.Table(table) })
}

func (o *options) backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the store to a new file, even while it is being served",
		Example: "vane mcp backup monday.db",
		Args:    app.Args("FILE"),
	}
	return o.onStore(app.Without(cmd, "master-key-file"), false, func(ctx context.Context, s *store.Store, args []string) error {
		if err := s.Backup(ctx, args[0]); err != nil {
			return err
		}
		return o.Result(app.Object{"backup": args[0]}, func() { o.Printf("Wrote %s. Its wallets need the present master key.", args[0]) })
	})
}

func (o *options) rekeyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rekey NEW-KEY-FILE",
		Short:   "Seal every wallet under a new master key",
		Example: "vane mcp rekey new.key --master-key-file old.key",
		Args:    app.Args("NEW-KEY-FILE"),
	}
	return o.onStore(cmd, false, func(ctx context.Context, s *store.Store, args []string) error {
		current, err := readMasterKey(o.masterKeyFile)
		if err != nil {
			return err
		}
		next, err := readMasterKey(args[0])
		if err != nil {
			return err
		}
		claiming, cancel := context.WithTimeout(ctx, claimTime)
		defer cancel()
		release, err := s.Claim(claiming)
		if err != nil {
			return o.WithHint(err, "stop it first, since it holds the old key")
		}
		defer release()
		count, err := s.RotateMasterKey(ctx, current, next)
		if err != nil {
			return err
		}
		return o.Result(app.Object{"wallets": count}, func() {
			o.Printf("Sealed %s under the key in %s. Earlier backups still need the old one.", ui.Count(count, "wallet"), args[0])
		})
	})
}

func (o *options) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export-key WALLET",
		Short:   "Print a wallet's key as a keystore, to recover its gas or unlock its bond",
		Example: "vane mcp export-key 0xWALLET --master-key-file master.key --new-password-file password >wallet.json",
		Args:    app.Args("WALLET"),
	}
	passwordFile := cmd.Flags().String("new-password-file", "", "encrypt the keystore with the password in `FILE`")
	_ = cmd.MarkFlagRequired("new-password-file") // fails only for an unknown flag
	return o.onStore(cmd, false, func(ctx context.Context, s *store.Store, args []string) error {
		address, err := vane.ParseAddress(args[0])
		if err != nil {
			return err
		}
		password, err := keys.NewPassword(*passwordFile, o.Secret)
		if err != nil {
			return app.Usagef("--new-password-file: %w", err)
		}
		master, err := readMasterKey(o.masterKeyFile)
		if err != nil {
			return err
		}
		wallet, err := s.WalletAt(ctx, address)
		if errors.Is(err, store.ErrNotFound) {
			return app.Usagef("the store has no wallet %s", address)
		} else if err != nil {
			return err
		}
		key, err := wallet.Key(master)
		if err != nil {
			return err
		}
		sealed, err := keys.Encrypt(key, password)
		if err == nil {
			o.Printf("%s", string(sealed))
		}
		return err
	})
}
