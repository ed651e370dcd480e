package router

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// jsonTypeDescriptions gives the JSON type that an error message requests for each kind of Config field.
// Any other kind is a number.
var jsonTypeDescriptions = map[reflect.Kind]string{
	reflect.Bool:   "true or false",
	reflect.Int:    "an integer",
	reflect.String: "a string",
	reflect.Slice:  `a list, such as ["/admin"]`,
	reflect.Map:    `an object, such as {"/shop": "shop"}`,
}

// NewFromJSON decodes a Config from JSON objects and passes it to New. A key in a later document overrides the
// same key in an earlier one, and empty documents are ignored. An unknown key is an error.
func NewFromJSON(documents ...[]byte) (*Router, error) {
	settings, err := mergeJSONObjects(documents)
	if err != nil {
		return nil, err
	}
	var (
		config Config
		errs   []error
	)
	// A json.Decoder stops at its first error, so the keys are decoded separately to report all errors.
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if err := decodeSetting(&config, key, settings[key]); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", key, err))
		}
	}
	router, err := New(config)
	errs = append(errs, err)
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return router, nil
}

// mergeJSONObjects returns the top-level members of all documents. The last value of a repeated key is kept.
func mergeJSONObjects(documents [][]byte) (map[string]json.RawMessage, error) {
	var members map[string]json.RawMessage
	for _, document := range documents {
		if len(bytes.TrimSpace(document)) == 0 {
			continue
		}
		if api.ExceedsJSONDepth(document) {
			return nil, errors.New(api.ProblemTooDeep.Error)
		}
		if err := json.Unmarshal(document, &members); err != nil {
			return nil, fmt.Errorf("the config must be a JSON object: %w", err)
		}
	}
	return members, nil
}

// decodeSetting stores value in the field of config that has the given JSON key.
func decodeSetting(config *Config, key string, value json.RawMessage) error {
	object, _ := json.Marshal(map[string]json.RawMessage{key: value}) // This cannot fail, because value is valid JSON.
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(config)
	if typeError, isTypeError := errors.AsType[*json.UnmarshalTypeError](err); isTypeError {
		return errors.New("must be " + cmp.Or(jsonTypeDescriptions[typeError.Type.Kind()], "a number"))
	}
	return err
}
