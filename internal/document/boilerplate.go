package document

import (
	"fmt"
	"slices"
)

// A passage is boilerplate if it is on at least minBoilerplatePages pages, and on at least minBoilerplateFraction of all pages.
const (
	minBoilerplatePages    = 4
	minBoilerplateFraction = 0.3
)

// removeBoilerplate removes the passages that many pages repeat, such as "Was this article helpful?".
// A page whose passages are all repeated is a copy of another page, and keeps them.
func removeBoilerplate(pages []Page) (result []Page, notes []string) {
	type occurrence struct{ pageCount, lastPageNumber int32 }
	occurrences := map[string]occurrence{}
	for index, page := range pages {
		pageNumber := int32(index + 1)
		for _, passage := range page.Passages {
			if previous := occurrences[passage.Text]; previous.lastPageNumber != pageNumber {
				occurrences[passage.Text] = occurrence{pageCount: previous.pageCount + 1, lastPageNumber: pageNumber}
			}
		}
	}
	minPageCount := max(minBoilerplatePages, minBoilerplateFraction*float64(len(pages)))
	isBoilerplate := func(passage Passage) bool { return float64(occurrences[passage.Text].pageCount) >= minPageCount }
	isContent := func(passage Passage) bool { return !isBoilerplate(passage) }
	removedCount := 0
	example := ""
	for _, page := range pages {
		index := slices.IndexFunc(page.Passages, isBoilerplate)
		if index >= 0 && slices.ContainsFunc(page.Passages, isContent) {
			example = page.Passages[index].Text
			previousCount := len(page.Passages)
			page.Passages = slices.DeleteFunc(page.Passages, isBoilerplate)
			removedCount += previousCount - len(page.Passages)
		}
		result = append(result, page)
	}
	if removedCount > 0 {
		notes = append(notes, fmt.Sprintf("skipped %d passages that many pages repeat, such as %q", removedCount, example))
	}
	return result, notes
}
