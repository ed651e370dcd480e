package protocol

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"

	"github.com/scopegate/scopegate/sdk/api"
)

// scoreMagic starts an encoded api.Score. The encoding is binary, because parsing a JSON score took a third
// of the plugins' CPU time. The fields after scoreMagic are:
//
//	flags, the uncertainty, the five thresholds, the five fields of the topic score, the bundle ID,
//	the candidate count, each candidate's score and intent, and the second stage as a JSON string.
//
// Numbers are float64, and flags and counts are uint32, all little-endian. A string is prefixed with its length in bytes.
const scoreMagic = "sgs2"

// The bits in the low byte of the flags.
const (
	truncatedFlag = 1 << iota
	intentOverriddenFlag
	noIntentsFlag
	refusesRepeatsFlag
	deniedFlag
	intentNegatedFlag
	precautionaryFlag
)

// loggingShift is the bit offset of the api.Logging value in the flags.
const loggingShift = 8

var errInvalidScore = errors.New("the body is not a binary score in the format " + scoreMagic +
	"; use the same release for the gate and the sidecar")

// AppendScore appends the binary encoding of score to buffer.
func AppendScore(buffer []byte, score api.Score) ([]byte, error) {
	var secondStageJSON []byte
	if score.LLM != nil {
		var err error
		secondStageJSON, err = json.Marshal(score.LLM)
		if err != nil {
			return nil, err
		}
	}
	buffer = append(buffer, scoreMagic...)
	buffer = appendUint32(buffer, encodeFlags(score))
	buffer = appendFloat64(buffer, score.Uncertainty)
	buffer = appendFloat64(buffer, score.Thresholds.OutOfScope)
	buffer = appendFloat64(buffer, score.Thresholds.Refuse)
	buffer = appendFloat64(buffer, score.Thresholds.OffTopic)
	buffer = appendFloat64(buffer, score.Thresholds.Veto)
	buffer = appendFloat64(buffer, score.Thresholds.Sentence)
	buffer = appendFloat64(buffer, score.Topic.LogOdds)
	buffer = appendFloat64(buffer, score.Topic.ContextWeight)
	buffer = appendFloat64(buffer, score.Topic.DenialScore)
	buffer = appendString(buffer, score.Topic.Sketch)
	buffer = appendString(buffer, score.Topic.Exemption)
	buffer = appendString(buffer, score.Bundle)
	buffer = appendUint32(buffer, len(score.Candidates))
	for _, candidate := range score.Candidates {
		buffer = appendFloat64(buffer, candidate.Score)
		buffer = appendString(buffer, candidate.Intent)
	}
	return appendString(buffer, secondStageJSON), nil
}

func encodeFlags(score api.Score) int {
	flags := int(score.Logging) << loggingShift
	if score.Truncated {
		flags |= truncatedFlag
	}
	if score.IsIntentOverridden {
		flags |= intentOverriddenFlag
	}
	if score.IsIntentNegated {
		flags |= intentNegatedFlag
	}
	if score.HasNoIntents {
		flags |= noIntentsFlag
	}
	if score.RefusesRepeats {
		flags |= refusesRepeatsFlag
	}
	if score.Topic.IsPrecautionary {
		flags |= precautionaryFlag
	}
	if score.Topic.IsDenied {
		flags |= deniedFlag
	}
	return flags
}

func appendUint32(buffer []byte, value int) []byte {
	return binary.LittleEndian.AppendUint32(buffer, uint32(value))
}

func appendFloat64(buffer []byte, value float64) []byte {
	return binary.LittleEndian.AppendUint64(buffer, math.Float64bits(value))
}

func appendString[Text ~string | ~[]byte](buffer []byte, value Text) []byte {
	buffer = appendUint32(buffer, len(value))
	return append(buffer, value...)
}

// IsScore reports whether body starts with the magic bytes of a binary score.
func IsScore(body []byte) bool { return bytes.HasPrefix(body, []byte(scoreMagic)) }

// ReadScore is the inverse of AppendScore, except that it leaves score.LLM nil. It returns that field
// undecoded in secondStageJSON, which is empty if the sidecar has no LLM.
func ReadScore(body []byte) (score api.Score, secondStageJSON string, err error) {
	if !IsScore(body) {
		return api.Score{}, "", errInvalidScore
	}
	reader := scoreReader{remaining: string(body[len(scoreMagic):])}
	flags := reader.readUint32()
	score.Truncated = flags&truncatedFlag != 0
	score.IsIntentOverridden = flags&intentOverriddenFlag != 0
	score.IsIntentNegated = flags&intentNegatedFlag != 0
	score.HasNoIntents = flags&noIntentsFlag != 0
	score.RefusesRepeats = flags&refusesRepeatsFlag != 0
	score.Topic.IsPrecautionary = flags&precautionaryFlag != 0
	score.Topic.IsDenied = flags&deniedFlag != 0
	score.Logging = api.Logging(flags >> loggingShift)
	score.Uncertainty = reader.readFloat64()
	score.Thresholds.OutOfScope = reader.readFloat64()
	score.Thresholds.Refuse = reader.readFloat64()
	score.Thresholds.OffTopic = reader.readFloat64()
	score.Thresholds.Veto = reader.readFloat64()
	score.Thresholds.Sentence = reader.readFloat64()
	score.Topic.LogOdds = reader.readFloat64()
	score.Topic.ContextWeight = reader.readFloat64()
	score.Topic.DenialScore = reader.readFloat64()
	score.Topic.Sketch = append(score.Topic.Sketch, reader.readString()...)
	score.Topic.Exemption = api.Reason(reader.readString())
	score.Bundle = reader.readString()
	candidateCount := reader.readUint32()
	// The input size limits the allocation, in case candidateCount is corrupt.
	score.Candidates = make([]api.Candidate, min(candidateCount, len(reader.remaining)))
	for i := range score.Candidates {
		score.Candidates[i].Score = reader.readFloat64()
		score.Candidates[i].Intent = reader.readString()
	}
	secondStageJSON = reader.readString()
	if reader.isTruncated || reader.remaining != "" {
		return api.Score{}, "", errInvalidScore
	}
	return score, secondStageJSON, nil
}

// scoreReader decodes the fields of a binary score. A read past the end of the input sets isTruncated,
// so the caller needs only one check after the last field.
type scoreReader struct {
	remaining   string
	isTruncated bool
}

// readBytes consumes and returns byteCount bytes. If fewer remain, it returns eight zero bytes, enough to decode any number.
func (r *scoreReader) readBytes(byteCount int) string {
	if byteCount > len(r.remaining) {
		r.isTruncated = true
		return "\x00\x00\x00\x00\x00\x00\x00\x00"
	}
	field := r.remaining[:byteCount]
	r.remaining = r.remaining[byteCount:]
	return field
}

// readUint32 clears the value's top bit, so that the result is never negative as a 32-bit int.
func (r *scoreReader) readUint32() int {
	return int(binary.LittleEndian.Uint32([]byte(r.readBytes(4))) & math.MaxInt32)
}

func (r *scoreReader) readFloat64() float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64([]byte(r.readBytes(8))))
}

func (r *scoreReader) readString() string { return r.readBytes(r.readUint32()) }
