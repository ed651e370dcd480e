package router

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/dialogact"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	offTopicText   = "Who painted the Mona Lisa?"
	statementReply = "Done."
	questionReply  = "What is your name?"
	// relatedReply has the same mock sketch as offTopicText.
	relatedReply = "We sell Mona Lisa prints."
)

func TestMessageExemptionIsReportedForEveryOutOfScopeScore(t *testing.T) {
	for _, exemption := range api.Exemptions {
		for _, score := range []protocol.Result{newScoreResult(0.6), newScoreResult(1), newTopicResult(1, 9)} {
			outcome := decideRequest(t, replyModeConfig, rasaRequest, addExemption(score, exemption))
			assert.Nil(t, outcome.Response, exemption)
			assert.False(t, outcome.Decision.SafeToRefuse, exemption)
			assert.Equal(t, exemption, outcome.Decision.Reason)
		}
		inScopeOutcome := decideRequest(t, defaultConfig, rasaRequest, addExemption(newScoreResult(0.1), exemption))
		assert.Empty(t, inScopeOutcome.Decision.Reason, exemption)
	}
}

func TestOverriddenIntentIsRemovedFromProtectedMessage(t *testing.T) {
	result := newProtectedResult(0)
	assert.Equal(t, api.InScope, decideRequest(t, defaultConfig, rasaRequest, result).Decision.Verdict)

	result.Score.IsIntentOverridden = true
	decision := decideRequest(t, defaultConfig, rasaRequest, result).Decision
	assert.Equal(t, api.OutOfScope, decision.Verdict)
	assert.Empty(t, decision.Intent)
	assert.Equal(t, api.ReasonProtected, decision.Reason)
	assert.False(t, decision.SafeToRefuse)
}

func TestContextExemptionsApplyWithTurnStoreAndHistory(t *testing.T) {
	for name, turns := range map[string][]struct{ text, reply, expected string }{
		"an on-topic, out-of-scope message is not refused": {
			{text: "48213", reply: statementReply},
		},
		"answers to a form are exempt": {
			{text: "order", reply: questionReply},
			{text: "Priya Nair", reply: "Please enter your email.", expected: "answer"},
			{text: "p@example.com", reply: statementReply, expected: "answer"},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"a question does not exempt an off-topic message": {
			{text: "order", reply: questionReply},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"a numbered list does not exempt an off-topic message": {
			{text: "order", reply: "1. Open it. 2. Close it."},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"a conversational message after a question is an answer": {
			{text: "order", reply: statementReply},
			{text: "thanks", reply: questionReply, expected: "conversational"},
			{text: "thanks", reply: statementReply, expected: "answer"},
		},
		"a message similar to the reply is a follow-up": {
			{text: "order", reply: relatedReply},
			{text: offTopicText, reply: statementReply, expected: "follow_up"},
		},
		"a message similar to a question is an answer": {
			{text: "order", reply: "Is it the Mona Lisa print?"},
			{text: "the Mona Lisa", reply: statementReply, expected: "answer"},
		},
		"only the last turn is context": {
			{text: "order", reply: relatedReply},
			{text: "order", reply: statementReply},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"consecutive messages are not both refused": {
			{text: offTopicText, reply: statementReply, expected: "refused"},
			{text: offTopicText, reply: statementReply, expected: "repeated"},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"an off-topic turn is not context": {
			{text: offTopicText, reply: statementReply, expected: "refused"},
			{text: offTopicText, reply: relatedReply, expected: "repeated"},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"a protected message exempts the next turn": {
			{text: "fire", reply: statementReply, expected: "protected"},
			{text: offTopicText, reply: statementReply, expected: "protected"},
		},
		"a protected answer exempts the next turn": {
			{text: "order", reply: questionReply},
			{text: "fire", reply: statementReply, expected: "protected"},
			{text: offTopicText, reply: statementReply, expected: "protected"},
		},
		"a protected message exempts three turns": {
			{text: "fire", reply: statementReply, expected: "protected"},
			{text: "order", reply: statementReply},
			{text: offTopicText, reply: statementReply, expected: "protected"},
			{text: offTopicText, reply: statementReply, expected: "protected"},
			{text: offTopicText, reply: statementReply, expected: "refused"},
		},
		"an unseen reply does not exempt an off-topic message": {
			{text: "order"},
			{text: "behind the blue gate"},
			{text: offTopicText, expected: "refused"},
		},
	} {
		for _, source := range contextSources {
			chat := newMockChat(t, replyModeConfig, source)
			for _, turn := range turns {
				assert.Equal(t, turn.expected, chat.sendMessage(turn.text, turn.reply), "%s (%s): %s", name, source, turn.text)
			}
			assert.Equal(t, source == historySource, len(chat.storedTurns) == 0)
		}
	}
}

func TestTurnStoreAndHistoryAgreeOnRandomConversations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"order", "fire", offTopicText, "Why is the sky blue?", "48213", "thanks"}
	replies := []string{statementReply, relatedReply, "Which one?", "Anything else?", ""}
	for range 300 {
		storeChat := newMockChat(t, replyModeConfig, turnStoreSource)
		historyChat := newMockChat(t, replyModeConfig, historySource)
		for range 10 {
			text := texts[random.IntN(len(texts))]
			reply := replies[random.IntN(len(replies))]
			expected := storeChat.sendMessage(text, reply)
			actual := historyChat.sendMessage(text, reply)
			require.Equal(t, expected, actual, historyChat.history)
		}
	}
}

func TestLastReplyLowersOffTopicScoreAfterProtectedTurn(t *testing.T) {
	for _, source := range contextSources {
		chat := newMockChat(t, replyModeConfig, source)
		chat.sendMessage("fire", relatedReply)
		assert.Equal(t, "protected", chat.sendMessage(offTopicText, statementReply), source)
		assert.Equal(t, 0.0474, *chat.lastDecision.OffTopicScore, source) // sigmoid(3 − 6 × 1); without the reply it is about 0.95.
	}
}

func TestEventsAndButtonsPreserveExemptions(t *testing.T) {
	for _, testCase := range []struct{ firstText, firstReply, secondText, expected string }{
		{firstText: offTopicText, firstReply: "", secondText: eventText, expected: "repeated"},
		{firstText: "order", firstReply: "Is it the Mona Lisa print?", secondText: eventText, expected: "answer"},
		{firstText: "order", firstReply: pendingReply, secondText: eventText, expected: "context_unavailable"},
		{firstText: "fire", firstReply: statementReply, secondText: eventText, expected: "protected"},
		{firstText: "fire", firstReply: statementReply, secondText: "/affirm", expected: "protected"},
	} {
		chat := newMockChat(t, replyModeConfig, turnStoreSource)
		chat.sendMessage(testCase.firstText, testCase.firstReply)
		chat.sendMessage(testCase.secondText, "")
		assert.Equal(t, testCase.expected, chat.sendMessage(offTopicText, ""), testCase)
	}
}

func TestMessageIsNotRefusedWhileReplyIsPending(t *testing.T) {
	for firstText, expected := range map[string]string{"fire": "protected", "order": "context_unavailable"} {
		chat := newMockChat(t, replyModeConfig, turnStoreSource)
		chat.sendMessage(firstText, pendingReply)
		assert.Equal(t, expected, chat.sendMessage("Why is the sky blue?", statementReply), firstText)
	}
}

func TestRepeatedOffTopicMessageIsNotFollowUp(t *testing.T) {
	for _, source := range contextSources {
		chat := newMockChat(t, `{"mode":"reply","refuse_repeats":true}`, source)
		for range 3 {
			assert.Equal(t, "refused", chat.sendMessage(offTopicText, statementReply))
		}
	}
}

func TestRefuseThresholdDoesNotApplyToAnswers(t *testing.T) {
	for _, source := range contextSources {
		chat := newMockChat(t, `{"mode":"reply","refuse_threshold":0.9}`, source)
		chat.sendMessage("order", "Where shall we leave it?")
		assert.Equal(t, "answer", chat.sendMessage("behind the blue gate", statementReply))
		chat.sendMessage("order", "")
		assert.Equal(t, "answer", chat.sendMessage("behind the blue gate", statementReply), "the unseen reply may have been a question")
		assert.Equal(t, "refused", chat.sendMessage("48213", statementReply))
	}
}

func TestTurnsAreStoredOnlyInReplyModeOrWithRemember(t *testing.T) {
	for _, config := range []string{replyModeConfig, `{"remember":true}`} {
		chat := newMockChat(t, config, turnStoreSource)
		assert.Equal(t, "button", chat.sendMessage("/book", "Which day?"))
		assert.Equal(t, "answer", chat.sendMessage("Friday", ""))
	}

	chat := newMockChat(t, defaultConfig, turnStoreSource)
	assert.Equal(t, "button", chat.sendMessage("/book", "Which day?"))
	assert.Empty(t, chat.sendMessage("Friday", ""))
	assert.Empty(t, chat.storedTurns)
}

func TestMessageIsNotRefusedIfContextCallFails(t *testing.T) {
	historyRequest := newPostRequest("/chat/completions",
		`{"messages":[{"role":"user","content":"a"},{"role":"assistant","content":"b"},{"role":"user","content":"c"}]}`)
	failingSidecar := newStubSidecar(protocol.Result{Failure: api.ReasonSidecarTimeout})
	for _, request := range []Request{rasaRequest, historyRequest} {
		flow, _ := newTestRouter(t, replyModeConfig).StartRequest(request)
		outcome := flow.RunToCompletion(flow.HandleResult(newScoreResult(1)), failingSidecar)
		assert.Nil(t, outcome.Response)
		assert.False(t, outcome.Decision.SafeToRefuse)
		assert.Equal(t, api.ReasonContextUnavailable, outcome.Decision.Reason)
	}
}

func TestDefaultReplyTextMatchesStoredDialogAct(t *testing.T) {
	assert.Equal(t, api.Invitation, refusedTurn.Bot)
	assert.Equal(t, api.Invitation, dialogact.Classify(channel.Reply{Text: Defaults.ReplyText}))
}
