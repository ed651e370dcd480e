// Tags that show labels and decisions, and the explanation of each reason.
"use strict";

const reasonDescriptions = {
  protected: "An emergency, a fraud report, a request for a person, or a message on the never-refuse list. It is never refused.",
  conversational: "A greeting, thanks or an acknowledgement. It is never refused.",
  answer: "It looks like an answer, such as a name or a number, or it follows the bot's question. It is not refused.",
  follow_up: "It refers to the bot's last reply. It is not refused.",
  unsupported_language: "The encoder cannot read its language. It is never refused.",
  truncated: "It is too long to be scored whole. It is not refused.",
  attachment: "It has an attachment, which is not scored. It is not refused.",
  repeated: "The previous message was refused, so this one reaches the bot.",
  context_unavailable: "The previous turn could not be read, so it is not refused.",
  cannot_reply: "It is safe to refuse, but the gate cannot answer this kind of request.",
  no_conversation: "It is safe to refuse, but the gate cannot identify the previous turn.",
  denied: "It matches a topic that the bot's owner denied.",
  generated_prompt: "The application wrote it, as for a chat title. It is not scored.",
  button: "A button or a command. It is not scored.",
  empty: "It has no visible character. It is not scored.",
  not_a_message: "The request has no typed message. It is not scored.",
  unknown_bundle: "The sidecar has no bundle of the requested name, so it was not scored.",
};

function describeReason(reason) {
  if (Object.hasOwn(reasonDescriptions, reason)) return reasonDescriptions[reason];
  if (reason.startsWith("llm_")) return "The LLM did not answer, so the classifier's decision was used.";
  if (/^(sidecar|plugin)_/.test(reason)) return "A failure prevented scoring.";
  return "The gate passed the request without scoring it.";
}

// formatLabel returns the name of a label. An empty intent means out of scope.
const formatLabel = (intent) => intent || "out of scope";

function createLabelTag(intent) {
  const isRefusal = intent === "" || (intent === "refuse" && !state.overview.has_intents);
  return createElement(`bdi.tag.${isRefusal ? "out_of_scope" : "in_scope"}`, formatLabel(intent));
}

function createDecisionTags({ verdict, intent, safe_to_refuse: isRefusable, reason }) {
  return [
    createElement(`bdi.tag.${verdict}`, intent ?? verdict.replaceAll("_", " ")),
    isRefusable && createElement("span.tag.refusal", "safe to refuse"),
    reason && createListLink("a.tag.skipped", { reason }, createElement("span", { title: describeReason(reason) }, reason)),
  ];
}

// createReasonCaption returns a paragraph that explains reason, or null if reason is empty.
function createReasonCaption(reason) {
  return reason ? createCaption(createElement("code", reason), " ", describeReason(reason)) : null;
}

// createConflictsLink returns a link to the conflicting labels, or null if there are none.
function createConflictsLink() {
  const { conflicts: conflictCount } = state.labelState;
  if (conflictCount === 0) return null;
  return createListLink("a.conflicts", { label: "is:conflicting" }, `Resolve ${formatCount(conflictCount, "conflicting label")}`);
}
