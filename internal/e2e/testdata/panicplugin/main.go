//go:build wasip1

// Command panicplugin is an Envoy plugin that panics on the path /panic, to test that the example config reloads a failed plugin.
package main

import (
	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm"
	"github.com/proxy-wasm/proxy-wasm-go-sdk/proxywasm/types"
)

type requestContext struct{ types.DefaultHttpContext }

func (*requestContext) OnHttpRequestHeaders(int, bool) types.Action {
	path, _ := proxywasm.GetHttpRequestHeader(":path")
	if path == "/panic" {
		panic("the request path is /panic")
	}
	return types.ActionContinue
}

func main() {}

func init() { proxywasm.SetHttpContext(func(uint32) types.HttpContext { return &requestContext{} }) }
