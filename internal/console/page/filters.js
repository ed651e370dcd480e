// The search field and the filters of the Messages tab. Their values are the parameters of the URL fragment.
"use strict";

const verdictTitles = { in_scope: "In scope", out_of_scope: "Out of scope", refusable: "Safe to refuse", unavailable: "Unavailable" };
const labelStatusTitles = {
  "is:unlabeled": "Not labelled",
  "is:labeled": "Labelled",
  "is:suggested": "Suggested by an LLM",
  "is:conflicting": "Conflicting",
};

// listFilters returns each filter's parameter name, its title when it is not set, and its options as [value, title].
function listFilters() {
  const { traffic, has_intents: hasIntents } = state.overview;
  const listNames = (countsByName) => Object.keys(countsByName).sort().map((name) => [name, name]);
  const labels = hasIntents ? ["", ...state.labelState.intents] : state.labelState.intents;
  const labelOptions = labels.map((intent) => [`as:${intent}`, `Labelled ${formatLabel(intent)}`]);
  return [
    { name: "verdict", title: "Any verdict", options: hasDecisions() ? Object.entries(verdictTitles) : [] },
    { name: "intent", title: "Any intent", options: listNames(traffic.intents) },
    { name: "reason", title: "Any reason", options: listNames(traffic.reasons) },
    { name: "label", title: "Any label", options: [...Object.entries(labelStatusTitles), ...labelOptions] },
  ];
}

// createFilterBar returns {element, render}. It calls onChange with a parameter's name and new value.
function createFilterBar(onChange) {
  const searchInput = createElement("input", { type: "search", placeholder: "Search messages", ariaLabel: "Search messages", dir: "auto" });
  searchInput.oninput = () => onChange("query", searchInput.value);
  const selectsByName = new Map(listFilters().map(({ name }) => {
    const select = createElement("select", { name, ariaLabel: `Filter by ${name}`, onchange: () => onChange(name, select.value) });
    return [name, select];
  }));

  function render(parameters) {
    searchInput.value = parameters.get("query") ?? "";
    for (const { name, title, options } of listFilters()) {
      const select = selectsByName.get(name);
      const selectedValue = parameters.get(name) ?? "";
      // A link may select a value that no message in the traffic has.
      const titlesByValue = new Map([["", title], ...options]);
      if (!titlesByValue.has(selectedValue)) titlesByValue.set(selectedValue, selectedValue);
      setChildren(select, [...titlesByValue].map(([value, text]) => createElement("option", { value }, text)));
      select.value = selectedValue;
      select.hidden = titlesByValue.size === 1;
    }
  }
  return { element: createElement("div.filters", searchInput, [...selectsByName.values()]), render };
}
