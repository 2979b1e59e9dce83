// The feats that an improved monster takes if the DM names none.
import type { Feat } from '../../../model/content';
import type { Sheet } from '../../../model/sheet';
import { abilities, hitDiceOf, sizes } from '../../../model/vocabulary';
import type { Content } from '../../../rules/points/building';
import { modifierOf } from '../reshape';
import { printedDc } from '../save-dcs';

/** One for the first Hit Die, and one for every third. */
export const featCount = (sheet: Sheet): number =>
  sheet.abilities.int === null || hitDiceOf(sheet) === 0 ? 0 : 1 + Math.floor(hitDiceOf(sheet) / 3);

function wishesOf(sheet: Sheet, casts: boolean): string[] {
  const [first] = sheet.attacks;
  const weapon = first && !first.touch && first.weapon.kind;
  const withWeapon = (feat: string) => (weapon ? [`${feat} (${weapon})`] : []);
  const blows = sheet.routines[0]?.filter(({ attack }) => sheet.attacks[attack]?.natural) ?? [];
  const special = [...sheet.attacks.flatMap(({ riders }) => riders), ...sheet.powers].find(
    (power) => printedDc(power) && !power.fixedDc,
  );
  const isStrong = modifierOf(sheet, 'str') >= modifierOf(sheet, 'dex');
  const when = (holds: unknown, ...feats: string[]) => (holds ? feats : []);
  const fighting = [
    ...when(blows.length >= 3 && new Set(blows.map(({ bonus }) => bonus)).size > 1, 'Multiattack'),
    ...when(isStrong, 'Power Attack'),
    ...withWeapon('Weapon Focus'),
    ...withWeapon('Weapon Specialization'),
    ...when(special, `Ability Focus (${special?.name.toLowerCase()})`),
    ...when(isStrong, 'Cleave'),
  ];
  const magic = ['Combat Casting', 'Spell Penetration', 'Improved Initiative', 'Greater Spell Penetration'];
  return [
    ...(casts ? magic : fighting),
    ...['Improved Initiative', 'Iron Will', 'Dodge', 'Lightning Reflexes', 'Great Fortitude'],
    ...withWeapon('Greater Weapon Focus'),
    ...withWeapon('Greater Weapon Specialization'),
    ...fighting,
    ...when(sheet.otherSpeeds?.fly ?? sheet.speedMode === 'fly', 'Flyby Attack'),
    ...[
      'Combat Reflexes',
      'Alertness',
      'Blind-Fight',
      'Great Cleave',
      'Improved Bull Rush',
      'Improved Sunder',
      'Mobility',
      'Improved Overrun',
    ],
    ...[
      'Combat Expertise',
      'Spring Attack',
      'Point Blank Shot',
      'Precise Shot',
      'Quick Draw',
      'Improved Unarmed Strike',
      'Improved Grapple',
    ],
  ];
}

const bare = (title: string) => title.replace(/ \(.*/, '');

/** As far as a sheet of totals shows. */
export function meetsPrerequisites(sheet: Sheet, { prerequisites: needs = {} }: Feat, title = ''): boolean {
  const choice = title.slice(bare(title).length);
  const { size: least } = needs as { size?: Sheet['size'] };
  return (
    abilities.every((ability) => (sheet.abilities[ability] ?? 0) >= (needs.abilities?.[ability] ?? 0)) &&
    sheet.bab >= (needs.bab ?? 0) &&
    sheet.casterLevel >= (needs.casterLevel ?? 0) &&
    sizes.indexOf(sheet.size) >= sizes.indexOf(least ?? 'Fine') &&
    Object.entries(needs.classLevels ?? {}).every(([name, level]) =>
      sheet.classes.some((each) => each.name === name && each.level >= level),
    ) &&
    (needs.feats ?? []).every((name) => sheet.feats.includes(name) || sheet.feats.includes(name + choice))
  );
}

/** Each slot lists the feats and groups that can fill it, or nothing for any. The DM's `chosen` come first. */
export function chooseFeats(
  sheet: Sheet,
  slots: string[][],
  chosen: readonly string[],
  casts: boolean,
  content: Content,
): string[] {
  const taken: string[] = [];
  const fits = (from: string[], title: string) =>
    from.length === 0 ||
    from.some((each) => each === bare(title) || content.feats.get(bare(title))?.groups?.includes(each));
  const open = slots.toSorted((one, other) => Number(one.length === 0) - Number(other.length === 0));
  for (const title of chosen) {
    const at = open.findIndex((from) => fits(from, title));
    if (at >= 0) open.splice(at, 1);
    taken.push(title);
  }
  const wishes = wishesOf(sheet, casts);
  for (const from of open) {
    const now = { ...sheet, feats: [...sheet.feats, ...taken] };
    const canTake = (title: string) => {
      const feat = content.feats.get(bare(title));
      return (
        !!feat &&
        !feat.forbidden &&
        fits(from, title) &&
        !now.feats.includes(title) &&
        meetsPrerequisites(now, feat, title)
      );
    };
    const others = () =>
      content.feats.all
        .filter(({ choice, prerequisites }) => !choice && !prerequisites?.features)
        .map(({ name }) => name);
    const feat = wishes.find(canTake) ?? (from.length === 0 ? 'Toughness' : others().find(canTake));
    if (feat) taken.push(feat);
  }
  return taken;
}
