// Package testkit provides the fixtures of the tests and of the measure command: up-to-date build outputs, the encoders,
// servers in child processes, a mock LLM and a load generator. A missing prerequisite fails the test; nothing is skipped.
package testkit

import "context"

// TB is the subset of testing.TB that this package uses. The measure command implements it outside of go test.
type TB interface {
	Helper()
	Logf(format string, arguments ...any)
	Errorf(format string, arguments ...any)
	FailNow()
	Failed() bool
	Cleanup(cleanup func())
	TempDir() string
	// Context must be canceled before the Cleanup functions run.
	Context() context.Context
}
