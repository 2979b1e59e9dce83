// A trap in words. Free of zod, so that pages can import it.
import type { Trap } from './trap';
import { plural, sentenceCase, signed } from './words';

export const trapKinds = ['mechanical', 'magic device', 'spell'] as const;
export const trapResets = ['none', 'repair', 'manual', 'automatic'] as const;

function attackText({ name, bonus, range, damage, threat, multiplier, count, touch, rider }: Trap['attacks'][number]) {
  const critical = `${threat < 20 ? `/${threat}–20` : ''}${multiplier === 2 ? '' : `/×${multiplier}`}`;
  const does = [damage && damage + critical, rider?.summary].filter(Boolean).join(', and ');
  const many = count === '1' ? '' : `${count} × `;
  return `${many}${name.toLowerCase()} ${signed(bonus)} ${range}${touch ? ' touch' : ''}${does && ` (${does})`}`;
}

function spellText({ name, casterLevel, dc, attack, version, summons }: Trap['spells'][number]): string {
  const figures = [
    (version ?? summons)?.toLowerCase(),
    `caster level ${casterLevel}`,
    dc && `DC ${dc}`,
    attack !== undefined && `${signed(attack)} touch`,
  ];
  return `${name.toLowerCase()} (${figures.filter(Boolean).join(', ')})`;
}

/** What it does, in one line. */
export const trapEffect = ({
  delay,
  reflex,
  halves,
  fall,
  attacks,
  damage,
  poison,
  gas,
  spells,
  floods,
}: Trap): string =>
  sentenceCase(
    [
      delay && `takes ${plural(delay, 'round')}`,
      reflex && `Reflex DC ${reflex} ${halves ? 'for half' : 'avoids it'}`,
      fall && `a fall of ${fall} feet (${Math.min(20, Math.floor(fall / 10))}d6)`,
      ...attacks.map(attackText),
      damage &&
        `${damage.amount}${damage.nonlethal ? ' nonlethal' : ''}${damage.type === 'untyped' ? '' : ` ${damage.type}`} damage`,
      poison && `${poison.name.toLowerCase()}${gas ? ' in the air' : ''} (Fortitude DC ${poison.dc})`,
      ...spells.map(spellText),
      floods && 'the room floods',
    ]
      .filter(Boolean)
      .join('; '),
  );

/** Traps as they count towards an Encounter Level and experience. */
export const trapsAsFoes = (traps: readonly Trap[] = []) => traps.map(({ name, cr }) => ({ name, cr, count: 1 }));
