import { sumBy } from 'es-toolkit';
import { withBonus } from '../../content/monsters/stat-block';
import type { OwnMonster, Remark } from '../../model/monster';
import { abilities, abilityModifier } from '../../model/vocabulary';
import { fraction, sentenceCase, signed } from '../../model/words';
import { fieldTitle, readCreature } from '../stat-blocks/creature';
import { descriptionsOf, readDescriptions, type Description } from '../stat-blocks/descriptions';
import type { Fields } from '../stat-blocks/fields';
import { cleanLine, joinLines } from '../stat-blocks/text';
import { itemsOf, type FoundryActor } from './actor';
import { Armory } from './attacks';
import { className, plainText, sizeOf, skillNames, typeOf } from './names';
import { languagesOf, qualitiesOf, spellParagraphs } from './qualities';

const bonus = ({ total }: { total?: number }) => (total === undefined ? '' : signed(total));
const clean = (text: string) => joinLines(text.split('\n').map(cleanLine));

/** The system writes no score as 0. */
function scoreOf({ system }: FoundryActor, ability: (typeof abilities)[number]): number | null | undefined {
  const { total, value, isZero } = system.abilities[ability];
  return isZero || (total ?? value) === 0 ? null : (total ?? value);
}

function hitDice(actor: FoundryActor): string {
  const classes = itemsOf(actor, 'class').filter(({ system }) => system.levels > 0 && system.hd > 0);
  const count = sumBy(classes, ({ system }) => system.levels);
  const dice = classes.map(({ system }) => `${system.levels}d${system.hd}`).join('+');
  const { max, value } = actor.system.attributes.hp;
  return `${dice && withBonus(dice, count * abilityModifier(scoreOf(actor, 'con') ?? null))} (${max ?? value} hp)`;
}

function kind(actor: FoundryActor): string {
  const { details, traits } = actor.system;
  const subtypes = [
    ...(/\(([^()]*)\)/.exec(details.type)?.slice(1) ?? []),
    ...itemsOf(actor, 'race').flatMap(({ system }) => system.subTypes.flat()),
    ...(traits.incorporeal ? ['incorporeal'] : []),
  ];
  return `${sizeOf(actor) ?? ''} ${typeOf(actor) ?? ''}${subtypes.length > 0 ? ` (${subtypes.join(', ')})` : ''}`;
}

/** The bonuses that the stored Armor Class holds, so that spells stack with them rightly. */
function armorParts(actor: FoundryActor): OwnMonster['sheet']['included'] {
  const worn = itemsOf(actor, 'equipment').flatMap(({ name, system: { equipped, equipmentType: type, armor } }) =>
    equipped && (type === 'armor' || type === 'shield')
      ? ({ stat: 'ac', type, amount: Math.round(armor.value + armor.enh), label: name.slice(0, 100) } as const)
      : [],
  );
  const amount = Math.round(actor.system.attributes.naturalACTotal);
  return amount > 0 ? [...worn, { stat: 'ac', type: 'natural armor', amount, label: 'Natural armor' }] : worn;
}

function fieldsOf(actor: FoundryActor, described: Description[], remarks: Remark[]): Fields {
  const { attributes, details, skills } = actor.system;
  const { ac, savingThrows, speed } = attributes;
  const { fullAttack, specialAttacks } = new Armory(actor, remarks).lines();
  const feats = itemsOf(actor, 'feat');
  const traits = feats
    .filter(({ system }) => system.featType !== 'feat' && system.featType !== 'racial')
    .map(({ name }) => name);
  const offensive = (trait: string) =>
    /sneak attack|grab|pounce|^trip$|drain|poison|disease/i.test(trait) ||
    described.some(({ name, text }) => name.toLowerCase() === trait.toLowerCase() && /\bDC\b/.test(text));
  const cr = details.totalCr ?? details.cr;
  return {
    header: `${actor.name}\n${kind(actor)}`,
    hitDice: hitDice(actor),
    initiative: bonus(attributes.init),
    speed: ['land', 'fly', 'swim', 'climb', 'burrow']
      .flatMap((way) => {
        const feet = speed[way]?.total ?? speed[way]?.base;
        const handling = speed[way]?.maneuverability ? ` (${speed[way].maneuverability})` : '';
        return feet ? `${way === 'land' ? '' : `${way} `}${feet} ft.${handling}` : [];
      })
      .join(', '),
    armorClass: `${ac.normal.total}, touch ${ac.touch.total}, flat-footed ${ac.flatFooted.total}`,
    baseAttack: bonus(attributes.bab),
    // Files that still have Pathfinder's skills hold its manoeuvre bonus there.
    grapple: 'lis' in skills ? bonus(attributes.cmb) : '',
    fullAttack,
    specialAttacks: [...specialAttacks, ...traits.filter(offensive)].join(', '),
    qualities: [...qualitiesOf(actor), ...traits.filter((trait) => !offensive(trait))].join(', '),
    saves: `Fort ${bonus(savingThrows.fort)}, Ref ${bonus(savingThrows.ref)}, Will ${bonus(savingThrows.will)}`,
    abilities: abilities.map((each) => `${sentenceCase(each)} ${scoreOf(actor, each) ?? '—'}`).join(', '),
    skills: Object.entries(skillNames)
      .flatMap(([key, name]) => {
        const skill = skills[key];
        return skill && (skill.rank > 0 || /lis|spt|per|ste/.test(key)) ? `${name} ${signed(skill.mod)}` : [];
      })
      .join(', '),
    feats: feats.flatMap(({ name, system }) => (system.featType === 'feat' ? name : [])).join(', '),
    environment: details.environment,
    rating: cr ? fraction(cr) : '',
    alignment: details.alignment,
  };
}

/** An actor as a creature with printed totals. It is written out as a stat block, which is read like any other and kept as its original. */
export function creatureOf(actor: FoundryActor): OwnMonster {
  const remarks: Remark[] = [];
  const notes = plainText(actor.system.details.notes.value);
  const spells = spellParagraphs(actor).join('\n\n');
  // Its notes may be a whole page of the SRD, with other creatures under headings of their own.
  const page = readDescriptions(clean(notes));
  const own = descriptionsOf(page, [actor.name, ...page.map(({ section }) => section)], 0).descriptions;
  const descriptions = [
    ...readDescriptions(clean(spells)),
    ...own.filter(({ name }) => !spells || !name.startsWith('Typical')),
  ];
  const { header = '', ...fields } = fieldsOf(actor, descriptions, remarks);
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value ? `${sentenceCase(fieldTitle(key))}: ${value}` : [],
  );
  const creature = readCreature({
    fields: Object.fromEntries(Object.entries({ header, ...fields }).map(([key, value]) => [key, clean(value)])),
    descriptions,
    strays: [],
    original: [header, ...lines, '', spells, notes].join('\n').trim(),
    remarks,
  });
  const classes = itemsOf(actor, 'class')
    .filter(({ system }) => /^(?:base|prestige|npc)$/.test(system.classType) && system.levels >= 1)
    .map(({ name, system }) => ({ name: className(name), level: Math.round(system.levels) }));
  const { sheet } = creature;
  const levels = sumBy(sheet.classes, ({ level }) => level) - sumBy(classes, ({ level }) => level);
  const languages = languagesOf(actor);
  return {
    ...creature,
    sheet: {
      ...sheet,
      race: itemsOf(actor, 'race')[0]?.name ?? '',
      classes,
      racialHitDice: Math.max(0, sheet.racialHitDice + levels),
      included: armorParts(actor),
      ...(languages.length > 0 && { languages }),
    },
  };
}
