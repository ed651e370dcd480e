package limit_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/limit"
)

func TestUnmarshalEnforcesExactValueCount(t *testing.T) {
	for input, valueCount := range map[string]int{
		`[1, 2, 3]`:                    3,
		`[[], {}]`:                     4,
		`{"a": [1, 2], "b": {"c": 3}}`: 5,
		`["a,b,[c],{d}", "\",["]`:      2,
		`{"a": ",,", "a": "\ud800"}`:   2,
		"[\"\xff\", 1, 2]":             3,
	} {
		var target any
		assert.NoError(t, limit.UnmarshalJSON([]byte(input), valueCount, &target), input)
		err := limit.UnmarshalJSON([]byte(input), valueCount-1, &target)
		assert.ErrorContains(t, err, fmt.Sprintf("limit of %d values", valueCount-1), input)
	}
}

func TestUnmarshalDecodesNothingFromInvalidJSON(t *testing.T) {
	for _, input := range []string{`[1, 2, 3`, `[1, 2, 3, x]`, `[1] [1, 2, 3]`} {
		var target []int
		assert.Error(t, limit.UnmarshalJSON([]byte(input), 2, &target), input)
		assert.Empty(t, target, input)
	}
}
