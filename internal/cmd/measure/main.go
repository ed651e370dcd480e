// Command measure produces the figures of docs/figures.md: accuracy on public data sets, throughput, latency and memory use.
// Run it in the repository, with the names of measurements or of groups:
//
//	go run ./internal/cmd/measure --data DIR hint3 refusals
//
// It prints Markdown tables to standard output and progress to standard error. It exits with code 1 if a measurement
// fails to run, or if a measurement of the quality group misses a target. The other groups only report missed targets.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// options holds the command-line arguments.
type options struct {
	Names []string `arg:"" help:"Measurements or groups to run." name:"name"`

	DataDirectory string `help:"Directory of the public data sets; see docs/figures.md." name:"data" placeholder:"DIR" type:"path"`
	PeerScript    string `help:"Baseline server script; takes TRAIN_FILE PORT." name:"peer" placeholder:"FILE" type:"existingfile"`
	OtherBinary   string `help:"Another scopegate binary, for serve-vs-binary." placeholder:"FILE" type:"existingfile"`
	Encoder       string `help:"Encoder for refusals, instead of the default one." placeholder:"NAME"`
	Split         string `default:"validation" enum:"validation,test" help:"Rows that suite-examples and suite-live score: ${enum}."`

	Only       []string `group:"size" help:"Run only these data sets, encoders, hosts or message sizes." placeholder:"NAME"`
	RoundCount uint     `group:"size" help:"Override the number of timing rounds or random seeds." name:"rounds" placeholder:"N"`
	Scale      float64  `default:"1" group:"size" help:"Factor for the number of messages and rows in timing measurements."`

	LLM           string `default:"SmolLM2-360M-Instruct" group:"reproduce" help:"Model to fine-tune and evaluate."`
	UntunedLLM    string `default:"SmolLM2-1.7B-Instruct" group:"reproduce" help:"Model that untuned-llm evaluates." name:"untuned-llm"`
	SampleSize    uint   `default:"300" group:"reproduce" help:"Test messages per bot that the LLM is evaluated on." name:"sample"`
	WorkDirectory string `default:".cache/reproduce" group:"reproduce" help:"Directory for results and reusable files." name:"work" type:"path"`
}

// Validate implements kong's validation hook.
func (o *options) Validate() error {
	if !(o.Scale > 0) {
		return fmt.Errorf("--scale must be greater than 0, but is %v", o.Scale)
	}
	return nil
}

func main() {
	var arguments options
	parser := kong.Parse(&arguments,
		kong.Name("measure"),
		kong.Description("Measure the accuracy, speed and memory use of scopegate.\n\n"+formatRegistry(registry)),
		kong.ExplicitGroups([]kong.Group{
			{Key: "size", Title: "Flags that shorten a run (the targets assume the defaults):"},
			{Key: "reproduce", Title: "Flags of the reproduce group:"},
		}))
	selected, err := selectMeasurements(registry, &arguments, os.Stdout)
	parser.FatalIfErrorf(err)

	ctx, stopSignalHandling := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	passed := runMeasurements(ctx, selected, &arguments, os.Stdout, os.Stderr)
	stopSignalHandling()
	if !passed {
		os.Exit(1)
	}
}
