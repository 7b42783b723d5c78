// One entry of the log: what was done, the dice, and what came of it.

/** An action that paused or was boosted spans several entries. Given the log, newest first, this joins the latest one's. */
function wholeAction(entries, undone = []) {
  const [latest] = entries;
  const first = (entry) => entry.began ?? entry.entry;
  const stands = (entry) => entry === latest || !undone.includes(entry.entry);
  const parts = entries.filter((entry) => first(entry) === first(latest) && stands(entry)).reverse();
  // The last one that played the action anew speaks for all before it.
  const anew = parts.findLastIndex((part) => part.whole);
  const current = anew < 0 ? parts : [retold(parts[anew]), ...parts.slice(anew + 1)];
  const rolls = new Map(current.flatMap((part) => part.rolls ?? []).map((roll) => [roll.key, roll]));
  const { ruling, bonus } = parts[0];
  const told = allTold(current, [...rolls.keys()]);
  return {
    ruling,
    bonus,
    ...current.at(-1),
    rolls: [...rolls.values()],
    tell: told.map(({ line }) => line),
    places: told.map(({ place }) => place),
    changes: allChanged(parts),
  };
}

function retold({ whole, ...entry }) {
  const fields = Object.entries(whole).map(([name, value]) => [name, value ?? undefined]);
  return { ...entry, ...Object.fromEntries(fields) };
}

/** Each line, with how many of all the rolls came before it. */
function allTold(parts, keys) {
  const told = [];
  const rolled = new Set();
  for (const { rolls = [], tell = [], places = [] } of parts) {
    for (const roll of rolls) rolled.add(roll.key);
    const lines = tell.map((line, at) => {
      const following = rolls[places[at]];
      return { line, place: following ? keys.indexOf(following.key) : rolled.size };
    });
    const isNew = ({ line, place }) => !told.some((each) => each.line === line && each.place === place);
    told.push(...lines.filter(isNew));
  }
  return told;
}

/** From before the first entry to after the last. What came back to where it was is left out. */
function allChanged(parts) {
  const byName = new Map();
  for (const [name, changes] of parts.flatMap((part) => Object.entries(part.changes ?? {}))) {
    const sums = byName.get(name) ?? new Map();
    byName.set(name, sums);
    for (const change of changes) {
      const { what, after } = change;
      const { before } = sums.get(what) ?? change;
      const text = before && after ? `${what} ${before} → ${after}` : change.text;
      if (sums.has(what) && before === after) sums.delete(what);
      else sums.set(what, { before, text });
    }
  }
  const changed = [...byName].filter(([, sums]) => sums.size > 0);
  if (changed.length === 0) return undefined;
  return Object.fromEntries(changed.map(([name, sums]) => [name, [...sums.values()]]));
}

/** Whether the tray shows it. Notes and the setting up of the table leave the last action there. */
function isPlay(entry) {
  if (["note", "open_campaign", "add_characters"].includes(entry.tool)) return Boolean(entry.rolls);
  return Boolean(entry.rolls || entry.concealed || entry.tell || entry.changes || entry.actor);
}

/** With what later entries of the log, or undos, have made of it. */
function inHindsight(entry, log, undone) {
  const strikes = (later) => later.strikes === entry.note && !undone.includes(later.entry);
  return { ...entry, undone: undone.includes(entry.entry), struck: entry.note && log.some(strikes) };
}

/** Rolls and events in the order in which they happened. `places` has how many rolls came before each event. */
function storyView({ rolls = [], tell = [], places = [] }) {
  const placeOf = (index) => Math.min(places[index] ?? rolls.length, rolls.length);
  const toldAt = (place) => tell.map((line, index) => placeOf(index) === place && h("p.tell", line));
  const story = present([rolls.map((roll, place) => [toldAt(place), rollView(roll)]), toldAt(rolls.length)]);
  return story.length > 0 && h("div.story", story);
}

function changesView(changes) {
  const lines = Object.entries(changes).map(([name, texts]) =>
    h(
      "li",
      h("strong", name),
      texts.map(({ text }) => h("span.chip", text)),
    ),
  );
  return h("ul.changes", lines);
}

function entryView(entry) {
  const marks = present([
    entry.undone && mark("undo", say("page-taken-back-phrase")),
    entry.struck && !entry.undone && mark("undo", say("page-struck-phrase")),
    entry.tool === "undo" && mark("undo", say("page-undo-phrase"), entry.reason),
    entry.ruling && mark("ruling", say("page-ruling-phrase"), entry.ruling),
    entry.bonus && mark("advantage", say("page-bonus-phrase"), entry.bonus),
    entry.by_hand && !entry.rolls?.some((roll) => roll.by_hand) && mark("hand", say("page-by-hand-phrase")),
    entry.by_stand_in && mark("ruling", say("page-by-stand-in-phrase")),
    entry.secret && mark("lock", say("page-gms-secret-phrase")),
    entry.concealed && mark("lock", say("page-concealed-phrase")),
  ]);
  const rolls = entry.rolls ?? [];
  const [tone, rolledTone] = [entry.verdict?.tone, rolls[0]?.verdict?.tone];
  const saysItAlready =
    rolls.length === 1 && (rolls[0].outcome === entry.outcome || (tone === "bad" && rolledTone === "bad"));
  return h(
    "article.entry",
    { class: (entry.undone || entry.struck) && "undone", "data-entry": entry.entry },
    h(
      "header",
      h("h3", entry.actor && `${entry.actor}: `, entry.deed, entry.target && ` → ${entry.target}`),
      !saysItAlready && verdictView(entry.verdict),
      h("span.number", { title: say("page-entry-phrase", { number: entry.entry }) }, `#${entry.entry}`),
    ),
    marks.length > 0 && h("p.marks", marks),
    entry.reason && entry.tool !== "undo" && h("p.tell", entry.reason),
    entry.answer && h("p.tell", h("span.faint", `${say("page-chosen-phrase")}: `), entry.answer),
    storyView(entry),
    entry.changes && changesView(entry.changes),
    entry.asks && h("p.faint.asks", say("page-question-for-phrase", { name: entry.asks })),
  );
}
