// `npm start`, `npm run desktop` and `npm run browser`.
import { shipGameLicense } from './game-license';
import { launch } from './launch';
import { ensureBuilt } from './project';

ensureBuilt();
shipGameLicense();
await launch(process.argv.slice(2));
