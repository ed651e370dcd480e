package httpserver

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"strings"
)

// TokenVerifier checks credentials against the sidecar's token. The zero value accepts any credentials.
type TokenVerifier struct {
	// hash is the SHA-256 hash of the token. Comparing hashes takes constant time even for tokens of different lengths.
	hash []byte
}

// NewTokenVerifier returns the verifier for token. An empty token disables authentication.
func NewTokenVerifier(token string) TokenVerifier {
	if token == "" {
		return TokenVerifier{}
	}
	hash := sha256.Sum256([]byte(strings.TrimSpace(token)))
	return TokenVerifier{hash: hash[:]}
}

// AcceptsAuthorization reports whether authorization, the value of that header, has the form "Bearer TOKEN".
func (v TokenVerifier) AcceptsAuthorization(authorization []byte) bool {
	if v.hash == nil {
		return true
	}
	scheme, token, _ := bytes.Cut(authorization, []byte(" "))
	return bytes.EqualFold(scheme, []byte("Bearer")) && v.matchesToken(token)
}

func (v TokenVerifier) matchesToken(token []byte) bool {
	hash := sha256.Sum256(bytes.TrimSpace(token))
	return subtle.ConstantTimeCompare(hash[:], v.hash) == 1
}
