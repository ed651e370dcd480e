package router

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/usertext"
	"github.com/scopegate/scopegate/sdk/api"
)

// excerptEndBytes is the number of bytes that an excerpt keeps from each end of a reply.
// It limits the cost of embedding a reply to about 90 tokens.
const excerptEndBytes = 200

// UnmatchedPatternWarning is logged once by each host, when Outcome.IsPatternUnmatched is first set.
const UnmatchedPatternWarning = "text_pattern did not match a message, so the built-in rules located its question; " +
	"if the application's prompt template has changed, update the pattern"

// setMessage stores message in the flow, with its text reduced to the part that the user typed.
func (f *Flow) setMessage(message channel.Message) {
	f.message = message
	f.enableErrorRefusal()
	if message.SkipReason != "" {
		return
	}
	if typedText, isMatched := f.matchTextPattern(message.Text); isMatched {
		f.message.Text = typedText
		return
	}
	f.setUnwrappedText(message.Text)
	f.isPatternUnmatched = f.textPattern != nil && f.message.SkipReason == ""
}

// setUnwrappedText sets the message's text to the part of text that the user typed, or skips a prompt that the application generated.
func (f *Flow) setUnwrappedText(text string) {
	if usertext.IsGeneratedPrompt(text) {
		f.message.SkipReason = api.ReasonGeneratedPrompt
	} else {
		f.message.Text = usertext.Extract(text)
	}
}

// extractUserText returns the part of an earlier turn's text that the user typed.
func (r *Router) extractUserText(text string) string {
	if typedText, isMatched := r.matchTextPattern(text); isMatched {
		return typedText
	}
	return usertext.Extract(text)
}

// matchTextPattern returns the capture group of Config.TextPattern in text. isMatched is false if the pattern is unset.
func (r *Router) matchTextPattern(text string) (typedText string, isMatched bool) {
	if r.textPattern == nil {
		return "", false
	}
	match := r.textPattern.FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	return match[1], true
}

// extractReplyExcerpt returns the start and the end of a reply as valid UTF-8, or "" if it has no visible characters.
func extractReplyExcerpt(reply string) string {
	excerpt := strings.TrimSpace(reply)
	if len(excerpt) > 2*excerptEndBytes {
		excerpt = excerpt[:excerptEndBytes] + " " + excerpt[len(excerpt)-excerptEndBytes:]
	}
	excerpt = strings.ToValidUTF8(excerpt, "")
	if findSkipReason(excerpt) != "" {
		return ""
	}
	return excerpt
}

// findSkipReason returns the reason why text cannot be scored, or "" if it can.
func findSkipReason(text string) api.Reason {
	switch {
	case len(text) > api.MaxTextBytes:
		return api.ReasonTooLarge
	case !utf8.ValidString(text):
		return api.ReasonInvalidUTF8
	case !strings.ContainsFunc(text, isVisibleRune):
		return api.ReasonEmpty
	}
	return ""
}

// isVisibleRune reports whether character is not whitespace, a control or format character, or a nonspacing mark.
func isVisibleRune(character rune) bool {
	return !unicode.IsSpace(character) && !unicode.In(character, unicode.Cc, unicode.Cf, unicode.Mn)
}
