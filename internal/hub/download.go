package hub

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v7"

	"github.com/scopegate/scopegate/internal/progress"
)

// The retry limits and statuses are those of huggingface_hub's http_backoff.
const (
	maxRetryCount     = 5
	initialRetryDelay = time.Second
	maxRetryDelay     = 8 * time.Second
	// maxRequestedDelay caps the delay that a server can request. It is the Hub's rate limit window.
	maxRequestedDelay = 5 * time.Minute
)

var transientStatuses = []int{
	http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusInternalServerError,
	http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout,
}

// exhaustedRateLimit captures the seconds until reset from a RateLimit header such as `"resolvers";r=0;t=55`.
var exhaustedRateLimit = regexp.MustCompile(`;\s*r=0\s*;\s*t=(\d+)`)

// downloadClient opens a connection for each request, so that a retry never reuses a stalled connection.
var downloadClient = &http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}}

// download copies one URL into a file, and resumes after transient failures.
type download struct {
	client *http.Client
	url    string
	// idleTimeout limits the wait for the response headers and for each read of the body, not the total time.
	idleTimeout time.Duration
	status      io.Writer
	output      *os.File
	// offset is the number of bytes in output.
	offset int64
}

// runWithRetries downloads the file. It fails after maxRetryCount consecutive retries that receive no new bytes.
func (d *download) runWithRetries(ctx context.Context) error {
	policy := &backoff.ExponentialBackOff{InitialInterval: initialRetryDelay, MaxInterval: maxRetryDelay, Multiplier: 2}
	var (
		maxOffset  int64
		retryCount int
	)
	attemptRequest := func() (struct{}, error) {
		err := d.requestRemainder(ctx)
		if d.offset > maxOffset {
			maxOffset = d.offset
			retryCount = 0
			policy.Reset()
		}
		_, isFileError := errors.AsType[*fs.PathError](err)
		if isFileError || retryCount == maxRetryCount {
			err = backoff.Permanent(err)
		}
		retryCount++
		return struct{}{}, err
	}
	reportRetry := func(err error, delay time.Duration) {
		fmt.Fprintf(d.status, "%s: %v; retry %d of %d in %s\n", path.Base(d.url), err, retryCount, maxRetryCount, delay)
	}
	_, err := backoff.Retry(ctx, attemptRequest,
		backoff.WithBackOff(policy), backoff.WithMaxElapsedTime(0), backoff.WithNotify(reportRetry))
	return backoff.LastError(err)
}

// requestRemainder makes one request for the bytes from offset on, and appends them to output.
func (d *download) requestRemainder(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	idleTimer := time.AfterFunc(d.idleTimeout, func() {
		cancel(fmt.Errorf("no data within the timeout of %s (HF_HUB_DOWNLOAD_TIMEOUT)", d.idleTimeout))
	})
	defer idleTimer.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.url, nil)
	if err != nil {
		return backoff.Permanent(err)
	}
	if token := os.Getenv("HF_TOKEN"); token != "" {
		// net/http removes this header on a redirect to another domain.
		request.Header.Set("Authorization", "Bearer "+token)
	}
	if d.offset > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", d.offset))
	}
	response, err := d.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()

	switch response.StatusCode {
	case http.StatusPartialContent:
	case http.StatusOK: // A server that ignores Range also responds with this status.
		if err := d.truncateOutput(); err != nil {
			return err
		}
	case http.StatusRequestedRangeNotSatisfiable: // The previous attempt failed after receiving the last byte.
		return nil
	default:
		return newStatusError(response)
	}
	bar := progress.NewByteBar(d.status, "downloading "+path.Base(d.url), response.ContentLength)
	defer bar.Close()
	idleTimerResetter := timerResetter{timer: idleTimer, timeout: d.idleTimeout}
	byteCount, err := io.Copy(io.MultiWriter(d.output, bar, idleTimerResetter), response.Body)
	d.offset += byteCount
	return err
}

func (d *download) truncateOutput() error {
	d.offset = 0
	if _, err := d.output.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return d.output.Truncate(0)
}

// newStatusError returns an error that tells backoff.Retry whether and when to retry.
func newStatusError(response *http.Response) error {
	err := fmt.Errorf("the server responded with status %s", response.Status)
	if !slices.Contains(transientStatuses, response.StatusCode) {
		return backoff.Permanent(err)
	}
	requestedDelay := response.Header.Get("Retry-After")
	if match := exhaustedRateLimit.FindStringSubmatch(response.Header.Get("RateLimit")); match != nil {
		requestedDelay = match[1]
	}
	seconds, parseErr := strconv.ParseUint(requestedDelay, 10, 32)
	if parseErr != nil {
		return err
	}
	// The extra second covers the server's rounding.
	return backoff.RetryAfter(min(time.Duration(seconds+1)*time.Second, maxRequestedDelay), err)
}

// timerResetter restarts timer on each write.
type timerResetter struct {
	timer   *time.Timer
	timeout time.Duration
}

func (r timerResetter) Write(data []byte) (int, error) {
	r.timer.Reset(r.timeout)
	return len(data), nil
}
