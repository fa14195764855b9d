// The kiosk's own drawing. It follows the field that has the focus, and every change to the draft.

import { all, announce, ask, make, on, one, oneAtATime, words } from "./common.js";

const REMEMBERED = ["language", "orientation", "layout", "text_size"];
const panel = one("#preview"), form = panel && one("form", panel);
let key = "";

function choose(screen, name = screen) {
  if (![...form.screen.options].some((option) => option.value === screen)) form.screen.add(new Option(name, screen));
  form.screen.value = screen;
}

export const draw = oneAtATime(async () => {
  if (!panel) return;
  const picture = one("img", panel), caption = one("figcaption", panel);
  const wanted = new FormData(form);
  wanted.set("key", key);
  wanted.set("tab", (sessionStorage.tab ??= Math.random()));
  panel.ariaBusy = "true";
  const answer = await ask("/preview", wanted);
  panel.ariaBusy = "false";
  panel.classList.toggle("waits", !answer.picture);
  caption.textContent = answer.waits ?? answer.error ?? answer.name;
  announce("previewed", answer.findings ?? []);
  if (!answer.picture) return;
  Object.assign(picture, { src: answer.picture, alt: `${words.preview}: ${answer.name}` });
  picture.parentNode.hidden = false;
  one("#enlarged img").src = answer.picture;
  if (form.screen.value === wanted.get("screen")) choose(answer.screen, answer.name);
  const language = new URLSearchParams(location.search).get("language") ?? "";
  one("#its-texts").search = new URLSearchParams({ screen: answer.screen, layout: wanted.get("layout"), language });
  const textPage = Math.min(form.text_page.value, answer.text_pages - 1);
  form.text_page.replaceChildren(...Array.from({ length: answer.text_pages }, (_, at) => new Option(at + 1, at, false, at === textPage)));
  form.text_page.parentNode.hidden = answer.text_pages < 2;
});

// The list grows while the studio goes through the screens for the first time.
export async function listScreens() {
  if (!panel || document.activeElement === form.screen) return;
  const { screens = [] } = await ask(`/screens?layout=${form.layout.value}`);
  if (JSON.stringify(screens) === panel.dataset.screens || !screens.length) return;
  panel.dataset.screens = JSON.stringify(screens);
  const { value, text } = form.screen.selectedOptions[0];
  form.screen.replaceChildren(...screens.map(([screen, name]) => make("option", { value: screen }, name)));
  choose(value, text);
}

function follow({ target }) {
  if (!target.closest("main")) return;
  const before = [key, ...new FormData(form).values()].join();
  const holder = target.closest("[data-key], [data-screen]");
  if (holder && (holder.dataset.key ?? "") + holder.dataset.screen !== panel.dataset.followed) {
    panel.dataset.followed = (key = holder.dataset.key ?? "") + holder.dataset.screen;
    if (holder.dataset.screen) choose(holder.dataset.screen);
  }
  const language = target.closest("[data-language]")?.dataset.language;
  if (all("option", form.language).some((option) => option.value === language)) form.language.value = language;
  if (before !== [key, ...new FormData(form).values()].join()) draw();
}

if (panel) {
  for (const name of REMEMBERED) {
    const option = all("option", form[name]).find(({ value }) => value === sessionStorage.getItem(name));
    if (option) option.selected = true;
  }
  form.onchange = ({ target }) => {
    if (target === form.screen) [key, form.text_page.value] = ["", 0];
    sessionStorage.setItem(target.name, target.value);
    draw();
  };
  on("focusin", follow);
  on("drawn", ({ detail: page }) => {
    const offered = page && one("#preview [name=language]", page), chosen = form.language.value;
    if (offered) form.language.replaceChildren(...offered.options);
    form.language.selectedIndex = Math.max([...form.language.options].findIndex(({ value }) => value === chosen), 0);
  });
}
