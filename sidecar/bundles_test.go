package sidecar

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseBundleSourcesDerivesNames(t *testing.T) {
	actual, err := ParseBundleSources([]string{"a/shop.v2.bundle", "bank=b/bot.bundle", "./x=y.bundle", "day=1/c"})
	require.NoError(t, err)
	expected := []BundleSource{
		{Name: "shop.v2", Path: "a/shop.v2.bundle"},
		{Name: "bank", Path: "b/bot.bundle"},
		{Name: "x=y", Path: "./x=y.bundle"},
		{Name: "day", Path: "1/c"},
	}
	assert.Equal(t, expected, actual)
}
