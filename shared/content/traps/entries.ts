import { symptomsText } from '../../model/affliction-text';
import { described, type Entry } from '../../model/entry';
import type { Trap } from '../../model/trap';
import { trapEffect } from '../../model/trap-text';
import { fraction, grouped, plural, sentenceCase } from '../../model/words';
import { spellNamed } from '../spells/lookup';
import { sampleTraps } from './samples';

const RESETS: Record<Trap['reset'], string> = {
  none: 'It works only once.',
  repair: 'It must be repaired before it works again.',
  manual: 'Someone must reset it by hand, which takes about a minute.',
  automatic: 'It resets itself.',
};

function description(trap: Trap): string {
  const { kind, reach, delay, fall, poison, floods, search, bypass, spells } = trap;
  const experts = kind !== 'mechanical' ? 'find or disarm' : search > 20 && 'find';
  const does = [
    `${trapEffect(trap) || 'It does what its notes say'}.`,
    (reach ?? spells.length === 0) && `It catches ${reach ?? 'whoever sets it off'}.`,
    delay && `Whoever gets out within ${plural(delay, 'round')} is safe.`,
    fall && 'One who runs onto it has no save.',
    poison &&
      `The poison deals ${symptomsText(poison.initial)} at once and ${symptomsText(poison.secondary)} a minute later.`,
    floods && 'Those inside then hold their breath, and may drown.',
    ...new Set(spells.map(({ name }) => `*${name}*: ${spellNamed(name)?.summary ?? 'See the spell.'}`)),
  ];
  const handling = [
    experts && `Only someone with trapfinding can ${experts} it.`,
    bypass && `Its makers pass it by ${bypass}.`,
    RESETS[trap.reset],
  ];
  return [does, [trap.notes], handling]
    .map((sentences) => sentences.filter(Boolean).join(' '))
    .filter(Boolean)
    .join('\n\n');
}

/** What the app leaves of it, and of its spells, to the DM. */
const leftOf = ({ leftToDm, spells }: Trap) => [
  ...new Set([leftToDm ?? [], ...spells.map(({ name }) => spellNamed(name)?.leftToDm ?? [])].flat()),
];

export function trapEntry(id: string, trap: Trap): Entry {
  const { name, cr, kind, trigger, reset, search, disable, cost } = trap;
  const figures: Entry['figures'] = [
    ['Challenge Rating', fraction(cr)],
    ['Kind', sentenceCase(kind)],
    ['Trigger', sentenceCase(trigger)],
    ['Reset', sentenceCase(reset)],
    ['Search', `DC ${search}`],
    ['Disable Device', `DC ${disable}`],
  ];
  if (cost) figures.push(['Cost', `${grouped(cost.gold)} gp${cost.xp ? `, ${grouped(cost.xp)} XP` : ''}`]);
  return {
    kind: 'traps',
    id,
    name,
    brief: `CR ${fraction(cr)}`,
    figures,
    filters: [`cr ${fraction(cr)}`, kind, ...(trap.fall ? ['pit'] : []), ...(trap.poison ? ['poison'] : [])],
    ...described(description(trap), !!trapEffect(trap), leftOf(trap)),
    facts: () => ({ cr, type: kind, trigger, reset, search, disable, effect: trapEffect(trap), cost }),
  };
}

export const trapEntries = (): Entry[] => sampleTraps().map(({ id, trap }) => trapEntry(id, trap));
