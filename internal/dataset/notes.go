package dataset

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxListedNames is the maximum number of locations or names in one note or error message.
const maxListedNames = 5

// These skip reasons are shared by several formats.
const (
	reasonNoExamples      = "the intent has no examples"
	reasonTemplate        = "it is a template, which has entity names instead of example values"
	reasonPartNotSelected = "--part does not select it"
)

var reasonTextTooLong = fmt.Sprintf("its text is over the limit of %d bytes", api.MaxTextBytes)

// SkipGroup lists the locations that were skipped for one reason.
type SkipGroup struct {
	Reason    string   `json:"reason"`
	Locations []string `json:"places"`
}

func (g SkipGroup) String() string {
	note := g.Locations[0] + ": skipped because " + g.Reason
	if len(g.Locations) > 1 {
		note += "; also " + formatList(g.Locations[1:])
	}
	return note
}

// recordSkip adds location to the SkipGroup for reason. The reason should not quote the file's content,
// so that similar cases are reported in one note.
func (r *reader) recordSkip(location, reason string) {
	r.skipCount++
	if r.skipCount > maxRows {
		return // readPaths reports the exceeded limit.
	}
	index, exists := r.skipIndexByReason[reason]
	if !exists {
		index = len(r.set.Skipped)
		r.skipIndexByReason[reason] = index
		r.set.Skipped = append(r.set.Skipped, SkipGroup{Reason: reason})
	}
	group := &r.set.Skipped[index]
	group.Locations = append(group.Locations, textreport.EscapeText(location))
}

// formatError reports a file that is not in a supported format, and so may not be intended as data.
// For a file found by listing a directory, it is normally recorded as a skip and does not fail the read.
type formatError struct {
	location    string
	reason      string
	remediation string
}

func (e *formatError) Error() string { return e.location + ": " + e.reason + "; " + e.remediation }

// skipOnFormatError records location as skipped and returns nil if err is a *formatError. Otherwise it returns err.
func (r *reader) skipOnFormatError(location string, err error) error {
	if formatErr, ok := errors.AsType[*formatError](err); ok {
		r.recordSkip(location, formatErr.reason)
		return nil
	}
	return err
}

func formatLocation(fileName string, line int) string { return fileName + ":" + strconv.Itoa(line) }

// formatList joins the first maxListedNames names with commas, and appends the count of the remaining ones.
func formatList(names []string) string {
	list := textreport.EscapeText(strings.Join(names[:min(len(names), maxListedNames)], ", "))
	if len(names) > maxListedNames {
		list += fmt.Sprintf(" and %d more", len(names)-maxListedNames)
	}
	return list
}
