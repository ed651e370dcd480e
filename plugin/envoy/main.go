//go:build wasip1

// Command envoy builds the gate as a proxy-wasm filter for Envoy 1.35 or later. It only transfers data between Envoy
// and the router, which makes all decisions.
//
// This package must not start a Go timer or call runtime.GC. Older hosts return ENOSYS from poll_oneoff, which crashes
// the Go runtime (https://github.com/golang/go/issues/78513).
package main

import (
	"runtime/debug"

	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"
	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm/types"
)

func main() {}

func init() {
	// The live heap is so small that, with the default of 100, the garbage collector would run every few hundred requests.
	debug.SetGCPercent(300)
	proxywasm.SetPluginContext(func(uint32) types.PluginContext { return &plugin{} })
}
