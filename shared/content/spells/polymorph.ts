// What *polymorph* and wild shape give, and what they take away.
import { mapValues, omit } from 'es-toolkit';
import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import type { Feature } from '../../model/feature';
import { featuresFrom } from '../../model/feature-text';
import { movementFrom, speedsByMode, type Movement } from '../../model/movement';
import { defending, modifying } from '../../model/passive-features';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { wearsGear } from '../../rules/creature/forms';
import { bodyLeft, formChosen, type FormChoice } from '../../rules/points/forms';
import { builtInFeatures } from '../features';
import { formProblem } from './form-limits';

const bodily = ({ id = '' }: Feature): FeatureDefinition['bodily'] =>
  builtInFeatures.find((each) => each.bodily && (each.id === id || each.aliases?.includes(id)))?.bodily;

const isBrute = ({ type }: Sheet) => type === 'Animal' || type === 'Ooze' || type === 'Vermin';

/** Many a stat block's powers do not say what they are, so venom, a draining bite and whatever a plain beast does count too. */
const isExtraordinary = ({ origin, key }: Power, sheet: Sheet) =>
  origin ? origin === 'extraordinary' : isBrute(sheet) || key === 'poison' || key === 'blood-drain';

/** A form flies at no more than 120 feet, and moves in any other way at no more than 60. */
function cappedSpeeds(form: Sheet): Movement {
  const capped = mapValues(speedsByMode(form), (feet = 0, mode) => Math.min(feet, mode === 'fly' ? 120 : 60));
  return movementFrom(capped, form.maneuverability);
}

/**
 * What a form gives: its body and its extraordinary attacks, but none of its qualities, magic or equipment. A druid in
 * an elemental's shape gains everything but its type.
 */
function gainedFrom({ stats, form, wild, sort }: FormChoice): FormChoice['gained'] {
  const whole = wild === 'elemental';
  const gifted = whole || sort === 'complete';
  const gained = (power: Power) => gifted || (sort !== 'kin' && isExtraordinary(power, form));
  const features = form.features.filter((each) => gifted || (sort !== 'kin' && bodily(each) === 'attack'));
  const mute = wild ? !stats.features.has('natural-spell') : isBrute(form);
  if (mute && !whole) features.push(...featuresFrom('no speech or hands'));
  if (!wearsGear(form)) features.push(...featuresFrom('gear melded'));
  if (!wild) features.push(modifying([{ stat: 'skills', amount: 10, when: ['disguise'], label: 'Another form' }]));
  const shifter = stats.creature.sheet.subtypes.includes('shapechanger');
  if (!wild && (shifter || sort === 'animal'))
    features.push({ id: 'reverting', params: { choice: shifter ? 'standard' : 'full-round' } });
  return {
    features: [...features.slice(0, 200), ...(gifted ? [defending(form.defenses)] : [])],
    form: {
      ...form,
      ...(whole && {
        type: stats.creature.sheet.type,
        racial: { skills: form.racial?.skills ?? {}, feats: form.feats },
      }),
      ...(sort === 'kin' && { asForm: 'likeness' as const }),
      ...cappedSpeeds(form),
      attacks: form.attacks.map((attack) => ({ ...attack, riders: attack.riders.filter(gained) })),
      powers: form.powers.filter(gained),
      spellLike: whole ? form.spellLike : [],
      spellcasting: [],
      notes: '',
    },
  };
}

export const polymorph: Chapter = {
  changes: [
    stage(formChosen, 'alter', (choice) => {
      choice.problem = formProblem(
        choice.stats.creature.sheet,
        choice.form,
        choice.casterLevel,
        choice.wild,
        choice.sort,
      );
      choice.gained = gainedFrom(choice);
    }),
    stage(bodyLeft, 'alter', (left) => {
      const { sheet, form } = left;
      const guise = form.asForm === 'guise';
      const needsBody = (power: Power) =>
        isExtraordinary(power, sheet) ||
        (guise && (power.passive === 'gaze' || [power.key, power.entry].includes('breath-weapon')));
      left.sheet = {
        ...sheet,
        defenses: guise ? sheet.defenses : omit(sheet.defenses, ['fastHealing', 'regeneration']),
        features: sheet.features.filter((feature) => (guise ? bodily(feature) !== 'attack' : !bodily(feature))),
        powers: sheet.powers.filter((power) => power.aim === 'self' || !needsBody(power)),
      };
    }),
  ],
};
