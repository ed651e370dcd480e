package api

import "strconv"

// Problem is the JSON body of an HTTP error response.
type Problem struct {
	Error string `json:"error"`
}

// The errors that any endpoint returns for an invalid text.
var (
	ProblemTooLong = Problem{Error: "the text is over the limit of " + strconv.Itoa(MaxTextBytes) + " bytes"}
	ProblemNotUTF8 = Problem{Error: "the text is not valid UTF-8"}
)
