// The Traffic tab, which counts messages by verdict, intent and reason. Each count links to its messages.
"use strict";

function formatDateRange(startTime, endTime) {
  const dates = [startTime, endTime].map((time) => new Date(time).toLocaleDateString("en", { dateStyle: "medium" }));
  return [...new Set(dates)].join(" to ");
}

function createMetricLink(filters, title, count, caption) {
  return createListLink(`a.card.${filters.verdict === "refusable" ? "refusal" : filters.verdict ?? "plain"}`, filters,
    createElement("h2", title), createElement("div.metric", formatNumber(count)), createCaption(caption));
}

function createMetrics({ lines: lineCount, verdicts, refusable, refused, from, to }) {
  const decisionCount = Object.values(verdicts).reduce((sum, count) => sum + count, 0);
  const createVerdictLink = (verdict, count = 0, note = "") =>
    createMetricLink({ verdict }, verdictTitles[verdict], count, `${formatPercent(count / decisionCount)} of traffic${note}`);
  return createElement("div.columns.metrics",
    createMetricLink({}, "Messages", lineCount, from ? formatDateRange(from, to) : "exported"),
    decisionCount > 0 && [
      createVerdictLink("in_scope", verdicts.in_scope),
      createVerdictLink("out_of_scope", verdicts.out_of_scope),
      createVerdictLink("refusable", refusable, refused > 0 ? `; ${formatNumber(refused)} refused in the log` : ""),
    ]);
}

// createEstimateCard shows the rate that the random labels imply, which may differ greatly from the rate of out-of-scope verdicts.
function createEstimateCard() {
  const { uncovered, drawn: randomCount } = state.labelState;
  const title = state.overview.has_intents ? "Traffic that no intent covers" : "Traffic that should be refused";
  const labelLink = (text) => createElement("a", { href: "#label" }, text);
  const content = uncovered
    ? [
      createElement("div.metric", formatPercent(uncovered.rate)),
      createCaption(`95% interval: ${formatPercent(uncovered.low)} to ${formatPercent(uncovered.high)}, from `,
        labelLink(formatCount(randomCount, "random label")), "."),
    ]
    : createCaption("Verdicts can understate this rate, because a message on an unknown subject often matches a known one. ",
      labelLink("Label a random sample"), " to estimate it, and check ", createElement("a", { href: "#topics" }, "the topics"), ".");
  return createElement("div.card.note", { id: "estimate" }, createElement("h2", title), content);
}

// createCountsCard lists the entries of countsByName in descending order, each with a link that sets the filter filterName.
function createCountsCard(title, filterName, countsByName, className, describeName) {
  const entries = Object.entries(countsByName).sort(([, left], [, right]) => right - left);
  if (entries.length === 0) return null;
  const rows = entries.map(([name, count]) =>
    createElement("tr",
      createElement("td", createListLink("a", { [filterName]: name }, createUserText(name)), describeName && createCaption(describeName(name))),
      createElement("td.wide", createBar(count / entries[0][1], className)),
      createElement("td.count", formatNumber(count))));
  return createCard(title, createElement("div.scroll", createElement("table", { id: `${filterName}-counts` }, rows)));
}

function createConfusionRow({ label, decided, count }) {
  const isInScopeWithoutIntent = decided !== "" && !state.overview.has_intents;
  const verdict = decided === "" ? "out_of_scope" : "in_scope";
  const filters = { label: `as:${label}`, verdict, ...(decided && !isInScopeWithoutIntent && { intent: decided }) };
  return createElement("tr",
    createElement("td", createLabelTag(label)),
    createElement("td", createLabelTag(state.overview.has_intents ? decided : decided || "refuse")),
    createElement("td.count", createListLink("a", filters, formatNumber(count))));
}

function createConfusionsCard() {
  const { confusions } = state.labelState;
  if (confusions.length === 0) return null;
  const header = createElement("tr", createElement("th", "Your label"), createElement("th", "Decision"), createElement("th.count", "Messages"));
  const table = createElement("table", { id: "confusions" }, header, confusions.map(createConfusionRow));
  return createCard("Confusions", createElement("div.scroll", table));
}

tabFactories.traffic = function createTrafficTab(section) {
  function render() {
    const { traffic } = state.overview;
    const details = [
      createEstimateCard(),
      createElement("div.columns.wide-columns",
        createCountsCard("By intent", "intent", traffic.intents, "in_scope"),
        createCountsCard("By reason", "reason", traffic.reasons, "skipped", describeReason),
        createConfusionsCard()),
    ];
    const noDecisionsText = "These messages have no decisions. Label their topics, train a bundle, and restart review with --bundle.";
    setChildren(section, createNotesCard(), createMetrics(traffic), hasDecisions() ? details : createCaption(noDecisionsText));
  }
  return { render };
};
