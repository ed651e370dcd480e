// The Retrain tab, which gives the command that trains a bundle on the labels.
"use strict";

// A conformal bound of 5% requires n valid random labels such that 1 / (n + 1) <= 0.05.
const minValidRandomCount = 19;

function describeRefusalBound() {
  const { drawn_valid: validCount } = state.labelState;
  const minBound = Math.ceil(1000 / (validCount + 1)) / 1000;
  return validCount < minValidRandomCount
    ? `A bound of 5% on wrong refusals requires ${formatCount(minValidRandomCount - validCount, "more valid random label")}.`
    : `The valid random labels support a --max-refused of ${minBound} or more.`;
}

function createLabelsSummary() {
  const { drawn: randomCount, picked: selectedCount, suggestions: suggestionCount } = state.labelState;
  return [
    createElement("p", `${formatCount(randomCount, "random label")} and ${formatCount(selectedCount, "selected label")}. `,
      hasDecisions() && describeRefusalBound()),
    suggestionCount > 0 && createElement("p",
      createListLink("a", { label: "is:suggested" }, formatCount(suggestionCount, "suggestion")),
      " from an LLM will also be learned from, but will set no threshold."),
    createConflictsLink(),
  ];
}

tabFactories.retrain = function createRetrainTab(section) {
  const requestCommand = createLatestRequester("command");
  const dataInput = createElement("input", { type: "text", id: "data-path", oninput: render });
  const dataName = state.overview.has_intents ? "the file or directory of training examples" : "the system prompt";
  const dataField = createElement("label.stack", { hidden: true },
    `No loaded bundle records how it was trained. Enter the path of ${dataName}, and append any other flags that you used.`,
    dataInput);
  const summary = createElement("div.card");
  const command = createElement("div.stack", { id: "train-command" });
  setChildren(section, createElement("h1", "Train on these labels"), summary, createCard("Command", dataField, command));

  async function render() {
    const { labels, suggestions: suggestionCount } = state.labelState;
    setChildren(summary, createElement("h2", "Labels"), createLabelsSummary());
    if (labels.length + suggestionCount === 0) {
      setChildren(command, createCaption("There are no labels to train on yet."));
      return;
    }
    const response = await requestCommand({ data_path: dataInput.value });
    if (!response) return;
    dataField.hidden = !response.needs_data_path;
    const notes = [
      "--max-refused bounds the fraction of valid messages that are safe to refuse. The command writes a new bundle beside the old one. ",
      state.overview.has_measured_llm && "Append your --llm flags to measure the LLM again. ",
      state.overview.live_rows > 0 && "If the loaded bundle was trained on other labels files, add --live for each of them.",
    ];
    setChildren(command, response.problem
      ? createCaption(response.problem)
      : [createCommand(response.command), hasDecisions() && createCaption(notes)]);
  }
  return { render };
};
