// Command handoff routes refusable and protected messages to a help desk, and all others to the bot.
// It uses the gate as middleware, with a running scopegate serve.
package main

import (
	"flag"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/sdk/api"
)

func newReverseProxy(address string) http.Handler {
	target, err := url.Parse(address)
	if err != nil {
		log.Fatal(err)
	}
	return httputil.NewSingleHostReverseProxy(target)
}

func main() {
	listen := flag.String("listen", "127.0.0.1:8700", "address to listen on")
	sidecarURL := flag.String("sidecar", "http://127.0.0.1:8710", "scopegate serve")
	botURL := flag.String("bot", "http://127.0.0.1:5005", "the bot")
	deskURL := flag.String("desk", "http://127.0.0.1:5006", "the help desk, which takes the same requests")
	flag.Parse()

	sidecar, err := host.NewRemote(*sidecarURL)
	if err != nil {
		log.Fatal(err)
	}
	gate, err := host.New(host.Config{Remember: true}, sidecar, nil)
	if err != nil {
		log.Fatal(err)
	}
	bot := newReverseProxy(*botURL)
	desk := newReverseProxy(*deskURL)
	routeRequest := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Without Remember, or on the verdict out_of_scope alone, answers to the bot's questions would go to the help desk too.
		if r.Header.Get(api.HeaderSafeToRefuse) == "true" || r.Header.Get(api.HeaderReason) == string(api.ReasonProtected) {
			desk.ServeHTTP(w, r)
		} else {
			bot.ServeHTTP(w, r)
		}
	})
	server := &http.Server{Addr: *listen, Handler: gate.Middleware(routeRequest), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.ListenAndServe())
}
