// Command benchproxy runs one of the two reverse proxies whose CPU time the proxy-overhead measurement compares.
//
//	benchproxy gate|bare LISTEN_ADDRESS BOT_URL
//
// The kind "gate" is the proxy of package host with a stub sidecar, and "bare" is httputil.ReverseProxy.
package main

import (
	"context"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/sdk/api"
)

// stubSidecar returns a constant in-scope score without running a model.
type stubSidecar struct{ host.Sidecar }

func (stubSidecar) Score(context.Context, api.Envelope, string, ...string) (api.Score, error) {
	return api.Score{
		Uncertainty: 0.25,
		Candidates:  []api.Candidate{{Intent: "order_status", Score: 0.75}},
		Thresholds:  api.Thresholds{OutOfScope: 0.5, Refuse: 0.9},
	}, nil
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: benchproxy gate|bare LISTEN_ADDRESS BOT_URL")
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	if os.Args[1] == "gate" {
		log.Fatal(serveGateProxy(listener, os.Args[3]))
	}
	log.Fatal(serveBareProxy(listener, os.Args[3]))
}

func serveGateProxy(listener net.Listener, botURL string) error {
	gate, err := host.New(host.Config{}, stubSidecar{}, nil)
	if err != nil {
		return err
	}
	proxy, err := gate.Proxy(botURL)
	if err != nil {
		return err
	}
	return proxy.Serve(listener)
}

func serveBareProxy(listener net.Listener, botURL string) error {
	upstream, err := url.Parse(botURL)
	if err != nil {
		return err
	}
	proxy := httputil.NewSingleHostReverseProxy(upstream)
	// With the default of 2 idle connections, the proxy would spend most of its CPU time on opening connections.
	proxy.Transport = &http.Transport{MaxIdleConnsPerHost: 256}
	return http.Serve(listener, proxy)
}
