// As much of a browser as the modules of state need, for their tests under Node.

const items = new Map();
export const localStorage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };

const realTimeout = globalThis.setTimeout;
export const setTimeout = (work, delay) => (delay > 1000 ? realTimeout(work, delay).unref() : realTimeout(work, delay));
