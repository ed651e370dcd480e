package dataset

import (
	"strings"

	"github.com/scopegate/scopegate/internal/mask"
)

// invisibleCharacterRemover deletes byte order marks, zero-width spaces and NUL characters.
var invisibleCharacterRemover = strings.NewReplacer("\ufeff", "", "\u200b", "", "\x00", "")

// CollapseText removes invalid UTF-8 and invisible characters from text and collapses its whitespace, so that the result
// is unchanged by a round trip through a CSV file. Encoders tokenize the result in the same way as the original.
func CollapseText(text string) string {
	validText := strings.ToValidUTF8(text, "")
	visibleText := invisibleCharacterRemover.Replace(validText)
	return strings.Join(strings.Fields(visibleText), " ")
}

// NormalizeMessage returns the collapsed and masked form of text, which a labels file stores.
func NormalizeMessage(text string) string {
	return mask.Text(CollapseText(text))
}
