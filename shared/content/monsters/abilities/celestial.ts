// What angels and archons have as a kind, and some other creatures of good too.
import { modifierParts, modifying, type ModifierRecipe } from '../../../model/passive-features';
import type { Feature } from '../../../model/feature';
import type { Power } from '../../../model/power';
import { DAY } from '../../../model/time';
import { BARS_SUMMONED, MIND_WARDED } from '../../spells/abjuration/alignment-rules';
import { aura, power, save } from '../special-attacks';
import { ability } from './ability';
import { wardsOffLesserSpells } from './states';
import { action } from './toolkit';

const againstEvil = (amount: number): ModifierRecipe[] => [
  { stat: 'ac', type: 'deflection', amount, when: ['vs evil'] },
  { stat: 'saves', type: 'resistance', amount, when: ['vs evil'] },
];

const wards: Feature[] = [{ id: MIND_WARDED }, { id: BARS_SUMMONED, params: { choice: 'good' } }];

/** Each ally is asked as its turn starts, and keeps the ward until its next. */
const sheltering = (name: string, feet: number, features: Feature[]): Power =>
  power(
    name,
    [{ kind: 'effect', effect: { key: power(name, []).key, name, features: [...features, ...wards] }, rounds: '1' }],
    {
      passive: 'aura',
      aim: 'allies',
      area: { shape: 'radius', feet },
    },
  );

const CIRCLE =
  'Nobody within can be possessed or given orders by a charm or compulsion, and summoned creatures that are not good can neither enter nor touch them, unless they overcome spell resistance or are attacked first.';
const leftToDm = [
  'The creature itself takes no orders from a charm or compulsion, and summoned creatures that are not good cannot touch it.',
];

export const magicCircleAgainstEvil = ability({
  name: 'Magic circle against evil',
  nature: 'Su',
  kind: 'quality',
  figures: { feet: 10 },
  description: `The creature, and everyone within 10 feet of it or the distance given, has a +2 deflection bonus to AC and a +2 resistance bonus on saves against evil creatures. Its printed figures do not hold those.\n\n${CIRCLE}`,
  leftToDm,
  parts: () => modifierParts(againstEvil(2)),
  powers: ({ feet }) => sheltering('Magic circle against evil', feet, [modifying(againstEvil(2))]),
});

export const protectiveAura = ability({
  name: 'Protective aura',
  nature: 'Su',
  kind: 'quality',
  description: `The creature, and everyone within 20 feet of it, has a +4 deflection bonus to AC and a +4 resistance bonus on saves against evil creatures. Its printed figures do not hold those. No spell of 3rd level or lower that another casts works on them.\n\n${CIRCLE} If the aura is dispelled, against a caster level of its Hit Dice, the creature raises it again as a free action on its turn.`,
  leftToDm,
  parts: () => modifierParts(againstEvil(4)),
  changes: () => [wardsOffLesserSpells],
  powers: () => sheltering('Protective aura', 20, [modifying(againstEvil(4)), { id: 'in-protective-aura' }]),
});

export const auraOfMenace = ability({
  name: 'Aura of menace',
  nature: 'Su',
  figures: { dc: 12 },
  dcAbility: 'cha',
  description:
    'While the archon fights or is angry, each foe within 20 feet makes a Will save. One that fails has −2 on attacks, AC and saves for a day, or until it hits that archon. Whoever saves or breaks free is safe from that archon’s aura for a day. The DC rests on Charisma, and holds a racial +2.',
  powers({ dc }) {
    const features = [
      modifying((['attack', 'ac', 'saves'] as const).map((stat) => ({ stat, amount: -2 }))),
      { id: 'menaced' },
    ];
    return aura(
      20,
      power(
        'Aura of menace',
        [{ kind: 'effect', effect: { key: 'menaced', name: 'Menaced', features }, rounds: `${DAY}` }],
        save('will', dc),
      ),
    );
  },
});

export const teleport = ability({
  name: 'Teleport',
  nature: 'Su',
  kind: 'quality',
  description:
    'As a standard action, as often as it likes, the creature goes without error to any place on the same plane that it has seen or had well described. It takes only itself and 50 pounds of objects. Its caster level is 14.',
  changes: () => [action('Teleport', {}, ({ table, creature }) => table.log?.('cue', `${creature.name} teleports.`))],
});
