package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/scopegate/scopegate/internal/console"
	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/evaluate"
)

type evalCommand struct {
	Bundle string `arg:"" help:"A bundle written by train."`
	dataFlags
	JSON      bool     `help:"Print the report as JSON."`
	Report    string   `help:"Also write it as one HTML page, with plots, confusions and the misclassified rows." placeholder:"FILE.html"`
	Compare   string   `help:"Another bundle to evaluate on the same rows, such as the one in production." placeholder:"BUNDLE"`
	FailBelow fraction `help:"Exit with an error if the weighted F1 is below this." placeholder:"0..1"`

	FailAboveRefused *fraction `help:"Exit with an error if a larger fraction of the valid messages would be refused." placeholder:"0..1"`
	FailOnRegression bool      `help:"Exit with an error if the bundle is significantly worse than the one in --compare."`
	decisionFlags
}

func (c *evalCommand) Run() error {
	if c.FailOnRegression && c.Compare == "" {
		return errors.New("--fail-on-regression needs --compare, with the bundle to compare against")
	}
	options := c.buildDatasetOptions()
	options.AcceptsConversations = true
	data, err := dataset.Read(c.Data, options)
	if err != nil {
		return err
	}
	if c.Report != "" {
		if err := console.CheckReportPath(c.Report); err != nil {
			return fmt.Errorf("--report: %w", err)
		}
	}
	report, curves, err := c.evaluateBundle(c.Bundle, data, c.Report != "")
	if err != nil {
		return err
	}
	if c.Compare != "" {
		otherReport, _, err := c.evaluateBundle(c.Compare, data, false)
		if err != nil {
			return fmt.Errorf("--compare: %w", err)
		}
		report.CompareWith(c.Compare, otherReport)
	}

	if c.JSON {
		err = json.NewEncoder(os.Stdout).Encode(report)
	} else {
		_, err = fmt.Print(report)
	}
	if err == nil && c.Report != "" {
		err = console.Report{Report: report, Bundle: c.Bundle, Paths: c.Data, Curves: curves}.Write(c.Report)
	}
	if err != nil {
		return err
	}
	criteria := evaluate.Criteria{
		MinWeightedF1:     float64(c.FailBelow),
		MaxValidRefused:   (*float64)(c.FailAboveRefused),
		RejectsRegression: c.FailOnRegression,
	}
	if err := criteria.CheckReport(report); err != nil {
		return fmt.Errorf("%s: %w", c.Bundle, err)
	}
	return nil
}

// evaluateBundle computes curves only if needsCurves is set, because that scores every row again.
func (c *evalCommand) evaluateBundle(bundlePath string, data *dataset.Set, needsCurves bool) (report *evaluate.Report, curves console.Curves, err error) {
	decider, err := c.openDecider(bundlePath, evaluationLimits)
	if err != nil {
		return nil, curves, err
	}
	decider.Progress = os.Stderr
	intents := decider.Scorer.Classifier.Intents()
	data = evaluate.PrepareTestSet(data, intents)
	decisions, err := decider.DecideQueries(context.Background(), evaluate.ListQueries(data))
	if err != nil {
		return nil, curves, err
	}
	report = evaluate.ComputeReport(data, decisions, intents)
	report.MeasureTrainingOverlap(decider.Scorer, data.ListTexts())
	if needsCurves {
		curves, err = console.ComputeCurves(decider, data, decisions)
	}
	return report, curves, err
}
