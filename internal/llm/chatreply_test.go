package llm

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestParseChatReplyRemovesReasoning(t *testing.T) {
	for content, expected := range map[string]string{
		`"<think>plan</think>done"`:                   "done",
		`"plan</think>done"`:                          "done",
		`"<think>never finished"`:                     "",
		`"[THINK]plan[/THINK]done"`:                   "done",
		`"<|channel>thought\nplan<channel|>done"`:     "done",
		`"<|channel|>analysis<|message|>plan<|end|>"`: "",
		`"<|channel|>analysis<|message|>plan<|end|><|start|>assistant<|channel|>final<|message|>done"`:   "done",
		`[{"type":"thinking","thinking":[{"type":"text","text":"plan"}]},{"type":"text","text":"done"}]`: "done",
	} {
		reply, err := parseChatReply(fmt.Appendf(nil, `{"choices":[{"message":{"content":%s}}]}`, content))
		require.NoError(t, err)
		assert.Equal(t, expected, reply.Text, content)
		assert.True(t, reply.hasReasoning, content)
	}
}

func TestParseChatReplyReadsLogprobsAfterLeadingMarkup(t *testing.T) {
	reply, err := parseChatReply([]byte(`{"choices":[{"message":{"content":"**B**"},"logprobs":{"content":[
		{"token":"**","top_logprobs":[{"token":"**","logprob":0}]},
		{"token":"B","top_logprobs":[{"token":"B","logprob":0}]}]}}]}`))
	require.NoError(t, err)
	assert.Equal(t, []api.Token{{Text: "B", Probability: 1}}, reply.topTokens)
}
