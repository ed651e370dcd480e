package mask

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var emailAddresses = []string{
	"ana@example.com", "Ana.O'Neil+shop@mail.example.co.uk", "ANA@EXAMPLE.COM", "ana@example", "ana @ example.com",
	"1234567890@163.example", "josé@münchen.example", "иван@пример.рф", "ana＠example．com",
	"a\u200bna@\u00adexam\u2060ple.com", "用户@例子.公司",
}

var sensitiveNumbers = []string{
	"5550123", "555-0123", "(202) 555-0123", "[202] 555 0123", "202.555.0123", "+1 (202) 555–0123", "(+44) 20 7946 0958",
	"+44 (0)20 7946 0958", "06.12.10.20.24", "06 39 98 12 34", "030/123 456-78", "8 495 12-10-24", "+45 12.05.2024", "98765\u00a043210",
	"202 - 555 - 0123",
	"4111111111111111", "4111 1111 1111 1111", "4111-1111-1111-1111 12/27 123", "4111,1111,1111,1111", "3782  822463\n10005",
	"4111, 1111, 1111, 1111", "4111*1111*1111*1111", "4111:1111:1111:1111",
	"٠٥٠١٢٣٤٥٦٧", "९८७६५ ४३२१०", "０９０ー１２３４ー５６７８", "5\u200b5\u200d5\ufeff0\u03011\x002\u202c3", strings.Repeat("5\ufe0f\u20e3", 7),
}

func TestTextMasksEntireEmailAddressesAndNumbers(t *testing.T) {
	for placeholder, values := range map[string][]string{"[email]": emailAddresses, "[number]": sensitiveNumbers} {
		for _, value := range values {
			for _, template := range []string{"X", "it is X.", "use X, or else X!", "<X>", "(mine: X)"} {
				input := strings.ReplaceAll(template, "X", value)
				expected := strings.ReplaceAll(template, "X", placeholder)
				assert.Equal(t, expected, Text(input), value)
			}
		}
	}
}

func TestTextPreservesSurroundingText(t *testing.T) {
	for text, expected := range map[string]string{
		"邮箱是ana@example.com电话13800138000谢谢": "邮箱是[email]电话[number]谢谢",
		"DE89 3704 0044 0532 0130 00":       "DE[number]",
		"GB29 NWBK 6016 1331 9268 19":       "GB29 NWBK [number]",
		"order #123456789 or (2025550123)":  "order #[number] or ([number])",
		"2024-05-12 555 0123":               "[number]",
		"$2025550123":                       "$[number]",
		"5$ 5550123 $5":                     "5$ [number] $5",
		"orders 5550123":                    "orders [number]",
	} {
		assert.Equal(t, expected, Text(text))
	}
}

func TestTextPreservesDatesPricesAndShortNumbers(t *testing.T) {
	for _, text := range []string{
		"", "order 48213, postcode 560001", "sizes 38, 39, 40, 41", "78x60x6 or 72x36x8", "ask @support", "2 @ 5.99, or meet@5pm",
		"$1,299,000.00", "12999.99", "19.99 - 29.99", "1.299.000,50 €", "₹ 1500000", "Rs. 2500000", "10000-15000", "2023-2024",
		"2024-05-12", "12/05/2024 10:30", "10:30 31.12.2024", "(12/25/24 - 1/2/25)", "2024-05-12T10:30:00", "09:00-17:30", "٢٠٢٤/٠٥/١٢",
	} {
		assert.Equal(t, text, Text(text))
	}
}

func TestTextDoesNotAllocateWithoutSensitiveData(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(10, func() { Text("où est ma commande 48213 ?") }))
}

var unmaskedDataPattern = regexp.MustCompile(`\d{10}|[a-z]@[a-z]`)

// requireStableMasking requires that masking text is idempotent and leaves no email address or ten-digit number.
func requireStableMasking(t *testing.T, text string) {
	masked := Text(text)
	require.Equal(t, masked, Text(masked), "%q", text)
	require.NotRegexp(t, unmaskedDataPattern, masked, "%q", text)
}

func TestTextIsIdempotent(t *testing.T) {
	fragments := []string{
		"@", "@", " ", " ", ".", "-", ",", "/", "(", ")", "[", "]", "+", "$", "€", "rs", "a", "com", "邮", "\u200b", "\xe2",
		"1", "12", "555", "1000", "2024", "5550123", "12/05/2024", "9.99", "[email]", "[number]",
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 50_000 {
		var text strings.Builder
		for range random.IntN(14) {
			text.WriteString(fragments[random.IntN(len(fragments))])
		}
		requireStableMasking(t, text.String())
	}
}

func FuzzText(f *testing.F) {
	for _, text := range slices.Concat(emailAddresses, sensitiveNumbers, []string{"$1234567 (12/05/2024) 1.299.000 €"}) {
		f.Add(text)
	}
	f.Fuzz(requireStableMasking)
}

// BenchmarkText measures repetitive inputs at two sizes, to show that the run time is linear in the input length.
func BenchmarkText(b *testing.B) {
	for _, fragment := range []string{"where is my order ", "a", "a@", "a@b.1", "1", "1-", "((1", "$1234567, "} {
		for sizeName, sizeBytes := range map[string]int{"4KiB": 4 << 10, "32KiB": 32 << 10} {
			text := strings.Repeat(fragment, sizeBytes/len(fragment))
			b.Run(fragment+"/"+sizeName, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					Text(text)
				}
			})
		}
	}
}
