/** Packaging adds this file to the built pages. It is a module because a page may load scripts and fetch nothing. */
export const gameLicenseModule = 'open-game-license.js';

/** The text of the Open Game License, or null in a copy that was built without it. */
export const loadGameLicense = (): Promise<string | null> =>
  import(/* @vite-ignore */ `/${gameLicenseModule}`).then(
    (module: { default: string }) => module.default,
    () => null,
  );
