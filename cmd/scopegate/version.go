package main

import (
	"fmt"
	"runtime"

	"github.com/alecthomas/kong"

	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/sdk/api"
)

// The Makefile sets release and commit with the linker's -X flag.
var (
	release = "unknown"
	commit  = "unknown"
)

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("scopegate %s\nCommit         %s\nGo             %s\nPlatform       %s/%s\nBundle format  %d\nLog format     %d\n",
		release, commit, runtime.Version(), runtime.GOOS, runtime.GOARCH, bundle.Version, api.LogVersion)
	return err
}

type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error {
	if err := (versionCommand{}).Run(); err != nil {
		return err
	}
	app.Exit(0)
	return nil
}
