// Grabs and rakes, whose paragraphs say which weapons they are made with.
import { defaultAttack } from '../../model/defaults';
import { featureFrom } from '../../model/feature-text';
import type { Attack, Sheet } from '../../model/sheet';
import { addAbility, removeAbility, type Mention } from './mentions';
import { damageIn, largestIn } from './phrases';
import type { Reading } from './reading';
import { find } from './text';

/** Improved grab as its paragraph limits it: “must hit a Large or smaller opponent with its talons”. */
export function readGrab(reading: Reading, sheet: Sheet, mention: Mention): void {
  const [, whom = '', weapons = ''] =
    /\b(?:must (?:first )?hit|hits)([^.]{0,120}?) with ([^.]{1,80})/.exec(mention.paragraph) ?? [];
  const largest = largestIn(whom, sheet.size);
  const feature = featureFrom(largest ? `improved grab (${largest.toLowerCase()})` : 'improved grab');
  const isNamed = ({ name }: Attack) =>
    name
      .toLowerCase()
      .split(' ')
      .some((word) => word.length > 2 && weapons.includes(word.replace(/s$/, '')));
  const carriers = sheet.attacks.filter(isNamed);
  if (carriers.length > 0) {
    removeAbility(sheet, mention);
    return addAbility(sheet, { features: carriers.map(({ name }) => ({ weapon: name, feature })), powers: [] }, sheet);
  }
  const isMarked = sheet.attacks.some(({ features }) => features?.some(({ id }) => id === feature.id));
  if (!isMarked && sheet.attacks.filter(({ natural }) => natural).length > 1)
    reading.remark(
      'derived',
      'Improved grab: the text does not say which weapon grabs, so each natural one does.',
      mention.name,
    );
}

/** A rake is a weapon that no attack line lists: “Attack bonus +7 melee, damage 1d4+2”. */
export function addRake(reading: Reading, { attacks }: Sheet, { name, item, paragraph }: Mention): void {
  const claw = attacks.find(({ weapon }) => ['claw', 'talon'].includes(weapon.kind)) ?? attacks[0];
  if (!claw || attacks.some(({ weapon }) => weapon.kind === 'rake')) return;
  const damage = damageIn(item) ?? damageIn(paragraph);
  const isOwn = damage === damageIn(paragraph);
  const bonus =
    find(item, / ([+-]\d+) melee/) ?? (isOwn ? find(paragraph, /(?:^| |\()([+-]\d+)(?: melee|,)/) : undefined);
  if (bonus === undefined || !damage)
    reading.remark(
      'derived',
      `${name}: what the text leaves out of its bonus and damage is taken from its ${claw.name.toLowerCase()}.`,
    );
  attacks.push({
    ...defaultAttack(),
    name: 'Rake',
    weapon: { kind: 'rake' },
    natural: true,
    types: ['piercing', 'slashing'],
    bonus: bonus ?? claw.bonus,
    damage: damage ?? claw.damage,
    strength: 0.5,
  });
}
