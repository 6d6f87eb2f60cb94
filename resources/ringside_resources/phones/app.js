// The page holds no rule: it draws what the table sends, and sends back which button was tapped.

import { Connection } from "./connection.js";
import { plain } from "./parts.js";
import { notice, pauseScreen, sceneScreen } from "./screens.js";

const NOTICE_MS = 5000;
const CUT_OFF = "Cut off from the table, and trying again. The cards may not get through: say it out loud.";
const OUTSIDE = {
  connecting: ["Joining…", "This phone must be on the same Wi-Fi as the GM's computer."],
  uninvited: ["Not at the table", "Ask the GM for a code, and scan it. Until then, say it out loud to stop play."],
  "code used": ["That code has been used", "Each code works once. Ask the GM for a new one, and scan it."],
};
const [screen, confirm, cards, trouble, signal, spoken] = ["screen", "confirm", "cards", "trouble", "signal", "spoken"].map(
  (id) => document.getElementById(id),
);

let state = "connecting";
let update = null;
let seat = null; // whose scene is on view, for a player with several fighters
let chosen = {}; // tapped or typed, and not yet sent
let decision = ""; // what `chosen` is an answer to
let sending = false;
let unsent = ""; // stays until it is tapped, or a card does get through
let signalTimer = 0;

const actions = {
  choose(changes) {
    Object.assign(chosen, changes);
    draw();
    if (changes.key) screen.querySelector('.tiles [aria-pressed="true"]').scrollIntoView({ block: "nearest" });
    if (changes.key || Number.isInteger(changes.move)) confirm.querySelector("button")?.focus({ preventScroll: true });
  },
  turnTo(wanted) {
    seat = wanted;
    draw();
  },
  async send(tap) {
    if (sending) return;
    sending = true;
    document.body.classList.add("busy");
    const asked = decision;
    const reply = await connection.send(tap);
    sending = false;
    // Once a move is taken, its buttons stay dimmed until the dice have landed and the next screen comes.
    document.body.classList.toggle("busy", reply?.outcome === "done" && asked === decision && tap.kind !== "rule-out");
    if (!reply) warn("That may not have reached the table. Check with the GM.");
    else if (reply.outcome === "refused") tell(reply.reason);
    else if (reply.outcome === "stale" && tap.kind === "rule-out") warn("Play had gone on, so nothing was ruled out.");
    else if (reply.outcome === "stale") tell("Play had moved on, so that tap did nothing.");
  },
};

function shownScene() {
  return update.scenes.find((scene) => scene.seat === seat) ?? update.scenes[0];
}

function currentScreen() {
  if (!update) return notice(...(OUTSIDE[state] ?? OUTSIDE.connecting));
  if (update.pause) return pauseScreen(update.pause, chosen, actions);
  return sceneScreen(update.scenes, shownScene(), chosen, actions);
}

// A part that has not changed is left in place, and so is a screen reader that is reading it.
function fill(holder, parts, afresh) {
  if (afresh || holder.children.length !== parts.length) return holder.replaceChildren(...parts);
  parts.forEach((part, place) => {
    if (!holder.children[place].isEqualNode(part)) holder.children[place].replaceWith(part);
  });
}

function draw() {
  const now = update?.scenes ? `${shownScene().seat} ${shownScene().hand?.ticket}` : `${Boolean(update)}`;
  const afresh = now !== decision;
  if (afresh) {
    [decision, chosen] = [now, {}];
    document.body.classList.remove("busy");
  }
  const focused = document.activeElement?.closest("main, #confirm") && document.activeElement;
  const scrolled = screen.scrollTop;
  const { parts, buttons } = currentScreen();
  fill(screen, parts.flat().filter(Boolean), afresh);
  fill(confirm, buttons.filter(Boolean), afresh);
  screen.dataset.ticket = (update?.scenes && shownScene().hand?.ticket) ?? "";
  screen.scrollTop = afresh ? 0 : scrolled;
  if (afresh) screen.querySelector(".roll, .tiles button")?.scrollIntoView({ block: "nearest" });
  if (focused && !focused.isConnected) {
    const same = !afresh && document.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
    (same || screen.querySelector("h1"))?.focus({ preventScroll: true });
  }
  speak();
}

function speak() {
  let said = screen.querySelector("h1").textContent;
  if (update?.scenes) {
    const { news = [], status = "" } = shownScene();
    const card = screen.querySelector(".card")?.getAttribute("aria-label");
    said = [card ? `${card}.` : news.map((entry) => plain(entry.words)).join(" "), `${said}.`, status].join(" ");
  }
  if (spoken.textContent !== said) spoken.textContent = said;
}

function tell(text) {
  signal.textContent = text;
  clearTimeout(signalTimer);
  signalTimer = setTimeout(() => (signal.textContent = ""), NOTICE_MS);
}

function warn(text) {
  unsent = text;
  const shown = [unsent, state === "cut off" && CUT_OFF].filter(Boolean).join("\n");
  if (trouble.textContent !== shown) trouble.textContent = shown;
}

function take(fresh) {
  const [before, wasDue] = [update, update?.scenes && shownScene().hand?.due];
  update = fresh;
  // Every phone says the same of a card or a limit, so that a glance at one tells nothing.
  if (before && fresh.signal && JSON.stringify(fresh.signal) !== JSON.stringify(before.signal)) tell(fresh.signal.text);
  const listed = (pause) => pause.recent.length + pause.others.length;
  if (before?.pause && fresh.pause && listed(fresh.pause) < listed(before.pause)) {
    chosen.listing = false;
    tell("A move has been ruled out.");
  }
  if (fresh.pause) warn("");
  else if (!shownScene().hand?.due) seat = (fresh.scenes.find((scene) => scene.hand?.due) ?? shownScene()).seat;
  draw();
  if (before && !wasDue && fresh.scenes && shownScene().hand?.due && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(40);
  }
}

function changeState(fresh) {
  if (fresh === state) return;
  state = fresh;
  document.body.classList.toggle("cut-off", state === "cut off");
  cards.hidden = state in OUTSIDE;
  warn(unsent);
  if (state in OUTSIDE) update = null;
  draw();
}

// A card is sent even when the line seems dead, since it may not be.
async function playCard(event) {
  const card = event.target.closest("[data-card]");
  if (!card) return;
  if (event.detail > 0) card.blur(); // no ring is left on it for a neighbour to see
  const reply = await connection.send({ kind: "card", card: card.dataset.card });
  if (reply?.outcome !== "done") {
    warn(`The table has NOT confirmed your ${card.dataset.name}. Say it out loud.`);
    return;
  }
  warn("");
  if (reply.reason) tell(reply.reason);
}

const connection = new Connection(take, changeState);
cards.addEventListener("click", playCard);
trouble.addEventListener("click", () => warn(""));
draw();
connection.connect();
