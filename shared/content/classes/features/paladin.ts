import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import { modifying } from '../../../model/passive-features';
import { WEEK } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { attach, detach } from '../../../rules/creature/effects';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import { actions } from '../../../rules/points/offers';
import { d20Rolled } from '../../../rules/points/statistics';
import { layOnHands } from '../powers';
import { dailyPower, effective, levelOf, once } from './levels';
import { asSpell, castsAs, feature, GROUP, perform, spendSlowUse } from './notation';

const HEARTENED = 'heartened';

/** There is no grid, so the DM is asked as the save comes up. */
function hearten({ table, creature, use, resolution }: Arrival): void {
  if (!table.log || !resolution.save || !use.power.tags?.includes('fear') || table.stats(creature).immuneTo('fear'))
    return;
  const present = table.state.fight?.combatants[creature.id]
    ? Object.keys(table.state.fight.combatants)
    : table.state.party;
  const paladin = present
    .map((id) => table.creature(id))
    .find(
      (each) =>
        each.side === creature.side &&
        table.stats(each).features.has('aura-of-courage') &&
        !table.stats(each).is('unconscious'),
    );
  if (!paladin) return;
  const question = `Is ${creature.name} within 10 ft. of ${paladin.name}’s aura of courage?`;
  if (table.choose(creature, question, { no: 'No', yes: 'Yes' }) === 'no') return;
  attach(table, creature, {
    key: HEARTENED,
    name: 'Aura of courage',
    features: [{ id: HEARTENED }, modifying([{ stat: 'saves', type: 'morale', amount: 4, when: ['fear'] }])],
    ends: after(table, 1),
  });
}

export const auraOfCourage: Chapter = { changes: [stage(powerArriving, 'answer', hearten)] };

export const paladinStates: FeatureDefinition[] = [
  {
    id: HEARTENED,
    name: 'Aura of courage',
    changes: () => [
      stage(d20Rolled, 'bonus', ({ table, creature, kind }) => {
        if (kind === 'save') detach(table, creature, ({ key }) => key === HEARTENED);
      }),
    ],
  },
];

const applied = true;
export const paladinFeatures = [
  feature('Aura of good', 'To *detect good* she shines as a cleric of her paladin level would.'),
  feature('Detect evil', 'She can use *detect evil* at will, as a spell-like ability.', {
    combine: once,
    changes: castsAs('Detect evil'),
  }),
  feature('Divine grace', 'Her Charisma bonus, if she has one, is added to all her saves.', { applied }),
  feature(
    'Lay on hands',
    'Each day she can heal her paladin level times her Charisma bonus in hit points, by touch, shared out as she likes. Each use is a standard action. The same points can be dealt as damage to the undead with a melee touch attack, which provokes no attack.',
    {
      combine: once,
      changes: (params) => [
        dailyPower(layOnHands, params, (stats, level) => effective(stats, level) * Math.max(0, stats.modifier('cha'))),
      ],
    },
  ),
  feature(
    'Aura of courage',
    'No fear affects her. While she is conscious, allies within 10 feet have a +4 morale bonus on saves against fear. The app asks who is that near when such a save comes up.',
    { applied },
  ),
  feature('Divine health', 'No disease affects her, even a supernatural or magical one.', { applied }),
  feature(
    'Special mount',
    'From 5th level she can call a celestial steed once a day, as a full-round action, for 2 hours a paladin level. It is a heavy warhorse, or a warpony for a Small paladin, counts as a magical beast, and always arrives unhurt with the gear that it left with. If it dies she can call no other for 30 days or until she gains a paladin level, and meanwhile has −1 on attack and weapon damage rolls.\n\n|Paladin level|Bonus Hit Dice|Natural armor|Strength|Int|Gains\n|5–7|2|+4|+1|6|Empathic link, improved evasion, shares spells and base saves\n|8–10|4|+6|+2|7|10 feet more speed\n|11–14|6|+8|+3|8|*Command* on its own kind\n|15–20|8|+10|+4|9|Spell resistance of her level + 5',
    { applied },
  ),
  feature(
    'Remove disease',
    'She can use *remove disease* as a spell-like ability once a week at 6th level, and once more a week for every three levels after that.',
    {
      combine: once,
      changes: (params) => [
        offer(actions, {
          id: 'remove-disease',
          label: 'Remove disease',
          group: GROUP,
          targets: 'one',
          summary: 'As the spell, on the selected creature. Each use comes back after a week.',
          run({ table, creature, targets: [target = creature] }) {
            const level = levelOf(table.stats(creature), params);
            spendSlowUse(table, creature, 'remove disease', params.amount ?? 1, WEEK);
            perform(table, creature, asSpell(table.stats(creature), 'Remove disease', level), [target]);
          },
        }),
      ],
    },
  ),
  feature(
    'Code of conduct',
    'A paladin stays lawful good, respects rightful authority, neither lies nor cheats nor uses poison, helps those in need and punishes those who harm the innocent. She keeps no company with the evil, and takes only lawful good followers.\n\nEx-paladins: one who changes alignment, willingly does evil or grossly breaks the code loses her spells, her mount and every ability but her proficiencies, and gains no more paladin levels, until she atones. Use Fall from grace and Atone among her actions.',
    { applied },
  ),
];
