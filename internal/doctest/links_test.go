// Package doctest tests the manual: its links, and the commands of the walk-through.
package doctest

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

var (
	codeBlockPattern   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	inlineCodePattern  = regexp.MustCompile("`[^`\n]*`")
	linkPattern        = regexp.MustCompile(`\]\(([^):]+)\)`)
	headingPattern     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuationPattern = regexp.MustCompile(`[^\w -]`)
)

func readProse(t *testing.T, path string) string {
	return codeBlockPattern.ReplaceAllString(testkit.ReadFile(t, path), "")
}

// listAnchors returns the anchors that GitHub generates for the headings of a Markdown file.
func listAnchors(t *testing.T, path string) (anchors []string) {
	for _, match := range headingPattern.FindAllStringSubmatch(readProse(t, path), -1) {
		heading := punctuationPattern.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(heading, " ", "-"))
	}
	return anchors
}

func TestRelativeLinksResolve(t *testing.T) {
	root := testkit.ResolvePath(t, ".")
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		pages, err := fs.Glob(os.DirFS(root), pattern)
		require.NoError(t, err)
		require.NotEmpty(t, pages)
		for _, page := range pages {
			pagePath := filepath.Join(root, page)
			prose := inlineCodePattern.ReplaceAllString(readProse(t, pagePath), "")
			for _, match := range linkPattern.FindAllStringSubmatch(prose, -1) {
				assertLinkResolves(t, pagePath, match[1])
			}
		}
	}
}

func assertLinkResolves(t *testing.T, pagePath, link string) {
	relativePath, anchor, hasAnchor := strings.Cut(link, "#")
	targetPath := pagePath
	if relativePath != "" {
		targetPath = filepath.Join(filepath.Dir(pagePath), relativePath)
	}
	_, err := os.Stat(targetPath)
	if assert.NoError(t, err, pagePath) && hasAnchor {
		assert.Contains(t, listAnchors(t, targetPath), anchor, "%s links to %s", pagePath, link)
	}
}
