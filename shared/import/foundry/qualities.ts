import { groupBy, range } from 'es-toolkit';
import { sentenceCase } from '../../model/words';
import { energyIn } from '../stat-blocks/phrases';
import { itemsOf, type FoundryActor } from './actor';

// prettier-ignore
const immunityNames: Record<string, string> = {
  electric: 'electricity', paralyze: 'paralysis', petrify: 'petrification', stun: 'stunning', energyDrain: 'energy drain',
  mindAffecting: 'mind-affecting', deathEffects: 'death effects',
};

const chosen = ({ value, custom }: { value: string[]; custom: string }) =>
  [...value.map((key) => (Object.hasOwn(immunityNames, key) ? immunityNames[key] : key)), ...custom.split(';')].flatMap(
    (word) => word?.trim() || [],
  );

function reductions({ system: { combinedDR, damageReduction, traits } }: FoundryActor): string[] {
  const counts = ({ any, types }: typeof combinedDR) => any > 0 || types.some(({ value }) => value > 0);
  const { any, types } = counts(combinedDR) ? combinedDR : damageReduction;
  const byAmount = groupBy(
    types.filter(({ value }) => value > 0),
    ({ value }) => value,
  );
  const found = Object.entries(byAmount).map(([amount, all]) => {
    const words = all.map(({ uid }) => uid.replace('coldiron', 'cold iron'));
    return `${amount}/${words.join(all.some(({ or }) => or) ? ' or ' : ' and ')}`;
  });
  if (any > 0) found.push(`${any}/-`);
  return (found.length > 0 || !traits.dr ? found : [traits.dr.replace(/^DR /i, '')]).map(
    (each) => `damage reduction ${each}`,
  );
}

/** Senses and defences, as a Special Qualities line words them. */
export function qualitiesOf(actor: FoundryActor): string[] {
  const { traits, attributes, combinedResistances, energyResistance } = actor.system;
  const energies = [...energyResistance, ...combinedResistances].flatMap(({ uid, value, immunity, vulnerable }) => {
    const type = energyIn(uid.replace(/electric\b/, 'electricity')) ?? uid;
    if (immunity || vulnerable) return `${immunity ? 'immunity' : 'vulnerability'} to ${type}`;
    return value > 0 ? `resistance to ${type} ${value}` : [];
  });
  return [
    traits.senses.replace(/low light/i, 'low-light'),
    ...reductions(actor),
    ...new Set(energies),
    traits.eres && `resistance to ${traits.eres}`,
    ...[traits.di, traits.ci].flatMap(chosen).map((word) => `immunity to ${word}`),
    ...chosen(traits.dv).map((word) => `vulnerability to ${word}`),
    attributes.sr.total && `spell resistance ${attributes.sr.total}`,
    traits.regen && `regeneration ${traits.regen}`,
    traits.fastHealing && `fast healing ${traits.fastHealing}`,
  ].flatMap((quality) => quality || []);
}

export const languagesOf = ({ system }: FoundryActor): string[] => chosen(system.traits.languages).map(sentenceCase);

/** A paragraph for each spellbook, as the SRD lists spells. */
export function spellParagraphs(actor: FoundryActor): string[] {
  const books = groupBy(itemsOf(actor, 'spell'), ({ system }) => system.spellbook);
  return Object.entries(books).map(([key, spells]) => {
    const book = actor.system.attributes.spells.spellbooks[key];
    const casterLevel = book?.cl.total ? `CL ${book.cl.total}` : '';
    if (key === 'spelllike') {
      const byUses = groupBy(spells, ({ system }) =>
        system.atWill ? 'At will' : `${Math.max(1, system.preparation.maxAmount)}/day`,
      );
      const lists = Object.entries(byUses).map(([uses, all]) => `${uses}—${all.map(({ name }) => name).join(', ')}`);
      return `Spell-Like Abilities: ${lists.join('; ')}. ${casterLevel}`;
    }
    const lists = range(10).flatMap((level) => {
      const names = spells
        .filter(({ system }) => system.level === level)
        .map(({ name, system: { preparation } }) =>
          preparation.maxAmount > 1 ? `${name} (${preparation.maxAmount})` : name,
        );
      const slots = book?.spells[`spell${level}`]?.max;
      return names.length > 0 ? `${level}${slots ? ` (${slots})` : ''}—${names.join(', ')}` : [];
    });
    const caster = /^[a-z]+$/i.test(book?.class ?? '') ? `${book?.class} ` : '';
    return `Typical ${caster}Spells ${book?.spontaneous ? 'Known' : 'Prepared'} (${casterLevel}): ${lists.join('; ')}.`;
  });
}
