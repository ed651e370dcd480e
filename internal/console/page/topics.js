// The Topics tab, which lists groups of similar messages. Each links to its messages, where it can be labelled.
"use strict";

const maxTopicTags = 2;
const formatTopicName = (topic) => topic.name || "Other messages";

// listTopicSections returns the sections that have topics, in the order of the page.
function listTopicSections() {
  const { has_intents: hasIntents, topics: { topics } } = state.overview;
  const uncovered = hasIntents
    ? { title: "Possibly missing intents", caption: "The topics that the intents cover worst come first, whatever their verdicts." }
    : { title: "Allowed", caption: "Topics with a higher off-topic score than the other allowed messages. Check whether any should be refused." };
  const undecided = { title: "Topics", caption: "Label the topics that the bot should handle. The largest come first." };
  const sections = [
    { kind: "uncovered", ...(hasDecisions() ? uncovered : undecided) },
    { kind: "off_topic", title: "Off topic", caption: "These are safe to refuse. Label any that the bot should handle." },
    { kind: "neutral", title: "Neutral", caption: "Greetings, answers and other messages that are never refused." },
    { kind: "covered", title: "Well covered", caption: "Most of these messages are in scope, with low scores." },
  ];
  return sections
    .map((section) => ({ ...section, topics: topics.filter(({ kind }) => kind === section.kind) }))
    .filter((section) => section.topics.length > 0);
}

function createTopicRow(topic) {
  const examples = topic.examples.map((text, index) => [index > 0 && " · ", createUserText(text)]);
  const labels = state.labelState.topic_labels[topic.id - 1];
  const scoreName = state.overview.has_intents ? "uncertainty" : "off-topic score";
  const scores = topic.score !== null && [
    createBar(topic.score, topic.kind === "covered" ? "in_scope" : "out_of_scope"),
    `${scoreName} ${topic.score.toFixed(2)} · ${formatNumber(topic.out_of_scope)} out of scope`,
  ];
  return createListLink("a.card.topic", { topic: topic.id },
    createElement("span.count", formatNumber(topic.lines)),
    createElement("span.preview", createElement("strong", createUserText(formatTopicName(topic))), createElement("span.muted", examples)),
    createElement("span.tags", labels.slice(0, maxTopicTags).map(createLabelTag), labels.length > maxTopicTags && "…"),
    createElement("span.muted.scores", scores));
}

function createSampleCaption() {
  const { texts: textCount, sampled: sampledCount } = state.overview.topics;
  if (textCount === 0) return createCaption("No message has a text.");
  return sampledCount < textCount && createCaption(
    `The topics and their counts cover a random sample of ${formatNumber(sampledCount)} of the ${formatCount(textCount, "distinct message")}.`);
}

tabFactories.topics = function createTopicsTab(section) {
  function render() {
    const sections = listTopicSections().map(({ kind, title, caption, topics }) => [
      createHeading(title, caption),
      createElement("div.topics", { id: `${kind}-topics` }, topics.map(createTopicRow)),
    ]);
    setChildren(section, !hasDecisions() && createNotesCard(), createSampleCaption(), sections);
  }
  return { render };
};
