package dialogact

import (
	"strings"

	"github.com/scopegate/scopegate/internal/gate/words"
)

var (
	// questionWords start an open question.
	questionWords = parsePhrases("who, what, whats, when, where, why, how, which, whose")
	// invitationPhrases ask for a new request, and not for specific information.
	invitationPhrases = parsePhrases(`anything else, something else, anything more, what else,
		other questions, more questions, further questions, any questions,
		can i help, may i help, can we help, i assist, i be of, i do for you, we do for you,
		what do you need help, what would you like help, what brings you, on your mind,
		what would you like to do, what would you like to know, how are you,
		was that helpful, was this helpful, did that help, does that help`)
	// inputRequestPhrases ask for specific information, at any position in a sentence.
	inputRequestPhrases = parsePhrases(`please enter, please type, please provide, please send, please share, please give,
		please select, please choose, please pick, please confirm, please describe, please specify, please state,
		please reply, please say, please write, please input, try again, rephrase,
		tell me, tell us, give me, send me, reply with,
		let me know your, let me know the, let me know which, let me know what, let me know when, let me know where,
		i need your, i need the, i'll need, we need your, we'll need, i just need`)
	// imperativeWords ask for specific information if they start a clause.
	imperativeWords = parsePhrases("enter, type, input, write, provide, select, choose, pick, confirm, describe, specify, reply, kindly")
)

// parsePhrases returns the phrases of a comma-separated list.
func parsePhrases(list string) []words.Sequence { return words.NewPhrases(strings.Split(list, ",")...) }
