//go:build wasip1

// Command failingplugin is an Extism plugin for tests. A keyword in its input selects a failure mode.
package main

import (
	"strings"

	"github.com/extism/go-pdk"
)

var leakedBlocks [][]byte

//go:wasmexport decide
func decideQuery() int32 {
	input := pdk.InputString()
	switch {
	case strings.Contains(input, "trap"):
		panic(`the input contains "trap"`)
	case strings.Contains(input, "infinite_loop"):
		for {
		}
	case strings.Contains(input, "leak_guest_memory"):
		for {
			leakedBlocks = append(leakedBlocks, make([]byte, 1<<20))
		}
	case strings.Contains(input, "leak_host_memory"):
		for {
			pdk.Allocate(1 << 20)
		}
	}
	pdk.OutputString(`{"verdict":"skipped"}`)
	return 0
}

//go:wasmexport webhook
func decideRequest() int32 { return decideQuery() }

func main() {}
