// Work that needs the new layout waits for the next frame. All of it measures before any of it changes
// the page, so that the browser lays the page out once.

/** @typedef {() => (() => void) | void} Task It measures, and returns whatever must then be changed. */

/** @type {Map<object, Task>} */
const waiting = new Map();

function run() {
  const tasks = [...waiting.values()];
  waiting.clear();
  for (const change of tasks.map((task) => task())) change?.();
}

/** @param {object} owner Its earlier task is dropped, if that is still waiting. @param {Task} task */
export function nextFrame(owner, task) {
  if (!waiting.size) requestAnimationFrame(run);
  waiting.set(owner, task);
}
