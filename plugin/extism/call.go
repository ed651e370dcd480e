//go:build wasip1

package main

import (
	"cmp"
	"strings"
	"sync"

	"github.com/extism/go-pdk"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/wire"
)

const defaultSidecarURL = "http://127.0.0.1:8710"

// These host functions are imported directly. The PDK's HTTP client also imports http_headers, and version 1.0 of the
// JavaScript SDK cannot load a plugin with that import.

//go:wasmimport extism:host/env http_request
func sendHTTPRequest(metadataOffset, bodyOffset uint64) (responseOffset uint64)

//go:wasmimport extism:host/env http_status_code
func getHTTPStatus() int32

// getMetadataPrefix returns the start of a request's JSON metadata. It ends inside the "url" string, after the sidecar's base URL.
var getMetadataPrefix = sync.OnceValue(func() string {
	gateRouter, _ := loadRouter() // runHandler has already checked the error.
	baseURL := strings.TrimRight(cmp.Or(gateRouter.Config().Sidecar, defaultSidecarURL), "/")
	prefix := gjson.AppendJSONString([]byte(`{"method":"POST","url":`), baseURL)
	return strings.TrimSuffix(string(prefix), `"`)
})

// callSidecar sends call through the host's HTTP function.
// If the connection fails, most hosts abort the plugin, and callSidecar does not return.
func callSidecar(call *protocol.Call) protocol.Result {
	target, body := call.EncodeRequest()
	gateRouter, _ := loadRouter() // runHandler has already checked the error.
	headers := call.AppendHeaders(nil, gateRouter.Config().Token)
	metadata := []byte(getMetadataPrefix() + target + `"`) // target is URL-encoded, so it needs no JSON escaping.
	metadata = wire.AppendHeaders(metadata, headers)
	metadata = append(metadata, '}')

	metadataBlock := pdk.AllocateBytes(metadata)
	defer metadataBlock.Free()
	bodyBlock := pdk.AllocateBytes(body)
	defer bodyBlock.Free()
	responseBlock := pdk.FindMemory(sendHTTPRequest(metadataBlock.Offset(), bodyBlock.Offset()))
	defer responseBlock.Free()
	return call.ParseResult(int(getHTTPStatus()), responseBlock.ReadBytes())
}
