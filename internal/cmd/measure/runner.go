package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"
)

// outcome is the summary of one finished measurement.
type outcome struct {
	status   string
	duration time.Duration
	passed   bool
}

// runMeasurements runs the checks concurrently, and then the other measurements one at a time. It writes each report
// and a summary to output. It returns false if a measurement failed to run or a check missed a target.
func runMeasurements(ctx context.Context, measurements []measurement, arguments *options, output, progress io.Writer) (passed bool) {
	// A log.Logger serializes the writes of concurrent checks.
	outputLogger := log.New(output, "", 0)
	progressLogger := log.New(progress, "", 0)
	outcomes := make([]outcome, len(measurements))

	var checks errgroup.Group
	checks.SetLimit(runtime.GOMAXPROCS(0))
	for i, entry := range measurements {
		if entry.isCheck {
			checks.Go(func() error {
				outcomes[i] = runMeasurement(ctx, entry, arguments, outputLogger, progressLogger)
				return nil
			})
		}
	}
	_ = checks.Wait() // The functions return no errors.
	for i, entry := range measurements {
		if !entry.isCheck {
			outcomes[i] = runMeasurement(ctx, entry, arguments, outputLogger, progressLogger)
		}
	}

	passed = true
	summary := &table{columns: []string{"Measurement", "Seconds", "Status"}}
	for i, result := range outcomes {
		summary.addRowf("%s | %.0f | %s", measurements[i].name, result.duration.Seconds(), result.status)
		passed = passed && result.passed
	}
	outputLogger.Printf("\n## Summary\n\n%s", summary)
	return passed
}

// runMeasurement runs entry and writes its report to output. After a failure, the report has the rows completed until then.
func runMeasurement(ctx context.Context, entry measurement, arguments *options, output, progress *log.Logger) outcome {
	if ctx.Err() != nil {
		return outcome{status: "NOT RUN: interrupted"}
	}
	start := time.Now()
	root := &runContext{report: &report{}, options: arguments, name: entry.name, ctx: ctx, progress: progress}
	root.Logf("started")
	root.runInScope(entry.run)
	output.Printf("\n## %s: %s\n%s", entry.name, entry.description, root.report)

	result := outcome{status: "completed", duration: time.Since(start), passed: true}
	missedCount := root.countMissedTargets()
	switch {
	case root.Failed():
		result.status = "FAILED: see the errors above"
		result.passed = false
	case missedCount > 0 && entry.isCheck:
		result.status = fmt.Sprintf("FAILED: %d of %d targets missed", missedCount, len(root.targets))
		result.passed = false
	case len(root.targets) > 0:
		result.status = fmt.Sprintf("%d of %d targets met", len(root.targets)-missedCount, len(root.targets))
	}
	return result
}
