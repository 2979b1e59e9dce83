/** A page script that runs the built preload with the `require` and `process` that a sandboxed one gets. */
export const preloadScript = (source, argv) =>
  `(${runPreload})((require, process, exports) => {\n${source}\n}, ${JSON.stringify(argv)});`;

function runPreload(preload, argv) {
  if (location.href === 'about:blank') return;
  const listeners = [];
  const toMain = (kind, channel, args) => window.standInToMain(kind, channel, structuredClone(args));
  window.standInFromMain = (messages) => {
    for (const [channel, args] of messages) {
      for (const [name, listener] of listeners) if (name === channel) listener({}, ...args);
    }
  };
  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => Object.defineProperty(window, name, { value: Object.freeze(api) }),
    },
    ipcRenderer: {
      on: (channel, listener) => listeners.push([channel, listener]),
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
