package dataset

import "strings"

// fileFormat is an input format that consists of a single file.
type fileFormat struct {
	// matches detects the format from the content of the file.
	matches func(*reader, *file) bool
	// read parses the file and passes its rows to reader.addRows. For an unsupported format it returns a *formatError.
	read func(*reader, *file) error
}

// listFileFormats returns the file formats in detection order. The first match is used, so specific formats precede general ones.
// It is a function because the archive formats refer back to it, which would be an initialization cycle for a variable.
func listFileFormats() []fileFormat {
	return []fileFormat{
		{matches: isGzip, read: readGzip},
		{matches: isWorkbook, read: readWorkbook},
		{matches: isZip, read: readZip},
		{matches: isTar, read: rejectTar},
		{matches: isMarkdownCodeBlock, read: rejectMarkdownCodeBlock},
		{matches: isDecisionLog, read: readDecisionLog},
		{matches: isRasaJSON, read: readRasaJSON},
		{matches: isRasaYAMLAsJSON, read: readRasaYAML},
		{matches: isConversationFile, read: readConversationFile},
		{matches: isJSON, read: readJSON},
		{matches: isColang, read: readColang},
		{matches: hasLUExtension, read: readLU},
		{matches: isCSV, read: readCSV},
		{matches: isRasaYAML, read: readRasaYAML},
		{matches: isRasaMarkdown, read: readRasaMarkdown},
		{matches: hasLUDeclaration, read: readLU},
		{matches: isBinary, read: rejectBinary},
		{matches: isPlainText, read: readPlainText},
	}
}

// jsonExportFormats lists the platforms' JSON exports in detection order. JSON that matches none is read by layoutMatcher.
var jsonExportFormats = []jsonExportFormat{
	{name: "LUIS JSON", matches: isLUIS, read: readLUIS},
	{name: "Azure CLU", matches: isCLU, read: readCLU},
	{name: "Watson Assistant", matches: isWatson, read: readWatson},
	{name: "Alexa", matches: isAlexaModel, read: readAlexaModel},
	{name: "Amazon Lex V1", matches: isLexV1, read: readLexV1},
	{name: lexV2FormatName, matches: isLexV2Intent, read: readLexV2Intent},
	{name: lexV2FormatName, matches: isLexV2Settings, read: rejectLexV2Settings},
	{name: botpressFormatName, matches: isBotpressIntent, read: readBotpressIntent},
	{name: botpressFormatName, matches: isBotpressQuestions, read: readBotpressQuestions},
}

// directoryFormat is an input format that consists of several related files, on disk or in a zip archive.
type directoryFormat struct {
	matches func(directory) bool
	read    func(*reader, directory) error
}

// listDirectoryFormats returns the directory formats in detection order. A directory that matches none is read file by file.
func listDirectoryFormats() []directoryFormat {
	return []directoryFormat{
		{matches: isDialogflowCX, read: readDialogflowCX},
		{matches: isDialogflowES, read: readDialogflowES},
		{matches: isLexV2Locale, read: readLexV2Locale},
		{matches: isBotpressBot, read: readBotpressBot},
		{matches: isRasaProject, read: readRasaProject},
	}
}

// isMarkdownCodeBlock reports whether the file starts with a code fence, as data copied from an LLM chat often does.
func isMarkdownCodeBlock(_ *reader, input *file) bool {
	return strings.HasPrefix(strings.TrimSpace(input.text), codeFence)
}

func rejectMarkdownCodeBlock(_ *reader, input *file) error {
	return &formatError{
		location:    formatLocation(input.name, 1),
		reason:      "it is wrapped in a Markdown code block",
		remediation: "delete the lines that begin with ```",
	}
}

// isBinary reports whether the first 1024 bytes have at least two control characters that occur neither in text
// nor in terminal output.
func isBinary(_ *reader, input *file) bool {
	const prefixBytes = 1024
	prefix := input.text[:min(len(input.text), prefixBytes)]
	isBinaryControl := func(char rune) bool { return char < '\a' || char >= 0x10 && char <= 0x1a }
	return strings.IndexFunc(prefix, isBinaryControl) != strings.LastIndexFunc(prefix, isBinaryControl)
}

// rejectBinary returns an error with a remediation for each likely format. It cannot be more specific,
// because a Dialogflow blob export has no documented signature.
func rejectBinary(_ *reader, input *file) error {
	return &formatError{
		location: input.name,
		reason:   "it is a binary file of an unknown format",
		remediation: "export a Dialogflow CX agent with the data format JSON instead of Blob, " +
			"save a spreadsheet as xlsx with no password, or save text as UTF-8",
	}
}
