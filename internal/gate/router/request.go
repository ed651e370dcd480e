package router

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/sdk/api"
)

// The HTTP constants are declared here because importing net/http would enlarge the wasm plugins.
const (
	methodPost               = "POST"
	statusOK                 = 200
	statusServiceUnavailable = 503
	jsonMediaType            = "application/json"
)

// Request is a client's request to the bot.
type Request struct {
	channel.Request
	Method          string
	Host            string
	ContentEncoding string
	Origin          string
	// ContentLength is the body size in bytes, or -1 if it is unknown.
	ContentLength int64
	Trace         api.Trace
}

// NewRequest returns a Request with no body. getHeader is called with lowercase header names.
func NewRequest(method, target string, getHeader func(name string) string, contentLength int64, now time.Time) Request {
	return Request{
		Target:          target,
		MediaType:       parseMediaType(getHeader("content-type")),
		UnixTime:        now.Unix(),
		Method:          method,
		ContentEncoding: getHeader("content-encoding"),
		Origin:          getHeader("origin"),
		ContentLength:   contentLength,
		Host:            cmp.Or(getHeader(":authority"), getHeader("host")),
		Trace:           api.ReadTrace(getHeader),
	}
}

// FilterRequest checks a request before its body is read. It returns the reason to forward the request
// unscored, or "" if the host must buffer the body and call StartRequest.
func (r *Router) FilterRequest(request Request) api.Reason {
	switch {
	case r.isExcludedPath(request.GetPath()):
		return api.ReasonExcluded
	case request.Method != methodPost || request.ContentLength == 0 || !isMessageMediaType(request.MediaType):
		return api.ReasonNotAMessage
	case !isIdentityEncoding(request.ContentEncoding) && !isGzipEncoding(request.ContentEncoding):
		return api.ReasonEncoded
	case request.ContentLength > int64(r.config.MaxBodyBytes):
		return api.ReasonTooLarge
	}
	return ""
}

func (r *Router) isExcludedPath(path string) bool {
	return slices.ContainsFunc(r.config.ExcludePaths, func(excludedPath string) bool { return hasPathPrefix(path, excludedPath) })
}

// isMessageMediaType reports whether a body of mediaType can contain a message. It includes the default types
// of HTTP clients, because many bots parse the body as JSON regardless of its Content-Type.
func isMessageMediaType(mediaType string) bool {
	switch mediaType {
	case "", jsonMediaType, "text/json", "text/plain", channel.FormMediaType:
		return true
	}
	return strings.HasSuffix(mediaType, "+json")
}

// parseMediaType returns the lowercase media type of a Content-Type value, without its parameters.
func parseMediaType(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}
