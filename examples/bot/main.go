// Command bot is a bike shop's keyword chatbot that implements Rasa's REST channel and OpenAI's chat completions.
// It answers every message, and prints the x-scope-* headers for the demo without acting on them.
//
// Its training messages, messages.csv, are model-written and model-labelled.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/http"
	"slices"
	"strings"
	"time"
)

var answerRules = []struct{ keyword, answer string }{
	{"cancel", "I have cancelled your order."},
	{"open", "We are open from 9 to 6, Monday to Saturday."},
	{"brake", "The workshop has a slot tomorrow at 10."},
}

const defaultAnswer = "Your order is on its way and arrives on Thursday."

func handleWebhook(w http.ResponseWriter, r *http.Request) {
	var request struct{ Sender, Message string }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	printScopeHeaders(r)
	writeJSON(w, []map[string]string{{"recipient_id": request.Sender, "text": findAnswer(request.Message)}})
}

func handleChatCompletion(w http.ResponseWriter, r *http.Request) {
	var request struct{ Messages []struct{ Content string } }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) == 0 {
		http.Error(w, "send messages whose content is a string", http.StatusBadRequest)
		return
	}
	printScopeHeaders(r)
	lastMessage := request.Messages[len(request.Messages)-1]
	reply := map[string]string{"role": "assistant", "content": findAnswer(lastMessage.Content)}
	choice := map[string]any{"index": 0, "message": reply, "finish_reason": "stop"}
	writeJSON(w, map[string]any{"id": "example", "object": "chat.completion", "choices": []any{choice}})
}

func findAnswer(message string) string {
	for _, rule := range answerRules {
		if strings.Contains(strings.ToLower(message), rule.keyword) {
			return rule.answer
		}
	}
	return defaultAnswer
}

func printScopeHeaders(r *http.Request) {
	var scopeHeaders []string
	for name, values := range r.Header {
		name = strings.ToLower(name)
		if strings.HasPrefix(name, "x-scope-") {
			scopeHeaders = append(scopeHeaders, name+": "+values[0])
		}
	}
	slices.Sort(scopeHeaders)
	fmt.Println(strings.Join(scopeHeaders, ", "))
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value)
}

func main() {
	listenAddress := flag.String("listen", "127.0.0.1:5005", "address to listen on")
	flag.Parse()
	http.HandleFunc("POST /webhooks/rest/webhook", handleWebhook)
	http.HandleFunc("POST /v1/chat/completions", handleChatCompletion)
	server := &http.Server{Addr: *listenAddress, ReadHeaderTimeout: time.Minute}
	log.Fatal(server.ListenAndServe())
}
