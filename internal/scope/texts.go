package scope

import (
	"regexp"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/sampling"
)

// These limits bound the time to train, and to score a message. The pages give at most textsPerPage texts on average,
// within the range from minPageTextLimit to maxPageTextLimit.
const (
	maxPromptTexts   = 512
	textsPerPage     = 2
	minPageTextLimit = 2048
	maxPageTextLimit = 8192
)

// minItemBytes excludes fragments such as "or" from the items of a sentence.
const minItemBytes = 4

var itemSeparatorPattern = regexp.MustCompile(`[,;:]| and `)

// ListDomainTexts returns the texts that represent the bot's domain. Large documents are sampled.
func (d Definition) ListDomainTexts() []string {
	promptTexts := sampling.SelectEvenly(listPromptTexts(d.Prompt), maxPromptTexts)
	pageTextLimit := min(max(textsPerPage*len(d.Pages), minPageTextLimit), maxPageTextLimit)
	return document.RemoveDuplicates(append(promptTexts, samplePageTexts(d.Pages, pageTextLimit)...))
}

// listPromptTexts returns the sentences of the prompt's scope and the items that they enumerate,
// because the embedding of a long enumeration is not similar to a question about any one item.
func listPromptTexts(prompt document.Prompt) []string {
	texts := slices.Clone(prompt.Scope)
	for _, sentence := range prompt.Scope {
		for _, item := range itemSeparatorPattern.Split(sentence, -1) {
			item = strings.TrimSpace(item)
			if len(item) >= minItemBytes {
				texts = append(texts, item)
			}
		}
	}
	return document.RemoveDuplicates(texts)
}

// samplePageTexts returns at most limit texts. It divides the limit among the pages by max-min fairness.
func samplePageTexts(pages []document.Page, limit int) []string {
	pages = sampling.SelectEvenly(pages, limit)
	slices.SortStableFunc(pages, func(left, right document.Page) int { return len(left.Passages) - len(right.Passages) })
	var texts []string
	for index, page := range pages {
		quota := (limit - len(texts)) / (len(pages) - index)
		texts = append(texts, sampling.SelectEvenly(listPageTexts(page), quota)...)
	}
	return texts
}

// listPageTexts returns a page's title, its headings, and each passage after its heading, which supplies the passage's subject.
func listPageTexts(page document.Page) []string {
	var texts []string
	if page.Title != "" {
		texts = append(texts, page.Title)
	}
	for _, passage := range page.Passages {
		if passage.Heading == "" || passage.Heading == passage.Text {
			texts = append(texts, passage.Text)
		} else {
			texts = append(texts, passage.Heading, passage.Heading+": "+passage.Text)
		}
	}
	return document.RemoveDuplicates(texts)
}
