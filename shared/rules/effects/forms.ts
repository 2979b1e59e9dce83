import type { Creature } from '../../model/creature';
import type { Sheet } from '../../model/sheet';
import { abilityModifier, type Ability } from '../../model/vocabulary';

/**
 * The sheet of a creature in another body. It keeps its mind, hit points, base attack bonus, base saves and special
 * qualities; its armour and weapons meld into the form.
 */
function inForm(own: Sheet, form: Sheet): Sheet {
  const gain = (ability: Ability) => abilityModifier(form.abilities[ability]) - abilityModifier(own.abilities[ability]);
  const skilled = <Blow extends { bonus: number }>(blow: Blow): Blow => ({
    ...blow,
    bonus: blow.bonus - form.bab + own.bab,
  });
  const { size, type, subtypes, ac, touch, flatFooted, speed } = form;
  const { str, dex, con } = form.abilities;
  return {
    ...own,
    size,
    type,
    subtypes,
    ac,
    touch,
    flatFooted,
    speed,
    maxDex: undefined,
    grapple: form.grapple === null ? null : undefined,
    abilities: { ...own.abilities, str, dex, con },
    fort: own.fort + gain('con'),
    ref: own.ref + gain('dex'),
    initiative: own.initiative + gain('dex'),
    attacks: form.attacks.map(skilled),
    routines: form.routines.map((routine) => routine.map(skilled)),
    included: [
      ...own.included.filter(({ stat }) => !['ac', 'attack', 'damage', 'speed', 'str', 'dex', 'con'].includes(stat)),
      ...form.included.filter(({ stat }) => stat === 'ac'),
    ],
  };
}

/** The creature's own sheet is never touched, so ending the effect takes the change back. */
export function presentSheet({ sheet, effects }: Creature): Sheet {
  const form = effects.findLast((effect) => effect.form)?.form;
  return form ? inForm(sheet, form) : sheet;
}
