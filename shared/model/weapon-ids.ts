import type { Attack } from './sheet';

export const SHIELD = 'shield';

/**
 * What tells each attack's weapon from the others, whatever it is called. One without an id goes by its kind and its
 * place among those of that kind, so a dagger in melee and a dagger thrown are the same dagger.
 */
export const weaponIds = (attacks: readonly Pick<Attack, 'id' | 'weapon' | 'range'>[]): string[] =>
  attacks.map(({ id, weapon: { kind }, range }, index) => {
    const earlier = attacks.filter((each, at) => at < index && each.weapon.kind === kind && each.range === range);
    return id ?? `${kind.slice(0, 80) || range} ${earlier.length + 1}`;
  });
