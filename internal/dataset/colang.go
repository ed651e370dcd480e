package dataset

import (
	"fmt"
	"regexp"
	"strings"
)

const colangFormatName = "Colang 1"

// colang2Pattern matches a top-level statement of Colang 2.
var colang2Pattern = regexp.MustCompile(`^(?:flow |@active\b)`)

// isColang matches a file that ends in .co, or whose first statement is a definition with an indented body.
// A README or a program that quotes Colang starts with something else.
func isColang(_ *reader, input *file) bool {
	if input.hasExtension(".co") {
		return true
	}
	hasDefinition := false
	for statement, err := range iterateColangStatements(input) {
		if hasDefinition {
			return err != nil || statement.indentation > 0
		}
		hasDefinition = err == nil && !statement.isString && strings.HasPrefix(statement.text, "define ")
		if !hasDefinition {
			break
		}
	}
	return false
}

// readColang reads each "define user" block of a NeMo Guardrails file as an intent, and adds the file's flows to r.colangFlows.
func readColang(r *reader, input *file) error {
	if err := input.validateUTF8(); err != nil {
		return err
	}
	parser := colangParser{export: r.newExport(input.name, colangFormatName), flows: r.colangFlows}
	for statement, err := range iterateColangStatements(input) {
		if err != nil {
			return err
		}
		if err := parser.parseStatement(statement); err != nil {
			return err
		}
	}
	parser.endDefinition()
	parser.finishExport()
	return nil
}

// colangParser parses the statements of one file.
type colangParser struct {
	sectionParser
	flows *colangFlows
	// botMessage is the name of the "define bot" block that is being parsed, or empty.
	botMessage string
	// flow is nil unless a flow or a subflow is being parsed.
	flow *flowScanner
}

func (p *colangParser) parseStatement(statement colangStatement) error {
	definition, isDefinition := strings.CutPrefix(statement.text, "define ")
	switch {
	case isDefinition && !statement.isString:
		p.startDefinition(definition, statement.line)
	case statement.indentation == 0 && !statement.isString && colang2Pattern.MatchString(statement.text):
		return &formatError{
			location:    formatLocation(p.export.name, statement.line),
			reason:      "it is in Colang 2, and only Colang 1 is supported",
			remediation: `copy the texts after "user said" to a CSV with the columns text,intent`,
		}
	case p.flow != nil:
		p.flow.scanStatement(statement)
		if p.flows.userStepCount > maxRows {
			return fmt.Errorf("%s:%d: the flows are over the limit of %d user steps; pass fewer files", p.export.name, statement.line, maxRows)
		}
	case p.botMessage != "":
		p.flows.addBotText(p.botMessage, statement.text)
	case p.intent != "" && statement.isString:
		return p.addExample(statement.text, statement.line)
	default:
		p.skipLine(statement.line, `it is not a quoted example in a "define user" block`)
	}
	return nil
}

// startDefinition starts the block "define DEFINITION". A flow can have modifiers, as in "define extension flow NAME".
func (p *colangParser) startDefinition(definition string, line int) {
	p.endDefinition()
	kind, name, _ := strings.Cut(definition, " ")
	switch kind {
	case "user":
		p.startSection(name, line)
	case "bot":
		p.botMessage = name
	default:
		p.flow = &flowScanner{flows: p.flows, hasStarted: kind == "subflow"}
	}
}

func (p *colangParser) endDefinition() {
	if p.flow != nil {
		p.flow.recordResponse("")
	}
	p.endSection()
	p.botMessage = ""
	p.flow = nil
}
