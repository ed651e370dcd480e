// Command scopegate classifies a chatbot's messages by intent, and detects those that are out of scope.
package main

import (
	"fmt"
	"log/slog"
	"os"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/models/adapter"
	"github.com/scopegate/scopegate/models/train"
	"github.com/scopegate/scopegate/sidecar"
)

type commands struct {
	Inspect  inspectCommand  `cmd:"" help:"Show what is read from labelled messages, a system prompt and help pages."`
	Train    trainCommand    `cmd:"" help:"Train a bundle on labelled messages, or on a system prompt and help pages."`
	Classify classifyCommand `cmd:"" help:"Classify the given messages, or each line of standard input."`
	Eval     evalCommand     `cmd:"" help:"Evaluate a bundle on labelled messages."`
	Review   reviewCommand   `cmd:"" help:"Open a local page to explore and label users' messages."`
	Label    labelCommand    `cmd:"" help:"Label users' messages offline, with a bundle and an LLM."`
	Serve    serveCommand    `cmd:"" help:"Run the sidecar: scores for the plugins, /v1/decide, and the adapters for gateways."`
	Proxy    proxyCommand    `cmd:"" help:"Run the gate as a reverse proxy in front of a bot."`

	Draft     draftCommand     `cmd:"" help:"Generate a draft training file from a bot's system prompt, with an LLM."`
	Describe  describeCommand  `cmd:"" help:"Generate a draft description of each intent, with an LLM."`
	Adapt     adaptCommand     `cmd:"" help:"Train a LoRA adapter for an LLM's choice among intents."`
	ExportLLM exportLLMCommand `cmd:"" help:"Write a SmolLM2 model as a GGUF file for llama-server."`

	Doctor      doctorCommand     `cmd:"" help:"Check the runtime, bundles and flags for serve, and say how to fix each problem."`
	Version     versionCommand    `cmd:"" help:"Show the release, and the file formats that it reads."`
	ShowVersion versionFlag       `env:"-" help:"The same as the command version." name:"version"`
	Completion  completionCommand `cmd:"" help:"Print a script that completes these commands in bash, zsh or fish."`
	Complete    completeCommand   `cmd:"" hidden:"" name:"__complete" passthrough:""`
}

const defaultCacheSize = 10_000

func formatMilliseconds(count int) string {
	return (time.Duration(count) * time.Millisecond).String()
}

func main() {
	command := kong.Parse(&commands{},
		kong.Name("scopegate"),
		kong.Description("Classify a chatbot's messages by intent, and detect those that are out of scope."),
		kong.DefaultEnvars("SCOPEGATE"),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{
			"data_help":        "Files, directories or zip archives of labelled messages: CSV with the columns text,intent, xlsx, JSON, a FAQ, or a bot platform's export.",
			"llm":              path.Base(hub.DefaultLLM),
			"negatives":        string(adapter.DefaultNegatives),
			"cache":            strconv.Itoa(defaultCacheSize),
			"max_routed":       fmt.Sprint(train.DefaultMaxRouted),
			"max_refused":      fmt.Sprint(train.DefaultMaxRefused),
			"conversations":    strconv.Itoa(sidecar.DefaultMaxConversations),
			"conversation_ttl": sidecar.DefaultConversationTTL.String(),
			"channels":         strings.Join(channel.ListNames(), ", "),
			"fallback_intent":  router.Defaults.FallbackIntent,
			"mode":             string(router.Defaults.Mode),
			"channel":          router.Defaults.Channel,
			"reply_text":       router.Defaults.ReplyText,
			"timeout":          formatMilliseconds(router.Defaults.TimeoutMS),
			"body_timeout":     formatMilliseconds(router.Defaults.BodyTimeoutMS),
			"max_body_bytes":   strconv.Itoa(router.Defaults.MaxBodyBytes),
		})
	lowerGCPercent()
	err := command.Run()
	if _, isJSON := slog.Default().Handler().(*slog.JSONHandler); isJSON && err != nil {
		slog.Error("stopped", "error", err)
		os.Exit(1)
	}
	command.FatalIfErrorf(err)
}
