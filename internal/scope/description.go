package scope

import (
	"strings"

	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/sdk/api"
)

// These limits divide api.MaxScopeBytes among the fields of a description.
const (
	maxPurposeBytes    = api.MaxScopeBytes * 3 / 5
	maxPageTitlesBytes = api.MaxScopeBytes / 5
	maxDeniedListBytes = api.MaxScopeBytes / 5
)

// BuildDescription returns the scope as an LLM is told it. A short system prompt is included whole, because an LLM
// interprets it better than the parser does.
func (d Definition) BuildDescription() api.ScopeDescription {
	description := api.ScopeDescription{
		Purpose:      strings.TrimSpace(d.Prompt.Text),
		DeniedTopics: joinWithinLimit(d.ListDeniedTopics(), maxDeniedListBytes),
	}
	if len(description.Purpose) > maxPurposeBytes {
		description.Purpose = joinWithinLimit(d.Prompt.Scope, maxPurposeBytes)
	}
	var titles []string
	for _, page := range d.Pages {
		if page.Title != "" {
			titles = append(titles, page.Title)
		} else if len(page.Passages) > 0 {
			titles = append(titles, page.Passages[0].Text)
		}
	}
	// A sample of this size fits the limit at 32 bytes a title, so that the titles come from all parts of a large site.
	titles = sampling.SelectEvenly(document.RemoveDuplicates(titles), maxPageTitlesBytes/32)
	description.PageTitles = joinWithinLimit(titles, maxPageTitlesBytes)
	return description
}

// joinWithinLimit joins texts with semicolons, and omits each text that would make the result longer than maxBytes.
func joinWithinLimit(texts []string, maxBytes int) string {
	const separator = "; "
	var joined strings.Builder
	for _, text := range texts {
		if joined.Len()+len(text) <= maxBytes {
			joined.WriteString(text + separator)
		}
	}
	return strings.TrimSuffix(joined.String(), separator)
}
