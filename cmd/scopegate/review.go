package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"github.com/scopegate/scopegate/internal/console"
	"github.com/scopegate/scopegate/internal/dataset"
)

type reviewCommand struct {
	Messages   []string `arg:"" help:"Decision logs or exported messages, or directories of them."`
	Bundle     string   `help:"A bundle written by train, with which to decide the messages again." placeholder:"BUNDLE"`
	Labels     string   `default:"labels.csv" help:"The file that stores your labels, for train --live."`
	Listen     string   `default:"127.0.0.1:8720" help:"Address to listen on. The page has no login."`
	Browser    bool     `default:"true" help:"Open the page in a browser, when run from a terminal." negatable:""`
	TextColumn string   `help:"The column of messages, if it is not detected." placeholder:"NAME"`
	Encoder    string   `help:"The encoder that clusters the messages (default: the bundle's, or all-MiniLM-L6-v2)." placeholder:"NAME"`
	runtimeFlags
}

func (c *reviewCommand) Run() (err error) {
	options := console.Options{
		Paths:          c.Messages,
		DatasetOptions: dataset.Options{TextColumn: c.TextColumn},
		LabelsPath:     c.Labels,
		BundlePath:     c.Bundle,
		Program:        findProgram(),
		EncoderName:    c.Encoder,
		Progress:       os.Stderr,
	}
	if c.Bundle == "" {
		err = c.startRuntime()
	} else {
		options.Scorer, err = c.loadScorer(c.Bundle)
	}
	if err != nil {
		return err
	}
	review, err := console.Open(context.Background(), options)
	if err != nil {
		return err
	}
	server := reviewServer{Server: review.NewServer(), command: c}
	return serveUntilSignal(0, service{flagName: "--listen", address: c.Listen, server: server})
}

// findProgram returns the name under which this program was started if it is on PATH, and otherwise its absolute path.
func findProgram() string {
	name := os.Args[0]
	path, err := os.Executable()
	if err != nil || filepath.Base(name) == name {
		return name
	}
	return path
}

// reviewServer prints the page's URL, and opens the browser, once it is listening.
type reviewServer struct {
	*http.Server
	command *reviewCommand
}

func (s reviewServer) Serve(listener net.Listener) error {
	address := "http://" + listener.Addr().String()
	fmt.Printf("Review at %s\nEach label is saved to %s at once. Ctrl-C ends it.\n", address, s.command.Labels)
	if s.command.Browser && term.IsTerminal(int(os.Stdout.Fd())) {
		go func() { _ = browser.OpenURL(address) }() // on failure, the user still has the printed URL
	}
	return s.Server.Serve(listener)
}

func (reviewServer) Drain() {}
