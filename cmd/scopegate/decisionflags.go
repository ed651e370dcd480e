package main

import (
	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/llm"
)

// decisionFlags are shared by the commands that make decisions.
type decisionFlags struct {
	Threshold         *float64 `help:"Uncertainty above which a message is out of scope (default: the bundle's)." placeholder:"0..1"`
	RefuseThreshold   *float64 `help:"Uncertainty above which it is also safe to refuse (default: none, unless live labels set one)." placeholder:"0..1"`
	OffTopicThreshold *float64 `help:"Off-topic score above which an out-of-scope message is safe to refuse (default: the bundle's)." placeholder:"0..1"`
	routingFlags
	runtimeFlags
}

func (f decisionFlags) applyToConfig(config router.Config) router.Config {
	config.Threshold = f.Threshold
	config.RefuseThreshold = f.RefuseThreshold
	config.OffTopicThreshold = f.OffTopicThreshold
	config.Routing = f.Routing
	return config
}

// openDecider loads the bundle at bundlePath, and returns a decider that needs no server.
func (f decisionFlags) openDecider(bundlePath string, limits llm.Limits) (decider evaluate.Decider, err error) {
	decider.Router, err = router.New(f.applyToConfig(router.Config{}))
	if err != nil {
		return decider, err
	}
	decider.Scorer, err = f.loadScorer(bundlePath)
	if err != nil {
		return decider, err
	}
	return decider, f.attachLLM(decider.Scorer, limits, defaultCacheSize)
}
