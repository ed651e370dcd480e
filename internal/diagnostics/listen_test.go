package diagnostics

import (
	"crypto/tls"
	"crypto/x509"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestCheckTLSReportsStatusByValidityPeriod(t *testing.T) {
	for ageHours, expectedStatus := range map[time.Duration]string{-1: "FAIL", 50: "ok", 95: "warn", 101: "FAIL"} {
		notBefore := time.Now().Add(-ageHours * time.Hour)
		certificate := &tls.Certificate{Leaf: &x509.Certificate{NotBefore: notBefore, NotAfter: notBefore.Add(100 * time.Hour)}}
		config := &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return certificate, nil }}
		var output strings.Builder
		report := Report{Output: &output}
		report.CheckTLS(config, nil)
		assert.Equal(t, expectedStatus, strings.Fields(output.String())[0], "at hour %d of 100", ageHours)
	}
}
