/** What one script takes from another, by key. tools/site/split-page.mjs writes the page's own entries. */
declare module "shared-modules" {
  const shared: Record<string, unknown>;
  export default shared;
}
