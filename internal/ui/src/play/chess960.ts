import { FILES } from "../board/position";

/**
 * Shuffles until the bishops differ in colour and the king is between the rooks. The castling
 * rights are by file, which shows Chess960 even if the usual order comes up.
 */
export function chess960Start(random: () => number = Math.random): string {
  for (;;) {
    const left = [..."rnbqkbnr"];
    const rank = Array.from(FILES, () => left.splice(random() * left.length, 1)).join("");
    if (!/r.*k.*r/.test(rank) || !/b(..)*b/.test(rank)) continue;
    const rooks = FILES.charAt(rank.lastIndexOf("r")) + FILES.charAt(rank.indexOf("r"));
    return `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w ${rooks.toUpperCase()}${rooks} - 0 1`;
  }
}
