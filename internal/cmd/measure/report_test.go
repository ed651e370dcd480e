package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTableAlignsColumnsAndPadsShortRows(t *testing.T) {
	results := &table{columns: []string{"µs", "1 KB"}}
	results.addNumberRow("proxy", "%.0f", 70.2)
	results.setCell("Envoy", "20 KB", "290")
	results.setCell("Envoy", "1 KB", "94")
	const expected = `| µs    | 1 KB | 20 KB |
| ----- | ---- | ----- |
| proxy | 70   |       |
| Envoy | 94   | 290   |
`
	assert.Equal(t, expected, results.String())
}
