// What the three nightshades can do.
import { on } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { featureId } from '../../../../model/feature-text';
import { modifying, type ModifierRecipe } from '../../../../model/passive-features';
import type { Power } from '../../../../model/power';
import { HOUR } from '../../../../model/time';
import { listed } from '../../../../model/words';
import { addEffect, detach, endEffects } from '../../../../rules/creature/effects';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { strikeResolved } from '../../../../rules/points/attacks';
import { enteredFight, turnStarted } from '../../../../rules/points/fight';
import type { TableContext } from '../../../../rules/points/injury';
import { loseWeapon, pick } from '../../../../rules/resolution/attacks/arms';
import { endArea } from '../../../../rules/resolution/effects/areas';
import { breakables } from '../../../../rules/resolution/manoeuvres/weapon-play';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { touchAttack } from '../../../../rules/resolution/powers/touch';
import { ability } from '../../abilities/ability';
import { callForHelp, callsIn } from '../../abilities/calling';
import { action, actionOn, effectOn, inflict, whenKilled, type Occasion } from '../../abilities/toolkit';
import { radius } from '../../abilities/targets';
import { effect, energyDrain, gaze, inflicts, power } from '../../special-attacks';
import { armorWorn } from './corrosion';
import { bearersOf, inSunlight, worksOnlyOnce } from './helpers';

const AURA = 'Desecrating aura';
const DISPELLED = 'aura-dispelled';
const ROLLS = ['attack', 'damage', 'saves'] as const;

function desecration(): Power {
  const giving = (modifiers: ModifierRecipe[]) => [effect('Desecrated', { features: [modifying(modifiers)] })];
  const blessing = ROLLS.map((stat): ModifierRecipe => ({ stat, type: 'profane', amount: 2 }));
  return power(AURA, giving([{ stat: 'checks', type: 'profane', amount: -6, when: ['turning'] }]), {
    origin: 'supernatural',
    aim: 'allies',
    area: radius(20),
    persists: { follows: true },
    cases: [
      { when: 'has_desecrating_aura', outcomes: [] },
      { when: 'undead', outcomes: giving([...blessing, { stat: 'hp', amount: '2 * hd' }]) },
    ],
  });
}

const aurasOf = ({ table, creature }: TableContext) =>
  (table.state.areas ?? []).filter(({ follows, name }) => follows === creature.id && name === AURA);
const endAura = (context: TableContext) => aurasOf(context).forEach(({ id }) => endArea(context.table, id));

function spreadAura({ table, creature }: TableContext): void {
  if (aurasOf({ table, creature }).length === 0 && !effectOn(creature, DISPELLED))
    usePower(table, creature, desecration(), [creature]);
}

export const desecratingAura = ability({
  name: AURA,
  nature: 'Su',
  description:
    'All undead within 20 feet have a +2 profane bonus on attacks, damage and saves, and 2 more hit points for each Hit Die. Its own figures hold those. Turning checks made there take −6. The aura is an area on the Table: tick those who are in it.\n\nOnly dispel evil or the like ends it, and the creature raises it again as a free action on its next turn. On consecrated or hallowed ground, the aura and the holy ground cancel each other.',
  changes: () => [
    on(enteredFight, spreadAura),
    whenKilled(endAura),
    action(
      'Lose its aura',
      {
        cost: 'free',
        summary: 'By dispel evil, or on holy ground.',
        when: ({ creature }) => !effectOn(creature, DISPELLED),
      },
      ({ table, creature }) => {
        const lost: ModifierRecipe[] = [
          ...ROLLS.map((stat) => ({ stat, amount: -2 })),
          { stat: 'hp', amount: -2 * table.stats(creature).level },
        ];
        endAura({ table, creature });
        addEffect(table, creature, {
          key: DISPELLED,
          name: 'Without its aura',
          features: [modifying(lost)],
          ends: null,
        });
      },
    ),
    action('Raise its aura', { cost: 'free', when: (context) => aurasOf(context).length === 0 }, (context) => {
      endEffects(context.table, context.creature, [DISPELLED]);
      spreadAura(context);
    }),
  ],
});

export const aversionToDaylight = ability({
  name: 'Aversion to daylight',
  nature: 'Ex',
  kind: 'quality',
  description:
    'In natural daylight, though not in a daylight spell, the creature takes −4 on attacks, saves and skill checks.',
  changes: () =>
    inSunlight({
      features: [modifying((['attack', 'saves', 'skills'] as const).map((stat) => ({ stat, amount: -4 })))],
    }),
});

export const summonUndead = ability({
  name: 'Summon undead',
  nature: 'Su',
  figures: { calls: '1d8+4 Shadow; 1d3+1 Greater Shadow; 1 Dread Wraith' },
  brief: ({ calls }) =>
    listed(
      callsIn(calls).map(({ dice, name }) => `${dice} × ${name.toLowerCase()}`),
      'or',
    ),
  description:
    'Once a night the creature calls shadows, greater shadows or dread wraiths, in the numbers given. They come in 1d10 rounds, and serve for an hour or until it lets them go.',
  powers: () => power('Summon undead', [], { aim: 'self', uses: 1 }),
  landed: (landed, { calls }) => callForHelp(landed, calls, HOUR, '1d10'),
});

export const drainingGizzard = ability({
  name: 'Energy drain',
  of: 'Nightcrawler',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 26 },
  description:
    'Each living creature that it has swallowed gains a negative level every round, and it gains 5 temporary hit points for each. A day later the victim makes a Fortitude save for each, or loses a level. The DC rests on Charisma.',
  changes: ({ dc }) => [
    on(turnStarted, (turn) =>
      bearersOf(turn, 'swallowed').forEach(({ bearer }) => inflict({ ...turn, target: bearer }, energyDrain(dc))),
    ),
  ],
});

export const evilGaze = ability({
  name: 'Evil gaze',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 24 },
  description:
    'Whoever meets its gaze within 30 feet makes a Will save or is paralyzed with fear for 1d8 rounds. However the save goes, it is then safe from that creature’s gaze for a day. It is a mind-affecting fear effect, and its DC rests on Charisma.',
  powers: ({ dc }) =>
    gaze({ ...inflicts('Evil gaze', 'will', dc, 'paralyzed', '1d8', 'fear', 'mind-affecting'), onceADay: true }),
  changes: () => [worksOnlyOnce('evil-gaze')],
});

function crush({ table, creature, target }: Occasion, dc: number): void {
  const dropped = target.effects.flatMap(({ item }) =>
    item?.recovery && item.recovery !== 'never' ? { ...item } : [],
  );
  const item =
    pick(table, creature, 'What does it crush?', dropped, ({ name }) => name) ??
    refuse(`It must first disarm ${target.name}.`);
  const bonus = table.number(
    null,
    `${item.name}: its own Fortitude bonus, which is 2 + half its caster level if it is magical`,
    0,
  );
  const { amount } = table.roll({ by: null, label: `${item.name}: Fortitude save`, sides: 20, against: `DC ${dc}` });
  const holds = amount === 20 || (amount > 1 && amount + bonus >= dc);
  table.log?.(
    'plain',
    `${item.name} saves with ${amount + bonus} against DC ${dc}, and ${holds ? 'holds' : 'breaks'}.`,
  );
  if (!holds) loseWeapon(table, target, { id: item.id, attack: item }, 'crushed', 'never');
}

export const crushItem = ability({
  name: 'Crush item',
  nature: 'Su',
  dcAbility: 'str',
  figures: { dc: 34 },
  description:
    'It crushes in its hands any item of up to Large size, other than an artifact, unless the item makes a Fortitude save. It must first disarm a foe to get what that foe holds. The DC rests on Strength.',
  leftToDm: ['Roll the save for any item other than a disarmed weapon.'],
  changes: ({ dc }) => [actionOn('Crush the disarmed weapon of', {}, (seized) => crush(seized, dc))],
});

/** Its weapons, shield and armor that have some enhancement bonus left, each with the points that it has lost. */
function enchantedGear({ table, creature }: TableContext) {
  const armor = armorWorn({ table, creature });
  const suit = armor ? [{ id: 'armor', name: 'Armor', enhancement: armor.enhancement, protection: armor.bonus }] : [];
  return [...breakables(table.stats(creature)), ...suit]
    .map((item) => ({ ...item, key: featureId(`magic drain ${item.id}`) }))
    .map((item) => ({ ...item, lost: effectOn(creature, item.key)?.points ?? 0 }))
    .filter(({ lost, enhancement }) => lost < enhancement);
}

function drainMagic({ table, creature, target }: Occasion, dc: number): void {
  const item = pick(
    table,
    creature,
    'Which item does it drain?',
    enchantedGear({ table, creature: target }),
    ({ name }) => name,
  );
  if (!item || rollSave(table, target, 'fort', dc, `the draining of its ${item.name.toLowerCase()}`)) return;
  const { id, key, name, enhancement, protection } = item;
  const points = item.lost + 1;
  // A weapon with no magic left is still masterwork, and keeps +1 to hit.
  const ofWeapon: ModifierRecipe[] = [
    { stat: 'attack', amount: -Math.min(points, enhancement - 1) },
    { stat: 'damage', amount: -points },
  ];
  const ofArmor: ModifierRecipe[] = [{ stat: 'ac', type: id === 'armor' ? 'armor' : 'shield', amount: -points }];
  detach(table, target, (each) => each.key === key);
  addEffect(table, target, {
    key,
    name: `${name.slice(0, 150)} drained to +${enhancement - points}`,
    points,
    features: [modifying(protection > 0 ? ofArmor : ofWeapon)],
    ...(protection === 0 && { item: { id, name } }),
    ends: null,
  });
}

export const magicDrain = ability({
  name: 'Magic drain',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 22 },
  description:
    'Its bite or its touch takes 1 point of enhancement bonus from a magic weapon, shield or suit of armor, unless the item makes a Fortitude save. One with no bonus left is only masterwork, and loses its special abilities. Dispel evil restores it with a DC 29 caster level check, within a day for each caster level. The DC rests on Charisma.',
  leftToDm: [
    'An item drained to +0 loses its special abilities too.',
    'End the effect if dispel evil restores the item.',
  ],
  changes: ({ dc }) => [
    on(strikeResolved, (strike) => void (strike.hit && strike.blow.attack.natural && drainMagic(strike, dc))),
    actionOn(
      'Drain magic by touch',
      {},
      (aimed) =>
        void (
          touchAttack(aimed.table, aimed.creature, aimed.target, 'Magic drain', 'melee').hit && drainMagic(aimed, dc)
        ),
    ),
  ],
});
