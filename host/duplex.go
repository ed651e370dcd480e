package host

import (
	"net/http"
	"sync/atomic"

	"github.com/scopegate/scopegate/sdk/api"
)

// duplexWriter is a ResponseWriter that lets the bot respond while the client is still uploading the request body.
// By default, net/http discards the unread part of an HTTP/1 body when the response starts, so the bot would miss those bytes.
type duplexWriter struct {
	http.ResponseWriter
	isUploading atomic.Bool
	isDraining  *atomic.Bool
}

// newDuplexWriter wraps w. If r is an HTTP/1 request with a body, it also wraps r.Body to detect the end of the upload.
func newDuplexWriter(w http.ResponseWriter, r *http.Request, isDraining *atomic.Bool) *duplexWriter {
	writer := &duplexWriter{ResponseWriter: w, isDraining: isDraining}
	if r.ProtoMajor == 1 && r.ContentLength != 0 {
		_ = http.NewResponseController(w).EnableFullDuplex() // This cannot fail for a writer from http.Server.
		writer.isUploading.Store(true)
		r.Body = &observedBody{ReadCloser: r.Body, onEOF: func([]byte, api.Reason) { writer.isUploading.Store(false) }}
	}
	return writer
}

func (w *duplexWriter) WriteHeader(status int) {
	if status >= http.StatusOK {
		// While a read of the body is pending, the server cannot read another request from this connection.
		if w.isUploading.Load() || w.isDraining.Load() {
			w.Header().Set("Connection", "close")
		}
		if _, found := w.Header()["Content-Type"]; !found {
			w.Header()["Content-Type"] = nil // A nil value disables the server's content type detection.
		}
	}
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap lets http.ResponseController flush and hijack the underlying writer.
func (w *duplexWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
