/** Every module that a view imports from outside its folder, by name. tools/site/bundle.mjs writes it. */
declare module "shared-modules" {
  const modules: Record<string, unknown>;
  export default modules;
}
