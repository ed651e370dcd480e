package scope

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/scopegate/scopegate/internal/textreport"
)

// Report lists what a Definition gives as the domain and as denied topics.
type Report struct {
	// PromptSentences holds the sentences of the prompt that are part of the domain.
	PromptSentences []string `json:"prompt_sentences"`
	// IgnoredSentenceCount is the number of sentences of the prompt that name no subject, such as formatting rules.
	IgnoredSentenceCount int          `json:"ignored_prompt_sentences"`
	Pages                []PageReport `json:"pages"`
	// EmbeddedTextCount is the number of sentences, headings and list items that training embeds.
	EmbeddedTextCount int      `json:"embedded_texts"`
	DeniedTopics      []string `json:"denied"`
	Notes             []string `json:"notes"`
}

// PageReport describes one page of a Report.
type PageReport struct {
	Path     string   `json:"path"`
	Title    string   `json:"title"`
	Format   string   `json:"format"`
	Passages []string `json:"passages"`
}

// BuildReport returns the report of the definition. Its slices are not nil, so that they are encoded as JSON arrays.
func (d Definition) BuildReport() Report {
	report := Report{
		PromptSentences:      append([]string{}, d.Prompt.Scope...),
		IgnoredSentenceCount: d.Prompt.IgnoredCount,
		Pages:                []PageReport{},
		EmbeddedTextCount:    len(d.ListDomainTexts()),
		DeniedTopics:         append([]string{}, d.ListDeniedTopics()...),
		Notes:                append([]string{}, d.Notes...),
	}
	for _, page := range d.Pages {
		pageReport := PageReport{Path: page.Path, Title: page.Title, Format: page.Format}
		for _, passage := range page.Passages {
			pageReport.Passages = append(pageReport.Passages, passage.Text)
		}
		report.Pages = append(report.Pages, pageReport)
	}
	return report
}

// FormatSections returns the report as text, with at most maxEntries sentences and pages. It lists every denied topic.
func (r Report) FormatSections(maxEntries int) string {
	var sentences, pages, topics []string
	for _, sentence := range r.PromptSentences {
		sentences = append(sentences, fmt.Sprintf("%.160q", sentence))
	}
	for _, page := range r.Pages {
		pages = append(pages, fmt.Sprintf("%q: %s, %d passages", cmp.Or(page.Title, page.Path), page.Format, len(page.Passages)))
	}
	for _, topic := range r.DeniedTopics {
		topics = append(topics, fmt.Sprintf("%q", topic))
	}
	output := &strings.Builder{}
	lists := textreport.ListWriter{Output: output, OverflowHint: ", which inspect --json lists"}
	promptTitle := fmt.Sprintf("Domain, from the prompt (%d other sentences, such as formatting rules, are ignored)", r.IgnoredSentenceCount)
	lists.WriteList(promptTitle, sentences, maxEntries)
	lists.WriteList("Domain, from the pages", pages, maxEntries)
	lists.WriteList("Denied topics", topics, len(topics))
	lists.WriteList("Notes on the documents", r.Notes, maxEntries)
	return output.String()
}
