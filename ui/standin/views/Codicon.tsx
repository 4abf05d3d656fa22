/** The same glyph for every name: the icon font is not part of the stand-in. */
export function Codicon({
  name,
  size = "1em",
  className,
}: {
  name: string;
  size?: number | string;
  className?: string;
}) {
  return <i aria-hidden="true" className={className} data-codicon={name} style={{ fontSize: size }} />;
}
