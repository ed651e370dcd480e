package dataset

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// maxSlotValueBytes is the length of the longest slot value that is inserted in an example. Amazon's limit is 140 characters.
const maxSlotValueBytes = 256

var (
	// slotPattern matches {name}, and the older Alexa syntax {value|name}.
	slotPattern = regexp.MustCompile(`\{[^{}]+\}`)
	// camelCasePattern matches the two letters around a word boundary in a name such as pickUpCity.
	camelCasePattern = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	// identifierSeparatorReplacer converts the separators in a name such as pick_up.city to spaces.
	identifierSeparatorReplacer = strings.NewReplacer("_", " ", "-", " ", ".", " ")
)

// slotFiller replaces the slots in the examples of one intent with values, because users write "a large pizza", not "a {Size} pizza".
type slotFiller struct {
	// valuesBySlot has no values for a slot of a built-in type.
	valuesBySlot   map[string][]string
	useCountBySlot map[string]int
}

func newSlotFiller(valuesBySlot map[string][]string) slotFiller {
	return slotFiller{valuesBySlot: valuesBySlot, useCountBySlot: map[string]int{}}
}

// fillSlots replaces each slot in example with the result of selectValue.
func (f slotFiller) fillSlots(example string) string {
	return slotPattern.ReplaceAllStringFunc(example, func(slot string) string {
		name, _, hasLiteralValue := strings.Cut(strings.Trim(slot, "{}"), "|")
		if hasLiteralValue {
			return name
		}
		return f.selectValue(strings.TrimSpace(name))
	})
}

// selectValue returns the values of slot in round-robin order, or the words of its name if it has none.
func (f slotFiller) selectValue(slot string) string {
	values := f.valuesBySlot[slot]
	if len(values) == 0 {
		return splitIdentifier(slot)
	}
	index := f.useCountBySlot[slot] % len(values)
	f.useCountBySlot[slot]++
	return values[index]
}

// splitIdentifier converts a name such as pickUp_city to the lowercase words "pick up city".
func splitIdentifier(name string) string {
	words := camelCasePattern.ReplaceAllString(name, "$1 $2")
	return strings.ToLower(identifierSeparatorReplacer.Replace(words))
}

// listSlotValues returns the string at valuePath in each element of entries, except those that are empty or over maxSlotValueBytes.
func listSlotValues(entries gjson.Result, valuePath string) (values []string) {
	for _, entry := range listValues(entries) {
		if value := findNestedMember(entry, valuePath).Str; value != "" && len(value) <= maxSlotValueBytes {
			values = append(values, value)
		}
	}
	return values
}
