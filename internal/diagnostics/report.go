// Package diagnostics implements the checks of scopegate doctor. Each verifies one prerequisite for serving,
// and reports any problem together with its remediation.
package diagnostics

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// requestTimeout is the default timeout of a diagnostic request.
const requestTimeout = 10 * time.Second

// Report writes the result of each check to Output immediately, and counts the failures.
type Report struct {
	Output       io.Writer
	failureCount int
}

// AddResult writes a FAIL line for err, or an ok line with successMessage if err is nil. It reports whether err is nil.
func (r *Report) AddResult(subject, successMessage string, err error) bool {
	if err != nil {
		r.AddFailure(subject, err)
		return false
	}
	r.writeLine("ok", subject, successMessage)
	return true
}

// AddFailure writes a FAIL line if err is not nil, and reports whether it did.
func (r *Report) AddFailure(subject string, err error) bool {
	if err == nil {
		return false
	}
	r.failureCount++
	r.writeLine("FAIL", subject, err.Error())
	return true
}

// AddWarning writes a warn line, for a problem that does not prevent serving.
func (r *Report) AddWarning(subject, message string) { r.writeLine("warn", subject, message) }

// Err returns an error with the number of failed checks, or nil if there were none.
func (r *Report) Err() error {
	if r.failureCount > 0 {
		return fmt.Errorf("%d of the checks failed", r.failureCount)
	}
	return nil
}

// writeLine writes status, subject and message in columns. It indents the continuation lines of message.
func (r *Report) writeLine(status, subject, message string) {
	prefix := fmt.Sprintf("%-4s  %-8s  ", status, subject)
	indentation := strings.Repeat(" ", len(prefix))
	fmt.Fprintln(r.Output, prefix+strings.ReplaceAll(message, "\n", "\n"+indentation))
}
