// Cards travel from where they lay to where they lie. The drawing is already right before any of this runs.

import { html } from "./dom.js";

/** @import {Fan} from "./fan.js" */
/** @typedef {Map<HTMLElement, {fan: Fan, box: DOMRect}>} Places */

const TRAVEL = { duration: 280, easing: "cubic-bezier(.2, .7, .3, 1)" };

export const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where every card is now. @param {Iterable<Fan>} fans @returns {Places} */
export function places(fans) {
  /** @type {Places} */
  const found = new Map();
  for (const fan of fans)
    for (const card of fan.cards) found.set(card, { fan, box: card.getBoundingClientRect() });
  return found;
}

/** The transform that lays one box on another. @param {DOMRect} from @param {DOMRect} to */
function shift(from, to, scale = to.width / from.width) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Moves each card from its old place. One that was out of sight comes from where a card has gone.
 * @param {Places} before
 * @param {Places} after
 * @param {HTMLElement[]} gathered Cards of a finished trick, which are no card's origin.
 * @param {DOMRect} [source] Where a card comes from if nothing else explains it.
 */
export function travel(before, after, gathered, source) {
  const gone = [...before].filter(([card]) => !after.has(card));
  for (const [card, { fan, box }] of after) {
    const token = card.dataset.card;
    const origin =
      before.get(card) ??
      gone.find(([old]) => token && old.dataset.card === token)?.[1] ??
      gone.find(
        ([old, was]) => was.fan !== fan && !gathered.includes(old) && !(token && old.dataset.card),
      )?.[1];
    const from = origin?.box ?? source;
    if (!from || Math.abs(from.x - box.x) + Math.abs(from.y - box.y) < 1) continue;
    card.animate({ transform: [shift(box, from, origin ? undefined : 1), "none"] }, TRAVEL);
  }
}

/**
 * Turns a finished trick over, and sweeps it to its winner.
 * @param {HTMLElement[]} cards
 * @param {Places} before
 * @param {HTMLElement} baize
 * @param {Element} winner
 */
export function gather(cards, before, baize, winner) {
  const [cloth, target] = [baize.getBoundingClientRect(), winner.getBoundingClientRect()];
  for (const card of cards) {
    const box = before.get(card)?.box;
    if (!box) continue;
    const ghost = html("span", "gt-card gt-back gt-ghost");
    ghost.style.setProperty("--gt-wide", `${box.width}px`);
    Object.assign(ghost.style, { left: `${box.x - cloth.x}px`, top: `${box.y - cloth.y}px` });
    baize.append(ghost);
    const sweep = ghost.animate(
      { transform: ["none", shift(box, target, 0.4)], opacity: [1, 0.9, 0] },
      TRAVEL,
    );
    sweep.onfinish = sweep.oncancel = () => ghost.remove();
  }
}
