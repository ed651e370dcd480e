package host

import (
	"bufio"
	"net"
	"net/http"
)

// verdictHeaderWriter is a ResponseWriter that replaces the x-scope-* headers of the bot's response with the gate's.
type verdictHeaderWriter struct {
	http.ResponseWriter
	// verdictHeaders is nil once they have been set.
	verdictHeaders [][2]string
}

// setVerdictHeaders sets the headers on its first call, which must precede the start of the final response.
func (w *verdictHeaderWriter) setVerdictHeaders() {
	if w.verdictHeaders == nil {
		return
	}
	stripScopeHeaders(w.Header())
	setHeaders(w.Header(), w.verdictHeaders)
	w.verdictHeaders = nil
}

func (w *verdictHeaderWriter) WriteHeader(status int) {
	if status >= http.StatusOK {
		w.setVerdictHeaders()
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *verdictHeaderWriter) Write(chunk []byte) (int, error) {
	w.setVerdictHeaders()
	return w.ResponseWriter.Write(chunk)
}

// Flush implements http.Flusher.
func (w *verdictHeaderWriter) Flush() {
	w.setVerdictHeaders()
	_ = http.NewResponseController(w.ResponseWriter).Flush() // If this fails, the next Write returns the error.
}

// Hijack implements http.Hijacker, for handlers that use a type assertion instead of http.ResponseController.
func (w *verdictHeaderWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	w.verdictHeaders = nil
	return http.NewResponseController(w.ResponseWriter).Hijack()
}

// Unwrap lets http.ResponseController set the deadlines of the underlying writer.
func (w *verdictHeaderWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
