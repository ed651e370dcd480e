package sdk_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/scopegate/scopegate/sdk"
	"github.com/scopegate/scopegate/sdk/api"
)

func Example() {
	client, err := sdk.New("http://127.0.0.1:8710")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()

	decision, err := client.Decide(ctx, "has my parcel been sent yet?")
	if unavailableErr, ok := errors.AsType[*sdk.UnavailableError](err); ok {
		log.Println("continuing without the gate:", unavailableErr.Reason)
	}
	switch {
	case decision.SafeToRefuse:
		fmt.Println("Sorry, I can't help with that.")
	case decision.Verdict == api.InScope:
		fmt.Println("intent:", decision.Intent)
	}
}

// A bot passes the candidates of its classifier, and the verdict indicates whether to accept them.
func ExampleClient_Decide_externalClassifier() {
	client, err := sdk.New("http://127.0.0.1:8710")
	if err != nil {
		log.Fatal(err)
	}
	decision, err := client.Decide(context.Background(), "who painted the Mona Lisa?",
		api.Candidate{Intent: "choose_bike", Score: 0.91}, api.Candidate{Intent: "greet", Score: 0.05})
	fmt.Println(decision.Verdict, err)
}

func ExampleClient_DecideAll() {
	client, err := sdk.New("http://127.0.0.1:8710")
	if err != nil {
		log.Fatal(err)
	}
	queries := []api.Query{{Text: "cancel my order"}, {Text: "explain photosynthesis"}}
	decisions, err := client.DecideAll(context.Background(), queries)
	if err != nil {
		log.Fatal(err)
	}
	for i, decision := range decisions {
		fmt.Println(queries[i].Text, decision.Verdict, decision.Intent)
	}
}
