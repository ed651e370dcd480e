package router

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

func isIdentityEncoding(encoding string) bool {
	return encoding == "" || strings.EqualFold(encoding, "identity")
}

func isGzipEncoding(encoding string) bool {
	return strings.EqualFold(encoding, "gzip") || strings.EqualFold(encoding, "x-gzip")
}

// decodeBody removes the content encoding from body. It returns nil and a reason if the encoding is
// unsupported or invalid, or if the encoded or the decoded size exceeds maxBytes.
func decodeBody(body []byte, encoding string, maxBytes int) (content []byte, skipReason api.Reason) {
	switch {
	case len(body) > maxBytes: // The host may have truncated such a body, so it is not decoded.
		return nil, api.ReasonTooLarge
	case isGzipEncoding(encoding):
		return decompressGzip(body, maxBytes)
	case !isIdentityEncoding(encoding):
		return nil, api.ReasonEncoded
	}
	return body, ""
}

// decompressGzip decompresses body, and stops as soon as the output exceeds maxBytes.
func decompressGzip(body []byte, maxBytes int) (content []byte, skipReason api.Reason) {
	reader, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, api.ReasonMalformed
	}
	content, err = io.ReadAll(io.LimitReader(reader, int64(maxBytes)+1))
	if err != nil {
		return nil, api.ReasonMalformed
	}
	if len(content) > maxBytes {
		return nil, api.ReasonTooLarge
	}
	return content, ""
}
