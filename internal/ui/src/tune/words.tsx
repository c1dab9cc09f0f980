// A rule file in plain words.
import type { ComponentChildren } from "preact";

/** This follows internal/author/manual/chapters.go. */
export interface Chapter {
  readonly title: string;
  readonly intro?: string;
  readonly items?: readonly { readonly name?: string; readonly text: string; readonly parts?: readonly string[] }[];
}

const withCode = (text: string): ComponentChildren =>
  text.split("`").map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part));

export function Words({ chapters }: { chapters: readonly Chapter[] | undefined }): ComponentChildren {
  return (
    <div class="in-words">
      {chapters?.map(({ title, intro = "", items = [] }) => (
        <section>
          <h3>{title}</h3>
          <p>{withCode(intro)}</p>
          <ul>
            {items.map(({ name, text, parts = [] }) => (
              <li>
                {name && <strong>{withCode(name)}. </strong>}
                {withCode(text)}
                <ul>
                  {parts.map((part) => (
                    <li>{withCode(part)}</li>
                  ))}
                </ul>
              </li>
            ))}
          </ul>
        </section>
      )) ?? "The file can be put in words once its faults are mended."}
    </div>
  );
}
