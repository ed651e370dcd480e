package host_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"

	"github.com/scopegate/scopegate/host"
)

func ExampleGate_Middleware() {
	sidecar, err := host.NewRemote("http://127.0.0.1:8710")
	if err != nil {
		log.Fatal(err)
	}
	gate, err := host.New(host.Config{Mode: "reply", ExcludePaths: []string{"/admin"}}, sidecar, nil)
	if err != nil {
		log.Fatal(err)
	}
	bot := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `[{"text": %q}]`, "The verdict was "+r.Header.Get("x-scope-verdict"))
	})
	log.Fatal(http.ListenAndServe("127.0.0.1:5005", gate.Middleware(bot)))
}

func ExampleNewWasm() {
	plugin, err := os.ReadFile("bin/scopegate-extism.wasm")
	if err != nil {
		log.Fatal(err)
	}
	sidecar, err := host.NewRemote("http://127.0.0.1:8710")
	if err != nil {
		log.Fatal(err)
	}
	gate, err := host.NewWasm(context.Background(), host.Wasm{Plugin: plugin, Instances: 8}, host.Config{}, sidecar, nil)
	if err != nil {
		log.Fatal(err)
	}
	defer gate.Close()
	fmt.Println(gate.Decide(context.Background(), "has my parcel been sent yet?"))
}
