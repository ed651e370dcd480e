// Changes to the labels: saving, confirming a replacement, and undo. Every tab edits through these functions.
"use strict";

// undoStack holds {description, queue, edit} for each action in this browser tab, with the most recent last. edit reverses the action.
const undoStack = [];
let isEditing = false;

// runExclusively calls action unless another is in progress, because the user has not yet seen the result of that one.
async function runExclusively(action) {
  if (isEditing) return;
  isEditing = true;
  try {
    await action();
  } finally {
    isEditing = false;
  }
}

// sendEdit resolves to the response of /api/labels when the change is on disk, or to null on failure.
async function sendEdit(edit) {
  hideError();
  const result = await postRequest("labels", edit);
  if (result) state.labelState = result;
  return result;
}

// showStatus renders the current tab, and reports text at the bottom of the page.
async function showStatus(text) {
  await renderCurrentTab();
  const lastAction = undoStack.at(-1);
  const undoButton = lastAction && createElement("button.undo", { title: lastAction.description, onclick: undoLastEdit }, "Undo");
  const statusBar = document.getElementById("status-bar");
  setChildren(statusBar, createElement("span.status-text", createUserText(text)), createConflictsLink(), undoButton);
  statusBar.hidden = false;
}

// confirmReplacement lists labels in a modal dialog. It resolves to "replace", "keep" or, if the user cancels, "".
function confirmReplacement(labels, assignments) {
  const newIntents = new Set(assignments.map(({ intent }) => intent));
  const [newIntent] = newIntents;
  const replacement = newIntents.size === 1 && newIntent !== null && [" with ", createLabelTag(newIntent)];
  const rows = labels.map(({ text, intent }) =>
    createElement("tr", createElement("td", createUserText(text)), createElement("td.count", createLabelTag(intent))));
  const createButton = (selector, value, ...title) => createElement(selector, { onclick: () => dialog.close(value) }, title);
  const dialog = createElement("dialog",
    createElement("div.stack",
      createElement("h1", `${formatCount(labels.length, "message")} already ${labels.length === 1 ? "has" : "have"} another label`),
      createCaption("These labels were saved earlier, or from another tab. Replace them", replacement, "?"),
      createElement("div.scroll", createElement("table", rows)),
      createElement("div.row",
        createButton("button.primary.replace", "replace", "Replace them"),
        createButton("button.keep", "keep", "Keep them"),
        createButton("button.cancel", "", "Cancel"))));
  document.body.append(dialog);
  dialog.showModal();
  // The key that opened the dialog may be pressed again, so no button has the focus.
  dialog.tabIndex = -1;
  dialog.focus();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

// applyChoice returns assignments after the user's choice in confirmReplacement for labels.
function applyChoice(choice, labels, assignments) {
  const labelsByText = Map.groupBy(labels, ({ text }) => text);
  if (choice === "") return [];
  if (choice === "keep") return assignments.filter(({ text }) => !labelsByText.has(text));
  return assignments.map((assignment) => {
    const confirmedIntents = labelsByText.get(assignment.text)?.map(({ intent }) => intent) ?? [];
    return { ...assignment, replace: [...(assignment.replace ?? []), ...confirmedIntents] };
  });
}

function describeAssignments(assignments) {
  const [{ text, intent }] = assignments;
  const subject = assignments.length === 1 ? `“${text}”` : formatCount(assignments.length, "message");
  if (intent === null) return `Removed the label of ${subject}`;
  const hasOneIntent = assignments.every((assignment) => assignment.intent === intent);
  return hasOneIntent ? `Labelled ${subject} as ${formatLabel(intent)}` : `Labelled ${subject}`;
}

// saveLabels saves each {text, intent, replace} of assignments. An intent of null removes the label. If a text has a label
// that is not in its replace list, the user decides whether to replace it. queue is "" outside the Label tab.
function saveLabels(assignments, queue = "") {
  return runExclusively(async () => {
    let result = await sendEdit({ queue, assign: assignments });
    while (result?.unconfirmed.length > 0) {
      const choice = await confirmReplacement(result.unconfirmed, assignments);
      assignments = applyChoice(choice, result.unconfirmed, assignments);
      result = await sendEdit({ queue, assign: assignments });
    }
    if (!result) return;
    if (result.undo.length === 0) {
      await showStatus(assignments.length > 0 ? "Nothing changed, because the labels were already as you chose." : "Nothing changed.");
      return;
    }
    const description = describeAssignments(assignments);
    undoStack.push({ description, queue, edit: { undo: result.undo } });
    await showStatus(description);
  });
}

function skipMessage(text) {
  return runExclusively(async () => {
    const { queue } = state;
    const result = await sendEdit({ queue, skip: text });
    if (!result) return;
    const description = `Skipped “${text}”`;
    undoStack.push({ description, queue, edit: { unskip: text } });
    await showStatus(description);
  });
}

// undoLastEdit reverses the last action, and returns to its queue. An action that the server refuses to reverse is discarded.
function undoLastEdit() {
  return runExclusively(async () => {
    const action = undoStack.pop();
    if (!action) return;
    const queue = action.queue || state.queue;
    const result = await sendEdit({ queue, ...action.edit });
    if (result) state.queue = queue;
    await showStatus(`${result ? "Undone" : "Not undone"}: ${action.description}`);
  });
}
