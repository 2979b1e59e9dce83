/**
 * Playwright is slow over many small objects and quick over text, so a long list travels as JSON if that loses nothing
 * of it. This runs in the driver and in the page.
 */
export function packing() {
  const isPlain = (value) => value?.constructor === Object || Array.isArray(value);
  const isJson = (value) =>
    isPlain(value)
      ? Object.values(value).every(isJson)
      : value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  const each = (value, change) => {
    if (Array.isArray(value)) return value.map(change);
    return isPlain(value)
      ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child)]))
      : value;
  };
  const pack = (value) =>
    value?.length > 20 && isPlain(value) && isJson(value) ? { standInJson: JSON.stringify(value) } : each(value, pack);
  const unpack = (value) => (value?.standInJson ? JSON.parse(value.standInJson) : each(value, unpack));
  return { pack, unpack };
}

/** A page script that runs the built preload with the `require` and `process` that a sandboxed one gets. */
export const preloadScript = (source, argv) =>
  `(${runPreload})((require, process, exports) => {\n${source}\n}, ${JSON.stringify(argv)}, (${packing})());`;

function runPreload(preload, argv, { pack, unpack }) {
  if (location.href === 'about:blank') return;
  const listeners = new Set();
  const toMain = (kind, channel, args) => window.standInToMain(kind, channel, pack(structuredClone(args)));
  window.standInFromMain = (messages) => {
    for (const [channel, args] of messages) {
      for (const entry of [...listeners].filter((each) => each.channel === channel)) {
        if (entry.once) listeners.delete(entry);
        entry.listener({}, ...unpack(args));
      }
    }
  };
  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => Object.defineProperty(window, name, { value: Object.freeze(api) }),
    },
    ipcRenderer: {
      on: (channel, listener) => listeners.add({ channel, listener }),
      once: (channel, listener) => listeners.add({ channel, listener, once: true }),
      send: (channel, ...args) => void toMain('send', channel, args).catch(() => {}),
      invoke: async (channel, ...args) => toMain('invoke', channel, args),
    },
  };
  const require = (name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return electron;
  };
  preload(require, { argv }, {});
}
