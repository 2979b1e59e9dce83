// What the special abilities of magic weapons do. Their prices are in `../weapon-qualities.ts`.
import { add, offer, stage, type Change } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Params } from '../../../model/feature';
import { featureId } from '../../../model/feature-text';
import type { Attack } from '../../../model/sheet';
import type { DamageType } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { addCondition } from '../../../rules/creature/effects';
import { harmAbility } from '../../../rules/creature/injury/abilities';
import { dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { killOutright } from '../../../rules/creature/injury/death-effects';
import { die, isGone } from '../../../rules/creature/injury/life';
import { isLiving } from '../../../rules/creature/injury/thresholds';
import { rollSave } from '../../../rules/creature/statistics/checks';
import {
  attackTerms,
  damageTerms,
  defenseTerms,
  hitScored,
  swingPrepared,
  type Strike,
  type Swing,
} from '../../../rules/points/attacks';
import { modifying } from '../../../model/passive-features';
import { after, nextTurnOf } from '../../../rules/creature/agenda';
import { attach, detach } from '../../../rules/creature/effects';
import { baseAttackBonus } from '../../../rules/creature/statistics/numbers';
import { takeAction } from '../../../rules/fight/acting';
import { actionOnOne } from '../../../rules/fight/offers';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import { levelsWithheld } from '../../../rules/points/gear';
import { actions, type Action } from '../../../rules/points/offers';
import { singleBlows } from '../../../rules/resolution/attacks/blows';
import { iterativeCount } from '../../../rules/resolution/attacks/routines';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import { usePower } from '../../../rules/resolution/powers/powers';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { addDice, afterHit, agrees, countsAs, itemWith, prepare } from './shared';
import { weaponHandled } from '../../../rules/points/weapons';
import { addProperty } from '../../../rules/resolution/attacks/blows';
import { isOfKind } from '../../../rules/resolution/attacks/features';

/** Damage reduction and modifiers may ask for an ability by its word. */
const quality = (word: string, changes: Change[] = []): FeatureDefinition => ({
  id: featureId(word),
  name: sentenceCase(word),
  changes: () => [countsAs(word), ...changes],
});

/** A sheet that lists the energy die itself does not get it twice. */
const energy = (type: DamageType) =>
  prepare((swing) => {
    if (!swing.extra.some((dice) => dice.type === type)) addDice(swing, { dice: '1d6', type });
  });

const worksOnAnyCritical = prepare((swing) => void swing.tags.push('critical magic'));

const burst = (type: DamageType, sides: number) => [
  worksOnAnyCritical,
  stage(hitScored, 'damage', (strike) => {
    const dice = `${Math.max(1, strike.blow.attack.multiplier - 1)}d${sides}`;
    if (strike.critical) addDice(strike, { name: `burst of ${type}`, dice, type, critical: true });
  }),
];

const aligned = (name: string, alignment: string, foe: string) =>
  quality(name, [
    countsAs(alignment),
    offer(levelsWithheld, (stats) => Number(stats.answersTo(`vs ${foe}`))),
    prepare((swing) => {
      if (swing.situation(`vs ${foe}`)) addDice(swing, { name, dice: '2d6' });
    }),
  ]);

function deafen({ table, target, critical }: Strike): void {
  if (!critical || isGone(target)) return;
  if (!isLiving(table.stats(target)))
    table.log?.('plain', `${target.name} is immune to what calls for a Fortitude save, and is not deafened.`);
  else if (!rollSave(table, target, 'fort', 14, 'thunder', ['sonic'])) addCondition(table, target, 'deafened', null);
}

function behead({ table, creature, target, beheads, critical, roll }: Strike): void {
  if (!beheads || !critical || roll.natural !== 20 || target.life === 'dead') return;
  const { type } = target.sheet;
  if (type === 'Ooze') return;
  const options = { lives: 'No, it can do without', dies: 'Yes' };
  const doubtful = ['Aberration', 'Construct', 'Elemental', 'Plant', 'Undead'].includes(type);
  if (doubtful && table.choose(null, `Does losing its head kill ${target.name}?`, options) === 'lives') return;
  killOutright(table, target, `beheaded by ${creature.name}`);
}

const isForgedKeen = ({ features }: Attack) => !!features?.some(({ id }) => id === 'keen');

/** As a spell, it sharpens only what is made to cut or pierce. */
const keen = [
  stage(weaponHandled, 'alter', (handling) => {
    const { attack } = handling;
    const edged = !attack.natural && attack.types.some((type) => type === 'slashing' || type === 'piercing');
    if (!edged && !isForgedKeen(attack)) return;
    handling.magicThreat = isForgedKeen(attack) ? 'forged' : 'added';
    addProperty(handling, 'keen');
  }),
];

function bane({ choice = '' }: Params): Change[] {
  const applies = ({ table, target }: Swing) => isOfKind(table.stats(target), choice);
  const bonus = (swing: Swing) => applies(swing) && term(2, 'Bane');
  return [
    add(attackTerms, bonus),
    add(damageTerms, bonus),
    prepare((swing) => {
      if (!applies(swing)) return;
      addDice(swing, { name: 'bane', dice: '2d6' });
      if (swing.blow.attack.enhancement + 2 > 5) swing.countsAs.push('epic');
    }),
  ];
}

const wielded = (stats: Stats, quality: string) => singleBlows(stats).find(({ situation }) => situation(quality));

const defend: Action = {
  id: 'defending-weapon',
  label: 'Defend with the weapon',
  group: 'Defense',
  summary: 'Moves enhancement from its blows to Armor Class until the next turn.',
  run({ table, creature }) {
    const max = wielded(table.stats(creature), 'defending')?.attack.enhancement ?? 0;
    const amount = table.number(creature, 'How much of its bonus goes to Armor Class?', max, { max });
    const costs = (['attack', 'damage'] as const).map((stat) => ({ stat, amount: -amount, when: ['defending'] }));
    detach(table, creature, ({ key }) => key === 'defending');
    const features = [modifying([{ stat: 'ac', amount }, ...costs])];
    attach(table, creature, {
      key: 'defending',
      name: 'Defending weapon',
      features,
      ends: nextTurnOf(table, creature),
    });
  },
};

const dance = actionOnOne(
  {
    id: 'dancing-weapon',
    label: 'Dancing weapon',
    group: 'Attacks',
    summary: 'Letting it go is a standard action. It then attacks by itself for 4 rounds.',
  },
  (table, creature, target) => {
    const blow = wielded(table.stats(creature), 'dancing');
    if (!blow) return;
    const isLoose = creature.effects.some(({ key }) => key === 'dancing-weapon');
    takeAction(table, creature, isLoose ? 'free' : 'standard', () => {
      if (!isLoose)
        attach(table, creature, {
          key: 'dancing-weapon',
          name: 'Weapon dancing',
          summary: 'It is not in hand.',
          ends: after(table, 4),
        });
      const stats = table.stats(creature);
      const magic = term(blow.attack.enhancement, 'Magic weapon', 'enhancement');
      for (let made = 0; made < iterativeCount(stats) && !isGone(target); made++) {
        const toHit = [...baseAttackBonus(stats).terms, magic, term(-5 * made, 'A later attack')];
        strikeAt(table, creature, target, { ...blow, toHit, toDamage: [magic] });
      }
    });
  },
);

function releaseSpell({ table, creature, target, dealt }: Strike): void {
  const weapon = dealt > 0 && !isGone(target) && itemWith(table, creature, 'spell-storing');
  const [spell] = table.snapshot((weapon && weapon.held) || []);
  if (!weapon || !spell || !agrees(table, creature, `Release ${spell.name.toLowerCase()} from the weapon?`)) return;
  delete weapon.held;
  const power = catalogueOf(table.stats(creature)).listedSpell(spell);
  usePower(table, creature, { ...power, origin: 'item', casterLevel: spell.casterLevel }, [target], {
    delivered: true,
  });
}

export const weaponQualityFeatures: FeatureDefinition[] = [
  quality('flaming', [energy('fire')]),
  quality('frost', [energy('cold')]),
  quality('shock', [energy('electricity')]),
  quality('flaming burst', [energy('fire'), ...burst('fire', 10)]),
  quality('icy burst', [energy('cold'), ...burst('cold', 10)]),
  quality('shocking burst', [energy('electricity'), ...burst('electricity', 10)]),
  quality('thundering', [...burst('sonic', 8), afterHit(deafen)]),
  aligned('holy', 'good', 'evil'),
  aligned('unholy', 'evil', 'good'),
  aligned('axiomatic', 'lawful', 'chaotic'),
  aligned('anarchic', 'chaotic', 'lawful'),
  { id: 'bane', name: 'Bane', changes: bane },
  { id: 'keen', name: 'Keen', changes: () => keen },
  quality('ghost touch'),
  quality('defending', [offer(actions, defend)]),
  { ...quality('dancing', [offer(actions, dance)]), id: 'dancing-weapon' },
  quality('spell storing', [afterHit(releaseSpell)]),
  quality('ki focus'),
  quality('mighty cleaving'),
  quality('throwing'),
  quality('distance'),
  quality('returning'),
  quality('merciful', [
    countsAs('subdues'),
    prepare((swing) => {
      if (swing.switches.lethal) return;
      swing.nonlethal = true;
      addDice(swing, { name: 'merciful', dice: '1d6' });
    }),
  ]),
  quality('seeking', [stage(swingPrepared, 'critical range', (swing) => void (swing.missChance = 0))]),
  quality('speed', [stage(weaponHandled, 'alter', (handling) => void (handling.extraBlow = true))]),
  quality('vicious', [
    prepare((swing) => addDice(swing, { name: 'vicious', dice: '2d6' })),
    afterHit(({ table, creature }) => {
      dealDamage(harmOf(table, creature, 'a vicious weapon', table.rollFormula(creature, 'Vicious backlash', '1d6')));
    }),
  ]),
  quality('wounding', [
    afterHit(({ table, target }) => {
      if (!isGone(target) && !table.stats(target).immuneTo('critical hits'))
        harmAbility(table, target, 'con', stack([term(1, 'Wounding')]));
    }),
  ]),
  quality('disruption', [
    afterHit(({ table, target }) => {
      if (isGone(target) || target.sheet.type !== 'Undead') return;
      if (!rollSave(table, target, 'will', 14, 'disruption')) die(table, target, 'a weapon of disruption');
    }),
  ]),
  quality('vorpal', [worksOnAnyCritical, prepare((swing) => void (swing.beheads = true)), afterHit(behead)]),
  quality('brilliant energy', [
    add(defenseTerms, ({ table, target, touch, situation }) => {
      if (touch) return null;
      const worn = table
        .stats(target)
        .modifiers('ac', situation)
        .filter(({ type = '' }) => /^(armor|shield)/.test(type));
      return term(-stack(worn).total, 'Brilliant energy ignores armor');
    }),
    stage(hitScored, 'negate', (strike) => {
      if (strike.target.sheet.type !== 'Undead' && strike.target.sheet.type !== 'Construct') return;
      strike.hit = false;
      strike.table.log?.('plain', `Brilliant energy passes harmlessly through ${strike.target.name}.`);
      return 'stop';
    }),
  ]),
];
