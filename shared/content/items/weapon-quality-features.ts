// What the special abilities of magic weapons do. Their prices are in `weapon-qualities.ts`.
import { add, on, stage, type Change } from '../../engine/points';
import { stack, term } from '../../engine/stacking';
import type { FeatureDefinition } from '../../features/definition';
import type { Params } from '../../model/feature';
import { featureId } from '../../model/feature-text';
import type { Attack } from '../../model/sheet';
import type { DamageType } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { addCondition } from '../../rules/creature/effects';
import { harmAbility } from '../../rules/creature/injury/abilities';
import { dealDamage, harmOf } from '../../rules/creature/injury/damage';
import { killOutright } from '../../rules/creature/injury/death-effects';
import { die, isGone } from '../../rules/creature/injury/life';
import { isLiving } from '../../rules/creature/injury/thresholds';
import { rollSave } from '../../rules/creature/statistics/checks';
import {
  attackTerms,
  damageTerms,
  defenseTerms,
  hitScored,
  strikeResolved,
  swingPrepared,
  type ExtraDice,
  type Strike,
  type Swing,
} from '../../rules/points/attacks';
import { weaponHandled } from '../../rules/points/weapons';
import { addProperty } from '../../rules/resolution/attacks/blows';
import { isOfKind } from '../../rules/resolution/attacks/features';

const countsAs = (property: string) => stage(weaponHandled, 'alter', (handling) => addProperty(handling, property));
const prepare = (change: (swing: Swing) => void) => stage(swingPrepared, 'circumstances', change);
const afterHit = (then: (strike: Strike) => void) => on(strikeResolved, (strike) => void (strike.hit && then(strike)));

/** Damage reduction and modifiers may ask for an ability by its word. */
const quality = (word: string, changes: Change[] = []): FeatureDefinition => ({
  id: featureId(word),
  name: sentenceCase(word),
  changes: () => [countsAs(word), ...changes],
});

function addDice(swing: Swing, dice: ExtraDice): void {
  swing.extra = [...swing.extra, dice];
}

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
  quality('defending'),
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
