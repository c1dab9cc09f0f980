# A pack that puts the default rules into German, and changes no verdict. Any file that
# extends kibitz can use it, as kibitz-de.yaml does.
format: 1

# What kibitz writes by itself.
words:
  king: König
  queen: Dame
  rook: Turm
  bishop: Läufer
  knight: Springer
  pawn: Bauer
  letters: KDTLS
  white: Weiß
  black: Schwarz
  opening: Eröffnung
  middlegame: Mittelspiel
  endgame: Endspiel
  pieceOn: "{piece} auf {square}"
  and: und
  decimal: ","
  mateIn: "Matt in {moves}"
  matedIn: "gegnerisches Matt in {moves}"
  checkmate: Schachmatt
  won: Gewinn
  lost: Verlust
  hasWon: "{side} steht auf Gewinn."
  judgedBy: "Beurteilt nach den Regeln {rules}, Bewertungen: {source}"
  ownEvaluations: aus der Partie selbst
  better: Besser
  live: während der Partie
  evaluation: Bewertung
  accuracy: Genauigkeit
  averageLoss: Mittlerer Verlust (cp)

# Only the names change. Glyphs and colours are inherited.
labels:
  legendary: {name: Legendär}
  brilliant: {name: Glanzzug}
  great: {name: Starker Zug}
  best: {name: Bester Zug}
  excellent: {name: Sehr gut}
  good: {name: Gut}
  book: {name: Theorie}
  forced: {name: Erzwungen}
  inaccuracy: {name: Ungenauigkeit}
  mistake: {name: Fehler}
  miss: {name: Verpasst}
  blunder: {name: Grober Fehler}
  sacrifice: {name: Opfer}
  windmill: {name: Zwickmühle}
  underpromotion: {name: Unterverwandlung}
  zugzwang: {name: Zugzwang}
  defence: {name: Verteidigung}
  restriction: {name: Einengung}
  fork: {name: Gabel}
  pin: {name: Fesselung}
  skewer: {name: Spieß}
  discovered-attack: {name: Abzugsangriff}
  back-rank: {name: Grundreihe}
  king-march: {name: Königswanderung}

# German declines its articles, so a piece's name needs a little grammar.
functions:
  der:
    doc: a kind of piece as the subject of a sentence
    params: {kind: text}
    value: "(kind == 'queen' ? 'die ' : 'der ') + word(kind)"
  den:
    doc: a kind of piece as the object of a sentence
    params: {kind: text}
    cases:
      - {when: kind == "queen", value: '"die Dame"'}
      - {when: kind == "pawn", value: '"den Bauern"'}
      - {value: '"den " + word(kind)'}
  denAuf:
    doc: a piece and its square as the object of a sentence
    params: {p: piece}
    value: den(p.name) + " auf " + p.square

# Each replaces the sentence of that name, wherever it is used.
sentences:
  only-legal-move: Der einzige legale Zug.
  book: "Eröffnungstheorie." # kibitz knows the openings by their English names only
  first-choice: Die erste Wahl.
  nothing-better: Nichts ist besser.
  nearly-best: "Fast so gut wie {{ line.top.first ?? 'der beste Zug' }}."
  playable: "Spielbar, aber nicht so gut wie {{ line.top.first ?? 'der beste Zug' }}."
  score-falls: "Die Bewertung für {{ move.side }} geht von {{ score.before }} auf {{ score.after }}."
  better-move: "Am besten war {{ line.top.first }}."
  error:
    - when: [score.after.mated, not score.before.mated]
      say: "Erlaubt Matt in {{ -score.after.mate }}: {{ head(line.after, 5) }}."
    - when: [not score.after.mated, 'firstTaken(line.after) != ""', "materialAfter(line.after, 1) < 0", "materialAfter(line.after, tacticPlies) < 0"]
      say: "Verliert Material nach {{ head(line.after, 3) }}."
    - {use: score-falls}
    - {use: better-move}
  missed-mate:
    - "{{ labelName(grade) }}. Matt verpasst."
    - "{{ line.top.first }} erzwingt {{ score.before }}."
  missed-draw:
    - "{{ labelName(grade) }}. Remis verpasst."
    - "Nur {{ line.top.first }} hält die Stellung."
  missed-chance:
    - "{{ labelName(grade) }}. {{ score.before.cp >= winning and score.after.cp < winning ? 'Gewinn' : 'Gelegenheit' }} verpasst."
    - "Nach {{ previous.san }} führt {{ head(line.top, 3) }} zu {{ score.before }}."
  sacrifice: "Bietet {{ den(move.offer.name) }} auf {{ move.offer.square }} an: {{ line.accepted.first }} nähme das Opfer an."
  offer:
    - when: move.offer.isMoved and not move.isCapture
      say: "Stellt {{ den(move.piece) }} nach {{ move.to }}, wo {{ move.piece == 'queen' ? 'sie' : 'er' }} geschlagen werden kann."
    - when: move.offer.isMoved and move.isCapture
      say: "Schlägt {{ den(move.captured) }} auf {{ move.capturedOn }}, obwohl {{ der(move.piece) }} danach selbst geschlagen werden kann."
    - when: not move.offer.isMoved
      say: "Lässt {{ den(move.offer.name) }} auf {{ move.offer.square }} einstehen."
    - when: '"windmill" in motifs'
      say: "Nach {{ head(windmillLine, 4) }} holt eine Zwickmühle {{ afterChecks(windmillLine) > 0 ? 'noch mehr' : 'Material' }} zurück."
    - when: ['"windmill" not in motifs', score.accepted.mating]
      say: "Die Annahme erlaubt {{ score.accepted }}{{ 'back-rank' in motifs ? ' auf der Grundreihe' : '' }}: {{ head(line.accepted, 6) }}."
    - when: ['"windmill" not in motifs', not score.accepted.mating]
      say: "Nach {{ head(line.accepted, 4) }} lautet die Bewertung für {{ move.side }} {{ score.accepted }}."
    - {use: saves-draw}
    - {motif: zugzwang}
    - {motif: fork}
    - {motif: discovered-attack}
  stops-mate: "Pariert ein drohendes Matt in {{ -score.threat.mate }}, beginnend mit {{ line.threat.first }}."
  stalemate: Rettet die Partie durch Patt.
  perpetual: "Rettet die Partie durch Dauerschach: {{ head(line.after, 4) }}."

# These rules have words of their own. With amend, their conditions stay as they are.
grades:
  - id: best
    amend: true
    reason:
      - {when: move.isCheckmate, say: Schachmatt.}
      - {when: not move.isCheckmate and len(motifs) == 0, use: first-choice}
  - id: excellent
    amend: true
    reason:
      - {when: len(motifs) == 0, say: "{{ loss > 0 ? 'Fast so' : 'Ebenso' }} gut wie {{ line.top.first ?? 'der beste Zug' }}."}

badges:
  - id: great
    amend: true
    reason:
      - {when: ['"defence" in motifs', score.threat.mated], use: stops-mate}
      - {use: saves-draw}
      - {motif: windmill}
      - {motif: sacrifice}
      - {motif: zugzwang}
      - {motif: fork}
      - {motif: pin}
      - {motif: skewer}
      - {motif: discovered-attack}
      - "Der einzige Zug, der {{ score.before }} für {{ move.side }} hält: Der zweitbeste, {{ line.second.first }}, ergibt {{ score.second }}."

motifs:
  - {id: windmill, amend: true, reason: "Es folgt eine Zwickmühle: {{ head(windmillLine, 8) }}."}
  - id: underpromotion
    amend: true
    reason: "Wählt {{ den(move.promotion) }}: Eine Dame ergäbe für {{ move.side }} {{ score.queening }}."
  - {id: zugzwang, amend: true, reason: "{{ move.opponent }} ist im Zugzwang und würde lieber aussetzen."}
  - id: restriction
    amend: true
    reason: "{{ capital(der(move.piece)) }} auf {{ move.to }} nimmt den Figuren von {{ move.opponent }} {{ move.denies }} sichere Züge."
  - {id: fork, amend: true, reason: "Greift zugleich {{ map(move.forks, denAuf(#)) }} an."}
  - {id: pin, amend: true, reason: "Fesselt {{ denAuf(move.pins[0].front) }} an {{ denAuf(move.pins[0].behind) }}."}
  - {id: skewer, amend: true, reason: "Spießt {{ denAuf(move.skewers[0].front) }} und {{ denAuf(move.skewers[0].behind) }} auf."}
  - id: discovered-attack
    amend: true
    reason: "Durch den Abzug greift {{ der(move.discoveries[0].attacker.name) }} auf {{ move.discoveries[0].attacker.square }} {{ denAuf(move.discoveries[0].behind) }} an."
  - {id: back-rank, amend: true, reason: "Der König von {{ move.opponent }} sitzt auf der Grundreihe fest."}

review:
  - {id: king-march, amend: true, reason: "Teil einer Königswanderung von {{ episode.from }} nach {{ episode.to }}."}
  - {id: march-is-no-error, amend: true, reason: "Für sich genommen langsam, aber Teil einer Königswanderung von {{ episode.from }} nach {{ episode.to }}."}
