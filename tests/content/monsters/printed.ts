// What a printed stat block says, and where a built-in monster differs from it.
import { abilitiesNamed } from '#shared/content/monsters/abilities';
import { printedDc } from '#shared/content/monsters/save-dcs';
import { specialsOf } from '#shared/content/monsters/specials';
import { builtInFeatures } from '#shared/content/features';
import { defensesText } from '#shared/model/defenses-text';
import { growthText } from '#shared/model/ecology-text';
import { namesIn } from '#shared/model/feature-line';
import { featureFrom, featureId } from '#shared/model/feature-text';
import { extentOf } from '#shared/model/movement';
import { movementText, readExtent } from '#shared/model/movement-text';
import { answersOf } from './reference';

/** The speeds of a printed line, apart from the squares and the base speed of one in armour. */
export const speedsIn = (line) =>
  [
    ...line
      .toLowerCase()
      .matchAll(/(?:(?:burrow|climb|fly|swim) )?\d+ ft\.?(?: \((?:clumsy|poor|average|good|perfect)\))?/g),
  ]
    .map(([speed]) => speed.replace(/ ft\.?/, ''))
    .sort();

const lineOf = ({ text }, label) =>
  new RegExp(`^(?:${label}) ?:?\\s*(.*)`, 'im').exec(text.replaceAll('–', '-'))?.[1].trim();
const listed = (line = '') =>
  namesIn(line.replace(/^(—|-|none)\\?\*?$/i, '')).map((item) => item.replace(/^and |\.$/g, ''));
const numbersIn = (text = '') => (text.match(/\d+/g) ?? []).join(' ');

/** The figures that every entry must have right, as pairs of ours and the block's. */
export function figuresOf({ sheet }, block) {
  const text = block.text.replaceAll('–', '-');
  const ours = answersOf(sheet);
  const amount = (label) => Number(new RegExp(`${label} (\\d+)`, 'i').exec(text)?.[1]) || undefined;
  const { reduction, spellResistance, regeneration, fastHealing } = sheet.defenses;
  const fullAttack = text.match(/^(Full )?Attacks?:.*/gim).at(-1);
  const blows = [...sheet.routines.flat(), ...sheet.attacks];
  const missing = (pattern, key) =>
    [...fullAttack.matchAll(pattern)]
      .map(([, figure]) => figure.replace(/^\+/, ''))
      .filter((figure) => !blows.some((blow) => `${blow[key]}` === figure));
  const speeds = lineOf(block, 'Speed')?.replace(/ ?\(\d+ squares?[^)]*\)|[;,] base .*/g, '');
  const extent = lineOf(block, 'Space/Reach');
  const near = (key, value) => (key === 'cr' && Math.abs(value - ours.cr) < 0.01 ? ours.cr : value);
  return {
    ...Object.fromEntries(Object.entries(block.expect).map(([key, value]) => [key, [ours[key], near(key, value)]])),
    dr: [reduction?.[0].amount, amount('damage reduction')],
    sr: [spellResistance, amount('spell resistance')],
    regeneration: [regeneration?.amount, amount('regeneration')],
    fastHealing: [fastHealing, amount('fast healing')],
    missingDamage: [[], missing(/(?:melee|ranged),? \((\d+d\d+(?:[+-]\d+)?)(?! Str| Wis|\d)/g, 'damage')],
    missingBonuses: [[], missing(/([+-]\d+)(?=(?:\/[+-]\d+)* (?:melee|ranged))/g, 'bonus')],
    ...(speeds && { speeds: [speedsIn(movementText(sheet)), speedsIn(speeds)] }),
    ...(extent && { extent: [extentOf(sheet), readExtent(extent)] }),
  };
}

function skillsIn(line) {
  const named = listed(line?.replace(/\\?\*/g, ''))
    .map((item) => /^(.*?) ?([+-] ?\d+)(?: ?\((.*)\))?/.exec(item))
    .filter(Boolean);
  return named.map(([, skill, total, more = '']) => ({
    skill: skill.toLowerCase(),
    total: Number(total.replace(' ', '')) || 0,
    conditional: [...more.matchAll(/[+-]\d+/g)].map(Number),
  }));
}

/** Where the block leaves a choice, such as “Knowledge (any two)”, any skill of that kind with that bonus will do. */
function skillsLacking({ skills, included }, line) {
  const holds = ({ skill, total, conditional }) =>
    Object.keys(skills).some(
      (own) =>
        (/\(any|\bor\b|^(craft|knowledge|perform|profession)$/.test(skill)
          ? skill.includes(own.split(' ')[0])
          : featureId(own) === featureId(skill)) &&
        skills[own] === total &&
        conditional.every((then) => included.some(({ when, amount }) => when?.[0] === own && total + amount === then)),
    );
  return skillsIn(line)
    .filter((each) => !holds(each))
    .map(({ skill, total, conditional }) => [skill, total, ...conditional].join(' '));
}

const featsIn = (line) =>
  listed(line).flatMap((item) => {
    const [, name, choices = ''] = /^(.*?)(?: ?B)?(?: \((.*)\))?(?: ?B)?$/.exec(item.replace(/\\?\*/g, ''));
    if (/^\d+$/.test(choices)) return Array(Number(choices)).fill(name);
    return choices ? choices.split(/, | and /).map((choice) => `${name} ${choice}`) : name;
  });

/** Those that are typed fields of a sheet, and the scraps of their lists. */
const TYPED =
  /traits$|subtype$|^(damage reduction|spell resistance|fast healing|regeneration|resistance to (acid|cold|elec|fire|sonic|\d)|(acid|cold|electricity|fire|sonic) \d|immunities$|mindless$|also see|see text|half damage from|immune to weapon)/;

function specialsLacking({ sheet }, block) {
  const names = specialsOf(sheet).flatMap(({ name, entry }) => [featureId(name), entry?.id]);
  const defenses = defensesText(sheet).replace(/^.*?(?=immune|vulnerable)/, '');
  const holds = (item) => {
    const words = item.toLowerCase().replace(/ ?\(.*| plus \d+d.*|\\?\*/g, '');
    if (TYPED.test(words)) return true;
    if (/^(spell-like abilities|psionics)/.test(words)) return sheet.spellLike.length > 0;
    if (words === 'spells') return sheet.spellcasting.length > 0;
    const { id } = featureFrom(words);
    const feature = builtInFeatures.find((each) => each.id === id || each.aliases?.includes(id));
    if ([id, ...abilitiesNamed(id ?? '').map(({ about }) => about.id)].some((each) => names.includes(each)))
      return true;
    if (feature && (sheet.classes.length > 0 || sheet.features.some((own) => own.id === id))) return true;
    const kinds = words.replace(/^(immunity|vulnerability) to /, '').split(/ and /);
    return kinds.every((kind) => defenses.includes(kind.replace(/ effects$/, '')) || /^(sleep|paralysis)/.test(kind));
  };
  return ['Special Attacks?', 'Special Qualit\\w+']
    .flatMap((label) => listed(lineOf(block, label)))
    .filter((item) => !holds(item));
}

/** The rest of a block, which an entry must have once it has a description. */
export function detailsOf(monster, block) {
  const { sheet, block: written } = monster;
  const feats = (names) => names.map(featureId).sort();
  const treasure = lineOf(block, 'Treasure');
  const advancement = lineOf(block, 'Advancement');
  const even = { none: 0, standard: 1, 'double standard': 2, 'triple standard': 3 }[treasure?.toLowerCase()];
  const [adjustment] = /^\+\d+/.exec(lineOf(block, 'Level Adjustment') ?? '') ?? [];
  return {
    missingSkills: [[], skillsLacking(sheet, lineOf(block, 'Skills'))],
    ...(!/^\(?same as/i.test(lineOf(block, 'Feats') ?? '') && {
      feats: [feats(sheet.feats), feats(featsIn(lineOf(block, 'Feats')))],
    }),
    missingSpecials: [[], specialsLacking(monster, block)],
    organization: [!!sheet.organization, true],
    treasure:
      even === undefined
        ? [!!sheet.treasure, true]
        : [
            [sheet.treasure?.coins, sheet.treasure?.items],
            [even, even],
          ],
    advancement: [numbersIn(sheet.advancement && growthText(sheet.advancement)), numbersIn(advancement)],
    byClass: [!!sheet.advancement?.byClass, /class/i.test(advancement)],
    la: [written.la, adjustment && Number(adjustment)],
  };
}

/** What every entry owes, whether or not the SRD prints a block for it. */
export function faultsIn({ sheet }) {
  const powers = [...sheet.powers, ...sheet.attacks.flatMap(({ riders }) => riders)];
  const known = (name) =>
    builtInFeatures.some(({ id, aliases = [] }) => [id, ...aliases].includes(featureFrom(name).id));
  return [
    ...specialsOf(sheet).flatMap(({ name, entry, power }) =>
      entry || (!power && known(name)) ? [] : `No ability describes “${name}”.`,
    ),
    ...powers.flatMap((power) =>
      printedDc(power) && !power.dcAbility && !power.fixedDc
        ? `Nothing says what the DC of “${power.name}” rests on.`
        : [],
    ),
    ...specialsOf(sheet).flatMap(({ name, entry, power }) =>
      entry?.plays === 'full' && power?.outcomes.some(({ kind }) => kind === 'cue') && power.outcomes.length === 1
        ? `“${name}” only reminds the DM, and does not say so in leftToDm.`
        : [],
    ),
    ...(sheet.abilities.int >= 3 && !sheet.languages ? ['It has no languages. Write an empty string for none.'] : []),
  ];
}
