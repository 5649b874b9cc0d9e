/** The modules that one script takes from another, by id. tools/site/split-page.mjs writes the page's own. */
declare module "shared-modules" {
  const modules: Record<string, unknown>;
  export default modules;
}
