package api

import (
	"errors"
	"net/url"
	"strings"
)

// errInvalidAddress does not include the address, which may contain a password.
var errInvalidAddress = errors.New(
	"give an address like http://127.0.0.1:8080: an http or https URL with a host, and no credentials or query string")

// ParseAddress parses a server's base URL. It must be an http or https URL with a host, and no credentials or query string.
func ParseAddress(address string) (*url.URL, error) {
	serverURL, err := url.Parse(address)
	if err != nil {
		return nil, errInvalidAddress
	}
	isHTTP := serverURL.Scheme == "http" || serverURL.Scheme == "https"
	if !isHTTP || serverURL.Host == "" || serverURL.User != nil || serverURL.RawQuery != "" {
		return nil, errInvalidAddress
	}
	return serverURL, nil
}

// ParseSocketPath returns the path in an address such as unix:/run/scopegate.sock or unix:///run/scopegate.sock.
// isSocket is false for any other address.
func ParseSocketPath(address string) (path string, isSocket bool) {
	path, isSocket = strings.CutPrefix(address, "unix:")
	if strings.HasPrefix(path, "///") {
		path = path[2:]
	}
	return path, isSocket && path != ""
}

// FormatAuthorization returns the Authorization header value for token. It trims whitespace,
// because a token that was read from a file often ends with a newline.
func FormatAuthorization(token string) string { return "Bearer " + strings.TrimSpace(token) }
