// The Playground tab, which explains the bundle's decision for any message or conversation that the user types.
"use strict";

// createGauge draws value on a scale from 0 to 1. Each of ranges is a colored interval, given as [className, start, end].
function createGauge(value, ranges, caption) {
  const scaleX = (position) => `${2 + 96 * position}%`;
  const rectangles = ranges.map(([className, start, end]) =>
    createSvgElement("rect", { class: className, x: scaleX(start), width: `${96 * (end - start)}%`, y: 28, height: 12 }));
  // Near either end of the scale, a centered label would be clipped.
  const anchor = ["start", "middle", "end"][Number(value > 0.1) + Number(value > 0.9)];
  return [
    createSvgElement("svg", { class: "gauge", width: "100%", height: 48 },
      rectangles,
      createSvgElement("line", { x1: scaleX(value), x2: scaleX(value), y1: 21, y2: 47 }),
      createSvgElement("text", { x: scaleX(value), y: 14, "text-anchor": anchor }, formatScore(value))),
    createCaption(caption),
  ];
}

function createScoreGauges({ uncertainty, off_topic_score: offTopicScore }) {
  const { out_of_scope: outOfScope, refuse, off_topic: offTopic, sentence } = state.overview.thresholds;
  const refusalText = refuse < 1 ? `, and safe to refuse above ${formatScore(refuse)}` : "";
  const sentenceText = sentence > 0 ? ` One of its sentences can also make it off topic, above ${formatScore(sentence)}.` : "";
  const subject = state.overview.has_intents ? "An out-of-scope message" : "A message";
  return [
    uncertainty !== undefined &&
      createGauge(uncertainty, [["in_scope", 0, outOfScope], ["out_of_scope", outOfScope, refuse], ["refusal", refuse, 1]],
        `Uncertainty. A message is out of scope above ${formatScore(outOfScope)}${refusalText}.`),
    offTopicScore !== undefined &&
      createGauge(offTopicScore, [["in_scope", 0, offTopic], ["refusal", offTopic, 1]],
        `Off-topic score. ${subject} is safe to refuse above ${formatScore(offTopic)}, unless it is exempt.${sentenceText}`),
  ];
}

function createCandidateRow({ intent, score }) {
  return createElement("tr",
    createElement("td", createUserText(intent)),
    createElement("td.wide", createBar(score, "in_scope")),
    createElement("td.count", score.toFixed(2)));
}

function createExampleRow({ text, intent, similarity }) {
  return createElement("tr",
    createElement("td", createUserText(text)),
    createElement("td.count", createLabelTag(intent)),
    createElement("td.count", similarity.toFixed(2)));
}

function createExplanation({ decision, nearest }) {
  return [
    createCard("Verdict",
      createElement("p.tags.verdict", createDecisionTags(decision)),
      createReasonCaption(decision.reason),
      createScoreGauges(decision)),
    decision.candidates && createElement("div.columns.wide-columns",
      createCard("Candidates", createElement("table", decision.candidates.map(createCandidateRow))),
      createCard("Nearest training examples", createElement("table.records", { id: "nearest" }, nearest.map(createExampleRow)))),
  ];
}

// createExchange returns the fields of one earlier exchange. It calls onChange when it is edited or removed.
function createExchange(onChange) {
  const createField = (name, title) =>
    createElement("label", createElement("span.muted", title), createElement("input", { type: "text", name, dir: "auto", oninput: onChange }));
  function removeExchange() {
    exchange.remove();
    onChange();
  }
  const removeButton = createElement("button.remove", { ariaLabel: "Remove this exchange", onclick: removeExchange }, "×");
  const exchange = createElement("div.exchange", createField("user", "User"), createField("assistant", "Bot"), removeButton);
  return exchange;
}

tabFactories.playground = function createPlaygroundTab(section) {
  if (!state.overview.bundle) {
    setChildren(section, createCaption("The playground requires a bundle. Start review with --bundle."));
    return { render() {} };
  }
  const requestExplanation = createLatestRequester("explain");
  const exchanges = createElement("div.stack.exchanges");
  const input = createElement("textarea", { rows: 2, dir: "auto", placeholder: "Type a message to classify", ariaLabel: "Message" });
  const result = createElement("div.stack");

  async function explainMessage() {
    const fields = [...exchanges.querySelectorAll("input")].filter(({ value }) => value !== "");
    const history = fields.map(({ name, value }) => ({ role: name, content: value }));
    const explanation = await requestExplanation({ text: input.value, history });
    if (explanation) setChildren(result, input.value !== "" && createExplanation(explanation));
  }

  function addExchange() {
    const exchange = createExchange(explainMessage);
    exchanges.append(exchange);
    exchange.querySelector("input").focus();
  }

  input.oninput = explainMessage;
  const addButton = createElement("button", { id: "add-exchange", onclick: addExchange }, "Add an earlier exchange");
  setChildren(section, exchanges, createElement("div.row", addButton), input, result);
  return { render: () => input.focus() };
};
