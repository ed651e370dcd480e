// The label picker, a combobox that completes a known intent and creates a new one only from an explicit option.
"use strict";

const maxPickerOptions = 8;
let pickerCount = 0;

// computeIntentKey is equal for names that differ only in letter case or in the separators between words.
const computeIntentKey = (name) => name.normalize("NFKC").toLowerCase().split(/[\s_./+-]+/).filter(Boolean).join("_");

// listPickerOptions returns the labels in which each word of text starts a word, best match first, and then the option to create text.
function listPickerOptions(text) {
  const { has_intents: hasIntents } = state.overview;
  const key = computeIntentKey(text);
  const intents = hasIntents ? [...state.labelState.intents, ""] : state.labelState.intents;
  const options = intents.map((intent) => ({ intent, title: formatLabel(intent), key: computeIntentKey(formatLabel(intent)) }));
  const rankOption = (option) => Number(option.key === key) + Number(option.key.startsWith(key));
  const matches = options
    .filter((option) => key.split("_").every((word) => `_${option.key}`.includes(`_${word}`)))
    .sort((left, right) => rankOption(right) - rankOption(left))
    .slice(0, key ? maxPickerOptions : Infinity);
  const canCreate = hasIntents && key !== "" && matches[0]?.key !== key;
  return canCreate ? [...matches, { intent: text.trim(), title: `New intent “${text.trim()}”` }] : matches;
}

// createLabelPicker returns {element, input, submitChoice}. It calls onPick with the chosen intent, and keeps the focus afterwards.
function createLabelPicker(placeholder, onPick) {
  pickerCount++;
  const list = createElement("ul", { id: `picker-${pickerCount}`, role: "listbox", hidden: true });
  const input = createElement("input", { type: "text", role: "combobox", placeholder, ariaLabel: placeholder, autocomplete: "off" });
  input.setAttribute("aria-controls", list.id);
  let options = [];
  // activeIndex is -1 if no option is highlighted.
  let activeIndex = -1;

  function renderOptions(isOpen) {
    const items = options.map(({ intent, title }, index) =>
      createElement("li", { role: "option", ariaSelected: index === activeIndex, onclick: () => pickIntent(intent) }, createUserText(title)));
    setChildren(list, items);
    list.hidden = !isOpen || items.length === 0;
    input.ariaExpanded = !list.hidden;
    input.ariaActiveDescendantElement = items[activeIndex] ?? null;
    items[activeIndex]?.scrollIntoView({ block: "nearest" });
  }

  function updateOptions() {
    options = listPickerOptions(input.value);
    activeIndex = computeIntentKey(input.value) ? 0 : -1;
    renderOptions(true);
  }

  function pickIntent(intent) {
    if (isEditing) return;
    input.value = "";
    options = [];
    activeIndex = -1;
    renderOptions(false);
    onPick(intent);
  }

  // submitChoice picks the highlighted option or, if there is none, shows the options.
  function submitChoice() {
    input.focus();
    if (options[activeIndex]) pickIntent(options[activeIndex].intent);
    else updateOptions();
  }

  function moveHighlight(offset) {
    if (list.hidden) updateOptions();
    activeIndex = Math.min(Math.max(activeIndex + offset, 0), options.length - 1);
    renderOptions(true);
  }

  const actionsByKey = { Enter: submitChoice, ArrowDown: () => moveHighlight(1), ArrowUp: () => moveHighlight(-1), Escape: () => input.blur() };
  input.onkeydown = (event) => {
    // The key "/" focuses the field in the Label tab, so it may be pressed again out of habit.
    const isFocusKey = event.key === "/" && input.value === "";
    const action = event.isComposing ? null : actionsByKey[event.key];
    if (action || isFocusKey) event.preventDefault();
    action?.();
  };
  input.oninput = updateOptions;
  input.onclick = updateOptions;
  input.onblur = () => renderOptions(false);
  // A click on an option must not blur the input, which would hide the option first.
  list.onmousedown = (event) => event.preventDefault();
  return { element: createElement("div.picker", input, list), input, submitChoice };
}
