// Abilities that give a creature another body, or only another look.
import { uniq } from 'es-toolkit';
import type { Change } from '../../../engine/points';
import { modifying } from '../../../model/passive-features';
import type { Sheet } from '../../../model/sheet';
import { sizes } from '../../../model/vocabulary';
import { listed } from '../../../model/words';
import { addEffect, endEffects } from '../../../rules/creature/effects';
import { presentForm } from '../../../rules/creature/forms';
import { bestiaryListed } from '../../../rules/points/abilities';
import { formChosen, type FormChoice } from '../../../rules/points/forms';
import type { ActionCost } from '../../../rules/points/fight';
import type { TableContext } from '../../../rules/points/injury';
import { pick } from '../../../rules/resolution/attacks/arms';
import { naturalArmor, reshape } from '../reshape';
import { ability } from './ability';
import { action, fromBestiary } from './toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';

/** `forms` names monsters of the bestiary, or types of which any of the `sizes` will do. Both are parted by semicolons. */
type Shapes = { forms: string; sizes: string; action: string; uses: number };

const wordsIn = (text: string) => text.split('; ').filter(Boolean);

function chooseForm({ table, creature }: TableContext, shapes: Shapes) {
  const choose = (question: string, words: string[]) => pick(table, creature, question, words, String);
  const word = choose('Which form?', wordsIn(shapes.forms)) ?? '';
  const kind = table.rules
    .decide(bestiaryListed, { table, creature: null })
    .filter(({ glance }) => glance.type === word);
  if (kind.length === 0) return fromBestiary(table, word);
  const open = uniq(wordsIn(shapes.sizes)).filter((size) => kind.some(({ glance }) => glance.size === size));
  const size = choose(
    'Of which size?',
    open.length > 0 ? open : sizes.filter((each) => kind.some(({ glance }) => glance.size === each)),
  );
  const plain = kind.filter(
    ({ glance, sheet }) =>
      glance.size === size && !sheet.subtypes.some((each) => /^(augmented|swarm|shapechanger)/.test(each)),
  );
  return pick(table, creature, 'Which creature?', plain, ({ name }) => name);
}

/** Puts the holder in a form until it leaves it. A `whole` form takes the place of its sheet. */
export function takeForm(
  { table, creature }: TableContext,
  name: string,
  form: Sheet,
  as: NonNullable<Sheet['asForm']>,
): void {
  const choice: FormChoice = {
    creature,
    stats: table.stats(creature),
    form,
    casterLevel: 1,
    wild: undefined,
    problem: null,
    gained: {},
  };
  const { form: body = form, features = [] } = as === 'whole' ? {} : table.rules.pipe(formChosen, choice).gained;
  const disguise = modifying([{ stat: 'skills', amount: 10, when: ['disguise'], label: 'Another form' }]);
  endEffects(table, creature, ['form']);
  addEffect(
    table,
    creature,
    structuredClone({
      key: 'form',
      name: `Form: ${name}`.slice(0, 200),
      form: { ...body, asForm: as },
      features: [...features, ...(as === 'whole' ? [] : [disguise])],
      origin: 'supernatural',
      ends: null,
    }),
  );
}

export const leavingForm = (cost: ActionCost = 'standard'): Change =>
  action('Return to its own form', { cost, when: ({ creature }) => !!presentForm(creature) }, ({ table, creature }) =>
    endEffects(table, creature, ['form']),
  );

const shifting = (label: string, fitted: (own: Sheet, form: Sheet, rules: Ruleset) => Sheet) => (shapes: Shapes) => {
  const cost = shapes.action as ActionCost;
  return [
    action(label, { cost }, (context) => {
      const chosen = chooseForm(context, shapes);
      const { table, creature } = context;
      if (!chosen) return;
      if (shapes.uses > 0) spendDailyUse(table, creature, 'another form', shapes.uses);
      takeForm(context, chosen.name, fitted(table.snapshot(creature.sheet), chosen.sheet, table.rules), 'guise');
    }),
    leavingForm(cost),
  ];
};

const brief = ({ forms, sizes: open, uses }: Shapes) =>
  `${listed(wordsIn(forms), 'or').toLowerCase()}${open && ` (${listed(wordsIn(open), 'or')})`}${uses > 0 ? `, ${uses}/day` : ''}`;

export const alternateForm = ability({
  name: 'Alternate form',
  nature: 'Su',
  kind: 'quality',
  figures: { forms: 'Animal; Humanoid', sizes: '', action: 'standard', uses: 0 },
  brief,
  description:
    'As a standard action the creature takes one of the forms given, and keeps it until it chooses another. It has the form’s size, Strength, Dexterity, Constitution, natural armor, natural weapons, speeds and extraordinary attacks in place of its own.\n\nIt keeps its type, mind, hit points, base saves, special qualities, spell-like abilities and supernatural attacks, but for breath and gaze. It casts spells only if the form can speak and gesture. It heals nothing by the change, and has +10 on Disguise to pass as the form.',
  changes: shifting('Take an alternate form', (_, form) => form),
});

export const changeShape = ability({
  name: 'Change shape',
  nature: 'Su',
  kind: 'quality',
  figures: { forms: 'Humanoid', sizes: 'Small; Medium', action: 'standard', uses: 0 },
  brief,
  description:
    'As a standard action the creature takes the look of one of the creatures given, and keeps it until it chooses another. It has the form’s size, natural weapons, speeds and extraordinary attacks in place of its own.\n\nIt keeps its type, ability scores, natural armor, hit points, saves and all other abilities, but for breath and gaze. It casts spells only if the form can speak and gesture. It has +10 on Disguise to pass as the form. True seeing shows what it is, and so does its death.',
  changes: shifting('Change shape', (own, form, rules) =>
    reshape(form, { abilities: own.abilities }, naturalArmor(own), rules),
  ),
});
