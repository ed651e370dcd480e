package diagnostics

import (
	"crypto/tls"
	"fmt"
	"net"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

// CheckListenAddress verifies that address, the value of flagName, resolves.
// exposureErr is the error, if any, with which serve would reject the address.
// It does not bind the port, because a running server may be using it.
func (r *Report) CheckListenAddress(flagName, address string, exposureErr error) {
	if _, isSocket := api.ParseSocketPath(address); !isSocket {
		if _, err := net.ResolveTCPAddr("tcp", address); err != nil {
			r.AddFailure("listen", fmt.Errorf("%w; set %s to HOST:PORT or unix:PATH", err, flagName))
			return
		}
	}
	r.AddResult("listen", address, exposureErr)
}

// CheckTLS reports loadErr, or else verifies the validity period of the certificate in config. A nil config means that TLS is disabled.
func (r *Report) CheckTLS(config *tls.Config, loadErr error) {
	if loadErr != nil {
		r.AddFailure("tls", loadErr)
		return
	}
	if config == nil {
		return
	}
	certificate, err := config.GetCertificate(&tls.ClientHelloInfo{})
	if err != nil {
		r.AddFailure("tls", err)
		return
	}
	notBefore := certificate.Leaf.NotBefore
	notAfter := certificate.Leaf.NotAfter
	message := fmt.Sprintf("the certificate is valid from %s to %s", notBefore.Format(time.RFC3339), notAfter.Format(time.RFC3339))
	remainingTime := time.Until(notAfter)
	// The warning threshold is a fraction of the validity period, because that ranges from one day to one year.
	warningThreshold := notAfter.Sub(notBefore) / 10
	switch {
	case remainingTime < 0 || time.Now().Before(notBefore):
		r.AddFailure("tls", fmt.Errorf("%s, which excludes the current time; renew it, or correct the system clock", message))
	case remainingTime < warningThreshold:
		r.AddWarning("tls", message+"; renew it soon")
	default:
		r.AddResult("tls", message, nil)
	}
}
