// The Messages tab, a searchable list in which any label can be changed, singly or in bulk.
"use strict";

// saveRowLabel replaces the labels that the row of message displays.
const saveRowLabel = (message, intent) => saveLabels([{ text: message.text, intent, replace: message.labels }]);

function createLabelCell(message) {
  const { labels, suggestion } = message;
  function openPicker() {
    const picker = createLabelPicker("Label", (intent) => saveRowLabel(message, intent));
    picker.input.addEventListener("blur", () => queueMicrotask(() => picker.element.replaceWith(...controls)), { once: true });
    setChildren(cell, picker.element);
    picker.submitChoice();
  }
  const hasLabel = labels.length > 0;
  const controls = [
    suggestion !== null && createElement("button.accept", { title: "An LLM suggests this label", onclick: () => saveRowLabel(message, suggestion) },
      "Accept ", createLabelTag(suggestion)),
    createElement("button.change", { title: "Choose a label", onclick: openPicker }, hasLabel ? labels.map(createLabelTag) : "Label…"),
    hasLabel && createElement("button.remove", { ariaLabel: "Remove this label", onclick: () => saveRowLabel(message, null) }, "×"),
  ].filter(Boolean);
  const cell = createElement("div.label-cell", controls);
  return cell;
}

// createConflictNotice explains the conflict of message, with a button for each way to resolve it.
function createConflictNotice(message) {
  const { labels, conflict } = message;
  if (labels.length > 1) {
    const buttons = labels.map((intent) =>
      createElement("button", { onclick: () => saveRowLabel(message, intent) }, `Keep ${formatLabel(intent)}`));
    return createElement("div.conflict.row", "The labels file has several labels for this message.", buttons);
  }
  const relabelOther = () => saveLabels([{ text: conflict.text, intent: labels[0], replace: [conflict.intent] }]);
  return createElement("div.conflict.row",
    createElement("span", "The similar message “", createUserText(conflict.text), "” is labelled ", createLabelTag(conflict.intent)),
    createElement("button", { onclick: () => saveRowLabel(message, conflict.intent) }, `Label both ${conflict.intent}`),
    createElement("button", { onclick: relabelOther }, `Label both ${formatLabel(labels[0])}`));
}

function createMessageRow(message, checkbox) {
  const { text, count, decision, conflict } = message;
  const countText = count === 0 ? "earlier traffic" : `${formatNumber(count)}×`;
  return createElement("li",
    createElement("label", checkbox, createUserText(text), count !== 1 && createElement("span.muted.occurrences", countText)),
    createElement("div.tags", decision && createDecisionTags(decision)),
    createLabelCell(message),
    conflict && createConflictNotice(message));
}

function createListHeading(topic) {
  if (!topic) return createElement("h1", "Messages");
  const listedTopics = listTopicSections().flatMap((section) => section.topics);
  const nextTopic = listedTopics[listedTopics.indexOf(topic) + 1];
  return createHeading(createUserText(formatTopicName(topic)),
    "Deselect unrelated messages, and choose a label for the rest. ",
    createElement("a", { href: "#topics" }, "All topics"),
    nextTopic && [" · ", createListLink("a.next-topic", { topic: nextTopic.id }, "Next topic")]);
}

function createPager(parameters, { messages, texts: textCount, lines: lineCount }) {
  const { page_size: pageSize } = state.overview;
  const offset = Number(parameters.get("offset"));
  const createPageLink = (selector, pageOffset, title) =>
    createListLink(selector, { ...Object.fromEntries(parameters), offset: pageOffset }, title);
  const rangeText = messages.length < textCount && messages.length > 0 &&
    `${formatNumber(offset + 1)} to ${formatNumber(offset + messages.length)} of `;
  return [
    createElement("span.muted", rangeText, `${formatCount(textCount, "distinct message")}, sent ${formatCount(lineCount, "time")}`),
    offset > 0 && createPageLink("a.previous-page", Math.max(0, offset - pageSize), "Previous"),
    offset + pageSize < textCount && createPageLink("a.next-page", offset + pageSize, "Next"),
  ];
}

// createBulkBar returns {element, render} for the controls that act on all selected messages.
function createBulkBar(listSelectedMessages, selectAll) {
  function saveSelected(toAssignment) {
    const assignments = listSelectedMessages().map(toAssignment).filter(Boolean);
    return assignments.length > 0 ? saveLabels(assignments) : showStatus("Nothing was saved, because no message is selected.");
  }
  const acceptSuggestions = () => saveSelected(({ text, suggestion }) => suggestion !== null && { text, intent: suggestion });
  const removeLabels = () => saveSelected(({ text, labels }) => labels.length > 0 && { text, intent: null, replace: labels });
  const picker = createLabelPicker("Label for the selected", (intent) => saveSelected(({ text }) => ({ text, intent })));
  const checkbox = createElement("input", { type: "checkbox", id: "select-all", onchange: () => selectAll(checkbox.checked) });
  const countText = createElement("span");
  const acceptButton = createElement("button.accept", { onclick: acceptSuggestions }, "Accept suggestions");
  const removeButton = createElement("button.remove-all", { onclick: removeLabels }, "Remove labels");

  function render(messageCount) {
    const selectedMessages = listSelectedMessages();
    const selectedCount = selectedMessages.length;
    checkbox.checked = selectedCount > 0 && selectedCount === messageCount;
    checkbox.indeterminate = selectedCount > 0 && selectedCount < messageCount;
    setChildren(countText, selectedCount > 0 ? `${selectedCount} selected` : "Select all");
    acceptButton.hidden = selectedMessages.every(({ suggestion }) => suggestion === null);
    removeButton.hidden = selectedMessages.every(({ labels }) => labels.length === 0);
  }
  const element = createElement("div.row.bulk",
    createElement("label", checkbox, countText),
    picker.element,
    createElement("button.primary", { onclick: picker.submitChoice }, "Label"),
    acceptButton,
    removeButton);
  return { element, render };
}

tabFactories.messages = function createMessagesTab(section) {
  const requestMessages = createLatestRequester("messages");
  // selectionsByQuery holds the selected texts of each list that was shown, so that neither saving nor navigation resets them.
  const selectionsByQuery = new Map();
  let selection = new Set();
  let messages = [];

  const heading = createElement("div");
  const reasonCaption = createElement("div");
  const pager = createElement("div.row.pager");
  const list = createElement("ul.messages");
  const filterBar = createFilterBar(setFilter);
  const bulkBar = createBulkBar(() => messages.filter(({ text }) => selection.has(text)), selectAll);
  const columnTitles = createElement("div.column-titles",
    ["Message", hasDecisions() && "Decision", "Your label"].map((title) => createElement("h2", title)));
  setChildren(section, heading, filterBar.element, createElement("div.card", reasonCaption, pager, bulkBar.element, columnTitles, list));

  function setFilter(name, value) {
    const { parameters } = parseLocation();
    parameters.delete("offset");
    if (value) parameters.set(name, value);
    else parameters.delete(name);
    history.replaceState(null, "", `#messages?${parameters}`);
    render(parameters);
  }

  function setSelected(text, isSelected) {
    if (isSelected) selection.add(text);
    else selection.delete(text);
    bulkBar.render(messages.length);
  }

  function selectAll(isSelected) {
    for (const { text } of messages) setSelected(text, isSelected);
    renderRows();
  }

  function renderRows() {
    const rows = messages.map((message) => {
      const checkbox = createElement("input", { type: "checkbox", checked: selection.has(message.text) });
      checkbox.onchange = () => setSelected(message.text, checkbox.checked);
      return createMessageRow(message, checkbox);
    });
    setChildren(list, rows);
    bulkBar.render(messages.length);
  }

  async function render(parameters) {
    filterBar.render(parameters);
    const request = { ...Object.fromEntries(parameters), topic: Number(parameters.get("topic")), offset: Number(parameters.get("offset")) };
    const result = await requestMessages(request);
    if (!result) return;
    messages = result.messages;
    const topic = state.overview.topics.topics[request.topic - 1];
    const query = parameters.toString();
    if (!selectionsByQuery.has(query)) {
      const isCluster = topic?.name && topic.kind !== "neutral";
      selectionsByQuery.set(query, new Set(isCluster ? messages.map(({ text }) => text) : []));
    }
    selection = selectionsByQuery.get(query);
    setChildren(heading, createListHeading(topic));
    setChildren(reasonCaption, createReasonCaption(request.reason));
    setChildren(pager, createPager(parameters, result));
    renderRows();
  }
  return { render };
};
