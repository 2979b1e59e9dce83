/** Where the launcher answers for the backup folders. It is all that the worker may connect to. */
export const backupsPath = '/backups/';

/** The launcher hands a page its key in the address's fragment, which a browser never sends. */
export const withKey = (url: string, key: string) => `${url}#key=${key}`;
export const keyIn = (fragment: string) => /^#key=([0-9a-f]{64})$/.exec(fragment)?.[1];

const bytesOf = (text: string) => new TextEncoder().encode(text);

/** Only a holder of the key can compute this. */
export async function proofFor(key: string, origin: string, challenge: string) {
  const signer = await crypto.subtle.importKey('raw', bytesOf(key), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  const signature = await crypto.subtle.sign('HMAC', signer, bytesOf(`${origin} ${challenge}`));
  return btoa(String.fromCharCode(...new Uint8Array(signature)));
}

/**
 * Which of these keys the server holds. Any user of the computer can listen on the port while it is free, so no key
 * and no backup is sent to a server until it has proved that. Rejects if nothing answers.
 */
export async function provenKey(origin: string, keys: Iterable<string>) {
  const challenge = crypto.randomUUID();
  const url = `${origin}${backupsPath}proof?challenge=${challenge}`;
  const proof = await (await fetch(url, { signal: AbortSignal.timeout(10_000) })).text();
  for (const key of keys) if (proof === (await proofFor(key, origin, challenge))) return key;
  return undefined;
}
