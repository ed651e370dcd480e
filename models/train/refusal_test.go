package train

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/dataset"
)

func TestRunChecksRefusalLimitsBeforeLoadingEncoder(t *testing.T) {
	var texts []string
	for i := range 10_001 {
		texts = append(texts, strconv.Itoa(i))
	}
	options := Options{Recipe: "fast", Encoder: t.TempDir(), MaxRefused: DefaultMaxRefused, MaxRouted: DefaultMaxRouted}
	data := &dataset.Set{Rows: []dataset.Row{{Text: "hello", Intent: "greet"}}, NeverRefuseTexts: texts, AlwaysRefuseTexts: texts}
	_, _, err := Run(t.Context(), data, options)
	assert.ErrorContains(t, err, "10001 never_refuse examples is over the limit of 10000")
	assert.ErrorContains(t, err, "10001 examples to refuse is over the limit of 10000")

	texts[0] = texts[1]
	assert.NoError(t, checkRefusalLimits(data))
}
