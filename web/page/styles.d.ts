/** A module may import a style sheet, which then loads with its script. */
declare module "*.css";
