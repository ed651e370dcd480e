// A threshold slider with plots of the error rates, for the review page and the report.
"use strict";

// These functions convert a threshold and a fraction, both from 0 to 1, to coordinates in a plot's 320 x 196 viewBox.
const scalePlotX = (threshold) => 44 + 266 * threshold;
const scalePlotY = (fraction) => 160 - 150 * fraction;

function createVerticalLine(threshold, className) {
  const x = scalePlotX(threshold);
  return createSvgElement("line", { class: className, x1: x, x2: x, y1: scalePlotY(0), y2: scalePlotY(1) });
}

function createPlotAxes(axisTitle) {
  const createLabel = (x, y, anchor, text) => createSvgElement("text", { x, y, "text-anchor": anchor }, text);
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((tick) => [
    createSvgElement("line", { class: "grid", x1: scalePlotX(0), x2: scalePlotX(1), y1: scalePlotY(tick), y2: scalePlotY(tick) }),
    createLabel(scalePlotX(0) - 5, scalePlotY(tick) + 3, "end", `${100 * tick}%`),
    createLabel(scalePlotX(tick), scalePlotY(0) + 15, "middle", `${tick}`),
  ]);
  return [ticks, createLabel(scalePlotX(0.5), scalePlotY(0) + 31, "middle", axisTitle)];
}

// createPlot returns a card that plots one of listPlotDefinitions against sweep.values, and a function that moves its cursor
// to an index of those values.
function createPlot({ name, className, title, fractions, formatCaption }, sweep) {
  const listPoint = (fraction, index) => `${scalePlotX(sweep.values[index])},${scalePlotY(fraction)}`;
  const points = fractions.map(listPoint).join(" ");
  const cursorLine = createVerticalLine(0, "cursor");
  const cursorPoint = createSvgElement("circle", { r: 4.5 });
  const metric = createElement("div.metric");
  const caption = createCaption();
  const attributes = { viewBox: "0 0 320 196", class: `plot ${className}`, role: "img", "aria-label": `${title}, by threshold` };
  const chart = createSvgElement("svg", attributes,
    createPlotAxes(sweep.setting),
    createSvgElement("polygon", { points: `${listPoint(0, 0)} ${points} ${listPoint(0, fractions.length - 1)}` }),
    createSvgElement("polyline", { points }),
    createVerticalLine(sweep.values[sweep.current], "in-use"),
    cursorLine,
    cursorPoint);

  function moveCursor(index) {
    const x = scalePlotX(sweep.values[index]);
    setChildren(metric, formatPercent(fractions[index]));
    setChildren(caption, formatCaption(index));
    cursorLine.setAttribute("transform", `translate(${x - scalePlotX(0)})`);
    cursorPoint.setAttribute("cx", x);
    cursorPoint.setAttribute("cy", scalePlotY(fractions[index]));
  }
  const element = createCard(title, metric, caption, chart);
  element.id = `plot-${name}`;
  return { element, moveCursor };
}

// listPlotDefinitions returns the plots of sweep for which curves has at least one message.
function listPlotDefinitions(curves, sweep) {
  const valid = { total: curves.valid, noun: "valid message" };
  const outOfScope = { total: curves.out_of_scope, noun: "out-of-scope message" };
  const errorKinds = [
    { name: "valid_refused", className: "refusal", title: "Wrong refusals", ...valid, outcome: "would be safe to refuse" },
    { name: "not_refused", className: "miss", title: "Missed refusals", ...outOfScope, outcome: "would reach the bot" },
    { name: "valid_out_of_scope", className: "refusal", title: "Wrongly out of scope", ...valid, outcome: "would be out of scope" },
    { name: "accepted", className: "miss", title: "Wrongly in scope", ...outOfScope, outcome: "would be in scope" },
  ];
  const definitions = errorKinds.filter(({ total }) => total > 0).map(({ total, noun, outcome, ...definition }) => {
    const counts = sweep.errors.map((errors) => errors[definition.name]);
    const formatCaption = (index) => `${formatNumber(counts[index])} of ${formatCount(total, noun)} ${outcome}`;
    return { ...definition, fractions: counts.map((count) => count / total), formatCaption };
  });
  if (sweep.routed?.length > 0) {
    const formatCaption = () => "of all messages would be routed to the measured LLM";
    definitions.push({ name: "routed", className: "llm", title: "Routed to the LLM", fractions: sweep.routed, formatCaption });
  }
  return definitions;
}

const thresholdTexts = {
  threshold: { title: "Out of scope", description: "A message is out of scope above this uncertainty." },
  off_topic_threshold: { title: "Off topic", description: "A message is off topic above this off-topic score." },
  refuse_threshold: { title: "Refusal", description: "A message is also safe to refuse above this uncertainty; 1 turns that off." },
};

// createSweepPanel returns the slider, the command and the plots of one threshold.
function createSweepPanel(curves, sweep, settingButtons) {
  const plots = listPlotDefinitions(curves, sweep).map((definition) => createPlot(definition, sweep));
  const slider = createElement("input", { type: "range", min: 0, max: sweep.values.length - 1, ariaLabel: sweep.setting });
  const valueOutput = createElement("output.metric");
  const instructions = createElement("div.instructions");

  function selectValue(index) {
    const value = sweep.values[index];
    const flag = `--${sweep.setting.replaceAll("_", "-")} ${value}`;
    slider.value = index;
    setChildren(valueOutput, formatScore(value));
    setChildren(instructions,
      createCaption("With serve or proxy"), createCommand(`${curves.command} ${flag}`.trim()),
      createCaption("In the gate's settings"), createCommand(`{"${sweep.setting}": ${value}}`));
    for (const plot of plots) plot.moveCursor(index);
  }
  slider.oninput = () => selectValue(slider.valueAsNumber);
  selectValue(sweep.current);

  const resetButton = createElement("button", { onclick: () => selectValue(sweep.current) },
    `In use: ${formatScore(sweep.values[sweep.current])}`);
  return [
    createElement("div.card",
      settingButtons,
      createCaption(thresholdTexts[sweep.setting].description),
      createElement("div.row", valueOutput, slider, resetButton),
      instructions),
    createElement("div.columns.plots", plots.map((plot) => plot.element)),
  ];
}

// createThresholdPlots returns the controls and the plots for curves, which is the JSON form of the Go type console.Curves.
function createThresholdPlots(curves) {
  const container = createElement("div.stack");
  const titlesBySetting = Object.fromEntries(curves.sweeps.map(({ setting }) => [setting, thresholdTexts[setting].title]));

  function showSweep(selectedSetting) {
    const sweep = curves.sweeps.find(({ setting }) => setting === selectedSetting);
    const settingButtons = createToggleGroup(titlesBySetting, selectedSetting, (setting) => {
      showSweep(setting);
      container.querySelector("[aria-pressed=true]").focus();
    });
    setChildren(container, createSweepPanel(curves, sweep, settingButtons));
  }
  showSweep(curves.sweeps[0].setting);
  return container;
}
