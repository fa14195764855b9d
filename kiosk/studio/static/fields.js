// Saves each field as it is typed in, in order, and keeps trying while the studio does not answer.

import { all, announce, ask, formOf, make, on, one, tell, words } from "./common.js";

const PAUSE = 350, RETRY = 2000;
const unsaved = new Set();
let timer, saving = Promise.resolve(), underWay = 0;

export const isBusy = () => unsaved.size > 0 || underWay > 0 || one(".conflict") !== null;

function valueOf(field) {
  if (!field.matches("fieldset")) return field.value;
  const ticked = all(":checked", field).map((box) => box.value);
  const kept = [JSON.parse(field.dataset.was) ?? []].flat().filter((name) => ticked.includes(name));
  const names = [...new Set([...kept, ...ticked])];
  return names.every((name) => /^\d+$/.test(name)) ? names.sort((a, b) => a - b) : names;
}

function show(text, isTrouble = false) {
  Object.assign(one("#saved"), { textContent: text, className: isTrouble ? "trouble" : "" });
}

async function save(field) {
  const value = JSON.stringify(valueOf(field)), about = JSON.parse(field.dataset.about);
  const answer = await ask(`/do/${field.dataset.save}`, formOf({ ...about, value, was: field.dataset.was }));
  if (answer.status === 200) {
    field.dataset.was = JSON.stringify(answer.value);
    field.closest("[data-language]")?.querySelector(".stale")?.remove();
    announce("changed", { revision: answer.revision, renews: "renews" in field.dataset });
  } else if (answer.status === 409) {
    showConflict(field, answer.theirs);
  } else if (answer.status === 400 || answer.status === 404) {
    tell([answer.error], true);
  } else {
    unsaved.add(field);
    timer = setTimeout(flush, RETRY);
  }
  return answer.status === 200 ? null : answer.error ?? words.unsaved;
}

// Someone else changed this value since the page was drawn. Both are shown, and the curator chooses.
function showConflict(field, theirs) {
  const holder = field.closest(".field");
  const settle = (keepMine) => () => {
    question.remove();
    field.dataset.was = JSON.stringify(theirs);
    if (keepMine) unsaved.add(field);
    flush().then(() => announce("changed", { renews: true }));
  };
  const question = make(
    "div", { className: "remark error conflict", role: "alert" },
    make("p", {}, words.disputed, " ", make("b", { dir: "auto" }, [theirs || "–"].flat().join(", "))),
    make("button", { onclick: settle(true) }, words.keep_mine),
    make("button", { onclick: settle(false) }, words.take_theirs),
  );
  one(".conflict", holder)?.remove();
  holder.append(question);
}

export function flush() {
  clearTimeout(timer);
  const fields = [...unsaved];
  unsaved.clear();
  underWay += 1;
  saving = saving.then(async () => {
    let trouble = null;
    for (const field of fields) trouble = (await save(field)) ?? trouble;
    underWay -= 1;
    if (trouble) show(trouble, true);
    else if (fields.length && !isBusy()) show(words.saved);
  });
  return saving;
}

function count(field) {
  const output = one("output", field.closest(".field"));
  if (!output) return;
  output.value = `${field.value.length} / ${output.dataset.room}`;
  output.className = field.value.length > output.dataset.room ? "over" : "";
}

on("input", ({ target }) => {
  const partner = target.closest(".colour") && one(target.type === "color" ? "[data-save]" : "[type=color]", target.parentNode);
  if (partner && /^#[0-9a-f]{6}$/i.test(target.value)) partner.value = target.value;
  const field = target.type === "color" ? partner : target.closest("[data-save]");
  if (!field || (field.type === "number" && !field.value)) return;
  count(field);
  unsaved.add(field);
  show(words.saving);
  clearTimeout(timer);
  timer = setTimeout(flush, PAUSE);
});
on("focusout", () => unsaved.size && flush());
on("drawn", () => all("textarea").forEach(count));

// What was just typed is saved before the page is left.
on("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !isBusy() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await flush();
  location.href = link.href;
});
addEventListener("beforeunload", (event) => isBusy() && event.preventDefault());
