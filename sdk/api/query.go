package api

const (
	// DecidePath accepts a POST of a Query, and responds with a Decision.
	DecidePath = "/v1/decide"
	// BatchPath accepts a POST of {"queries": [...]}, an array of Query, and responds with Decisions.
	BatchPath = "/v1/decide/batch"
	// CheckPath accepts a gateway's copy of a client request. The original request path is appended to CheckPath.
	CheckPath = "/v1/check"

	// MaxBatchSize is the maximum number of queries in a batch.
	MaxBatchSize = 256
	// MaxBodyBytes is the maximum size of a request body that the sidecar accepts.
	MaxBodyBytes = 2 << 20
)

// Query is a request for the decision on a text, or on the last user turn of a conversation.
type Query struct {
	// Text must be empty if Messages is not.
	Text string `json:"text"`
	// Messages is a conversation, oldest turn first. Its last user turn is decided, with the earlier turns as context.
	Messages []Message `json:"messages,omitempty"`
	// Candidates are optional, and come from the caller's classifier. The top three replace the bundle's
	// candidates, so the gate adds only the uncertainty and the LLM's choice among them.
	Candidates []Candidate `json:"candidates,omitempty"`
	// Bundle is the name of one of the sidecar's bundles. If it is empty, the default bundle is used.
	Bundle string `json:"bundle,omitempty"`
	// Trace holds the tracing headers of the HTTP request that contained the query.
	Trace Trace `json:"-"`
}

// The roles of a Message that affect a decision. Turns with the role "system", "developer" or "tool" are ignored.
const (
	RoleUser      = "user"
	RoleAssistant = "assistant"
)

// Message is one turn of a conversation, in the format of OpenAI's Chat Completions API.
type Message struct {
	Role string `json:"role"`
	// Content is a string, or a value that encodes as a JSON array of content parts, such as [{"type": "text", "text": "hi"}].
	Content any `json:"content"`
}

// Decisions is the response to a batch, in the order of its queries.
type Decisions struct {
	Decisions []Decision `json:"decisions"`
}
