// The story that a model tells, and the box in which a player speaks to it. Only `play --table` serves this.

const DRAFT_KEY = `rulekeeper-draft-${seatToken.split(".")[0]}`;
const ABSENCE_MS = 20_000;

const narration = {
  lines: new Map(),
  first: Infinity,
  isSending: false,
  title: h("h2"),
  source: h("p.faint"),
  earlier: button(".earlier", loadEarlierLines),
  list: h("div.lines", { role: "log", tabindex: 0 }),
  status: h("p.status-line", { role: "status" }),
  absence: h("p.faint", { hidden: true }),
  teaser: h("div.just-now", { hidden: true }),
  label: h("span.faint"),
  box: h("textarea", { rows: 2, enterkeyhint: "send", oninput: editDraft, onkeydown: sendOnEnter }),
  count: h("span.faint"),
  send: button(".primary", sendDraft),
  goOn: button("", () => speakUp({ id: lineIdentity(), text: null })),
  problem: h("p.problem", { role: "alert" }),
};
narration.speaking = h(
  "div.stack",
  h("label.field", narration.label, narration.box),
  h("div.spread", h("div.buttons", narration.send, narration.goOn), narration.count),
  narration.problem,
);
narration.panel = h(
  "section.panel.stack.narration",
  { hidden: true },
  h("header", narration.title, narration.source),
  ["earlier", "list", "status", "speaking"].map((name) => narration[name]),
);

/** `crypto.randomUUID` is missing on the local network, which is no secure context. */
function lineIdentity() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A draft keeps its identity until it is edited, so that sending it again, even after a reload, says it once. */
function keepDraft(draft) {
  narration.draft = draft;
  try {
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
  } catch {
    // Private windows may forbid storage; the draft then lasts as long as the page.
  }
  narration.count.textContent = `${draft.text.length} / ${narration.box.maxLength}`;
}

function restoreDraft() {
  try {
    narration.draft ??= JSON.parse(sessionStorage.getItem(DRAFT_KEY));
  } catch {
    // As in keepDraft.
  }
  keepDraft(narration.draft ?? { id: lineIdentity(), text: "" });
  if (!narration.box.value) narration.box.value = narration.draft.text;
}

function editDraft() {
  keepDraft({ id: lineIdentity(), text: narration.box.value });
}

function sendOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  sendDraft();
}

async function sendDraft() {
  const { draft, box } = narration;
  if (!draft.text.trim() || !(await speakUp(draft))) return;
  // What was typed while the line travelled stays.
  if (box.value.startsWith(draft.text)) box.value = box.value.slice(draft.text.length).trimStart();
  editDraft();
}

async function speakUp(line) {
  if (narration.isSending) return false;
  narration.speaking.ariaBusy = narration.isSending = true;
  narration.problem.textContent = "";
  try {
    return await ask("say", { body: line });
  } catch (error) {
    narration.problem.textContent = error.message;
    return false;
  } finally {
    narration.speaking.ariaBusy = narration.isSending = false;
  }
}

function spokenLineView({ kind, speaker, text, after_refusal }) {
  const who = kind === "narrator" ? say("page-narrator-phrase") : speaker || say("page-guest-phrase");
  const paragraphs = text.split(/\n\s*\n/).map((paragraph) => h("p", paragraph));
  if (after_refusal) paragraphs.push(h("div.correction", say("page-narrator-was-refused")));
  return h("div.line", { "data-kind": kind }, h("strong.faint", who), paragraphs);
}

/** Lines are only ever added, so that a screen reader reads the new ones alone. */
function addLines(lines, first) {
  const { list } = narration;
  const fresh = lines.filter(({ number }) => !narration.lines.has(number));
  const views = fresh.map(spokenLineView);
  const areEarlier = first < narration.first && narration.lines.size > 0;
  fresh.forEach(({ number }, index) => narration.lines.set(number, views[index]));
  list[areEarlier ? "prepend" : "append"](...views);
  list.hidden = !list.hasChildNodes();
  narration.first = Math.min(narration.first, first);
  narration.earlier.hidden = narration.first <= 1;
  // A long passage is read from its beginning.
  if (views.length) list.scrollTop = views.at(-1).offsetTop;
}

async function loadEarlierLines() {
  const page = await ask(`narration?before=${narration.first}`).catch(() => null);
  if (page) addLines(page.lines, page.first);
}

function narratorsState({ status, lines }) {
  if (status === "writing") return say("page-narrator-writes");
  if (status === "failed") return say("page-narrator-failed");
  return lines.length ? "" : say("page-story-not-begun");
}

function drawNarration(told) {
  speak(told.language);
  const state = narratorsState(told);
  narration.panel.hidden = false;
  narration.panel.dataset.status = told.status;
  narration.list.ariaLabel = narration.title.textContent = say("page-narration-phrase");
  narration.source.textContent = say("page-narration-source");
  narration.earlier.textContent = say("page-earlier-lines-phrase");
  narration.label.textContent = say("page-your-words-phrase");
  narration.send.textContent = say("page-send-phrase");
  narration.goOn.textContent =
    told.status === "failed" ? say("page-narrator-retry-phrase") : say("page-narrator-go-on-phrase");
  narration.goOn.disabled = told.status === "writing";
  narration.speaking.hidden = !told.may_speak;
  for (const part of [narration.box.parentElement, narration.send, narration.count]) part.hidden = !told.may_write;
  narration.box.maxLength = told.longest;
  if (narration.status.textContent !== state) narration.status.textContent = state;
  restoreDraft();
  if (told.first > Math.max(0, ...narration.lines.keys()) + 1) {
    // More was said while the page slept than one answer holds.
    Object.assign(narration, { lines: new Map(), first: Infinity });
    narration.list.replaceChildren();
  }
  addLines(told.lines, told.first);
  narration.lastTold = told.lines.findLast(({ kind }) => kind === "narrator")?.text;
  drawTeaser();
}

/** On a phone the controls push the story down, so its latest words stand above them. */
function drawTeaser() {
  const isPushedDown = !regions.justNow.hidden || !regions.turn.hidden;
  const height = narration.teaser.offsetHeight;
  redraw(narration.teaser, isPushedDown && narration.lastTold, (text) =>
    button(
      ".recent",
      () => narration.panel.scrollIntoView(),
      h("small", `${say("page-narrator-phrase")} ↓`),
      h("span", text),
    ),
  );
  // The buttons below it have moved.
  if (narration.teaser.offsetHeight !== height) ignoreTaps();
}

async function followTheNarrator() {
  let known = "";
  let request;
  document.addEventListener("visibilitychange", () => document.hidden && request?.abort());
  addEventListener("online", () => request?.abort());
  for (;;) {
    while (document.hidden) await nextEvent(document, "visibilitychange");
    request = new AbortController();
    try {
      const patience = known ? LONGEST_WAIT_MS : PATIENCE_MS;
      const told = await ask(`narration?known=${known}`, { signal: request.signal, patience });
      drawNarration(told);
      known = told.version;
    } catch (error) {
      if (!(error instanceof Refused)) reportError(error);
      if (error.status === 401) return ["panel", "teaser", "absence"].forEach((name) => narration[name].remove());
      known = "";
      await pause(1000);
    }
  }
}

function watchForAbsence() {
  const { question, party } = table;
  const awaited = question && !question.mine && party.some(({ name }) => name === question.actor) && question.id;
  if (awaited === narration.awaited) return;
  narration.awaited = awaited;
  narration.absence.hidden = true;
  narration.absence.textContent = say("page-someone-is-away");
  clearTimeout(narration.absenceTimer);
  if (awaited) narration.absenceTimer = setTimeout(() => (narration.absence.hidden = false), ABSENCE_MS);
}

news.addEventListener("drawn", drawTeaser);
news.addEventListener("drawn", watchForAbsence);
regions.justNow.before(narration.teaser);
regions.decisions.after(narration.absence);
regions.tray.after(narration.panel);
if (/^[\w.~-]+$/.test(seatToken)) followTheNarrator();
