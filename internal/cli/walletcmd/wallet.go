// Package walletcmd makes keys and shows their balances, for those who do not have Foundry.
package walletcmd

import (
	"crypto/ecdsa"
	"errors"
	"io/fs"
	"os"
	"regexp"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/keys"
	vane "github.com/vane/vane/sdk"
)

var keystoreName = regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,31}$`)

// New returns `vane wallet`.
func New(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "wallet",
		GroupID: app.GroupStart,
		Short:   "Make a key, or show what an account holds",
		Example: "vane wallet new me\nvane wallet balance --account me --network shannon",
	}
	cmd.AddCommand(
		saving(a, crypto.GenerateKey, &cobra.Command{
			Use:     "new NAME",
			Short:   "Make a key, and save it as a keystore that --account NAME and cast can open",
			Example: "vane wallet new me\nvane wallet new model --password-file ~/.model-password",
		}),
		saving(a, func() (*ecdsa.PrivateKey, error) { return keys.Import(a.Secret) }, &cobra.Command{
			Use:     "import NAME",
			Short:   "Save the key in PRIVATE_KEY, or one that you type, as a keystore",
			Example: "vane wallet import me",
		}),
		newBalance(a),
	)
	return cmd
}

// saving makes a command that saves a key as the keystore NAME. It never replaces one.
func saving(a *app.App, source func() (*ecdsa.PrivateKey, error), cmd *cobra.Command) *cobra.Command {
	var passwordFile string
	cmd.Flags().Var(app.Parsed(&passwordFile, app.NotEmpty), "password-file", "read the new keystore's password from `PATH` (default: ask for it)")
	cmd.Args = app.Args("NAME")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		name := args[0]
		if !keystoreName.MatchString(name) {
			return app.Usagef("%.50q cannot name a keystore: use up to 32 letters, digits, dots, dashes and underscores", name)
		}
		path, err := keys.KeystorePath(name)
		if err != nil {
			return err
		}
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return app.Usagef("there is already a keystore at %s", path).Hintf("choose another name")
		}
		key, err := source()
		if err != nil {
			return app.Usagef("%w", err)
		}
		password, err := keys.NewPassword(passwordFile, a.Secret)
		if err != nil {
			return app.Usagef("%w", err)
		}
		if err := keys.Save(path, key, password); err != nil {
			return err
		}
		address := crypto.PubkeyToAddress(key.PublicKey)
		return a.Result(app.Object{"account": name, "address": address, "keystore": path}, func() {
			a.Printf("%s", address)
			a.Remarkf("Its key is saved in %s. Back that file and its password up: nothing else can recover what it holds.", path)
			a.Next("sign with --account %s", name)
		})
	}
	return app.Offline(cmd)
}

func newBalance(a *app.App) *cobra.Command {
	return a.OwnerFlag(&cobra.Command{
		Use:     "balance [ADDRESS]",
		Short:   "Show an account's coins and collateral; by default, the sender's",
		Example: "vane wallet balance\nvane wallet balance $ADDRESS --network shannon",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			client, err := a.Client()
			if err != nil {
				return err
			}
			var address common.Address
			if len(args) == 0 {
				address, err = a.Owner(client)
			} else if err = app.Refuse(cmd, "has no use with an address", append([]string{"owner"}, app.KeyFlags...)...); err == nil {
				address, err = vane.ParseAddress(args[0])
			}
			if err != nil {
				return err
			}
			held, err := client.Balances(cmd.Context(), address)
			if err != nil {
				return err
			}
			network := client.Network()
			return a.Result(app.Object{"address": address, "network": network.Name, "coins": held.Coins, "collateral": held.Collateral}, func() {
				a.Printf("%s holds %s %s and %s of collateral on %s.", address, held.Coins, network.Coin, held.Collateral, network.Name)
			})
		},
	})
}
