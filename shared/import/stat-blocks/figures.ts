import { sumBy } from 'es-toolkit';
import type { Modifier } from '../../model/modifier';
import { unusualExtent } from '../../model/movement';
import { readExtent, readMovement } from '../../model/movement-text';
import type { Sheet } from '../../model/sheet';
import { abilities, abilityModifier, bySize, statNames, type BonusType } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { SIZE_MODIFIERS } from '../../rules/creature/statistics/numbers';
import { baseAttackOf } from '../proposals';
import { armorParts } from '../armor-name';
import { readRacialSkills } from './racial-skills';
import { required, type Reading } from './reading';
import { find, items, numberFrom, withoutBrackets } from './text';

type Identity = Pick<Sheet, 'size' | 'type' | 'classes'>;

function readAbilities(reading: Reading): Sheet['abilities'] {
  if (!reading.fields.abilities) {
    reading.remark('unread', 'No ability scores were found, and all are set to 10.');
    return { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  }
  const scores = abilities.map((ability) => {
    const [, score] = new RegExp(`\\b${ability}:? ?(\\d+|-|Ø|n/?a\\b)`, 'i').exec(reading.fields.abilities ?? '') ?? [];
    return [ability, required(reading, statNames[ability], score && (/\d/.test(score) ? Number(score) : null), 10)];
  });
  return Object.fromEntries(scores);
}

function readHitDice(reading: Reading, { classes }: Identity) {
  const { hitDice = '', hp: hpField = '' } = reading.fields;
  const printed = find(hitDice, /\((\d+) ?hp/i) ?? find(hpField, /^(\d+)/);
  const source = /d\d/i.test(hitDice) ? hitDice.replace(/\(\d+ ?hp.*/i, '') : (/\(([^)]*)/.exec(hpField)?.[1] ?? '');
  const pieces = [
    ...source.replace(/^\d+ HD;/i, '').matchAll(/(\d{1,3}(?:\/\d)?) ?d([1-9]\d?)\b|([+-] ?\d+)\b(?! ?d\d)/gi),
  ];
  const rolled = pieces.filter(([, count]) => count);
  const count =
    rolled.reduce((sum, [, each]) => sum + (numberFrom(each) ?? 0), 0) ||
    find(`${source} ${hitDice}`, /(\d+(?:\/\d)?) HD|^ ?(\d+)$/i);
  const dice = pieces.map(
    ([, each = '', sides, fixed]) =>
      fixed?.replace(' ', '') ?? `+${each.includes('/') ? `1d${sides}*${each}` : `${each}d${sides}`}`,
  );
  const hpDice = rolled.length > 0 && pieces.length < 20 ? dice.join('').replace(/^\+/, '') : undefined;
  const levels = sumBy(classes, ({ level }) => level);
  const total = Math.min(1000, required(reading, 'The Hit Dice', count || levels || undefined, 1));
  const mean = sumBy(
    pieces,
    ([, each, sides, fixed]) => numberFrom(fixed) ?? ((numberFrom(each) ?? 0) * (Number(sides) + 1)) / 2,
  );
  const hp = Math.max(1, required(reading, 'The hit point total', printed, hpDice ? Math.floor(mean) : 1));
  // A level in a class takes the place of a humanoid's single Hit Die, and no block has more levels than dice.
  return {
    hp,
    ...(hpDice && { hpDice }),
    classes: levels <= Math.ceil(total) ? classes : [],
    racialHitDice: levels <= Math.ceil(total) ? Math.max(0, total - levels) : total,
  };
}

const armorKinds: [RegExp, BonusType][] = [
  [/amulet|barkskin/, 'natural armor enhancement'],
  [/natural/, 'natural armor'],
  [/shield of faith|deflect|ring/, 'deflection'],
  [/shield|buckler/, 'shield'],
  [/armou?r|mail|plate|leather|hide|shirt|padded|bracers|barding|scale|splint|banded/, 'armor'],
  ...(['dodge', 'insight', 'luck', 'profane', 'sacred', 'haste'] as const).map((type): [RegExp, BonusType] => [
    new RegExp(type),
    type,
  ]),
];

function readArmorClass(reading: Reading, { size }: Identity, dexterity: number) {
  const text = reading.fields.armorClass ?? '';
  const ac = required(reading, 'The Armor Class', find(text, /^(?:AC )?(-?\d+)/i), 10);
  // A second Armor Class, as for another form, has parts of its own.
  const listed = (/\(([^()]*[+-]\d[^()]*)\)/.exec(text) ?? /;([^()]*)/.exec(text))?.[1];
  const parts = items(listed).flatMap((part) => {
    const [, amount, label] = /^([+-] ?\d+) (\D.*|\+\d.*)$/.exec(part) ?? [];
    return label ? { amount: numberFrom(amount) ?? 0, label: label.toLowerCase() } : [];
  });
  const included = parts.flatMap(({ amount, label }): Modifier[] => {
    const type = armorKinds.find(([pattern]) => pattern.test(label))?.[1];
    return type
      ? armorParts({ stat: 'ac', type, amount, label: label === 'natural' ? 'Natural armor' : sentenceCase(label) })
      : [];
  });
  const sum = (list: { amount: number }[]) => sumBy(list, ({ amount }) => amount);
  if (parts.length > 0 && 10 + sum(parts) !== ac)
    reading.remark('inconsistent', `The parts of AC ${ac} add up to ${10 + sum(parts)}.`, listed);
  const dexterityPart = parts.find(({ label }) => label.startsWith('dex'))?.amount;
  const worn =
    parts.length > 0
      ? sum(included.filter(({ type }) => /armor|shield/.test(type ?? '')))
      : ac - 10 - dexterity - bySize(SIZE_MODIFIERS, size);
  const derived = (what: string, value: number) => (
    reading.remark('derived', `${what} is not given, and works out at ${value}.`),
    value
  );
  return {
    ac,
    touch: find(text, /touch(?: AC)?:? ?(-?\d+)/i) ?? derived('Touch AC', ac - worn),
    flatFooted:
      find(text, /flat[- ]*footed(?: AC)?:? ?(-?\d+)/i) ??
      derived(
        'Flat-footed AC',
        ac - Math.max(0, dexterityPart ?? dexterity) - sum(included.filter(({ type }) => type === 'dodge')),
      ),
    ...(dexterityPart !== undefined && dexterityPart >= 0 && dexterityPart < dexterity && { maxDex: dexterityPart }),
    included,
  };
}

function readBaseAttack(reading: Reading, career: Parameters<typeof baseAttackOf>[0]) {
  const { baseAttack: both = '', grapple: own } = reading.fields;
  let bab = find(both, /^([+-]? ?\d+)/);
  if (bab === undefined) {
    bab = baseAttackOf(career);
    reading.remark('derived', `The base attack bonus is not given. Its Hit Dice and levels give +${bab}.`);
  }
  const [, written] = /^(?:cmb )?([+-]? ?\d+|-)/i.exec(own ?? withoutBrackets(both).split('/')[1]?.trim() ?? '') ?? [];
  // Pathfinder's manoeuvre bonus scales with size differently, so grapple is worked out afresh.
  if (!written || /^cmb/i.test(own ?? '')) return { bab };
  return { bab, grapple: written === '-' ? null : numberFrom(written) };
}

function readSkills({ fields }: Reading): Sheet['skills'] {
  const skills: Sheet['skills'] = {};
  const text = `${fields.senses ?? ''}, ${fields.skills ?? fields.skillsAndFeats ?? ''}`.replace(
    /\([^()]*[+-]\d[^()]*\)/g,
    '',
  );
  for (const [, name = '', bonus] of text.matchAll(
    /\b([A-Za-z][A-Za-z ]{1,30}?(?: ?\([^()]{1,40}\))?) ?([+-] ?\d{1,3})\b/g,
  )) {
    const skill = name.toLowerCase().replace(/^(senses|and) /, '');
    const standsFor = { perception: ['listen', 'spot', 'search'], stealth: ['hide', 'move silently'] }[
      skill as 'stealth'
    ];
    for (const each of Array.isArray(standsFor) ? standsFor : [skill]) skills[each] = numberFrom(bonus) ?? 0;
  }
  return skills;
}

const BONUS_FEAT = /(?<=[a-z)]) ?B(?=$| \()/;

function featsIn(listed: string[]): string[] {
  return listed
    .slice(0, 100)
    .flatMap((feat) => {
      const [, name = '', times = '1'] =
        /^(.*?)(?: ?(?:\(x?|x)(\d{1,2})\)?)?$/.exec(feat.replace(BONUS_FEAT, '')) ?? [];
      return name ? Array<string>(Math.min(20, Number(times))).fill(name) : [];
    })
    .slice(0, 200);
}

function readFeats(reading: Reading): Pick<Sheet, 'feats' | 'racial'> {
  const { feats, skillsAndFeats } = reading.fields;
  const listed = items(feats ?? skillsAndFeats?.split(/;/).slice(1).join(','));
  const racial = { skills: readRacialSkills(reading), feats: featsIn(listed.filter((feat) => BONUS_FEAT.test(feat))) };
  return { feats: featsIn(listed), ...(racial.feats.length + Object.keys(racial.skills).length > 0 && { racial }) };
}

/** The numbers that every stat block has. */
export function readFigures(reading: Reading, identity: Identity) {
  const { fields } = reading;
  const scores = readAbilities(reading);
  const hitDice = readHitDice(reading, identity);
  const save = (name: string, label: string) =>
    required(reading, `The ${label} save`, find(fields.saves, new RegExp(`${name}\\w*:? ?([+-]? ?\\d+)`, 'i')), 0);
  return {
    abilities: scores,
    ...hitDice,
    ...readArmorClass(reading, identity, abilityModifier(scores.dex)),
    ...readBaseAttack(reading, { ...identity, ...hitDice }),
    initiative: required(
      reading,
      'The initiative',
      find(fields.initiative, /^([+-]? ?\d+)/),
      abilityModifier(scores.dex),
    ),
    fort: save('fort', statNames.fort),
    ref: save('ref', statNames.ref),
    will: save('will', statNames.will),
    ...(readMovement(fields.speed ?? '') ?? { speed: required(reading, 'The speed', undefined, 30) }),
    ...unusualExtent(identity, readExtent(fields.space ?? '')),
    skills: readSkills(reading),
    ...readFeats(reading),
  };
}
