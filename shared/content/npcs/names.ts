import type { Race } from '../../model/content';
import type { Chance } from './chance';

export type Sex = 'female' | 'male';

/** A name is a beginning and an ending. */
type Parts = Record<'start' | Sex, string>;

// prettier-ignore
const common: Parts = { start: 'Ald Bran Cor Dun Ed Gar Hal Ing Jor Len Mar Os Per Rod Sel Tam Wil Yor', male: 'ric win mund an ard en old as', female: 'a wen ith ina eth ella is ora' };
// prettier-ignore
const harsh: Parts = { start: 'Brug Drak Ghar Grish Kar Krag Mog Nar Rukk Skar Thok Ug Vraz Zug', male: 'ash og uk gor nak ul', female: 'a ra ka ga ti ush' };

// prettier-ignore
const bySubtype: Record<string, Parts> = {
  human: common,
  elf: { start: 'Ael Cael Eri Fael Ily Lia Mael Nae Quel Ryl Syl Thae Vae Zin', male: 'rion dor thas lan ven mir', female: 'ra wyn riel nna thia sse' },
  dwarf: { start: 'Bal Brom Dag Dur Grim Hild Kaz Mor Nor Thor Tor Ulf Vond', male: 'in rek gar ak und ur', female: 'a dis run hild ra ny' },
  gnome: { start: 'Bim Dab Fiz Glim Jeb Nack Pod Quil Tink Wob Zan', male: 'ble wick kin nock o', female: 'ella ette sy wyn a' },
  halfling: { start: 'Ald Bel Cor Dob Fen Lil Mer Nib Per Ros Tob Wen', male: 'by o ric kin don', female: 'ie a la ly sa' },
};

export function personalName({ subtypes, type }: Pick<Race, 'subtypes' | 'type'>, chance: Chance, sex?: Sex): string {
  const own = Object.entries(bySubtype).find(([subtype]) => subtypes.includes(subtype))?.[1];
  const parts = own ?? (type === 'Humanoid' && subtypes.length === 0 ? common : harsh);
  const endings = parts[sex ?? (chance.die(2) === 1 ? 'female' : 'male')];
  return [parts.start, endings].map((each) => chance.pick(each.split(' '))).join('');
}
