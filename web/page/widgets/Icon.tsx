/** A line drawing on a 24 x 24 grid, in the colour of the text. */

export function Icon({ path }: { path: string }) {
  return (
    <svg class="drawn" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
