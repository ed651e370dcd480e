package document

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const markdownPage = `# Returns

Our café opens at 9 a.m. Monday to Friday. Bring a **receipt**, e.g. Pedalo’s email (https://example.com/receipts).

## Can I return a helmet?

- Unused helmets can be [returned](/returns) within 30 days
- [Shipping](/shipping)

| Part | Period |
|---|---|
| Bell | 30 days |

~~~sh
pedalo return \
  --order 12
~~~
`

const htmlPage = `<!DOCTYPE html><html><head><title>Returns | Pedalo</title><style>p { color: red }</style></head>
<body class="has-sidebar"><header><a href="/">Pedalo</a> Free shipping today</header><nav>Main menu</nav>
<div id="cookie-banner">We use cookies.</div><div class="breadcrumbs">Help / Returns</div>
<div class="with-sidebar"><h1>Returns</h1><p>Our caf&eacute; opens at 9&nbsp;a.m. Monday to Friday.
Bring a <b>receipt</b>, e.g. Pedalo’s email (<a href="/r">https://example.com/receipts</a>).<!-- A comment. --></p>
<h2 id="navigation"><button>Can I return a helmet?</button></h2>
<ul><li><p>Unused helmets can be <a href="/returns">returned</a> within 30 days<li><a href="/shipping">Shipping</a></ul>
<table><tr><th>Part<th>Period<tr><td><p>Bell<td>30 days</table><button>Copy code</button><pre>pedalo return \
  --order 12</pre></div><aside>Popular articles</aside><script>track("page view")</script><footer>All rights reserved.</footer>`

var expectedPassages = []Passage{
	{"Returns", "Our café opens at 9 a.m. Monday to Friday."},
	{"Returns", "Bring a receipt, e.g. Pedalo’s email."},
	{"Can I return a helmet?", "Can I return a helmet?"},
	{"Can I return a helmet?", "Unused helmets can be returned within 30 days"},
	{"Can I return a helmet?", "Bell, 30 days"},
	{"Can I return a helmet?", `pedalo return \ --order 12`},
}

func encodeText(t *testing.T, target encoding.Encoding, text string) string {
	encoded, err := target.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestResavedPagesGiveSamePassages(t *testing.T) {
	longComment := "<!--" + strings.Repeat(" ", 2000) + "-->\n\n"
	for fileName, content := range map[string]string{
		"clean.md":        markdownPage,
		"UPPER.MD":        markdownPage,
		"text.txt":        markdownPage,
		"no-extension":    markdownPage,
		"bom.md":          "\ufeff" + markdownPage,
		"crlf.md":         strings.ReplaceAll(markdownPage, "\n", "\r\n"),
		"utf16.md":        encodeText(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), markdownPage),
		"windows.md":      encodeText(t, charmap.Windows1252, longComment+markdownPage),
		"wrapped.md":      strings.NewReplacer("a.m. ", "a.m.\n", " within", "\n  within").Replace(markdownPage),
		"yaml.md":         "---\ntitle: Returns\ntags: [help]\n---\n" + markdownPage,
		"invalid-yaml.md": "---\ntitle: Returns: a guide\nauthor: Pedalo\n---\n" + markdownPage,
		"toml.md":         "+++\ntitle = 'Returns'\n+++\n" + markdownPage,
		"contents.md":     "- [Returns](#returns)\n  - [Helmets](#helmets)\n\n" + markdownPage,
		"component.mdx":   "import {Card} from './card';\n\n<Card title=\"x\">\n:::note\n" + markdownPage + ":::\n</Card>\n",
		"site.html":       htmlPage,
		"html.txt":        htmlPage,
		"windows.html":    encodeText(t, charmap.Windows1252, htmlPage),
		"stale-meta.html": encodeText(t, charmap.Windows1252, strings.Replace(htmlPage, "<head>", `<head><meta charset="utf-8">`, 1)),
	} {
		page := readOnlyPage(t, fileName, content)
		assert.Equal(t, "Returns", page.Title, fileName)
		assert.Equal(t, expectedPassages, page.Passages, fileName)
	}
}

func TestHTMLIsDecodedByDeclaredCharset(t *testing.T) {
	content := encodeText(t, charmap.Windows1251, `<meta charset="windows-1251"><p>Возврат шлема`)
	assert.Equal(t, []string{"Возврат шлема"}, listTexts(readOnlyPage(t, "page.html", content)))
}

func TestParseMarkdown(t *testing.T) {
	for content, expected := range map[string][]string{
		"Edit the <title> tag. Then save.":                          {"Edit the tag.", "Then save."},
		"!!! note\n\n    Bells *ring*. Chains rust.":                {"Bells ring.", "Chains rust."},
		"<details><summary>Why?</summary>\n\nIt rusts.\n</details>": {"Why?", "It rusts."},
		"[Home](/) > [Help centre](/help)\n\n![A bell](bell.png)":   nil,
		"We close at 5 p.m. Orders ship later.":                     {"We close at 5 p.m.", "Orders ship later."},
		"返品できます。送料は無料です。":                                           {"返品できます。", "送料は無料です。"},
		strings.Repeat("bell ", 81):                                 {strings.Repeat("bell ", 79) + "bell", "bell"},
		strings.Repeat("鈴", 135):                                    {strings.Repeat("鈴", 133), "鈴鈴"},
	} {
		assert.Equal(t, expected, listTexts(ParseMarkdown([]byte(content))), content)
	}
	assert.Equal(t, "Bells", ParseMarkdown([]byte("---\ntitle: Bells\n---\nThey ring.")).Title)
}

var faqTableByFileName = map[string]string{
	"faq.csv":     "Question,Answer\nDo bells rust?,\"No, never. They are brass.\"\n",
	"title.csv":   "Our FAQ\n\nid;answer;question\n1;<p>No, never.</p><p>They are brass.</p>;Do bells rust?\n",
	"faq.tsv":     "q\ta\nDo bells rust?\tNo, never. They are brass.\n",
	"faq.json":    `[{"question": "Do bells rust?", "answer": "No, never. They are brass."}]`,
	"nested.json": `{"faqs": [{"question": "Do bells rust?", "answer": "No, never. They are brass."}]}`,
	"faq.jsonl":   `{"question": "Do bells rust?", "answer": "No, never. They are brass."}`,
}

func TestFAQTablesGiveQuestionsAndAnswers(t *testing.T) {
	workbook := excelize.NewFile()
	require.NoError(t, workbook.SetSheetRow("Sheet1", "A1", &[]string{"Question", "Answer"}))
	require.NoError(t, workbook.SetSheetRow("Sheet1", "A2", &[]string{"Do bells rust?", "No, never. They are brass."}))
	workbookContent, err := workbook.WriteToBuffer()
	require.NoError(t, err)
	contentByFileName := maps.Clone(faqTableByFileName)
	contentByFileName["faq.xlsx"] = workbookContent.String()

	const question = "Do bells rust?"
	for fileName, content := range contentByFileName {
		page := readOnlyPage(t, fileName, content)
		assert.Equal(t, []Passage{{question, question}, {question, "No, never."}, {question, "They are brass."}}, page.Passages, fileName)
	}
}

const (
	toolDescription = `"description": "Finds an order. Needs its number.", `
	toolSchema      = `{"type": "object", "properties": {"description": {"type": "array", "items": {"description": "A part's name"}}}}`
	mcpToolList     = `{"tools": [{"name": "get-order", ` + toolDescription + `"inputSchema": ` + toolSchema + `}]}`
)

var toolsByFormat = map[string]string{
	"Chat Completions": `[{"type": "function", "function": {"name": "get_order", ` + toolDescription + `"parameters": ` + toolSchema + `}}]`,
	"Responses": `{"model": "m", "tools": [{"type": "web_search"}, {"type": "function", "name": "getOrder", ` + toolDescription +
		`"parameters": ` + toolSchema + `}]}`,
	"Anthropic": `{"name": "GetOrder", ` + toolDescription + `"input_schema": ` + toolSchema + `}`,
	"MCP":       mcpToolList,
	"JSON-RPC":  `{"jsonrpc": "2.0", "id": 1, "result": ` + mcpToolList + `}`,
}

func TestToolDefinitionsGiveNamesAndDescriptions(t *testing.T) {
	const name = "get order"
	for format, content := range toolsByFormat {
		page := readOnlyPage(t, "tools.json", content)
		assert.Equal(t, []Passage{{name, name}, {name, "Finds an order."}, {name, "Needs its number."}, {name, "A part's name"}}, page.Passages, format)
	}
}

func TestCustomToolOfChatCompletionsIsRead(t *testing.T) {
	page := readOnlyPage(t, "tools.json", `[{"type": "custom", "custom": {"name": "get_order", "description": "Finds an order."}}]`)
	assert.Equal(t, []string{"get order", "Finds an order."}, listTexts(page))
}

func FuzzParsePage(f *testing.F) {
	seeds := slices.Concat([]string{markdownPage, htmlPage}, slices.Collect(maps.Values(toolsByFormat)), slices.Collect(maps.Values(faqTableByFileName)))
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, fileName := range []string{"page.md", "page.txt", "page.html", "page.csv"} {
			page, _ := parsePage(fileName, content) // A page with an error has no passages to check.
			for _, text := range listTexts(page) {
				assertValidPassage(t, text)
			}
		}
	})
}
