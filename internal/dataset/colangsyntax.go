package dataset

import (
	"fmt"
	"iter"
	"regexp"
	"strings"
)

const colangBlockQuote = `"""`

// colangStringPattern matches a statement that consists of a string, and captures its content. A comma or a comment may follow it.
var colangStringPattern = regexp.MustCompile(`(?s)^"(.*?)",?(?:\s+#[^\n]*|#[^"\n]*)?$`)

var colangEscapeReplacer = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n")

// colangStatement is one logical line of a Colang file.
type colangStatement struct {
	// text has no indentation or comment. For a string, it is the content.
	text     string
	isString bool
	// indentation is the number of leading whitespace bytes.
	indentation int
	line        int
}

// iterateColangStatements yields the statements of input without its comments. It ends after yielding an error.
func iterateColangStatements(input *file) iter.Seq2[colangStatement, error] {
	return func(yield func(colangStatement, error) bool) {
		lexer := colangLexer{fileName: input.name}
		for lineNumber, line := range iterateLines(input.text) {
			statement, isComplete, err := lexer.scanLine(line, lineNumber)
			if (isComplete || err != nil) && !yield(statement, err) || err != nil {
				return
			}
		}
		if lexer.isInComment || lexer.pendingText.Len() > 0 {
			yield(colangStatement{}, lexer.newUnclosedQuoteError())
		}
	}
}

// colangLexer joins the lines of a statement. A string, a """ comment and a line that ends in "or" continue on the next line.
type colangLexer struct {
	fileName    string
	isInComment bool
	// pending holds the position of the statement or comment that is being scanned, and pendingText its previous lines.
	pending     colangStatement
	pendingText strings.Builder
}

// scanLine consumes one line that is not blank, and returns the statement that it completes, if any.
func (l *colangLexer) scanLine(line string, lineNumber int) (statement colangStatement, isComplete bool, err error) {
	text := strings.TrimLeftFunc(line, isWhitespace)
	if l.isInComment {
		l.isInComment = !strings.HasSuffix(text, colangBlockQuote)
		return statement, false, nil
	}
	if l.pendingText.Len() == 0 {
		l.pending = colangStatement{isString: strings.HasPrefix(text, `"`), indentation: len(line) - len(text), line: lineNumber}
		if comment, isComment := strings.CutPrefix(text, colangBlockQuote); isComment {
			l.isInComment = !strings.HasSuffix(comment, colangBlockQuote)
			return statement, false, nil
		}
	}
	if l.pendingText.Len()+len(text) > maxRecordBytes {
		return statement, false, fmt.Errorf("%s:%d: the statement is over the limit of %d MiB; shorten it, or check for an unclosed quote",
			l.fileName, l.pending.line, maxRecordBytes>>20)
	}
	if l.pending.isString {
		isComplete, err = l.scanString(text, len(text) < len(line))
	} else {
		isComplete = l.scanCode(text)
	}
	if isComplete {
		l.pendingText.Reset()
	}
	return l.pending, isComplete, err
}

// scanString consumes one line of a string, and reports whether it is the last.
func (l *colangLexer) scanString(text string, isIndented bool) (isComplete bool, err error) {
	if l.pendingText.Len() > 0 {
		startsNextString := strings.HasPrefix(text, `"`) && strings.Count(text, `"`)%2 == 0
		if startsNextString && strings.HasSuffix(text, `"`) || !isIndented && strings.HasPrefix(text, "define ") {
			return false, l.newUnclosedQuoteError()
		}
		// The opening quote lets colangStringPattern match a continuation line. The newline separates it from the previous line.
		text = "\"\n" + text
	}
	match := colangStringPattern.FindStringSubmatch(text)
	if match == nil && l.pendingText.Len() == 0 {
		l.pendingText.WriteString(text)
		return false, nil
	}
	if match == nil {
		l.pendingText.WriteString(text[len(`"`):])
		return false, nil
	}
	l.pending.text = colangEscapeReplacer.Replace(strings.TrimPrefix(l.pendingText.String(), `"`) + match[1])
	return true, nil
}

// scanCode consumes one line of a statement that is not a string, and reports whether it is the last.
func (l *colangLexer) scanCode(text string) (isComplete bool) {
	if code, _, hasComment := strings.Cut(text, "#"); hasComment && !strings.Contains(code, `"`) {
		text = code
	}
	text = strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ":")
	if text == "" {
		return false
	}
	l.pendingText.WriteString(text)
	if strings.HasSuffix(text, " or") {
		l.pendingText.WriteString(" ")
		return false
	}
	l.pending.text = l.pendingText.String()
	return true
}

func (l *colangLexer) newUnclosedQuoteError() error {
	return fmt.Errorf("%s:%d: the quote or statement that starts here is not closed; complete it", l.fileName, l.pending.line)
}
