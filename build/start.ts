// `npm start`, `npm run desktop` and `npm run browser`.
import { launch } from './launch';
import { ensureBuilt } from './project';

ensureBuilt();
await launch(process.argv.slice(2));
