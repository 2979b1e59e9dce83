// Prints the spells of a school that have no entry, and each header field that differs from the SRD.
import { definitionOf, spellDefinitions } from '#shared/content/spells/schools';
import { headerFaults, srdSpells } from '../../support/srd-spells';

for (const school of process.argv.slice(2)) {
  const written = spellDefinitions.filter((spell) => spell.school === school);
  const missing = [...srdSpells()].filter(([key, spell]) => spell.school === school && !definitionOf(key));
  console.log(`${school}: ${written.length} written, ${missing.length} missing`);
  console.log([missing.map(([, { name }]) => name).join('; '), ...(await headerFaults(school, written))].join('\n'));
}
