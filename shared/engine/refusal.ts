/** A request that cannot be met. Its message is a sentence for the DM, in the game's words. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}
