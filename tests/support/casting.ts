import { spellNamed } from '#shared/content/spells';

/** A spell from the book at a caster level, with a fixed save DC. */
export function spell(name, casterLevel = 5, dc = 15) {
  const power = spellNamed(name);
  if (!power) throw new Error(`There is no spell “${name}”`);
  const fixed = (part) => (part.save ? { ...part, save: { ...part.save, dc } } : part);
  return { ...fixed(power), cases: power.cases?.map(fixed), casterLevel, dc };
}

/** The DM casts it, so it needs no attack roll and spends nothing. */
export const cast = (table, power, ...targets) => table.run('power.use', { creature: null, power, targets });

export const times = (count, die) => Array.from({ length: count }, () => die);

export const effectsOn = (table, key) => table.get(key).effects.map(({ name }) => name);
