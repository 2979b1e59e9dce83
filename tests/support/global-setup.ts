export { ensureBuilt as default } from '../../build/project';
