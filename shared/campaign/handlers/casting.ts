import { createDraft } from 'immer';
import { diceFrom } from '../../engine/dice';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { Table } from '../../engine/table';
import { FormulaError } from '../../formula/parse';
import type { Creature } from '../../model/creature';
import { ownerOf } from '../../model/document-owner';
import type { Power } from '../../model/power';
import { id, name, z } from '../../model/zod';
import { masterItem } from '../../rules/character/gear/spell-items';
import { usesOfItem } from '../../rules/character/gear/using';
import { catalogueOf } from '../../rules/resolution/powers/repertoire';
import { beginUse } from '../../rules/resolution/powers/use';
// prettier-ignore
import { freePowers, offerOf, ownPowers, spellsInForce, unlistedSpells, withOwnEffect, type Found, type Offer } from '../../views/power-offers';
import type { CampaignRepository } from '../campaign-repository';
import { query, reader } from '../handler';
import { snapshot } from '../play';
import { powersInForce } from '../../content/psionics/known';

/** Notes when a rule takes a number that the DM would be asked for. */
class GuessingTable extends Table {
  guessed = false;

  override number(...question: Parameters<Table['number']>): number {
    this.guessed = true;
    return super.number(...question);
  }
}

function castingFor(table: Table, user: Creature, { listing, item, place = 0 }: Found['source']) {
  const { sheet, gear } = table.stats(user).creature;
  const owned = gear?.find((each) => each.id === item);
  if (owned?.staff) return masterItem(table, user, owned, usesOfItem(table, owned)[place])?.wielder;
  return sheet.spellcasting.find((each) => each.className === listing?.className);
}

/** The DC and the caster level that a power would have if it were used now. */
function figuresOf(table: GuessingTable, user: Creature, { power, source }: Found): Pick<Offer, 'dc' | 'casterLevel'> {
  try {
    table.guessed = false;
    const use = beginUse(table, user, power, [], { casting: castingFor(table, user, source) });
    const casterLevel = table.guessed ? undefined : use.casterLevel;
    const { cases = [], versions = [] } = use.power;
    const save = [use.power, ...cases, ...versions].find((each) => each.save)?.save;
    table.guessed = false;
    const dc = save && use.dc(save.dc);
    return { dc: table.guessed ? undefined : dc, casterLevel };
  } catch (error) {
    if (error instanceof Refusal || error instanceof FormulaError) return {};
    throw error;
  }
}

export const keptEffects = async ({ host, current }: CampaignRepository) =>
  (await host.store.documents(ownerOf('power', current.id), 'power')).map(({ value }) => value as Power);

/** A caster is asked about on each of its turns, and working out forty spells takes longer than a turn's whole budget. */
const lastOffers = new WeakMap<Creature, { rules: Ruleset; terms: string; offers: Offer[] }>();

export const castingHandlers = {
  /** What a creature can use, worked out for it. With `unlisted`, also what it can cast without having listed it. */
  ownPowers: reader({ creature: id, unlisted: z.boolean().default(false) }, async (repository, params) => {
    const kept = await keptEffects(repository);
    const { session, rules } = repository.current;
    const creature = session.state.creatures[params.creature];
    if (!creature) return [];
    const known = lastOffers.get(creature);
    const terms = JSON.stringify([params.unlisted, creature.timers.length > 0 && session.state.now, kept]);
    if (known?.rules === rules && known.terms === terms) return known.offers;
    const stats = rules.derive(creature, rules);
    // Getting a power ready may use something up, so it is tried on a draft that is thrown away.
    const table = new GuessingTable(createDraft(session.state), rules, {
      dice: diceFrom(session.state.generator),
      snapshot,
    });
    const user = table.creature(creature.id);
    const offers = [...ownPowers(stats, session.state.now), ...(params.unlisted ? unlistedSpells(stats) : [])]
      .map((found) => withOwnEffect(found, kept))
      .map((found): Offer => ({ ...offerOf(found), ...figuresOf(table, user, found) }));
    lastOffers.set(creature, { rules, terms, offers });
    return offers;
  }),
  /** What anyone can use at no cost. */
  freePowers: reader({}, async (repository) =>
    freePowers(repository.current.rules, await keptEffects(repository)).map(offerOf),
  ),
  /** Every spell with its school, its levels and a line on what it does. */
  spellLists: query({}, ({ rules }) => spellsInForce(rules, null)),
  /** Every psionic power with its discipline, its levels and a line on what it does. */
  powerLists: query({}, ({ rules }) => powersInForce(rules).all()),
  /** For each name as a sheet would have it, what the spell does, or null if there is no such spell. */
  spellSummaries: query({ names: z.array(name).max(5000) }, ({ rules }, { names }) => {
    const catalogue = catalogueOf({ rules, creature: null });
    return names.map((each) => {
      const spell = catalogue.spellNamed(each) ?? catalogue.entryNamed(each);
      return spell ? (spell.summary ?? '') : null;
    });
  }),
};
