// What `keyroom check` says of a project, or of a dump with the keyboard up.
import { Problem, downloadReport, postForJSON } from "./api.js";
import { button, byId, element, picture, takeTitle } from "./dom.js";

const PAYLOAD_TOO_LARGE = 413;

/** The body and the query of the check that is shown. */
let shown = null;
/** The dump that is open. */
let capture = null;

/** Sentences in which code stands between backticks. */
function prose(text) {
  return text.split("`").map((piece, place) => (place % 2 ? element("code", {}, piece) : piece));
}

function place({ file, line }) {
  return element("bdi", { class: "place" }, line ? `${file}:${line}` : file);
}

function entry(diagnostic, tryScreen) {
  const { severity, rule, scene, message, fix, evidence, screens } = diagnostic;
  const words = element(
    "div",
    {},
    element("h3", {}, element("strong", { class: severity }, severity), ` ${rule} in `, element("bdi", {}, scene)),
    element("p", {}, ...prose(message)),
    element("p", {}, element("strong", {}, "Fix: "), ...prose(fix)),
  );
  // A dump has no lines worth naming, and is already open below.
  if (!tryScreen) return element("article", {}, words);
  words.firstChild.after(element("p", {}, place(diagnostic)));
  words.append(...evidence.map((line) => element("p", {}, place(line), " ", ...prose(line.note))));
  if (!diagnostic.picture) return element("article", {}, words);
  if (screens.length > 0 && /\.(storyboard|xib)$/i.test(diagnostic.file)) {
    words.append(button("Try fixes on this screen", () => tryScreen(diagnostic), { "aria-label": `Try ${scene}` }));
  }
  const drawing = picture(diagnostic.picture);
  takeTitle(drawing);
  return element("article", {}, words, drawing);
}

function clearance({ view, clearance: points }) {
  const name = element("bdi", {}, view);
  if (points === null) return element("p", {}, "“", name, "” is not in the dump.");
  const where = points >= 0 ? `is ${points} points clear of` : `ends ${-points} points below the top of`;
  return element("p", {}, "“", name, `” ${where} the keyboard.`);
}

/** The remarks list these screens already. */
function repeatsCoverage({ rule, severity }) {
  return rule === "not-checked" && severity === "note";
}

function outcome({ passed, errors }, coverage) {
  if (passed && coverage.length > 0) return "passes";
  return errors > 0 ? "fails" : "has no verdict from";
}

function remarks({ warnings, coverage }) {
  const lines = [
    ...warnings.map(({ detail }) => detail),
    ...coverage.filter(({ reason }) => reason).map(({ scene, status, reason }) => `${scene} is ${status}. ${reason}`),
  ];
  if (lines.length === 0) return [];
  const list = element("ul", {}, ...lines.map((line) => element("li", {}, ...prose(line))));
  return [element("details", {}, element("summary", {}, `What was assumed or not checked (${lines.length})`), list)];
}

function show(heading, contents, request = null) {
  shown = request;
  byId("check").hidden = false;
  byId("check-heading").textContent = heading;
  byId("check-report").hidden = !request;
  byId("diagnostics").replaceChildren(...contents);
}

function showAnswer(name, answer, request, tryScreen) {
  const { summary, diagnostics, clearances, coverage } = answer;
  show(
    `${name} ${outcome(summary, coverage)} the keyboard check`,
    [
      ...(tryScreen ? [element("p", {}, summary.note)] : clearances.map(clearance)),
      ...diagnostics.filter((found) => !repeatsCoverage(found)).map((diagnostic) => entry(diagnostic, tryScreen)),
      ...remarks(answer),
    ],
    request,
  );
}

export function hideCheck() {
  byId("check").hidden = true;
}

/** `tryScreen` opens a diagnostic's storyboard. */
export async function checkProject(name, files, tryScreen) {
  const answer = await postForJSON("v1/check", { files }, { pictures: true }, null).catch((problem) => {
    const advice = { detail: "The command keyroom check FOLDER takes a project of any size." };
    throw problem.status === PAYLOAD_TOO_LARGE ? new Problem([...problem.errors, advice], null) : problem;
  });
  byId("capture-names").hidden = true;
  showAnswer(name, answer, { body: { files } }, tryScreen);
}

/** A refusal is shown in place, since the dump can still be tried below. */
async function checkCaptureAgain() {
  const query = { focus: byId("capture-focus").value, keep: byId("capture-keep").value };
  try {
    showAnswer("This dump", await postForJSON("v1/check", capture, query), { body: capture, query });
  } catch (problem) {
    show("This dump could not be checked", [element("p", {}, problem.message)]);
  }
}

export async function checkCapture(body, { notification, names }) {
  capture = body;
  byId("capture-names").reset();
  byId("capture-names").hidden = !notification;
  byId("names").replaceChildren(...names.map((value) => element("option", { value })));
  if (notification) return checkCaptureAgain();
  return show("This dump has no keyboard", [element("p", {}, "To check a screen, dump it with the keyboard up.")]);
}

/** `perform` runs a piece of work in its turn. */
export function enableChecking(perform) {
  byId("capture-names").addEventListener("submit", (event) => {
    event.preventDefault();
    perform(checkCaptureAgain);
  });
  byId("check-report").addEventListener("click", () => {
    perform(() => downloadReport("keyboard-check.html", "v1/check", shown.body, shown.query, null));
  });
}
