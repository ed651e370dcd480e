// Package decisionlog writes decisions to a file as JSON Lines. It owns the bounded write queue, the rotation of the file,
// and recovery from incomplete writes.
package decisionlog

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// MaxEntryBytes is the maximum size of an entry: the longest text, plus 6 KiB for a caller's candidate names and the IDs.
	MaxEntryBytes = api.MaxTextBytes + 6<<10
	// maxQueueBytes is the capacity of the write queue: about 20,000 typical entries.
	maxQueueBytes = 8 << 20
	// flushThresholdBytes is the buffer size at which encoded lines are written before the remaining entries are encoded.
	flushThresholdBytes = 64 << 10
	// flushInterval is the minimum delay between flushes, during which entries accumulate.
	flushInterval = 50 * time.Millisecond
	// closeTimeout prevents a stalled disk from blocking the exit of the process.
	closeTimeout = 3 * time.Second
)

// Options configures a decision log.
type Options struct {
	Path string
	// IncludeText adds each message's text, with personal data masked.
	IncludeText bool
	// MaxBytes bounds the combined size of the current file and the rotated one. It must be at least 1 MB.
	MaxBytes int64
}

// Log queues entries and writes them from a background goroutine, so that no caller blocks on the disk.
// It is safe for concurrent use.
type Log struct {
	file *rotatingFile
	mode api.Logging
	// didLastWriteFail is accessed only by the writer goroutine.
	didLastWriteFail bool

	writtenCounter     prometheus.Counter
	queueFullCounter   prometheus.Counter
	writeFailedCounter prometheus.Counter

	mutex         sync.Mutex
	queuedEntries []api.LogEntry
	queuedBytes   int

	entryAvailable chan struct{}
	closeRequested chan struct{}
	writerExited   chan struct{}
}

// Open opens the log and starts its writer. It fails if options.Path is not writable, or is an existing file of another format.
func Open(options Options, registerer prometheus.Registerer) (*Log, error) {
	file, err := openRotatingFile(options.Path, options.MaxBytes/2)
	if err != nil {
		return nil, err
	}
	factory := promauto.With(registerer)
	droppedCounters := factory.NewCounterVec(prometheus.CounterOpts{
		Name: "scopegate_log_dropped_total",
		Help: "Decisions dropped from the log, by cause.",
	}, []string{"cause"})
	writtenCounter := factory.NewCounter(prometheus.CounterOpts{Name: "scopegate_log_lines_total", Help: "Lines written to the log."})
	log := &Log{
		file:               file,
		mode:               api.LogDecisions,
		writtenCounter:     writtenCounter,
		queueFullCounter:   droppedCounters.WithLabelValues("queue_full"),
		writeFailedCounter: droppedCounters.WithLabelValues("write_failed"),
		entryAvailable:     make(chan struct{}, 1),
		closeRequested:     make(chan struct{}),
		writerExited:       make(chan struct{}),
	}
	if options.IncludeText {
		log.mode = api.LogText
	}
	go log.runWriter()
	return log, nil
}

// Mode returns api.LogText if the log includes message texts, and api.LogDecisions otherwise.
func (l *Log) Mode() api.Logging { return l.mode }

// Close writes the queued entries and closes the file. It waits at most closeTimeout.
func (l *Log) Close() {
	close(l.closeRequested)
	select {
	case <-l.writerExited:
	case <-time.After(closeTimeout):
		slog.Warn("closing the decision log timed out, so its last lines are lost", "timeout", closeTimeout)
	}
}

// AddEntry sets the version and time of entry and queues it, without blocking. If the queue is full, it drops and counts the entry.
func (l *Log) AddEntry(entry api.LogEntry) {
	if l.mode != api.LogText {
		// The sender may have received its logging mode from another sidecar that does log texts.
		entry.Text = ""
	}
	entry.Candidates = slices.Clone(entry.Candidates)
	entryBytes := EstimateEntryBytes(entry)

	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.queuedBytes+entryBytes > maxQueueBytes {
		l.queueFullCounter.Inc()
		return
	}
	entry.Version = api.LogVersion
	entry.Time = time.Now().UTC().Truncate(time.Millisecond)
	l.queuedEntries = append(l.queuedEntries, entry)
	l.queuedBytes += entryBytes
	select {
	case l.entryAvailable <- struct{}{}:
	default:
	}
}

// EstimateEntryBytes returns the approximate size of entry in memory.
func EstimateEntryBytes(entry api.LogEntry) int {
	const (
		entryStructBytes     = 240
		candidateStructBytes = 32
	)
	size := entryStructBytes + len(entry.Text) + len(entry.Verdict) + len(entry.Intent) + len(entry.DecidedBy) +
		len(entry.Bundle) + len(entry.Reason) + len(entry.BundleName) + len(entry.RequestID) + len(entry.TraceID)
	for _, candidate := range entry.Candidates {
		size += candidateStructBytes + len(candidate.Intent)
	}
	return size
}

func (l *Log) runWriter() {
	defer close(l.writerExited)
	// The closure closes the file that is current at exit. Writes are unbuffered, so an error from Close loses no data.
	defer func() { _ = l.file.Close() }()
	for {
		select {
		case <-l.entryAvailable:
			l.flushQueue()
			time.Sleep(flushInterval)
		case <-l.closeRequested:
			l.flushQueue()
			return
		}
	}
}

func (l *Log) flushQueue() {
	l.mutex.Lock()
	entries := l.queuedEntries
	l.queuedEntries = nil
	l.queuedBytes = 0
	l.mutex.Unlock()

	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for index, entry := range entries {
		entry.Text = mask.Text(entry.Text)
		// Only a NaN could make encoding fail. The router rejects NaN scores, and an entry parsed from JSON cannot contain one.
		_ = encoder.Encode(entry)
		if lines.Len() >= flushThresholdBytes || index == len(entries)-1 {
			l.writeLines(lines.Bytes())
			lines.Reset()
		}
	}
}

// writeLines appends lines to the file and updates the metrics. It logs a warning only for the first of consecutive failures.
func (l *Log) writeLines(lines []byte) {
	lineCount := float64(bytes.Count(lines, newline))
	err := l.file.appendLines(lines)
	if err == nil {
		l.didLastWriteFail = false
		l.writtenCounter.Add(lineCount)
		return
	}
	if !l.didLastWriteFail {
		slog.Warn("cannot write to the decision log, so lines are dropped", "error", err)
	}
	l.didLastWriteFail = true
	l.writeFailedCounter.Add(lineCount)
}
