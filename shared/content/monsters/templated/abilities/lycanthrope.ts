import { asOther, on, stage } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import type { Sheet } from '../../../../model/sheet';
import { DAY, HOUR } from '../../../../model/time';
import { sizes } from '../../../../model/vocabulary';
import { addEffect, attach, endEffects } from '../../../../rules/creature/effects';
import { presentForm } from '../../../../rules/creature/forms';
import { after } from '../../../../rules/creature/agenda';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { maxHp } from '../../../../rules/creature/statistics/numbers';
import { abilityCheckBonus, rollAbilityCheck, rollCheck } from '../../../../rules/creature/statistics/skills';
import { powerArriving } from '../../../../rules/points/abilities';
import { remedyCast } from '../../../../rules/points/effects';
import { turnStarted } from '../../../../rules/points/fight';
import { damaged, type TableContext } from '../../../../rules/points/injury';
import { afflict } from '../../../../rules/resolution/afflictions/afflictions';
import { ability, isOfEntry } from '../../abilities/ability';
import { takeForm } from '../../abilities/shapes';
import { action, effectOn, fromBestiary } from '../../abilities/toolkit';
import { modifierOf } from '../../reshape';
import { wereForm, type WereForm } from '../were-forms';

/** `printed` names its humanoid, animal and hybrid forms in the bestiary. Without it they are made from its sheet. */
type Shapes = { animal: string; form: string; printed: string; afflicted: number };

const forms: WereForm[] = ['humanoid', 'animal', 'hybrid'];

function sheetFor(
  { table, creature }: TableContext,
  form: WereForm,
  { animal: name, printed, afflicted }: Shapes,
): Sheet | undefined {
  const own = table.snapshot(creature.sheet);
  const listed = printed && fromBestiary(table, printed.split('; ')[forms.indexOf(form)] ?? '')?.sheet;
  if (listed) return { ...listed, hp: own.hp };
  const animal = fromBestiary(table, name)?.sheet;
  // A built sheet leaves its race's and its gear's defences to features, which a whole form must hold itself.
  const defenses = creature.build ? table.stats({ ...table.snapshot(creature), effects: [] }).defenses : own.defenses;
  return animal && form !== 'humanoid'
    ? wereForm({ ...own, defenses }, form, { name, animal, afflicted: !!afflicted }, table.rules)
    : undefined;
}

function shift(context: TableContext, form: WereForm, shapes: Shapes): void {
  const { table, creature } = context;
  const born = creature.sheet.features.find(({ id }) => id === alternateForms.about.id)?.params?.form ?? 'humanoid';
  const sheet = form === born ? undefined : sheetFor(context, form, shapes);
  if (sheet) takeForm(context, form === 'animal' ? shapes.animal : form, sheet, 'whole');
  else endEffects(table, creature, ['form']);
}

/** A Wisdom check, or its Control Shape bonus if its sheet has one. */
function controlsShape({ table, creature }: TableContext, dc: number): boolean {
  const stats = table.stats(creature);
  const trained = stats.sheet.skills['control shape'];
  const ranks = trained === undefined ? [] : [term(trained - modifierOf(stats.sheet, 'wis'), 'Ranks')];
  return rollCheck(table, creature, 'Control Shape', stack([...abilityCheckBonus(stats, 'wis').terms, ...ranks]), dc)
    .made;
}

function changeAtWill(context: TableContext, form: WereForm, shapes: Shapes): void {
  if (shapes.afflicted) {
    const isFull =
      form !== 'hybrid' && context.table.choose(null, 'Is the moon full?', { no: 'No', yes: 'Yes' }) === 'yes';
    if (!controlsShape(context, { hybrid: 15, animal: isFull ? 15 : 20, humanoid: isFull ? 25 : 20 }[form])) return;
  }
  shift(context, form, shapes);
}

const TURNING = 'turning-animal';

/** Each quarter of its hit points that it loses may change it, on its next turn. */
const losesControl = (shapes: Shapes) => [
  on(damaged, ({ table, creature, lethal }) => {
    const quarter = (wounds: number) => Math.floor((4 * wounds) / maxHp(table.stats(creature)).total);
    if (
      shapes.form !== 'humanoid' ||
      creature.life !== 'up' ||
      effectOn(creature, TURNING) ||
      quarter(creature.wounds) <= quarter(Math.max(0, creature.wounds - lethal))
    )
      return;
    if (!controlsShape({ table, creature }, 25))
      addEffect(table, creature, { key: TURNING, name: 'Turning into an animal', tags: ['encounter'], ends: null });
  }),
  on(turnStarted, (turn) => {
    if (!effectOn(turn.creature, TURNING)) return;
    endEffects(turn.table, turn.creature, [TURNING]);
    shift(turn, 'animal', shapes);
  }),
];

export const alternateForms = ability({
  name: 'Alternate form',
  of: 'Lycanthrope',
  nature: 'Su',
  kind: 'quality',
  figures: { animal: 'Wolf', form: 'humanoid', printed: '', afflicted: 0 },
  brief: ({ animal, form }) => `a ${animal.toLowerCase()} or a hybrid, and now in its ${form} form`,
  description:
    'As a standard action a lycanthrope changes among its humanoid, animal and hybrid forms. Its gear does not change and its hit points stay as they are. As an animal or a hybrid it adds the animal’s physical adjustments to its scores, and has damage reduction: 10/silver if it was born so, and 5/silver if it was afflicted. An animal casts no spell that needs words, gestures or materials, and a hybrid none that needs words. Slain, it is a humanoid again.\n\nAn afflicted one needs a Control Shape check, which rests on Wisdom: DC 15 to become a hybrid, 20 to become an animal or a humanoid, or under a full moon 15 and 25. It also turns into the animal against its will, until dawn, unless it makes a DC 25 check at each full moon’s rise and each time that it loses a quarter of its hit points.',
  parts: ({ form }) => (form === 'animal' ? flagged('cannot-speak-or-gesture') : []),
  changes: (shapes) => [
    ...forms
      .filter((form) => form !== shapes.form)
      .map((form) => action(`Change to ${form} form`, {}, (context) => changeAtWill(context, form, shapes))),
    ...(shapes.afflicted ? losesControl(shapes) : []),
  ],
});

export const empathy = ability({
  name: 'Lycanthropic empathy',
  aliases: ['Bear empathy', 'Boar empathy', 'Rat empathy', 'Tiger empathy', 'Wolf empathy'],
  nature: 'Ex',
  kind: 'quality',
  description:
    'In any form the lycanthrope can pass simple ideas, such as friend, foe, flee and attack, to common and dire animals of its own kind. It has a +4 racial bonus on checks to sway them.',
  parts: () => [
    { kind: 'modifier', modifier: { stat: 'checks', type: 'racial', amount: 4, when: ['cha', 'its own animals'] } },
  ],
});

export const curse = ability({
  name: 'Curse of lycanthropy',
  nature: 'Su',
  description:
    'A humanoid or giant that a natural lycanthrope bites in its animal or hybrid form makes a DC 15 Fortitude save or catches lycanthropy, if it is within one size of the biter. The afflicted do not pass it on.\n\nNothing shows until the next full moon, when the victim becomes the animal until dawn, and remembers that only with a DC 15 Wisdom check. Once it knows, each change calls for a Will save at DC 15 + the changes so far, or it takes the animal’s alignment for good, as it does at once by changing willingly.\n\nFresh belladonna within an hour allows one DC 20 Fortitude save, but is a DC 13 poison that deals 1d6 and then 2d6 Strength damage. Remove disease or heal from a caster of 12th level cures it within three days. After that it takes remove curse or break enchantment under a full moon, and a DC 20 Will save.',
  changes: () => [
    asOther(
      stage(powerArriving, 'answer', (arrival) => {
        const { table, creature, use } = arrival;
        if (!use.user || !isOfEntry(use.power, 'curse-of-lycanthropy')) return;
        const apart = Math.abs(sizes.indexOf(table.stats(creature).size) - sizes.indexOf(table.stats(use.user).size));
        arrival.stopped ||=
          apart > 1 || !!effectOn(creature, CURSED) || table.stats(creature).features.has(alternateForms.about.id);
      }),
    ),
  ],
  landed({ table, target, saved }) {
    if (saved) return;
    const hidden = { visible: false };
    attach(table, target, { key: FRESH, name: 'Belladonna may still help', ...hidden, ends: after(table, HOUR) });
    attach(table, target, {
      key: RECENT,
      name: 'Remove disease may still help',
      ...hidden,
      ends: after(table, 3 * DAY),
    });
  },
});

const CURSED = 'lycanthropy';
const FRESH = 'fresh-lycanthrope-bite';
const RECENT = 'recent-lycanthrope-bite';

function eatBelladonna({ table, creature }: TableContext): void {
  const strength = (amount: string) => [{ kind: 'ability' as const, ability: 'str' as const, amount }];
  endEffects(table, creature, [FRESH]);
  if (rollSave(table, creature, 'fort', 20, 'lycanthropy')) endEffects(table, creature, [CURSED, RECENT]);
  afflict(table, creature, {
    type: 'poison',
    name: 'Belladonna',
    dc: 13,
    initial: strength('1d6'),
    secondary: strength('2d6'),
  });
}

export const afflicted = ability({
  name: 'Lycanthropy',
  nature: 'Su',
  kind: 'quality',
  figures: { animal: 'Wolf' },
  brief: ({ animal }) => animal.toLowerCase(),
  description:
    'The creature has caught the curse of lycanthropy, and becomes the animal under each full moon. Belladonna may cure it in the first hour, and remove disease or heal from a caster of 12th level in the first three days. If it is to stay a lycanthrope, give it the afflicted template of its kind.',
  changes: (figures) => [
    action(
      'Eat belladonna',
      {
        summary: 'One DC 20 Fortitude save against the curse. The herb is a poison.',
        when: ({ creature }) => !!effectOn(creature, FRESH),
      },
      eatBelladonna,
    ),
    action(
      'Change under the full moon',
      { summary: 'It is the animal until dawn.', when: ({ creature }) => !presentForm(creature) },
      (context) => {
        shift(context, 'animal', { ...figures, form: 'humanoid', printed: '', afflicted: 1 });
        rollAbilityCheck(context.table, context.creature, 'wis', 15);
      },
    ),
    on(remedyCast, ({ table, creature, remedy, provenance: { casterLevel = 0 } }) => {
      if ((remedy === 'heal' || remedy === 'remove-disease') && casterLevel >= 12 && effectOn(creature, RECENT))
        endEffects(table, creature, [CURSED, FRESH, RECENT]);
    }),
  ],
});
