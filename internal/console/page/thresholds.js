// The Thresholds tab, which plots the router's errors on the random labels against each threshold.
"use strict";

tabFactories.thresholds = function createThresholdsTab(section) {
  const requestCurves = createLatestRequester("curves");
  const { bundle, live_rows: liveRowCount } = state.overview;
  const overlapWarning = `This bundle was trained on ${formatCount(liveRowCount, "live label")}. If those are among these labels, ` +
    "the plots underestimate its error rates. Use the held-out results that train printed instead.";
  // The plots are replaced only if the curves have changed, so the slider keeps its position.
  let renderedJson;

  async function render() {
    if (!bundle) {
      setChildren(section, createCaption("The plots require a bundle. Start review with --bundle."));
      return;
    }
    const curves = await requestCurves({});
    const json = JSON.stringify(curves);
    if (!curves || json === renderedJson) return;
    renderedJson = json;
    const hasLabels = curves.valid + curves.out_of_scope > 0;
    const labelLink = createElement("a", { href: "#label" }, "randomly sampled labels");
    const caption = hasLabels
      ? ["The gate's own decisions on the ", labelLink, ", with its exemptions, and without conversation context or an LLM."]
      : ["The plots require ", labelLink, ", and there are none yet."];
    setChildren(section,
      createHeading("Errors by threshold", caption),
      liveRowCount > 0 && createElement("div.card.note", createElement("p", overlapWarning)),
      createThresholdPlots(curves));
  }
  return { render };
};
