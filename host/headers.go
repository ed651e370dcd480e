package host

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// cloneWithoutScopeHeaders returns a copy of original without x-scope-* headers and trailers, so that a client cannot spoof a verdict.
func cloneWithoutScopeHeaders(original *http.Request) *http.Request {
	clone := original.Clone(original.Context())
	stripScopeHeaders(clone.Header)
	stripScopeHeaders(clone.Trailer)
	// A proxy removes the headers that are listed in Connection, which would let a client suppress the gate's verdict.
	isScopeHeader := func(name string) bool { return router.IsVerdictHeader(strings.TrimSpace(name)) }
	for i, value := range clone.Header["Connection"] {
		names := slices.DeleteFunc(strings.Split(value, ","), isScopeHeader)
		clone.Header["Connection"][i] = strings.Join(names, ",")
	}
	return clone
}

// copyTrailersAtEOF copies the trailers of original to clone, except x-scope-*, when the body of clone has been read to EOF.
// They cannot be copied earlier, because the server sets them at the end of the upload, possibly during prefetching.
func copyTrailersAtEOF(clone, original *http.Request) {
	copyTrailers := func([]byte, api.Reason) {
		maps.Copy(clone.Trailer, original.Trailer)
		stripScopeHeaders(clone.Trailer)
	}
	clone.Body = &observedBody{ReadCloser: clone.Body, onEOF: copyTrailers}
}

func stripScopeHeaders(header http.Header) {
	maps.DeleteFunc(header, func(name string, _ []string) bool { return router.IsVerdictHeader(name) })
}

func setHeaders(header http.Header, nameValuePairs [][2]string) {
	for _, pair := range nameValuePairs {
		header.Set(pair[0], pair[1])
	}
}
