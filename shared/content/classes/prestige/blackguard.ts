import { offer, on } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Trait } from '../../../model/content';
import type { Creature, Effect } from '../../../model/creature';
import { modifierParts, modifying } from '../../../model/passive-features';
import { addEffect, detach } from '../../../rules/creature/effects';
import { lifeChanged } from '../../../rules/points/injury';
import { actions, type Action } from '../../../rules/points/offers';
import { plus, quality, words } from '../../characters/notation';
import { monsterLists } from '../../spells/conjuration/summon-lists';
import { heal, power, summon } from '../../spells/notation';
import { dailyPower, once } from '../features/levels';
import { castsAs, feature, GROUP } from '../features/notation';
import { ALL_ARMOR, casts, MARTIAL, prestige, written } from '../notation';

const SMITE = 'smite good {(level >= 2) + floor(level / 5)}/day';
const fallen = (levels: number, trait: Trait): Trait => ({ ...trait, withLevels: { Paladin: levels } });

// prettier-ignore
export const blackguard = prestige('Blackguard', 2, 'concentration, craft, diplomacy, handle animal, heal, hide, intimidate, knowledge (religion), profession, ride', `${MARTIAL}, ${ALL_ARMOR}`, {
  summary: 'A champion of evil, and often a fallen paladin.',
  alignments: words('LE, NE, CE'), ...casts('Blackguard', 'divine', 'wis'),
  prerequisites: { bab: 6, skills: { hide: 5, 'knowledge (religion)': 2 }, feats: words('Cleave, Improved Sunder, Power Attack'), other: 'A peaceful meeting with a summoned evil outsider.' },
  traits: [{ name: 'Aura of evil' }, quality('Detect good'), quality('Poison use'), quality('Dark blessing', 2, { parts: modifierParts(plus('max(0, cha)', 'saves')) }), written('Smite good', 2, SMITE),
    written('Command undead', 3, 'turning level {level - 2}', 'rebuke undead'), quality('Aura of despair', 3), written('Sneak attack', 4, 'sneak attack +{floor((level - 1) / 3)}d6'), quality('Fiendish servant', 5),
    fallen(1, written('Fallen paladin', 1, SMITE, 'extra smite good')), fallen(3, quality('Fallen paladin’s touch')),
    fallen(5, written('Fallen paladin', 1, 'sneak attack +1d6', 'extra smite good')), fallen(7, quality('Fiendish summoning')),
    fallen(9, written('Fallen paladin', 1, 'extra smite good')), fallen(9, quality('Undead companion', 5))],
});

function liftDespair(table: Table, blackguard: Creature): void {
  const isHis = ({ key, source }: Effect) => key === 'aura-of-despair' && source === blackguard.id;
  for (const each of Object.values(table.state.creatures)) detach(table, each, isHis);
}

const endsWithHim = on(lifeChanged, ({ table, creature }) => {
  if (creature.life === 'dead') liftDespair(table, creature);
});

const despair: Action = {
  id: 'aura-of-despair',
  label: 'Aura of despair',
  group: GROUP,
  targets: 'many',
  summary: 'Marks the selected foes as those within 10 ft., in place of any marked before.',
  run({ table, creature, targets }) {
    liftDespair(table, creature);
    for (const foe of targets.filter(({ side }) => side !== creature.side))
      addEffect(table, foe, {
        key: 'aura-of-despair',
        name: 'Aura of despair',
        summary: '−2 on saves while within 10 ft. of the blackguard.',
        source: creature.id,
        features: [modifying([{ stat: 'saves', amount: -2 }])],
        tags: ['fight'],
        ends: null,
      });
  },
};

const fiends = (monsterLists[0] ?? []).filter(({ alignment }) => alignment?.endsWith('E'));

const touch = power(
  'Fallen paladin’s touch',
  'Heals himself or his servant, once a day.',
  { aim: 'ally', origin: 'supernatural', range: 'touch' },
  heal('max(0, cha) * cl'),
);

const applied = true;
export const blackguardFeatures = [
  feature(
    'Aura of evil',
    'To *detect evil* he shines as a cleric would whose level was his blackguard and cleric levels together.',
  ),
  feature('Detect good', 'He can use *detect good* at will, as a spell-like ability.', {
    combine: once,
    changes: castsAs('Detect good'),
  }),
  feature('Dark blessing', 'His Charisma bonus, if he has one, is added to all his saves.', { applied }),
  feature(
    'Aura of despair',
    'Enemies within 10 feet of him have −2 on all saves. Select them and use the action, and use it again when they move.',
    { changes: () => [offer(actions, despair), endsWithHim] },
  ),
  feature(
    'Fiendish servant',
    'From 5th level he can call one fiendish bat, cat, dire rat, horse, pony, raven or toad. If it dies he waits a year and a day for another. It has an empathic link and improved evasion, and shares his spells and base saves.\n\n|Character level|Bonus Hit Dice|Natural armor|Strength|Int|Gains\n|Up to 12|2|+1|+1|6|\n|13–15|4|+3|+2|7|Speaks with him\n|16–18|6|+5|+3|8|+2 on attacks, checks and saves while it sees him in danger\n|19–20|8|+7|+4|9|Spell resistance of his level + 5',
    { applied },
  ),
  feature(
    'Fallen paladin',
    'A blackguard who has paladin levels gains all of these that he reaches.\n\n|Paladin levels|Gains\n|1|One more smite good a day\n|3|Fallen paladin’s touch\n|5|1d6 more sneak attack, and a second extra smite\n|7|Fiendish summoning\n|9|Undead companion, and a third extra smite\n|11|He may trade paladin levels for blackguard levels, one for one, and loses what those paladin levels gave here\n\nTo trade levels, change their class in the builder.',
    { applied, covers: ['Extra smite good'] },
  ),
  feature(
    'Fallen paladin’s touch',
    'Once a day he lays hands on himself or his fiendish servant, and heals his Charisma bonus times his blackguard level.',
    { changes: (params) => [dailyPower(touch, params, () => 1)] },
  ),
  feature(
    'Fiendish summoning',
    'Once a day he can call an evil creature with *summon monster I*, at a caster level of twice his blackguard level.',
    {
      changes: castsAs('Summon monster I', (level) => ({
        uses: 1,
        casterLevel: 2 * level,
        outcomes: [summon(fiends, 'cl')],
      })),
    },
  ),
  feature(
    'Undead companion',
    'From 5th level a Medium skeleton or zombie follows him, beside his fiendish servant, and grows as that does. It cannot be turned or rebuked.',
    { left: ['Add the skeleton or zombie to the party, with a fiendish servant’s bonuses.'] },
  ),
];
