// The parts of a screen. Whatever the table sends goes in as text, and never as markup.

// Attributes that begin with "--" are style properties, and "click" is a listener.
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "click") made.addEventListener(name, value);
    else if (name.startsWith("--")) made.style.setProperty(name, value);
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

// A button's key finds it again once the screen is redrawn, so that it keeps the focus.
export function button(key, click, attributes, ...children) {
  return element("button", { type: "button", "data-key": key, click, ...attributes }, ...children);
}

export function small(text, attributes = {}) {
  return text && element("small", attributes, text);
}

export function heading(...children) {
  return element("h1", { tabindex: -1 }, ...children);
}

export function sentence(words = []) {
  return words.map((word) => {
    if (word.colour) return element("span", { class: "named", "--colour": word.colour }, word.text);
    return word.strong ? element("b", {}, word.text) : word.text;
  });
}

export function plain(words = []) {
  return words.map((word) => word.text).join("");
}

export function calm(title, ...children) {
  return element("section", { class: "calm" }, heading(title), ...children);
}

function meter({ title, value, maximum, tone }) {
  const share = `${Math.max(0, Math.min(100, (100 * value) / maximum))}%`;
  const figure = String(value).replace("-", "−");
  return element(
    "div",
    { class: "meter", role: "img", "aria-label": `${title} ${figure} of ${maximum}` },
    element("p", { class: "reading" }, small(title), element("b", {}, figure), small(`/ ${maximum}`)),
    element("div", { class: "bar" }, element("div", { "--share": share, "--tone": `var(--${tone})` })),
  );
}

function fighter({ name, colour, own, meters, badges }) {
  const marks = badges.map(({ text, tone }) => element("span", { "--tone": `var(--${tone})` }, text));
  return element(
    "li",
    { class: "fighter panel" },
    element("p", {}, sentence([{ text: name, colour }]), own && small(" you")),
    meters.map(meter),
    marks.length > 0 && element("p", { class: "badges" }, marks),
  );
}

export function tracker(fighters = []) {
  const kind = fighters.length > 2 ? "fighters crowded" : "fighters";
  return fighters.length > 0 && element("ul", { class: kind, "aria-label": "Fighters" }, fighters.map(fighter));
}

// A long action keeps its arithmetic folded, to leave room for the moves.
export function news({ headline, news: entries = [] }, unfolded, toggle) {
  if (entries.length === 0) return null;
  const long = entries.length > 2;
  return element(
    "section",
    { class: long ? "news long panel" : "news panel", "aria-label": "The last action" },
    element(
      "div",
      { class: "top" },
      headline && element("p", { class: "headline" }, headline),
      long && button("working", toggle, { "aria-expanded": unfolded }, "Arithmetic"),
    ),
    entries.map((entry) => element("p", {}, sentence(entry.words), (unfolded || !long) && small(entry.working))),
  );
}

export function terms(list, note) {
  return element(
    "section",
    { class: "terms panel" },
    element("ul", { "aria-label": "The terms" }, list.map((term) => element("li", {}, term))),
    note && element("p", { class: "detail" }, note),
    element(
      "p",
      { class: "muted" },
      "The three cards below work at any time, and nobody sees who used one. The X-card stops play, Slow asks to " +
        "ease off, and the O-card says that you are enjoying this.",
    ),
  );
}

export function playingCard(card) {
  const names = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs", A: "Ace", J: "Jack", Q: "Queen", K: "King" };
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const spoken = suit in names ? `${names[rank] ?? rank} of ${names[suit]}` : card;
  const kind = /[♥♦]/.test(card) ? "card red" : "card";
  return element("div", { class: kind, role: "img", "aria-label": `Your card: ${spoken}` }, card);
}

export function keypad(roll, typed, type, send) {
  const box = element("input", { "data-key": "typed", "aria-label": roll.title, inputmode: "none", maxlength: 40 });
  box.autocomplete = "off";
  box.value = typed;
  box.addEventListener("input", () => type(box.value));
  box.addEventListener("keydown", (event) => event.key === "Enter" && send(box.value));
  const change = (text) => type((box.value = text.slice(0, 40)));
  const keys = roll.keys.map((key) => button(`key ${key}`, () => change(box.value + key), {}, key));
  const erase = button("erase", () => change(box.value.slice(0, -1)), { "aria-label": "Erase" }, "⌫");
  const shortcuts = Object.entries(roll.shortcuts).map(([text, shown]) => button(text, () => send(text), {}, shown));
  return element(
    "section",
    { class: "roll" },
    element("p", {}, element("b", {}, roll.title), " ", small(roll.hint)),
    keys.length > 0 && [box, element("div", { class: "keys" }, keys, erase)],
    shortcuts.length > 0 && element("div", { class: "keys" }, shortcuts),
  );
}
