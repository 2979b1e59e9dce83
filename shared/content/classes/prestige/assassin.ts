import { offer, type Change } from '../../../engine/points';
import type { Effect } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { after } from '../../../rules/creature/agenda';
import { addEffect, detach } from '../../../rules/creature/effects';
import { overrule } from '../../../rules/fight/acting';
import { actionOnOne } from '../../../rules/fight/offers';
import type { Declaration, Strike } from '../../../rules/points/attacks';
import { actions } from '../../../rules/points/offers';
import { usePower } from '../../../rules/resolution/powers/powers';
import { giving, plus, quality, words } from '../../characters/notation';
import { condition, power } from '../../spells/notation';
import { effectiveLevel, once } from '../features/levels';
import { declaredBlow, feature, GROUP } from '../features/notation';
import { isSneakAttack } from '../features/rogue';
import { casts, prestige, written } from '../notation';

// prettier-ignore
export const assassin = prestige('Assassin', 4, 'balance, bluff, climb, craft, decipher script, diplomacy, disable device, disguise, escape artist, forgery, gather information, hide, intimidate, jump, listen, move silently, open lock, search, sense motive, sleight of hand, spot, swim, tumble, use magic device, use rope',
  'hand crossbow, light crossbow, heavy crossbow, dagger, punching dagger, dart, rapier, sap, shortbow, short sword, light armor', {
  summary: 'A killer who studies a victim and then strikes once.',
  alignments: words('LE, NE, CE'), ...casts('Assassin', 'arcane', 'int'), castsInLightArmor: true, swapsSpells: [6, 8, 10],
  prerequisites: { skills: { disguise: 4, hide: 8, 'move silently': 8 }, other: 'A murder, done only to be admitted.' },
  traits: [written('Sneak attack', 1, 'sneak attack +{ceil(level / 2)}d6'), quality('Death attack'), quality('Poison use'),
    giving('Save bonus against poison', 2, plus('floor(level / 2)', 'saves', undefined, 'poison')), quality('Uncanny dodge', 2),
    quality('Improved uncanny dodge', 5), quality('Hide in plain sight', 8)],
});

const STUDY_ROUNDS = 3;
const isStudy = ({ key }: Effect) => key === 'studying';

const study = actionOnOne(
  {
    id: 'study-victim',
    label: 'Study a victim',
    group: GROUP,
    summary: 'After 3 rounds unnoticed, a death attack can be made within 3 more.',
  },
  (table, creature, target) => {
    detach(table, creature, isStudy);
    addEffect(table, creature, {
      key: 'studying',
      name: 'Studying a victim',
      summary: `The death attack on ${target.name} is ready for the last 3 of these rounds.`.slice(0, 300),
      tags: [`victim ${target.id}`],
      visible: false,
      ends: after(table, 2 * STUDY_ROUNDS),
    });
  },
);

function checkStudy({ table, creature, target }: Declaration): void {
  const ends = creature.effects.find((effect) => isStudy(effect) && effect.tags?.includes(`victim ${target.id}`))?.ends;
  if (!ends || ends.at - table.state.now > STUDY_ROUNDS)
    overrule(table, creature, `${creature.name} has not studied ${target.name} for 3 rounds.`);
}

function strikeDead(strike: Strike, params: Params): void {
  const { table, creature, target } = strike;
  if (!isSneakAttack(strike)) return table.log?.('plain', 'It was no sneak attack, and so no death attack.');
  detach(table, creature, isStudy);
  const level = effectiveLevel(table.stats(creature), params);
  const kills =
    table.choose(creature, `What is the death attack to do to ${target.name}?`, {
      kill: 'Kill',
      paralyze: 'Paralyze',
    }) === 'kill';
  const dc = 10 + level + Number(!!strike.blow.features?.has('assassins-dagger'));
  const details = { origin: 'extraordinary', save: { kind: 'fort', dc: `${dc} + int` } } as const;
  const outcome = kills ? ({ kind: 'death', outright: true } as const) : condition('paralyzed', `1d6 + ${level}`);
  usePower(table, creature, power('Death attack', 'Fortitude, or it dies or is paralyzed.', details, outcome), [
    target,
  ]);
}

const deathAttack = (params: Params): Change[] => [
  offer(actions, study),
  declaredBlow(
    { id: 'death attack', label: 'Death attack', range: 'melee', common: true },
    { declare: checkStudy, wound: (strike) => strikeDead(strike, params) },
  ),
];

export const assassinFeatures = [
  feature(
    'Death attack',
    'He first studies the victim for 3 rounds. He may do other things meanwhile, so long as it neither notices him nor knows him for a foe. Within the next 3 rounds, a melee sneak attack that deals damage also calls for a Fortitude save of DC 10 + assassin level + Intelligence modifier. On a failure the victim dies, or if he prefers is paralyzed for 1d6 rounds plus one for each assassin level. After a successful save, or if the time runs out, he must study it afresh.\n\nUse the action Study a victim, and then the Death attack switch.',
    { combine: once, changes: deathAttack },
  ),
  feature('Poison use', 'He never risks poisoning himself when he puts poison on a blade.'),
  feature('Save bonus against poison', '+1 on saves against poison for every two assassin levels.', { applied: true }),
];
