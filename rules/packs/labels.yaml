# How the usual grades and badges are shown, from the highest to the lowest.
format: 1
labels:
  legendary: {glyph: "!!!", nag: 3, color: "#9b59d0"}
  brilliant: {glyph: "!!", nag: 3, color: "#12a5a0"}
  great: {glyph: "!", nag: 1, color: "#3f7fd0"}
  critical: {glyph: "!", nag: 1, color: "#3f7fd0"}
  best: {icon: "★", tone: routine, color: "#5b9a3c"}
  excellent: {icon: "☆", tone: routine, color: "#6f9f4a"}
  good: {icon: "✓", tone: routine, color: "#7f9673"}
  okay: {icon: "✓", tone: routine, color: "#7f9673"}
  book: {icon: "≡", tone: routine, color: "#a1785a"}
  theory: {icon: "≡", tone: routine, color: "#a1785a"}
  forced: {icon: "□", tone: routine, color: "#8a8f98"}
  inaccuracy: {glyph: "?!", nag: 6, color: "#d1a000"}
  mistake: {glyph: "?", nag: 2, color: "#e07b1f"}
  miss: {glyph: "✕", scoredAs: 9, tone: error, color: "#d9588c"}
  blunder: {glyph: "??", nag: 4, color: "#d23b3b"}
