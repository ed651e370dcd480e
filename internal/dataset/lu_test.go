package dataset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

const luModel = `> !# @app.name = bikes
> # Intents
[shared](./shared.lu)

# Rent
- a {@Order={@Size = large } bike} please
    * from {city:origin=Oslo}
+ ^[please ](rent|hire) one in {@pickUpCity:origin}
- [help](./other.lu#Help)
- a literal \{brace\} (really)

@ list Size =
    - large :
        - big

## None
- sing
$city:Oslo=
- Christiania

# Unused

# ? When are you open?
- opening hours [weekend]
**Filters:**
- shop = Oslo
` + "```markdown\n# Hours\n- 9 to 5\n```\n"

func TestReadLU(t *testing.T) {
	set, err := readContent(t, luModel, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{
		"Rent: a large bike please",
		"Rent: from Oslo",
		"Rent: please rent one in pick up city",
		"Rent: a literal {brace} (really)",
		"out_of_scope: sing",
		"When are you open?: When are you open?",
		"When are you open?: opening hours [weekend]",
	}, formatRows(set))
	assert.Regexp(t, `(?s)bot.csv:3: skipped because it refers to another file.*bot.csv:9\n.*bot.csv:21: .*has no examples`, joinNotes(set))
}

func TestReadLUDoesNotMatchMarkdown(t *testing.T) {
	const content = "# Install\n- run make\n"
	set, err := readFiles(t, map[string]string{"README.md": content + "@ ml city\n", "hi.lu": "# Greet\n- hi\n"}, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"Greet: hi"}, formatRows(set))
	_, err = readContent(t, content, Options{})
	assert.ErrorContains(t, err, "no header row")
}

func TestReadLURejectsUnclosedAnswer(t *testing.T) {
	_, err := Read([]string{testkit.WriteTempFile(t, "faq.qna", "# ? a\n```\nb\n# ? c\n")}, Options{})
	assert.ErrorContains(t, err, "faq.qna:2: the answer is not closed")
}
