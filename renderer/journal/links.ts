export { linkPattern } from '#shared/model/links';
