package diagnostics

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/turnstore"
	"github.com/scopegate/scopegate/sdk"
)

// CheckTurnStore reports openErr, which is the result of creating store. If store uses Valkey, it also writes a test turn.
func (r *Report) CheckTurnStore(ctx context.Context, store turnstore.Store, openErr error) {
	if openErr != nil {
		r.AddFailure("config", openErr)
		return
	}
	valkey, isValkey := store.(*turnstore.Valkey)
	if !isValkey {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	err := valkey.CheckWriteAccess(ctx)
	if err != nil {
		err = fmt.Errorf("%w; check that the server is running, that the address and password in --valkey are correct, "+
			"and that this user may run scripts; until then only a request that carries its history can be refused", err)
	}
	r.AddResult("valkey", "a test turn was stored", err)
}

// CheckSidecar requests a decision from the sidecar at address for each bundle name that config uses.
func (r *Report) CheckSidecar(ctx context.Context, address string, config host.Config) {
	client, err := sdk.New(address)
	if err != nil {
		r.AddFailure("sidecar", fmt.Errorf("--sidecar: %w", err))
		return
	}
	client.Token = config.Token
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	for _, bundleName := range config.ListBundleNames() {
		client.Bundle = bundleName
		decision, err := client.Decide(ctx, "Can you help me with this?")
		requestErr, isRequestErr := errors.AsType[*sdk.RequestError](err)
		switch {
		case err == nil:
			r.AddResult("sidecar", fmt.Sprintf("%s decides with %s (%s)", address, cmp.Or(bundleName, "its first bundle"), decision.Bundle), nil)
		case isRequestErr && requestErr.Status == http.StatusNotFound && bundleName != "":
			r.AddFailure("sidecar", fmt.Errorf("the sidecar has no bundle named %s; add %[1]s=FILE to its serve command", bundleName))
		case isRequestErr && requestErr.Status == http.StatusUnauthorized:
			r.AddFailure("sidecar", errors.New("the token is missing or incorrect; set SCOPEGATE_TOKEN to the sidecar's token"))
			return
		default:
			r.AddFailure("sidecar", fmt.Errorf("%w; check that scopegate serve is running at %s", err, address))
			return
		}
	}
}
