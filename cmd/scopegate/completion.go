package main

import (
	"os"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/spf13/cobra"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/router"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"${enum}."`
}

func (c *completionCommand) Run(app *kong.Context) error {
	return runCobraCompletion(app, "completion", c.Shell)
}

// completeCommand is the hidden command that the completion scripts call to list candidates.
type completeCommand struct {
	Words []string `arg:"" optional:""`
}

// Run reads the arguments from os.Args, because kong drops an empty argument.
func (*completeCommand) Run(app *kong.Context) error { return runCobraCompletion(app, os.Args[1:]...) }

// runCobraCompletion delegates shell completion to cobra, because kong does not implement it.
func runCobraCompletion(app *kong.Context, arguments ...string) error {
	root, err := buildCobraCommand(app.Model.Node)
	if err != nil {
		return err
	}
	root.SetArgs(arguments)
	if arguments[0] == "completion" {
		// Cobra adds its built-in completion command only if none has that name.
		placeholder, _, _ := root.Find(arguments[:1])
		root.RemoveCommand(placeholder)
	}
	root.SetHelpCommand(&cobra.Command{Hidden: true})
	return root.Execute()
}

// routerFlagValues lists the values of the flags that the router validates, which have no enum tag.
var routerFlagValues = map[string][]string{
	"mode":    {string(router.Shadow), string(router.Annotate), string(router.Reply)},
	"channel": channel.ListNames(),
}

// buildCobraCommand converts node and its visible subcommands to cobra commands that do nothing when run.
func buildCobraCommand(node *kong.Node) (*cobra.Command, error) {
	command := &cobra.Command{Use: node.Name, Short: node.Help, Run: func(*cobra.Command, []string) {}}
	if len(node.Positional) == 0 && len(node.Children) == 0 {
		command.ValidArgsFunction = cobra.NoFileCompletions
	} else if len(node.Positional) > 0 && node.Positional[0].Enum != "" {
		command.ValidArgs = node.Positional[0].EnumSlice()
	}
	for _, flag := range node.Flags {
		if err := addCobraFlag(command, flag); err != nil {
			return nil, err
		}
	}
	for _, child := range node.Children {
		if child.Hidden {
			continue
		}
		subcommand, err := buildCobraCommand(child)
		if err != nil {
			return nil, err
		}
		command.AddCommand(subcommand)
	}
	return command, nil
}

func addCobraFlag(command *cobra.Command, flag *kong.Flag) error {
	shorthand := strings.Trim(string(flag.Short), "\x00")
	switch {
	case flag.IsBool():
		command.Flags().BoolP(flag.Name, shorthand, false, flag.Help)
	case flag.IsCumulative():
		command.Flags().StringArrayP(flag.Name, shorthand, nil, flag.Help)
	default:
		command.Flags().StringP(flag.Name, shorthand, "", flag.Help)
	}
	values := routerFlagValues[flag.Name]
	if flag.Enum != "" {
		values = flag.EnumSlice()
	}
	if values == nil {
		return nil
	}
	return command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
