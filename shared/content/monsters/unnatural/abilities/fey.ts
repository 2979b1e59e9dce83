// What the fey can do.
import { on } from '../../../../engine/points';
import { flagged } from '../../../../model/flags';
import { modifierParts, modifying } from '../../../../model/passive-features';
import type { Outcome } from '../../../../model/power';
import { DAY, HOUR, MINUTE } from '../../../../model/time';
import { after, schedule, unschedule } from '../../../../rules/creature/agenda';
import { addEffect, endEffects } from '../../../../rules/creature/effects';
import { die } from '../../../../rules/creature/injury/life';
import { effectEnded } from '../../../../rules/points/effects';
import { charmed } from '../../../spells/enchantment/charms';
import { titled } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { action, effectOn, fromTheStart, toggle } from '../../abilities/toolkit';
import { radius, whenUsed } from '../../abilities/targets';
import { condition, effect, gaze, inflicts, power, presence, save } from '../../special-attacks';
import { endedBySpells, spares } from './helpers';

const CHARM = ['enchantment', 'charm', 'mind-affecting'];
const COMPULSION = ['enchantment', 'compulsion', 'mind-affecting'];

const charmedFor = (rounds: number): Outcome[] =>
  titled('Charmed', 'It takes the charmer for a trusted friend.', [charmed(`${rounds}`)]);
const asleepFor = (minutes: number): Outcome =>
  effect(
    'Asleep',
    { conditions: ['unconscious'], tags: ['until harmed'], escape: { action: 'standard' } },
    `${minutes * MINUTE}`,
  );

const STRAYED = 'far-from-its-tree';

export const treeDependent = ability({
  name: 'Tree dependent',
  nature: 'Su',
  kind: 'quality',
  description:
    'A dryad is bound to one great oak, which shows no magic. More than 300 yards from it she falls ill, and dies in 4d6 hours.',
  changes: () => [
    action(
      'Stray from its tree',
      { cost: 'free', when: ({ creature }) => !effectOn(creature, STRAYED) },
      ({ table, creature }) => {
        const hours = table.rollFormula(null, 'Hours left to live', '4d6').total;
        addEffect(table, creature, { key: STRAYED, name: 'Far from its tree', ends: null });
        schedule(table, creature, { kind: STRAYED, label: 'Dies away from its tree', due: after(table, hours * HOUR) });
      },
    ),
    action(
      'Return to its tree',
      { cost: 'free', when: ({ creature }) => !!effectOn(creature, STRAYED) },
      ({ table, creature }) => endEffects(table, creature, [STRAYED]),
    ),
    on(
      effectEnded,
      (ended) => void (ended.effect.key === STRAYED && unschedule(ended.creature, ({ kind }) => kind === STRAYED)),
    ),
  ],
  timers: { [STRAYED]: ({ table, creature }) => die(table, creature, 'being parted from its tree') },
});

export const blindingBeauty = ability({
  name: 'Blinding beauty',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'A humanoid within 30 feet that looks straight at her makes a Fortitude save or is blind for good, as by the spell. She veils or unveils her beauty as a free action. The DC rests on Charisma.',
  powers: ({ dc }) => gaze({ ...inflicts('Blinding beauty', 'fort', dc, 'blinded'), affects: 'humanoid' }),
  changes: () =>
    toggle(
      'Veil its beauty',
      'Unveil its beauty',
      { key: 'veiled-beauty', name: 'Beauty veiled', features: [{ parts: flagged('holds-back-auras') }] },
      'free',
    ),
});

export const stunningGlance = ability({
  name: 'Stunning glance',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'As a standard action she looks in anger at one creature within 30 feet, which makes a Fortitude save or is stunned for 2d4 rounds. The DC rests on Charisma.',
  powers: ({ dc }) => ({ ...inflicts('Stunning glance', 'fort', dc, 'stunned', '2d4'), range: { feet: 30 } }),
});

export const unearthlyGrace = ability({
  name: 'Unearthly grace',
  nature: 'Su',
  kind: 'quality',
  description:
    'She adds her Charisma modifier to all her saves, and to her Armor Class as a deflection bonus. Her figures hold both.',
  parts: () =>
    modifierParts([
      { stat: 'saves', amount: 'max(0, cha)' },
      { stat: 'ac', type: 'deflection', amount: 'max(0, cha)' },
    ]),
});

export const pipes = ability({
  name: 'Pipes',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'The satyr plays one of three tunes, at caster level 10, and all within 60 feet but satyrs make a Will save. One charms a humanoid for 10 hours, one puts a creature of up to 4 Hit Dice to sleep for 10 minutes, and one panics for 10 rounds. Whoever saves against any of them is safe from those pipes for a day. They do nothing in other hands. The DC rests on Charisma.',
  powers: ({ dc }) =>
    presence(
      radius(60),
      power('Pipes', [], {
        ...save('will', dc),
        casterLevel: 10,
        versions: [
          { name: 'Charm person', affects: 'humanoid', tags: CHARM, outcomes: charmedFor(10 * HOUR) },
          { name: 'Sleep', affects: 'living and hd <= 4', tags: [...COMPULSION, 'sleep'], outcomes: [asleepFor(10)] },
          {
            name: 'Fear',
            affects: 'living',
            tags: ['fear', 'mind-affecting'],
            outcomes: [condition('panicked', '10')],
          },
        ],
      }),
    ),
  changes: () => [spares('pipes', ['satyr', 'satyr-with-pipes'])],
});

export const fiddle = ability({
  name: 'Fiddle',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 12 },
  description:
    'One grig in each band has a fiddle. All within 30 feet but sprites make a Will save, or caper as by irresistible dance until the playing stops. A dancer can do nothing else, takes −4 to Armor Class and −10 on Reflex saves, has no use of a shield, and provokes attacks on each of its turns. The DC rests on Charisma.',
  powers({ dc }) {
    const features = [
      { id: 'dancing' },
      modifying([
        { stat: 'ac', amount: -4 },
        { stat: 'ref', amount: -10 },
      ]),
    ];
    return power('Fiddle', [effect('Dancing', { conditions: ['dazed'], features })], {
      ...save('will', dc),
      area: radius(30),
      lingers: 0,
      affects: 'living',
      tags: COMPULSION,
    });
  },
  changes: () => [spares('fiddle', ['grig', 'nixie', 'pixie', 'pixie-with-irresistible-dance'])],
});

export const lastingCharm = ability({
  name: 'Charm person',
  of: 'Nixie',
  nature: 'Sp',
  description:
    'Three times a day it charms a humanoid as by the spell at caster level 4, but for 24 hours. The DC rests on Charisma.',
  changes: () => [
    whenUsed('charm-person', ({ origin }) =>
      origin === 'spell-like' ? { outcomes: charmedFor(DAY), duration: { rounds: `${DAY}` } } : {},
    ),
  ],
});

export const grantsGills = ability({
  name: 'Water breathing',
  of: 'Nixie',
  nature: 'Sp',
  kind: 'quality',
  playedBy: 'book',
  description: 'Once a day it casts water breathing at caster level 12, most often on those whom it has charmed.',
});

const unseen = { key: 'pixie-invisibility', name: 'Invisible', conditions: ['invisible' as const] };

export const pixieInvisibility = ability({
  name: 'Greater invisibility',
  of: 'Pixie',
  nature: 'Su',
  kind: 'quality',
  description: 'It is invisible even as it attacks, and shows itself or vanishes again as a free action.',
  changes: () => [fromTheStart(unseen), ...toggle('Vanish', 'Show itself', unseen, 'free')],
});

export const specialArrows = ability({
  name: 'Special arrows',
  nature: 'Ex',
  dcAbility: 'cha',
  figures: { dc: 15, arrow: 'sleep' },
  description:
    'These arrows deal no damage. One kind puts its victim to sleep for 8 minutes, whatever its Hit Dice, unless it makes a Fortitude save. The other takes all its memories, but not its skills, languages or class abilities, unless it makes a Will save. The DCs rest on Charisma, and hold a racial +2.',
  powers: ({ dc, arrow }) =>
    arrow === 'sleep'
      ? power('Sleep arrow', [asleepFor(8)], { ...save('fort', dc), affects: 'living', tags: [...COMPULSION, 'sleep'] })
      : power('Memory loss arrow', [effect('Memory lost', { features: [{ id: 'memory-lost' }] })], save('will', dc)),
});

export const memoryLost = ability({
  name: 'Memory lost',
  kind: 'quality',
  description: 'What a pixie’s arrow leaves. Only heal, limited wish, wish or miracle brings the memories back.',
  changes: () => [endedBySpells('memory-lost', ['heal', 'mass-heal', 'limited-wish', 'wish', 'miracle'])],
});
