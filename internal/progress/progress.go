// Package progress creates the progress bars of all long-running steps, for terminals and for log files.
package progress

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	terminalRefreshInterval = 200 * time.Millisecond
	// logRefreshInterval is the minimum time between progress lines when the output is not a terminal.
	logRefreshInterval = 10 * time.Second
	barWidth           = 20
)

// NewStepBar returns a bar that counts up to total. Pass -1 if the total is unknown.
func NewStepBar(output io.Writer, label string, total int) *progressbar.ProgressBar {
	return newBar(output, label, int64(total), progressbar.OptionShowCount())
}

// NewByteBar returns a bar that counts the bytes written to it, up to totalBytes. Pass -1 if the total is unknown.
func NewByteBar(output io.Writer, label string, totalBytes int64) *progressbar.ProgressBar {
	return newBar(output, label, totalBytes, progressbar.OptionShowBytes(true))
}

func newBar(output io.Writer, label string, total int64, unitOption progressbar.Option) *progressbar.ProgressBar {
	refreshInterval := terminalRefreshInterval
	if !isTerminal(output) {
		fmt.Fprintln(output, label)
		output = logWriter{output: output, startTime: time.Now()}
		refreshInterval = logRefreshInterval
	}
	return progressbar.NewOptions64(total,
		unitOption,
		progressbar.OptionSetWriter(output),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(barWidth),
		progressbar.OptionThrottle(refreshInterval),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)
}

func isTerminal(output io.Writer) bool {
	file, isFile := output.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// logWriter writes each rendered frame of a bar as a separate line. It discards the frames of the first logRefreshInterval,
// so a short step logs only its label.
type logWriter struct {
	output    io.Writer
	startTime time.Time
}

func (w logWriter) Write(frame []byte) (int, error) {
	line := bytes.TrimSpace(frame)
	if len(line) > 0 && time.Since(w.startTime) >= logRefreshInterval {
		fmt.Fprintf(w.output, "%s\n", line)
	}
	return len(frame), nil
}
