/** A message whose `{placeholders}` are code, which runs left to right in any language. */
export function Sentence({ text, code }: { text: string; code: Record<string, string | undefined> }) {
  return (
    <>
      {text
        .replace(/[\u2068\u2069]/g, '')
        .split(/{(\w+)}/)
        .map((part, index) =>
          index % 2 ? (
            <code key={index} dir="ltr">
              {code[part]}
            </code>
          ) : (
            part
          ),
        )}
    </>
  );
}
