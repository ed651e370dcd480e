// Command go loads the plugin with Extism's Go SDK, and decides on each of its arguments.
//
//	go run ./examples/extism/go -sidecar http://127.0.0.1:8710 "has my parcel been sent yet?"
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/url"

	extism "github.com/extism/go-sdk"
	"github.com/tetratelabs/wazero"
)

// gate has one instance, which serves one call at a time.
type gate struct {
	compiled *extism.CompiledPlugin
	instance *extism.Plugin
}

func loadGate(ctx context.Context, pluginPath string, sidecar *url.URL) (*gate, error) {
	config, err := json.Marshal(map[string]string{"sidecar": sidecar.String()})
	if err != nil {
		return nil, err
	}
	compiled, err := extism.NewCompiledPlugin(ctx, extism.Manifest{
		Wasm:         []extism.Wasm{extism.WasmFile{Path: pluginPath}},
		Config:       map[string]string{"config": string(config)},
		AllowedHosts: []string{sidecar.Hostname()}, // with no port
		Timeout:      2500,                         // milliseconds, for the score and the LLM; the plugin cannot cancel its own requests
	}, extism.PluginConfig{EnableWasi: true}, nil)
	return &gate{compiled: compiled}, err
}

func (g *gate) decideText(ctx context.Context, text string) (decision []byte, err error) {
	if g.instance == nil {
		// The default clock is fake, and would give refusals the wrong date.
		moduleConfig := wazero.NewModuleConfig().WithSysWalltime()
		g.instance, err = g.compiled.Instance(ctx, extism.PluginInstanceConfig{ModuleConfig: moduleConfig})
		if err != nil {
			return nil, err
		}
	}
	query, err := json.Marshal(map[string]string{"text": text})
	if err != nil {
		return nil, err
	}
	_, decision, err = g.instance.CallWithContext(ctx, "decide", query)
	if err != nil {
		// A refused connection or the timeout aborts the plugin midway, so this instance must not be used again.
		_ = g.instance.Close(ctx)
		g.instance = nil
	}
	return decision, err
}

func main() {
	pluginPath := flag.String("plugin", "bin/scopegate-extism.wasm", "the plugin")
	address := flag.String("sidecar", "http://127.0.0.1:8710", "the address of scopegate serve")
	flag.Parse()
	sidecar, err := url.Parse(*address)
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	pluginGate, err := loadGate(ctx, *pluginPath, sidecar)
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range flag.Args() {
		decision, err := pluginGate.decideText(ctx, text)
		if err != nil {
			log.Println("continuing without the gate:", err)
			decision = []byte(`{"verdict":"unavailable","safe_to_refuse":false,"reason":"plugin_error"}`)
		}
		fmt.Println(string(decision))
	}
}
