// The review page's state, API requests and tab navigation. Each tab has its own script.
"use strict";

// tabFactories maps a tab's name to a function that receives the tab's section element when the tab is first opened.
// It returns {render, handleKeyDown}. render receives the URL's parameters whenever the tab is opened, and after each edit.
// The elements persist, so a tab keeps the user's input while another is open.
const tabFactories = {};
const tabsByName = new Map();
const state = { overview: null, labelState: null, queue: "random", currentTab: null };

// ApiError is an error that the server reported, as opposed to a connection failure.
class ApiError extends Error {}

const hideError = () => { document.getElementById("error-banner").hidden = true; };

function showError(error) {
  const connectionMessage = "The request failed because scopegate review is not running. Any change was not saved.";
  const errorBanner = document.getElementById("error-banner");
  setChildren(errorBanner, error instanceof ApiError ? error.message : connectionMessage);
  errorBanner.hidden = false;
}

// postRequest sends body to an API endpoint and resolves to the response body. On failure, it shows the error and resolves to null.
async function postRequest(endpoint, body) {
  try {
    const response = await fetch(`api/${endpoint}`, { method: "POST", body: JSON.stringify(body) });
    const responseBody = await response.json();
    if (!response.ok) throw new ApiError(responseBody.error);
    return responseBody;
  } catch (error) {
    showError(error);
    return null;
  }
}

// createLatestRequester returns a postRequest for endpoint that also resolves to null if a later request has started.
function createLatestRequester(endpoint) {
  let requestCount = 0;
  return async (body) => {
    requestCount++;
    const requestNumber = requestCount;
    const response = await postRequest(endpoint, body);
    return requestNumber === requestCount ? response : null;
  };
}

// parseLocation splits a URL fragment such as "#messages?intent=greet".
function parseLocation() {
  const [tabName, query] = location.hash.slice(1).split("?");
  const defaultName = hasDecisions() ? "traffic" : "topics";
  return { tabName: Object.hasOwn(tabFactories, tabName) ? tabName : defaultName, parameters: new URLSearchParams(query) };
}

// createListLink returns a link to the messages that match filters, whose keys are those of a request to /api/messages.
function createListLink(selector, filters, ...children) {
  return createElement(selector, { href: `#messages?${new URLSearchParams(filters)}` }, children);
}

// hasDecisions returns false if the input is exported messages and no bundle is loaded.
const hasDecisions = () => Object.keys(state.overview.traffic.verdicts).length > 0;

// createNotesCard returns a card with the server's warnings, or null if there are none.
function createNotesCard() {
  const { notes } = state.overview;
  if (notes.length === 0) return null;
  return createElement("div.card.note.scroll", notes.map((note) => createElement("p", note)));
}

const createHeading = (title, ...caption) => createElement("div", createElement("h1", title), createCaption(caption));

// renderCurrentTab shows the tab that the URL fragment names, or the default tab.
async function renderCurrentTab() {
  const { tabName, parameters } = parseLocation();
  const currentSection = document.getElementById(`${tabName}-view`);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${tabName}` ? "page" : null;
  }
  for (const section of document.querySelectorAll("main > section")) {
    section.hidden = section !== currentSection;
  }
  if (!tabsByName.has(tabName)) tabsByName.set(tabName, tabFactories[tabName](currentSection));
  state.currentTab = tabsByName.get(tabName);
  await state.currentTab.render(parameters);
}

const requestLabelState = createLatestRequester("labels");

// refreshPage reads the labels again, because another tab or program may have changed them, and renders the current tab.
async function refreshPage() {
  hideError();
  const labelState = await requestLabelState({ queue: state.queue });
  if (!labelState) return;
  state.labelState = labelState;
  await renderCurrentTab();
}

// ignoreRepeatedClick cancels the second click of a double click on a button. By then the page may show another message,
// which the user has not read.
function ignoreRepeatedClick(event) {
  if (event.detail < 2 || !event.target.closest("button, [role=option]")) return;
  event.preventDefault();
  event.stopPropagation();
}

async function initializePage() {
  state.overview = await postRequest("overview", {});
  if (!state.overview) return;
  const { paths, bundle } = state.overview;
  const pathsText = paths.length > 2 ? formatCount(paths.length, "file") : paths.join(", ");
  const bundleText = bundle ? `bundle ${bundle}` : "no bundle";
  setChildren(document.getElementById("source"), `${pathsText} · ${bundleText}`);
  document.addEventListener("click", ignoreRepeatedClick, { capture: true });
  document.addEventListener("keydown", (event) => state.currentTab?.handleKeyDown?.(event));
  window.addEventListener("hashchange", async () => {
    await refreshPage();
    scrollTo(0, 0);
  });
  await refreshPage();
}

document.addEventListener("DOMContentLoaded", initializePage);
