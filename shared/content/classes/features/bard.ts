import { asOther, offer, on, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { adjusted, stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { mapModifiers } from '../../../model/passive-features';
import type { Power } from '../../../model/power';
import { skills, skillTitle } from '../../../model/tables/skills';
import { plural } from '../../../model/words';
import { succeeds } from '../../../rules/creature/statistics/checks';
import { abilityTerm, nonZero } from '../../../rules/creature/statistics/numbers';
import { rollCheck, rollSkill, skillBonus } from '../../../rules/creature/statistics/skills';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { overrule } from '../../../rules/fight/acting';
import { powerArriving } from '../../../rules/points/abilities';
import { turnStarted } from '../../../rules/points/fight';
import { actions } from '../../../rules/points/offers';
import { powerPrepared, scalingPowers } from '../../../rules/points/powers';
import { d20Rolled } from '../../../rules/points/statistics';
import { pick } from '../../../rules/resolution/attacks/arms';
import { cue, lasting, power } from '../../spells/notation';
import { songs } from '../powers';
import { dailyPower, effective, levelOf, once } from './levels';
import { asSpell, feature, GROUP, perform, ranksOf } from './notation';

const MUSIC = 'Bardic music';
const COUNTERSONG = 'countersong-heard';

/** The ranks in Perform that each song needs, by its power's key. */
const RANKS: Record<string, number> = {
  countersong: 3,
  fascinate: 3,
  'inspire-courage': 3,
  'inspire-competence': 6,
  'bardic-suggestion': 9,
  'inspire-greatness': 12,
  'song-of-freedom': 15,
  'inspire-heroics': 18,
  'bardic-mass-suggestion': 21,
};

/** A sheet of totals may have left the skill out, so only a built character is known to lack the ranks. */
const checkRanks = stage(powerPrepared, 'power', ({ table, creature, power }) => {
  const needed = RANKS[power.key];
  if (needed && creature?.build && ranksOf(table.stats(creature), 'perform') < needed)
    overrule(table, creature, `${power.name} needs ${needed} ranks in Perform, which ${creature.name} lacks.`);
});

const chooseSkill = stage(powerPrepared, 'power', (use) => {
  if (use.power.key !== 'inspire-competence') return;
  const skill = pick(use.table, use.creature, 'With which skill?', skills, ({ name }) => skillTitle(name))?.name ?? '';
  const outcomes = use.power.outcomes.map((outcome) => {
    if (outcome.kind !== 'effect') return outcome;
    const features = mapModifiers(outcome.effect.features, (modifier) => ({ ...modifier, when: [skill] }));
    return { ...outcome, effect: { ...outcome.effect, summary: `+2 on ${skillTitle(skill)}.`, features } };
  });
  use.power = { ...use.power, outcomes };
});

const notOnSelf = asOther(
  stage(powerArriving, 'answer', (arrival) => {
    const { table, creature, use } = arrival;
    if (creature !== use.user || (use.power.key !== 'inspire-competence' && use.power.key !== 'song-of-freedom'))
      return;
    arrival.stopped = true;
    table.log?.('plain', `${use.power.name} does nothing for the bard.`);
  }),
);

/** In the bard's best kind of Perform. */
function performanceCheck(table: Table, bard: Creature): number {
  const stats = table.stats(bard);
  const kinds = Object.keys(stats.sheet.skills).filter((skill) => skill.startsWith('perform'));
  const [best = 'perform'] = kinds.sort((one, other) => skillBonus(stats, other).total - skillBonus(stats, one).total);
  return rollSkill(table, bard, best).result.total;
}

const fromThePool = (stats: Stats, level: number) => ({
  pool: 'bardic-music',
  uses: effective(stats, level),
  casterLevel: level,
});

function fascinate(table: Table, bard: Creature, targets: Creature[], params: Params): void {
  const stats = table.stats(bard);
  const level = levelOf(stats, params);
  const most = 1 + Math.floor((level - 1) / 3);
  const listeners = targets.filter((each) => each !== bard);
  if (listeners.length === 0) refuse('Select the creatures to fascinate.');
  if (listeners.length > most)
    overrule(table, bard, `${bard.name} can fascinate only ${plural(most, 'creature')} at once.`);
  const song = power(
    'Fascinate',
    'It sits and listens. An obvious threat ends this, and a possible one allows a new save against a new Perform check.',
    {
      ...fromThePool(stats, level),
      origin: 'spell-like',
      spellResistance: true,
      tags: ['enchantment', 'compulsion', 'mind-affecting'],
      targets: 'any',
      affects: 'not(deafened or blinded)',
      lingers: 0,
      onceADay: true,
      save: { kind: 'will', dc: Math.max(0, performanceCheck(table, bard)) },
    },
    lasting('cl', { name: 'Fascinated', conditions: ['fascinated'], tags: ['until harmed'] }),
  );
  perform(table, bard, song, listeners);
}

function countersong(table: Table, bard: Creature, targets: Creature[], params: Params): void {
  const stats = table.stats(bard);
  const song = power(
    'Countersong',
    'The bard’s Perform check stands in for a lower save against sonic or language-dependent magic.',
    {
      ...fromThePool(stats, levelOf(stats, params)),
      origin: 'supernatural',
      aim: 'allies',
      targets: 'any',
      lingers: 0,
    },
    lasting('10', { features: [{ id: COUNTERSONG, params: { amount: performanceCheck(table, bard) } }] }),
    cue('If it is already under such magic, the Perform check is a new save against it.'),
  );
  perform(table, bard, song, targets.includes(bard) ? targets : [bard, ...targets]);
}

/** Each round of the song has its own check. */
const singOn = on(turnStarted, ({ table, creature: bard }) => {
  if (bard.effects.length === 0) return;
  const isHis = ({ key, source }: Creature['effects'][number]) => key === 'countersong' && source === bard.id;
  const listeners = Object.values(table.snapshot(table.state.creatures)).filter(({ effects }) => effects.some(isHis));
  if (listeners.length === 0) return;
  const amount = performanceCheck(table, bard);
  for (const listener of listeners.map(({ id }) => table.creature(id))) {
    for (const effect of listener.effects.filter(isHis)) effect.features = [{ id: COUNTERSONG, params: { amount } }];
    table.changed(listener);
  }
});

const answerWithSong = ({ amount = 0 }: Params): Change[] => [
  stage(d20Rolled, 'bonus', (roll) => {
    if (roll.kind !== 'save' || succeeds(roll) || amount < (roll.needs ?? Infinity)) return;
    const question = `${roll.label}: is it against sonic or language-dependent magic?`;
    if (roll.table.choose(roll.creature, question, { no: 'No', yes: 'Yes: use the countersong' }) === 'no') return;
    roll.result = adjusted(roll.result, amount, 'Countersong');
    // The check takes the place of the whole save, so a natural 1 no longer fails.
    roll.natural = Math.max(2, roll.natural);
  }),
];

const suggestion = (name: string, level: number, stats: Stats): Power =>
  asSpell(stats, name, level, {
    key: `bardic-${name.toLowerCase().replace(' ', '-')}`,
    affects: 'fascinated',
    save: { kind: 'will', dc: `${10 + Math.floor(effective(stats, level) / 2)} + cha` },
    ...(name !== 'Suggestion' && { targets: 'any' }),
  });

const fromLevel = (from: number, params: Params, make: (level: number, stats: Stats) => Power) =>
  offer(scalingPowers, (stats) => (levelOf(stats, params) < from ? null : make(levelOf(stats, params), stats)));

const music = (params: Params): Change[] => [
  ...songs.map(({ from, song }) =>
    dailyPower(song, params, (stats, level) => (level < from ? null : effective(stats, level))),
  ),
  fromLevel(6, params, (level, stats) => suggestion('Suggestion', level, stats)),
  fromLevel(12, params, (level, stats) =>
    asSpell(stats, 'Break enchantment', level, {
      ...fromThePool(stats, level),
      key: 'song-of-freedom',
      name: 'Song of freedom',
      targets: '1',
      range: { feet: 30 },
    }),
  ),
  fromLevel(18, params, (level, stats) => suggestion('Mass suggestion', level, stats)),
  offer(actions, {
    id: 'fascinate',
    label: 'Fascinate',
    group: MUSIC,
    targets: 'many',
    summary: 'Will saves against a Perform check, within 90 ft. and away from any danger.',
    run: ({ table, creature, targets }) => fascinate(table, creature, targets, params),
  }),
  offer(actions, {
    id: 'countersong',
    label: 'Countersong',
    group: MUSIC,
    targets: 'many',
    summary: 'Guards the bard and those selected, within 30 ft., against magic that is heard.',
    run: ({ table, creature, targets }) => countersong(table, creature, targets, params),
  }),
  singOn,
  checkRanks,
  chooseSkill,
  notOnSelf,
];

/** A loremaster's lore is the same check. */
export const legendsRecalled =
  (name: string) =>
  (params: Params): Change[] => [
    offer(actions, {
      id: name.toLowerCase().replace(' ', '-'),
      label: name,
      group: GROUP,
      summary: 'DC 10 for common lore, 20 for uncommon, 25 for obscure and 30 for the all but forgotten.',
      run({ table, creature }) {
        const stats = table.stats(creature);
        const terms =
          params.level === undefined && params.amount !== undefined
            ? [term(params.amount, name)]
            : nonZero(
                term(effective(stats, levelOf(stats, params)), 'Class level'),
                abilityTerm(stats, 'int'),
                term(ranksOf(stats, 'knowledge (history)') >= 5 ? 2 : 0, 'Knowledge (history) synergy'),
              );
        rollCheck(table, creature, name, stack(terms), null);
      },
    }),
  ];

export const bardStates = [{ id: COUNTERSONG, name: 'Countersong', changes: answerWithSong }];

const applied = true;
export const bardFeatures = [
  feature(
    MUSIC,
    'One performance a day for each bard level. Starting one is a standard action, and each kind needs both a bard level and ranks in some kind of Perform. While he performs, a bard can cast no spell and use no scroll or wand. A deaf bard wastes one performance in five.\n\n|Performance|Level|Ranks\n|Countersong, fascinate, inspire courage|1|3\n|Inspire competence|3|6\n|Suggestion|6|9\n|Inspire greatness|9|12\n|Song of freedom|12|15\n|Inspire heroics|15|18\n|Mass suggestion|18|21',
    { combine: once, changes: music },
  ),
  feature(
    'Bardic knowledge',
    'A check of d20 + bard level + Intelligence modifier, with +2 for 5 ranks in Knowledge (history), recalls something of a notable person, a legendary item or a famous place. It may hint at what a magic item is for, and never gives its powers. There is no taking 10 or 20.\n\n|DC|What is recalled\n|10|What many people know\n|20|What few know, but can be found out\n|25|The obscure\n|30|What nearly everyone has forgotten',
    { combine: once, changes: legendsRecalled('Bardic knowledge') },
  ),
  feature(
    'Countersong',
    'For up to 10 rounds the bard makes a Perform check each round. Anyone within 30 feet who saves against sonic or language-dependent magic may count that check instead, if it is higher. Someone who is already under such magic gets a new save each round, for which the check must be used. Magic that allows no save is unaffected, and a mere verbal component does not count.',
    {
      left: [
        'The new save each round for someone who is already under such magic: end the effect if the Perform check reaches its DC.',
      ],
    },
  ),
  feature(
    'Fascinate',
    'A mind-affecting compulsion on one creature within 90 feet, and one more for every three levels after the first. Each must see and hear the bard, be seen by him, and not be distracted by a fight or other danger. The bard’s Perform check is the DC of a Will save. Whoever makes it is safe from this bard for 24 hours. The others sit and listen, at −4 on Listen and Spot, while he concentrates, for at most a round a level.\n\nA possible threat allows a new save against a new check. An obvious one, such as a drawn weapon or a spell, ends it.',
    { left: ['A threat that deals no damage: end the effect, or roll the new save.'] },
  ),
  feature(
    'Inspire courage',
    'Allies who can hear, and the bard, get a +1 morale bonus on attack rolls, weapon damage, and saves against charms and fear. It is +2 from 8th level, +3 from 14th and +4 at 20th. It is mind-affecting, and lasts while he sings and for 5 rounds more.',
    { applied },
  ),
  feature(
    'Inspire competence',
    'One ally within 30 feet, never the bard himself, gets a +2 competence bonus with one skill while the bard concentrates, for at most 2 minutes. They must see each other. It is mind-affecting, and is no help where music would be absurd, as in moving silently.',
    { applied },
  ),
  feature(
    'Suggestion',
    'From 6th level the bard can make a *suggestion*, as the spell, to one creature that he has fascinated. A Will save of DC 10 + half his bard level + his Charisma modifier negates it. It uses up no performance, and neither ends the fascination nor allows a new save against that.',
    { applied },
  ),
  feature(
    'Inspire greatness',
    'The bard or one willing ally within 30 feet, and one more for every three levels after the 9th, gains two d10 Hit Dice. They bring temporary hit points with the Constitution modifier on each, a +2 competence bonus on attack rolls and a +1 competence bonus on Fortitude saves. It is mind-affecting, and lasts while he sings and for 5 rounds more.',
    { left: ['The two Hit Dice also count against spells that go by Hit Dice, such as sleep.'] },
  ),
  feature(
    'Song of freedom',
    'After a minute of unbroken music, one other creature within 30 feet gets the benefit of *break enchantment*, with the bard’s level as the caster level.',
    { applied },
  ),
  feature(
    'Inspire heroics',
    'After hearing a full round of song, the bard or one willing ally within 30 feet, and one more for every three levels after the 15th, has a +4 morale bonus on saves and a +4 dodge bonus to Armor Class. It is mind-affecting, and lasts while he sings and for 5 rounds more.',
    { applied },
  ),
  feature(
    'Mass suggestion',
    'From 18th level the bard’s suggestion reaches, at once, any number of creatures that he has fascinated.',
    { applied },
  ),
];
