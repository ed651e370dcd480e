package dataset

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/scopegate/scopegate/internal/textreport"
)

// languageTagPattern matches the form of a two-letter language code with an optional script or region, as in fr, pt_BR or es-419.
var languageTagPattern = regexp.MustCompile(`^[a-zA-Z]{2}(?:[-_][a-zA-Z0-9]{2,4})?$`)

// isLanguageTag reports whether name matches languageTagPattern and has registered subtags.
func isLanguageTag(name string) bool {
	if !languageTagPattern.MatchString(name) {
		return false
	}
	_, err := language.Parse(name)
	return err == nil
}

// normalizeLanguage converts a tag such as en_US to the form en-us.
func normalizeLanguage(tag string) string { return strings.ToLower(strings.ReplaceAll(tag, "_", "-")) }

// findFileLanguage returns the locale in a file name such as en-US.json or main.en-us.lu, or anyLanguage if it has none.
// The region is required, because a name such as hi.lu or no.lu is more likely that of an intent.
func findFileLanguage(fileName string) string {
	for part := range strings.SplitSeq(filepath.Base(fileName), ".") {
		if len(part) > len("en") && isLanguageTag(part) {
			return part
		}
	}
	return anyLanguage
}

// selectLanguage returns the element of availableLanguages to read: options.Language if it is set, else the only one,
// else defaultLanguage. A tag with no region also selects its only locale. The error is a predicate whose subject the caller adds.
func (r *reader) selectLanguage(availableLanguages []string, defaultLanguage string) (string, error) {
	if r.options.Language == "" && len(availableLanguages) == 1 {
		return availableLanguages[0], nil
	}
	requested := normalizeLanguage(cmp.Or(r.options.Language, defaultLanguage))
	if requested == "" {
		return "", fmt.Errorf("has several languages and no default; set --language to one of %s", formatList(availableLanguages))
	}
	if slices.Contains(availableLanguages, requested) {
		return requested, nil
	}
	isOtherLanguage := func(tag string) bool { return !strings.HasPrefix(tag, requested+"-") }
	if locales := slices.DeleteFunc(slices.Clone(availableLanguages), isOtherLanguage); len(locales) == 1 {
		return locales[0], nil
	}
	return "", fmt.Errorf("has no training phrases in the language %.40q; set --language to one of %s",
		requested, formatList(availableLanguages))
}

// recordOtherLanguage records location as skipped, because it is in skippedLanguage and not in selectedLanguage.
func (r *reader) recordOtherLanguage(location, skippedLanguage, selectedLanguage string) {
	reason := fmt.Sprintf("its language is %s and not %s (--language selects one)", skippedLanguage, selectedLanguage)
	r.recordSkip(location, textreport.EscapeText(reason))
}
