/** Ends the command with a plain message and no stack. */
export function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}
