// A whole screen, from the table's latest update and from what the player has chosen but not yet sent.
// Each gives the parts that scroll, and the buttons that stay under the thumb.

import { button, calm, element, heading, keypad, news, playingCard, sentence, small, terms, tracker } from "./parts.js";

const muted = (text) => text && element("p", { class: "muted" }, text);

export function notice(title, text) {
  return { parts: [calm(title, muted(text))], buttons: [] };
}

export function pauseScreen(pause, chosen, actions) {
  const all = [...pause.recent, ...pause.others];
  const offer = (move, key, title) =>
    button(key, () => actions.choose({ move: move.move }), { "aria-pressed": chosen.move === move.move }, title);
  const recent = pause.recent.map((move) => offer(move, `recent ${move.move}`, `Rule out ${move.title}`));
  const toggle = () => actions.choose({ listing: !chosen.listing, move: null });
  const more = pause.recent.length > 0 ? "Rule out another move" : "Rule out a move";
  const others = pause.others.map((move) => offer(move, `other ${move.move}`, move.title));
  const screen = calm(
    "Play is paused",
    muted("Someone used the X-card. Nobody sees who, the GM included. It costs nothing."),
    recent,
    others.length > 0 && button("more", toggle, { "aria-expanded": Boolean(chosen.listing) }, more),
    chosen.listing && element("div", { class: "tiles" }, others),
  );
  const move = all.find((each) => each.move === chosen.move);
  const ruleOut = () => actions.send({ kind: "rule-out", move: move.move });
  const confirm = move && button(`confirm ${move.move}`, ruleOut, { class: "primary" }, `Rule out ${move.title} for this match`);
  return { parts: [screen], buttons: [confirm] };
}

export function sceneScreen(scenes, scene, chosen, actions) {
  if (scene.stage === "idle") return notice(sentence(scene.prompt), scene.status);
  const hand = scene.hand ?? {};
  const send = (tap) => actions.send({ ...tap, ticket: hand.ticket, seat: scene.seat });
  const prompt = element(
    "div",
    { class: "prompt" },
    heading(sentence(scene.prompt)),
    hand.about && element("p", {}, sentence(hand.about)),
    hand.detail && element("p", { class: "detail" }, sentence(hand.detail)),
    muted(hand.card_note),
    muted(scene.status),
  );
  const parts = [scenes.length > 1 && seatTabs(scenes, scene, actions), tracker(scene.fighters)];
  const told = news(scene, Boolean(chosen.unfolded), () => actions.choose({ unfolded: !chosen.unfolded }));
  const moves = (hand.groups ?? []).flatMap((group, number) => tiles(group, number, chosen, actions));
  if (scene.stage === "terms") parts.push(prompt, terms(scene.terms ?? [], scene.note));
  else if (hand.roll) parts.push(told, prompt, rollForm(hand.roll, chosen, send));
  else if (hand.card) parts.push(element("div", { class: "held panel" }, playingCard(hand.card), prompt), moves, told);
  else if (scene.stage === "over") parts.push(prompt, told);
  else parts.push(told, prompt, moves);
  if (!hand.roll) parts.push(element("p", { class: "title muted" }, scene.title));
  return { parts, buttons: thumbButtons(hand, chosen, send, actions) };
}

function seatTabs(scenes, shown, actions) {
  const tab = ({ seat, name }) =>
    button(`seat ${seat}`, () => actions.turnTo(seat), { "aria-pressed": seat === shown.seat }, name);
  return element("nav", { class: "seats", "aria-label": "Your fighters" }, scenes.map(tab));
}

function tiles(group, number, chosen, actions) {
  const made = group.tiles.map((tile, place) => {
    const key = `tile ${number} ${place}`;
    const choose = () => actions.choose({ key: chosen.key === key ? null : key, at: [number, place], member: null });
    const { choices } = tile.members?.[0] ?? tile;
    const only = choices.length === 1 ? choices[0] : null;
    const arrow = (tile.members || !only) && element("span", { "aria-hidden": true }, " ▾");
    return button(
      key,
      choose,
      { "aria-pressed": chosen.key === key },
      element("span", { class: "top" }, element("span", {}, tile.title, arrow), tile.hint && small(only?.figure)),
      small(tile.hint || only?.odds),
      choices.some((choice) => choice.picked) && small("✓ Picked", { class: "picked" }),
    );
  });
  const title = group.title && element("h2", {}, group.title);
  return [title, element("div", { class: "tiles" }, made)];
}

function rollForm(roll, chosen, send) {
  return keypad(roll, chosen.typed ?? "", (text) => (chosen.typed = text), (text) => send({ kind: "roll", text }));
}

function thumbButtons(hand, chosen, send, actions) {
  const primary = (key, tap, ...words) => button(key, () => send(tap()), { class: "primary" }, ...words);
  if (hand.may_agree) return [primary("agree", () => ({ kind: "agree" }), "I agree to these terms")];
  if (hand.roll) {
    return [
      button("app", () => send({ kind: "roll", text: null }), {}, hand.roll.by_app),
      hand.roll.keys.length > 0 && primary("enter", () => ({ kind: "roll", text: chosen.typed ?? "" }), "Enter"),
    ];
  }
  let tile = chosen.key && hand.groups?.[chosen.at[0]]?.tiles[chosen.at[1]];
  if (!tile) return ["draw" in hand && primary("draw", () => ({ kind: "move", move: hand.draw }), "Draw your card")];
  const play = (move, ...words) => primary(`move ${move}`, () => ({ kind: "move", move }), ...words);
  tile = tile.members?.[chosen.member] ?? tile;
  if (tile.members) {
    return tile.members.map(({ title, choices }, member) => {
      if (choices.length === 1) return play(choices[0].move, title);
      return button(`member ${member}`, () => actions.choose({ key: chosen.key, member }), {}, `${title} ▾`);
    });
  }
  const question = tile.question && element("p", { class: "detail", id: "question" }, sentence(tile.question));
  if (tile.choices.length > 1) {
    const caption = question || element("p", { id: "question" }, `${tile.title}:`);
    return [caption, ...tile.choices.map(({ move, title, odds }) => play(move, title, small(odds)))];
  }
  const [{ move, title, odds }] = tile.choices;
  const named = [tile.title, title].filter(Boolean).join(" → ");
  return [question, play(move, `${tile.secret ? "Lock in" : "Confirm"} ${named}`, small(odds))];
}
