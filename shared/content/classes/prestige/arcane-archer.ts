import { add, offer, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Params } from '../../../model/feature';
import { DAY } from '../../../model/time';
import { plural } from '../../../model/words';
import { overrule, takeAction } from '../../../rules/fight/acting';
import { actions, type Action } from '../../../rules/points/offers';
import { statistic } from '../../../rules/points/statistics';
import { weaponHandled } from '../../../rules/points/weapons';
import { pick, weaponsInHand } from '../../../rules/resolution/attacks/arms';
import { addProperty, type ReadyBlow } from '../../../rules/resolution/attacks/blows';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import { usePower } from '../../../rules/resolution/powers/powers';
import { quality, words } from '../../characters/notation';
import { death, power } from '../../spells/notation';
import { levelOf, once } from '../features/levels';
import { declaredBlow, feature, spendSlowUse } from '../features/notation';
import { MARTIAL, prestige, written } from '../notation';

// prettier-ignore
export const arcaneArcher = prestige('Arcane Archer', 4, 'craft, hide, listen, move silently, ride, spot, survival, use rope', `${MARTIAL}, light armor, medium armor, shields`, {
  summary: 'An elven archer whose arrows carry magic.',
  prerequisites: { races: ['elf'], bab: 6, feats: words('Point Blank Shot, Precise Shot'), spells: [{ magic: 'arcane', level: 1 }],
    someFeats: [{ count: 1, from: ['longbow', 'shortbow', 'composite longbow', 'composite shortbow'].map((bow) => `Weapon Focus (${bow})`) }] },
  traits: [written('Enhance arrow', 1, 'enhance arrow +{ceil(level / 2)}'), quality('Imbue arrow', 2), quality('Seeker arrow', 4), quality('Phase arrow', 6),
    quality('Hail of arrows', 8), quality('Arrow of death', 10)],
});

const isBow = ({ weapon }: Pick<ReadyBlow, 'weapon'>) => weapon.traits.includes('bow');

/** A sheet of totals holds the bonus already. */
const enhanceArrows = ({ amount = 1 }: Params): Change[] => [
  ...(['attack', 'damage'] as const).map((stat) =>
    add(
      statistic[stat],
      ({ creature, situation }) => !!creature.build && situation('bow') && term(amount, 'Enhance arrow', 'enhancement'),
    ),
  ),
  stage(weaponHandled, 'alter', (handling) => {
    if (isBow(handling)) addProperty(handling, 'magic');
  }),
];

const unerringArrow = (label: string, touch: boolean) => () => [
  declaredBlow(
    { id: label.toLowerCase(), label, range: 'ranged' },
    {
      alone: true,
      declare({ table, creature }, blow) {
        if (!isBow(blow)) refuse(`${label} needs a bow.`);
        spendDailyUse(table, creature, label.toLowerCase(), 1);
      },
      prepare: (swing) => Object.assign(swing, { cover: 0, missChance: 0, touch: swing.touch || touch }),
    },
  ),
];

const hail = (params: Params): Action => ({
  id: 'hail-of-arrows',
  label: 'Hail of arrows',
  group: 'Attacks',
  targets: 'many',
  attacks: true,
  summary: 'One arrow at each selected foe, once a day.',
  run({ table, creature, targets, switches }) {
    const stats = table.stats(creature);
    const foes = targets.filter((each) => each !== creature);
    if (foes.length === 0) refuse('Select the foes for “Hail of arrows”.');
    const bow =
      pick(table, creature, 'With which bow?', weaponsInHand(stats).filter(isBow), ({ attack }) => attack.name) ??
      refuse(`${creature.name} has no bow.`);
    const most = levelOf(stats, params);
    if (foes.length > most) overrule(table, creature, `${creature.name} can loose only ${plural(most, 'arrow')}.`);
    takeAction(table, creature, 'full-round', () => {
      spendDailyUse(table, creature, 'hail of arrows', 1);
      for (const foe of foes) strikeAt(table, creature, foe, bow, switches);
    });
  },
});

const slaying = power(
  'Arrow of death',
  'Fortitude or die.',
  { origin: 'supernatural', save: { kind: 'fort', dc: 20 } },
  death,
);

export const arcaneArcherFeatures = [
  feature(
    'Enhance arrow',
    'Every ordinary arrow that she shoots is magic, with an enhancement bonus of +1, and 1 more at 3rd, 5th, 7th and 9th level. It costs nothing and works for nobody else. It overlaps a magic bow’s bonus. On a sheet of totals, type the bow’s figures with the bonus in them.',
    { combine: once, changes: enhanceArrows },
  ),
  feature(
    'Imbue arrow',
    'As one standard action she casts an area spell on an arrow and shoots it. The area is centered where the arrow lands, at the bow’s range, even for a spell that is otherwise centered on its caster. Cast the spell as usual, on those who stand there.',
  ),
  feature(
    'Seeker arrow',
    'Once a day, as a standard action, an arrow flies around corners to a target in range that she knows of. It ignores cover and concealment, and is otherwise rolled as usual.',
    { changes: unerringArrow('Seeker arrow', false) },
  ),
  feature(
    'Phase arrow',
    'Once a day, as a standard action, an arrow flies straight through anything that is not magical to a target in range that she knows of. It ignores cover, concealment and armor, and so is rolled against touch Armor Class. A magical barrier stops it.',
    { changes: unerringArrow('Phase arrow', true) },
  ),
  feature(
    'Hail of arrows',
    'Once a day, in place of her attacks, she shoots one arrow at each foe in range, at her highest bonus, up to one foe for each arcane archer level.',
    { changes: (params) => [offer(actions, hail(params))] },
  ),
  feature(
    'Arrow of death',
    'A day’s work makes an arrow that only she can use. Whoever it damages dies, unless it makes a DC 20 Fortitude save. She can have one at a time, and it keeps for a year.',
    {
      changes: () => [
        declaredBlow(
          { id: 'arrow of death', label: 'Arrow of death', range: 'ranged' },
          {
            declare({ table, creature }, blow) {
              if (!isBow(blow)) refuse('An arrow of death needs a bow.');
              spendSlowUse(table, creature, 'the arrow of death', 1, DAY);
            },
            wound: ({ table, creature, target }) => usePower(table, creature, slaying, [target]),
          },
        ),
      ],
    },
  ),
];
