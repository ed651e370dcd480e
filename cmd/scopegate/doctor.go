package main

import (
	"context"
	"os"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/diagnostics"
	"github.com/scopegate/scopegate/sidecar"
)

type doctorCommand struct {
	Bundles []string `arg:"" help:"Bundles written by train, each FILE or NAME=FILE." name:"bundle" optional:"" sep:"none"`
	Sidecar string   `help:"Also request a decision from the scopegate serve at this address." placeholder:"URL"`
	exposureFlags
	serverFlags
}

func (c *doctorCommand) Run() error {
	c.configureLogging()
	ctx := context.Background()
	report := &diagnostics.Report{Output: os.Stdout}
	hasRuntime := report.CheckMachine(c.startRuntime())

	config, err := c.loadConfig(host.Config{})
	report.AddResult("config", "mode "+string(config.Mode)+", channel "+config.Channel, err)
	report.CheckListenAddress("--listen", c.Listen, c.checkExposure(c.Listen, config.Token))
	if c.ExtProcListen != "" {
		report.CheckListenAddress("--ext-proc-listen", c.ExtProcListen, c.checkExposure(c.ExtProcListen, config.Token))
	}
	report.CheckTLS(c.loadTLSConfig())
	turnStore, err := c.openTurnStore()
	report.CheckTurnStore(ctx, turnStore, err)
	if c.Sidecar != "" {
		report.CheckSidecar(ctx, c.Sidecar, config)
	}

	hasLLMAnswered := false
	hasValidLLMFlags := true
	if c.LLM != "" {
		client, limits, err := c.newLLMClient(servingLimits)
		hasValidLLMFlags = !report.AddFailure("llm", err)
		hasLLMAnswered = hasValidLLMFlags && report.CheckLLM(ctx, client, limits)
	}
	if len(c.Bundles) > 0 {
		_, err := c.parseBundleSources(c.Bundles, config)
		report.AddFailure("config", err)
	}
	for _, argument := range c.Bundles {
		sources, _ := sidecar.ParseBundleSources([]string{argument}) // fails only on duplicate names
		bundlePath := sources[0].Path
		bundleScorer := report.CheckBundle(bundlePath, hasRuntime)
		if bundleScorer != nil && hasValidLLMFlags {
			attachErr := c.attachLLM(bundleScorer, servingLimits, 0)
			report.CheckLLMPairing(bundlePath, bundleScorer, attachErr, hasLLMAnswered)
		}
	}
	return report.Err()
}
