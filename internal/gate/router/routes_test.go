package router

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBuildEnvelopeSelectsMostSpecificRoute(t *testing.T) {
	router := newTestRouter(t, `{
		"bundle": "default",
		"routes": {"/shop": "shop", "/shop/cars/": "cars", "Bank.example": "bank", "bank.example/loans": "loans"}
	}`)
	for address, expected := range map[string]string{
		"a/":                    "default",
		"a/shopping":            "default",
		"a/shop":                "shop",
		"a/shop?x=/cars":        "shop",
		"a/shop/cars":           "cars",
		"a/shop/cars/1":         "cars",
		"bank.example/shop":     "bank",
		"BANK.example.:443/":    "bank",
		"bank.example/loans/1":  "loans",
		"my.bank.example/loans": "default",
		"[::1]:80/shop":         "shop",
	} {
		host, path, _ := strings.Cut(address, "/")
		request := newRequestWithHeaders("POST", "/"+path, map[string]string{"host": host}, 1)
		assert.Equal(t, expected, router.BuildEnvelope(request).Bundle, address)
	}
}

func TestConfigRejectsInvalidRoutes(t *testing.T) {
	for _, routes := range []string{`{"":"a"}`, `{"/a":""}`, `{"/a*":"a"}`, `{"http://a":"a"}`, `{"/a":"a","/a/":"b"}`, `["/a"]`} {
		_, err := NewFromJSON([]byte(`{"routes":` + routes + `}`))
		assert.ErrorContains(t, err, "routes: ", routes)
	}
}
