package console

import (
	"bytes"
	_ "embed"
	"html/template"
	"path/filepath"
	"regexp"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/outputfile"
)

//go:embed report.html
var reportTemplate string

// Report holds the data of a self-contained HTML evaluation report. The template report.html refers to its fields by name.
type Report struct {
	*evaluate.Report
	// Bundle is the path of the evaluated bundle.
	Bundle string
	// Paths lists the files of the test set.
	Paths  []string
	Curves Curves
}

// CheckReportPath returns an error if path is not writable, or is an existing file that is not a report.
// Call it before the evaluation, so that an invalid path fails early.
func CheckReportPath(path string) error {
	reportPattern := regexp.MustCompile(`(?s)^<!doctype html>.*content="scopegate eval"`)
	return outputfile.CheckReplaceable(path, "a report", reportPattern)
}

// Write renders the report and atomically replaces the file at path.
func (r Report) Write(path string) error {
	functions := template.FuncMap{
		"readStyle":   readPageFile[template.CSS],
		"readScript":  readPageFile[template.JS],
		"getBaseName": filepath.Base,
		"dereference": func(pointer *float64) float64 { return *pointer },
	}
	page, err := template.New("").Funcs(functions).Parse(reportTemplate)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := page.Execute(&html, r); err != nil {
		return err
	}
	return outputfile.Write(path, html.Bytes())
}

// readPageFile returns an embedded file of the review page as a type that html/template inserts without escaping.
func readPageFile[Trusted ~string](name string) (Trusted, error) {
	content, err := pageFiles.ReadFile("page/" + name)
	return Trusted(content), err
}
