// The Label tab, which shows the messages of a queue one at a time and labels them by mouse or keyboard.
"use strict";

// The keys are the queue names in requests to /api/labels.
const queues = {
  random: {
    title: "Random",
    description: "A random sample of traffic. Only these labels set the thresholds and the bound on refusals, " +
      "so skip only answers to the bot's questions.",
  },
  doubtful: {
    title: "Uncertain",
    description: "The messages nearest the threshold come first. These labels train the classifier, but do not set thresholds.",
  },
  refused: {
    title: "Safe to refuse",
    description: "The most frequent messages come first. These labels train the classifier, but do not set thresholds.",
  },
};

const maxRecentLabels = 8;

// listChoices returns the key, the intent and the button content of each label that one key saves for message.
function listChoices({ decision, suggestion }) {
  const suggested = suggestion === null ? [] : [{ key: "y", intent: suggestion, content: ["Accept the LLM's ", createLabelTag(suggestion)] }];
  if (!state.overview.has_intents) {
    return [...suggested, { key: "a", intent: "allow", content: "Allow" }, { key: "r", intent: "refuse", content: "Refuse" }];
  }
  const candidates = (decision?.candidates ?? []).map(({ intent, score }, index) =>
    ({ key: `${index + 1}`, intent, content: [createUserText(intent), createBar(score, "in_scope")] }));
  return [...suggested, ...candidates, { key: "o", intent: "", content: "Out of scope" }];
}

function createProgressCards() {
  const { drawn: randomCount, picked: selectedCount, labels } = state.labelState;
  const recentRows = labels.slice(-maxRecentLabels).reverse().map(({ text, intent }) =>
    createElement("tr", createElement("td", createUserText(text)), createElement("td.count", createLabelTag(intent))));
  return [
    createCard("Saved",
      createElement("div.metric", { id: "label-count" }, formatCount(randomCount + selectedCount, "label")),
      createCaption(`${formatNumber(randomCount)} sampled at random, ${formatNumber(selectedCount)} selected. `, describeRefusalBound())),
    labels.length > 0 && createCard("Recent labels",
      createElement("table", recentRows),
      createListLink("a", { label: "is:labeled" }, "Change any label")),
  ];
}

tabFactories.label = function createLabelTab(section) {
  const actionsByKey = new Map();
  // shownMessage is the message on the screen, or null. state.labelState.next may already be a later one.
  let shownMessage = null;
  const saveLabel = (intent) => saveLabels([{ text: shownMessage.text, intent }], state.queue);

  // The picker is never replaced, so it keeps the focus from one message to the next.
  const picker = createLabelPicker("Another intent, or a new one", saveLabel);
  const pickerRow = createElement("div.choice", createElement("kbd", "/"), picker.element);
  const prompt = createElement("div.stack");
  const navigation = createElement("div.row");
  const progress = createElement("div.stack");
  setChildren(section, createElement("div.split", createElement("div.card", prompt, pickerRow, navigation), progress));

  function selectQueue(queue) {
    runExclusively(() => {
      state.queue = queue;
      return refreshPage();
    });
  }

  // createShortcutButton returns a button that calls action, and binds key to the same action.
  function createShortcutButton(key, action, content) {
    actionsByKey.set(key, action);
    return createElement("button.choice", { value: key, onclick: action }, createElement("kbd", key), content);
  }

  function createMessagePrompt(message) {
    const { text, count, decision } = message;
    const buttons = listChoices(message).map(({ key, intent, content }) => createShortcutButton(key, () => saveLabel(intent), content));
    return [
      createElement("div.message", createUserText(text)),
      createElement("p.muted.tags", `Sent ${formatCount(count, "time")}.`, decision && [" Decision:", createDecisionTags(decision)]),
      createReasonCaption(decision?.reason),
      createElement("div.choices", buttons),
    ];
  }

  function render() {
    shownMessage = state.labelState.next;
    actionsByKey.clear();
    pickerRow.hidden = !shownMessage || !state.overview.has_intents;
    if (!pickerRow.hidden) actionsByKey.set("/", () => picker.input.focus());
    const titlesByQueue = Object.fromEntries(Object.entries(queues).map(([queue, { title }]) => [queue, title]));
    setChildren(prompt,
      createToggleGroup(titlesByQueue, state.queue, selectQueue),
      createCaption(queues[state.queue].description),
      shownMessage ? createMessagePrompt(shownMessage) : createElement("div.message.muted", "This queue is empty."));
    setChildren(navigation,
      shownMessage && createShortcutButton("s", () => skipMessage(shownMessage.text), "Skip"),
      createShortcutButton("u", undoLastEdit, "Undo"));
    setChildren(progress, createProgressCards());
  }

  function handleKeyDown(event) {
    const action = actionsByKey.get(event.key.toLowerCase());
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || event.target.closest("input, dialog") || event.repeat || hasModifier) return;
    event.preventDefault();
    action();
  }
  return { render, handleKeyDown };
};
