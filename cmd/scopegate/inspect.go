package main

import (
	"fmt"
	"strings"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/scope"
)

// maxInspectedEntries limits the sentences and pages that the text report lists.
const maxInspectedEntries = 100

type inspectCommand struct {
	sourceFlags
	JSON bool `help:"Print the report as JSON, with every location."`
}

func (c *inspectCommand) Run() error {
	data, definition, err := c.readSources()
	if err != nil {
		return err
	}
	report := struct {
		*dataset.Inspection
		Scope scope.Report `json:"scope"`
	}{Inspection: data.BuildInspection(), Scope: definition.BuildReport()}
	switch {
	case c.JSON:
		_, err = fmt.Print(dataset.FormatJSONLine(report))
	case len(c.Data) == 0:
		_, err = fmt.Print(strings.TrimPrefix(report.Scope.FormatSections(maxInspectedEntries), "\n"))
	default:
		_, err = fmt.Print(report.String(), report.Scope.FormatSections(maxInspectedEntries))
	}
	return err
}
