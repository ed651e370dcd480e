package listen

import (
	"context"
	"crypto/tls"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/scopegate/scopegate/internal/filewatch"
)

// LoadTLSConfig loads a certificate and its key from PEM files. Until ctx is done, it reloads them whenever either file changes.
func LoadTLSConfig(ctx context.Context, certificatePath, keyPath string) (*tls.Config, error) {
	var activeCertificate atomic.Pointer[tls.Certificate]
	loadCertificate := func() error {
		certificate, err := tls.LoadX509KeyPair(certificatePath, keyPath)
		if err == nil {
			activeCertificate.Store(&certificate)
		}
		return err
	}
	certificateWatcher := filewatch.New(certificatePath)
	keyWatcher := filewatch.New(keyPath)
	if err := loadCertificate(); err != nil {
		return nil, err
	}
	go func() {
		for ; ctx.Err() == nil; time.Sleep(filewatch.PollInterval) {
			hasCertificateChanged := certificateWatcher.PollForChange()
			hasKeyChanged := keyWatcher.PollForChange()
			if !hasCertificateChanged && !hasKeyChanged {
				continue
			}
			if err := loadCertificate(); err != nil {
				slog.Error("cannot load the new certificate, so the previous one stays active", "file", certificatePath, "error", err)
			} else {
				slog.Info("loaded the new certificate", "file", certificatePath)
			}
		}
	}()
	getCertificate := func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return activeCertificate.Load(), nil }
	return &tls.Config{GetCertificate: getCertificate}, nil
}
