package scope

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/document"
)

func newPage(title string, passageCount int) document.Page {
	page := document.Page{Title: title}
	for index := range passageCount {
		page.Passages = append(page.Passages, document.Passage{Heading: title, Text: fmt.Sprint("passage ", index)})
	}
	return page
}

func TestListDomainTextsHasSentencesItemsAndHeadings(t *testing.T) {
	definition := Definition{
		Prompt: document.Prompt{Scope: []string{"Orders, returns and repairs"}, Denied: []string{"politics"}},
		Pages:  []document.Page{newPage("Returns", 1)},
	}
	expected := []string{"Orders, returns and repairs", "Orders", "returns", "repairs", "Returns: passage 0"}
	assert.Equal(t, expected, definition.ListDomainTexts())
}

func TestListDomainTextsCoversEveryPageWithinLimit(t *testing.T) {
	for _, pageCount := range []int{3, 500, 5000} {
		definition := Definition{Pages: []document.Page{newPage("large page", 10_000)}}
		for index := range pageCount {
			definition.Pages = append(definition.Pages, newPage(fmt.Sprint("page ", index), 8))
		}
		texts := definition.ListDomainTexts()
		assert.GreaterOrEqual(t, len(texts), minPageTextLimit)
		assert.LessOrEqual(t, len(texts), maxPageTextLimit)
		isListed := map[string]bool{}
		for _, text := range texts {
			isListed[text] = true
		}
		for _, page := range definition.Pages {
			assert.True(t, isListed[page.Title], page.Title)
		}
	}
}
