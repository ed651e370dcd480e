package scope

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestDescriptionHasWholeShortPrompt(t *testing.T) {
	definition := Definition{
		Prompt:            document.Prompt{Text: "You sell bikes. Be brief.\n", Scope: []string{"You sell bikes."}, Denied: []string{"politics"}},
		Pages:             []document.Page{{Title: "Returns"}, {Title: "Delivery"}},
		OwnerDeniedTopics: []string{"Veloria"},
	}
	expected := api.ScopeDescription{Purpose: "You sell bikes. Be brief.", PageTitles: "Returns; Delivery", DeniedTopics: "Veloria; politics"}
	assert.Equal(t, expected, definition.BuildDescription())
}

func TestDescriptionOfLargeScopeIsBounded(t *testing.T) {
	definition := Definition{Prompt: document.Prompt{Text: strings.Repeat("Be brief. ", 1000)}}
	for index := range 1000 {
		definition.Prompt.Scope = append(definition.Prompt.Scope, fmt.Sprint("Product ", index))
		definition.Pages = append(definition.Pages, document.Page{Title: fmt.Sprint("Page ", index)})
		definition.OwnerDeniedTopics = append(definition.OwnerDeniedTopics, fmt.Sprint("Topic ", index))
	}
	description := definition.BuildDescription()
	assert.LessOrEqual(t, description.CountBytes(), api.MaxScopeBytes)
	assert.True(t, strings.HasPrefix(description.Purpose, "Product 0; Product 1; "))
	assert.Regexp(t, `Page 9\d\d$`, description.PageTitles)
}
