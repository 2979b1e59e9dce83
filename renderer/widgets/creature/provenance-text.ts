import type { Provenance } from '#shared/model/provenance';

const origins: Record<NonNullable<Provenance['origin']>, string> = {
  spell: 'A spell',
  'spell-like': 'A spell-like ability',
  potion: 'A potion',
  item: 'An item’s spell',
  supernatural: 'Supernatural',
  extraordinary: 'Not magical',
};

/** Such as “A spell (enchantment, mind-affecting), from Vex, caster level 5”. Empty where no power left it. */
export function provenanceText(
  { origin, descriptors = [], source = '', casterLevel }: Provenance,
  creatures: Record<string, { name: string }>,
): string {
  if (!origin) return '';
  const hasLevel = origin !== 'extraordinary' && origin !== 'supernatural' && casterLevel;
  return [
    origins[origin] + (descriptors.length > 0 ? ` (${descriptors.join(', ')})` : ''),
    creatures[source] && `from ${creatures[source].name}`,
    hasLevel && `caster level ${casterLevel}`,
  ]
    .filter(Boolean)
    .join(', ');
}
