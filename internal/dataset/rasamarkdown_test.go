package dataset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const rasaMarkdown = `<!-- ## intent:old
- removed -->
## lookup:city
cities.txt

## intent:rent
- a bike in [Oslo](city:oslo) <!-- common -->
  * in [Bergen]{"entity": "city"}
no hyphen

## synonym:oslo
- Christiania

##intent: out_of_scope/other
+ sing
`

func TestReadRasaMarkdown(t *testing.T) {
	expected := []string{"rent: a bike in Oslo", "rent: in Bergen", "out_of_scope: sing"}
	set, err := readContent(t, rasaMarkdown, Options{})
	require.NoError(t, err)
	assert.Equal(t, expected, formatRows(set))
	assert.Equal(t, 7, set.Rows[0].Line)
	assert.Contains(t, joinNotes(set), "bot.csv:9: skipped because the line does not begin with a hyphen")

	set, err = readFiles(t, map[string]string{
		"domain.yml":      "intents: [rent]",
		"data/nlu.md":     rasaMarkdown,
		"data/stories.md": "## happy path\n* rent\n  - utter_ok\n",
		"data/rules.yml":  "## intent:rent\nrules:\n- rule: rent\n",
		"data/README.md":  "Write this:\n```\n## intent:x\n- y\n```\n",
	}, Options{})
	require.NoError(t, err)
	assert.Equal(t, expected, formatRows(set))
}

func TestReadRasaMarkdownRejectsMistypedHeading(t *testing.T) {
	for _, heading := range []string{"## intnet:b", "## intent b", "## intent:"} {
		_, err := readContent(t, "## intent:a\n- x\n"+heading+"\n- y\n", Options{})
		assert.ErrorContains(t, err, "bot.csv:3: the heading names no intent", heading)
	}
}
