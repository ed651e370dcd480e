package llm

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

var (
	// apiVersionPattern matches the query of an Azure URL. No other query is accepted, because it might hold a key, and URLs are logged.
	apiVersionPattern = regexp.MustCompile(`\?api-version=([\w.-]+)$`)
	// deploymentPattern matches the path of an Azure deployment, which selects the model.
	deploymentPattern = regexp.MustCompile(`/deployments/([^/]+)$`)
)

// serverAddress is the parsed value of --llm.
type serverAddress struct {
	// baseURL is the URL without its query and without a trailing /chat/completions.
	baseURL string
	// openAIBaseURL is the prefix of the OpenAI API's paths.
	openAIBaseURL string
	// apiVersion and deployment are empty unless the URL is in Azure's format.
	apiVersion string
	deployment string
}

func parseServerAddress(text string) (serverAddress, error) {
	var address serverAddress
	if match := apiVersionPattern.FindStringSubmatch(text); match != nil {
		address.apiVersion = match[1]
		text = strings.TrimSuffix(text, match[0])
	}
	address.baseURL = strings.TrimSuffix(strings.TrimRight(text, "/"), chatPath)
	parsedURL, err := api.ParseAddress(address.baseURL)
	if err != nil {
		return address, fmt.Errorf("%w; to pass an API key, set SCOPEGATE_LLM_API_KEY", err)
	}
	address.openAIBaseURL = address.baseURL
	if parsedURL.Path == "" {
		address.openAIBaseURL += "/v1"
	}
	if match := deploymentPattern.FindStringSubmatch(parsedURL.Path); match != nil && address.apiVersion != "" {
		address.deployment = match[1]
	}
	return address, nil
}

// selectsOpenAIAPI reports whether the URL rules out llama.cpp's native API.
func (a serverAddress) selectsOpenAIAPI() bool {
	return a.apiVersion != "" || strings.HasSuffix(a.baseURL, "/v1")
}

// formatQuery returns the query that every request carries, with its leading question mark, or "" if there is none.
func (a serverAddress) formatQuery() string {
	if a.apiVersion == "" {
		return ""
	}
	return "?api-version=" + url.QueryEscape(a.apiVersion)
}
