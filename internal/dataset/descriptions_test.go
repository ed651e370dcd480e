package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestReadDescriptionsAcceptsLayoutVariants(t *testing.T) {
	intents := []string{"greet", "Order_Status", "thanks"}
	for _, content := range []string{
		"intent,description\ngreet,\"Hello, there\"\nOrder_Status,Where is it\n",
		"\ufeffOur intents\r\n\r\nDescription;Intent\r\n" +
			"Hello, there;GREET\r\nWhere is it;order_status\r\n;thanks\r\nWhere is it;order_status\r\n",
	} {
		actual, err := ReadDescriptions(testkit.WriteTempFile(t, "d.csv", content), intents)
		require.NoError(t, err)
		assert.Equal(t, map[string]string{"greet": "Hello, there", "Order_Status": "Where is it"}, actual)
	}
}

func TestReadDescriptionsReportsLineOfInvalidRow(t *testing.T) {
	intents := []string{"greet", "Order_Status", "thanks"}
	for content, expected := range map[string]string{
		"text,intent\nhi,greet\n":                                "d.csv:1: .*add the header row intent,description",
		"intent,description\ngrete,Hello\n":                      `d.csv:2: the bot has no intent "grete"`,
		"intent,description\ngreet,Hello\ngreet,Hi\n":            "d.csv:3: .*another description",
		"intent,description\ngreet," + strings.Repeat("a", 1001): "d.csv:2: .*over the limit",
	} {
		_, err := ReadDescriptions(testkit.WriteTempFile(t, "d.csv", content), intents)
		assert.Regexp(t, expected, err)
	}
}

func TestFormatDescriptionsEscapesFormulasAndRoundTrips(t *testing.T) {
	for _, text := range []string{"=1+1", "-x", "@sum", "'=quoted", "'tis", `a "b", c`, "é"} {
		content := string(FormatDescriptions(map[string]string{text: text}))
		assert.NotRegexp(t, `(?m)(^|,)"?[=+@-]`, content)
		actual, err := ReadDescriptions(testkit.WriteTempFile(t, "d.csv", content), []string{text})
		require.NoError(t, err)
		assert.Equal(t, map[string]string{text: text}, actual)
	}
}
