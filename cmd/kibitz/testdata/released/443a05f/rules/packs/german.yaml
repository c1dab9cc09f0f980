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
  natural-trap: {name: Naheliegender Fehler}
  allows-mate: {name: Erlaubt Matt}
  allows-tactic: {name: Erlaubt Taktik}
  ignores-threat: {name: Drohung übersehen}
  losing-trade: {name: Verlusttausch}
  hangs-piece: {name: Einsteller}
  allows-stalemate: {name: Erlaubt Patt}
  allows-perpetual: {name: Erlaubt Dauerschach}
  allows-repetition: {name: Erlaubt Zugwiederholung}
  allows-fifty-moves: {name: Fünfzig-Züge-Regel}
  lets-pawn-run: {name: Freibauer läuft}
  loses-material: {name: Materialverlust}
  loses-opposition: {name: Opposition verloren}
  misses-mate: {name: Matt verpasst}
  misses-tactic: {name: Taktik verpasst}
  misses-piece: {name: Schlagen verpasst}
  misses-material: {name: Materialgewinn verpasst}
  exposes-king: {name: Königsangriff}
  loses-castling: {name: Rochade verloren}
  weakens-king: {name: König geschwächt}
  loses-time: {name: Tempoverlust}
  allows-passed-pawn: {name: Erlaubt Freibauern}
  weakens-pawns: {name: Bauernschwäche}
  loses-bishop-pair: {name: Läuferpaar verloren}
  neglects-development: {name: Entwicklung versäumt}
  allows-initiative: {name: Initiative abgegeben}
  allows-outpost: {name: Erlaubt Vorposten}
  cedes-file: {name: Linie überlassen}
  loses-activity: {name: Passive Figur}
  allows-activity: {name: Erlaubt Figurenspiel}
  poor-trade: {name: Ungünstiger Abtausch}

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
  einen:
    doc: the same with the indefinite article
    params: {kind: text}
    value: 'kind == "queen" ? "die Dame" : "einen " + (kind == "pawn" ? "Bauern" : word(kind))'

  # The rest replace the phrases of the same name. A man is always an object here.
  the: {params: {p: piece}, value: 'den(p.name) + (p.name == "king" ? "" : " auf " + p.square)'}
  standing:
    params: {s: score}
    cases:
      - {when: s.cp >= wonScore, value: '"auf Gewinn"'}
      - {when: s.cp >= betterScore, value: '"besser"'}
      - {when: s.cp > -betterScore, value: '"ausgeglichen"'}
      - {when: s.cp > -wonScore, value: '"schlechter"'}
      - {value: '"auf Verlust"'}
  prize:
    params: {s: spoils}
    cases:
      - {when: "any(s.line.steps, .isPromotion)", value: '"Material"'}
      - {when: 's.won[0].name == "pawn"', value: 's.gain == 1 ? "einen Bauern" : string(s.gain) + " Bauern"'}
      - {when: len(s.given) == 0, value: "einen(s.won[0].name)"}
      - {when: ['s.won[0].name == "rook"', 's.given[0].name != "pawn"', "s.gain <= value('knight')"], value: '"die Qualität"'}
      - {when: len(s.given) == 1 and len(s.won) == 1, value: 'einen(s.won[0].name) + " für " + einen(s.given[0].name)'}
      - {value: '"Material"'}
  doing:
    params: {t: tactic}
    cases:
      - {when: 't.name == "fork"', value: '"eine Gabel gegen " + the(t.pieces[1]) + " und " + the(t.pieces[2])'}
      - {when: 't.name == "pin"', value: '"eine Fesselung gegen " + the(t.pieces[1])'}
      - {when: 't.name == "skewer"', value: '"ein Spieß gegen " + the(t.pieces[1]) + " und " + the(t.pieces[2])'}
      - {when: 't.name == "discovered-attack"', value: '"ein Abzug gegen " + the(t.pieces[1])'}
      - {when: 't.name == "double-check"', value: '"ein Doppelschach"'}
      - {when: 't.name == "trapped-piece"', value: '"eine Falle für " + the(t.pieces[0])'}
      - {when: 't.name == "deflection"', value: '"eine Ablenkung von " + last(t.squares)'}
      - {when: 't.name == "overload"', value: '"eine Überlastung für " + the(t.pieces[1])'}
      - {when: 't.name == "attraction"', value: '"eine Hinlenkung nach " + t.move.to'}
      - {when: 't.name == "removes-defender"', value: '"die Beseitigung des Verteidigers von " + t.pieces[2].square'}
      - {when: 't.name == "interference"', value: '"eine Unterbrechung der Deckung von " + t.pieces[2].square'}
      - {when: 't.name == "x-ray"', value: '"ein Röntgenangriff durch " + the(t.pieces[1])'}
      - {when: 't.name == "intermezzo"', value: '"ein Zwischenzug"'}
      - {when: 't.name == "clearance"', value: '"eine Räumung für " + the(t.pieces[1])'}
      - {when: 't.name == "underpromotion"', value: '"eine Unterverwandlung"'}
  story:
    params: {l: line, t: tactic}
    value: >-
      head(l, t.ply).numbered + " (" + doing(t) + ")" + ((let next = followUp(l, t);
      " nebst " + tail(head(l, next.ply), t.ply).numbered + " (" + doing(next) + ")") ?? "")
  mateName:
    params: {t: tactic}
    value: >-
      {"back-rank": "ein Grundreihenmatt", "smothered-mate": "ein ersticktes Matt", "anastasia-mate": "Anastasias Matt",
      "arabian-mate": "ein arabisches Matt", "hook-mate": "ein Hakenmatt", "boden-mate": "Bodens Matt",
      "dovetail-mate": "ein Schwalbenschwanzmatt"}[t.name] ?? "Matt"
  toMate:
    params: {l: line}
    value: '(last(l.steps).isCheckmate ? ": " + l.numbered : ", beginnend mit " + l.steps[0].numbered) ?? ""'
  does:
    params: {m: move, it: aim}
    cases:
      - {when: 'it.name == "promotes"', value: '"holt " + einen(it.piece.name)'}
      - {when: 'it.name == "recaptures"', value: '"schlägt auf " + m.to + " zurück"'}
      - {when: 'it.name == "captures"', value: '"schlägt " + the(it.piece)'}
      - {when: 'it.name == "trades"', value: '"tauscht " + the(it.piece) + " ab"'}
      - {when: 'it.name == "stops-mate"', value: '"pariert die Mattdrohung"'}
      - {when: 'it.name == "castles"', value: '"bringt den König aus der Mitte"'}
      - {when: 'it.name == "escapes"', value: '"bringt " + den(m.piece) + " außer Gefahr"'}
      - {when: 'it.name == "develops"', value: '"entwickelt " + den(m.piece)'}
      - {when: 'it.name == "threatens-mate"', value: '"droht Matt"'}
      - {when: 'it.name == "forks"', value: '"gabelt " + the(m.forks[0]) + " und " + the(m.forks[1])'}
      - {when: 'it.name == "pins"', value: '"fesselt " + the(it.piece) + " an " + the(m.pins[0].behind)'}
      - {when: 'it.name == "defends"', value: '"deckt " + the(it.piece)'}
      - {when: 'it.name == "opposition"', value: '"nimmt die Opposition ein"'}
      - {when: 'it.name == "passed-pawn"', value: '"rückt einen Freibauern vor"'}
      - {when: 'it.name == "outpost"', value: '"stellt den Springer auf einen Vorposten"'}
      - {when: 'it.name == "seventh-rank"', value: '"bringt den Turm auf die vorletzte Reihe"'}
      - {when: 'it.name == "open-file"', value: '"besetzt die offene " + fileOf(m.to) + "-Linie"'}
      - {when: 'it.name == "half-open-file"', value: '"besetzt die halboffene " + fileOf(m.to) + "-Linie"'}
      - {when: 'it.name == "centre"', value: '"gewinnt Raum im Zentrum"'}
      - {when: 'it.name == "active-king"', value: '"führt den König zur Mitte"'}
      - {value: '"greift " + the(it.piece) + " an"'}
  purpose: {params: {m: move}, value: 'does(m, m.aims[0]) + ((" und " + does(m, m.aims[1])) ?? "")'}

# Each replaces the sentence of that name, wherever it is used.
sentences:
  only-legal-move: Der einzige legale Zug.
  book: "Eröffnungstheorie." # kibitz knows the openings by their English names only
  first-choice: [{use: point}, {when: 'merit == ""', say: Die erste Wahl.}]
  nothing-better: [{use: point}, {when: 'merit == ""', say: Nichts ist besser.}]
  runner-up: "Fast so gut wie {{ firstChoice ?? 'der beste Zug' }}."
  quicker-mate: {when: delaysMate, say: "{{ firstChoice }} setzt schneller matt, in {{ score.before.mate }}."}
  point:
    - {when: 'merit == "checkmate"', say: Schachmatt.}
    - {when: 'merit == "mate"', say: "Erzwingt Matt: {{ continuation.numbered }}."}
    - {when: 'merit == "distant-mate"', say: Erzwingt Matt.}
    - {when: 'merit == "tactic"', say: "Gewinnt {{ prize(gains) }} durch {{ story(continuation, ownBlow) }}."}
    - {when: 'merit == "aim"', say: "{{ capital(purpose(move)) }}."}
  only-move: "Der einzige gute Zug: Der zweitbeste, {{ head(line.second, 1).numbered }}, ist klar schwächer."
  keeps: "{{ move.side }} steht trotzdem {{ standing(score.after) }}."

  score-falls:
    - when: standing(scoreHad) != standing(score.after)
      say: "{{ move.side }} stand {{ standing(scoreHad) }} und steht nun {{ standing(score.after) }}."
    - when: [standing(scoreHad) == standing(score.after), not known(firstChoice)]
      say: "{{ move.side }} verschlechtert sich und steht weiterhin {{ standing(score.after) }}."
  better-move:
    when: none(causes, hasPrefix(#, "misses-"))
    say: "Am besten war {{ firstChoice }}{{ (avoidsBlow ? ', was das verhindert' : isAlike ? '' : ': Das ' + purpose(bestMove)) ?? '' }}."
  time-trouble: {when: inTimeTrouble, say: "{{ move.side }} war in Zeitnot und hatte noch {{ ceil(clock.left) }} s."}
  missed-chance:
    - {use: error}
    - {when: 'none(causes, hasPrefix(#, "misses-"))', say: "Damit ist die Gelegenheit vertan, die {{ previous.numbered }} bot."}
  missed-mate: ["{{ labelName(grade) }}. Matt verpasst.", {causes: true}]
  missed-draw: ["{{ labelName(grade) }}. Remis verpasst.", {causes: true}, {use: holds-draw}]
  holds-draw: "Nur {{ firstChoice }} hält das Remis."

  allows-mate:
    - "Erlaubt {{ mateName(mateIn(line.after)) ?? 'Matt' }} in {{ -score.after.mate }}{{ toMate(line.after) ?? '' }}."
    - "Der Schlüssel ist {{ keyOf(line.after).move.numbered }}, {{ doing(keyOf(line.after)) }}."
    - {when: score.threat.mated, say: Matt drohte schon vor dem Zug.}
  allows-tactic:
    - "Erlaubt {{ story(line.after, blow) }}{{ (' und verliert ' + prize(harm)) ?? '' }}."
    - {when: [blow.ply == 1, wasThreatened], use: old-threat}
  allows-plain-tactic: "Erlaubt {{ answer.numbered }}: Das {{ does(answer, plainBlow) }}."
  old-threat: Das drohte schon vor dem Zug.
  ignores-attack: "Übersieht den Angriff auf {{ the(pieceAt(after, hung)) }}: Es folgt {{ answer.numbered }}."
  losing-trade: "Gibt {{ den(hung.name) }} für nur {{ einen(move.captured) }}: {{ answer.numbered }}."
  hangs-piece: "Stellt {{ the(pieceAt(after, hung)) }} ein: {{ answer.numbered }}."
  hangs-to-mate: "Lässt {{ the(pieceAt(after, hung)) }} ohne Deckung."
  allows-stalemate: "{{ move.isStalemate ? 'Setzt patt' : 'Erlaubt ein Patt: ' + line.after.numbered }}."
  allows-perpetual: "Erlaubt Dauerschach: {{ head(line.after, 5).numbered }}."
  allows-repetition: "Erlaubt ein Remis durch Wiederholung{{ repeating > 0 ? ': ' + head(line.after, repeating).numbered : '' }}."
  allows-fifty-moves: Erlaubt ein Remis nach der Fünfzig-Züge-Regel.
  lets-pawn-run: "Lässt {{ the(origin(line.after, queening.ply)) }} durchlaufen: {{ upTo(queening.move).numbered }}."
  loses-material: "Verliert {{ prize(harm) }} nach {{ upTo(last(harm.line.steps)).numbered }}."
  loses-opposition: "Verliert die Opposition nach {{ answer.numbered }}."
  misses-mate:
    - "{{ score.after.cp >= wonScore ? 'Gewinnt noch immer, verpasst aber' : 'Verpasst' }} {{ mateName(mateIn(line.top)) ?? 'Matt' }} in {{ score.before.mate }}{{ toMate(line.top) ?? '' }}."
    - "Der Schlüssel ist {{ keyOf(line.top).move.numbered }}, {{ doing(keyOf(line.top)) }}."
  misses-tactic: "Verpasst {{ story(line.top, missedBlow) }}, was {{ prize(chance) }} gewinnt."
  misses-piece: "Verpasst {{ firstChoice }}, was {{ the(pieceAt(board, bestMove.capturedOn)) }} schlägt."
  misses-promotion: "Verpasst die Umwandlung {{ firstChoice }}."
  misses-material: "Verpasst {{ chance.line.numbered }}, was {{ prize(chance) }} gewinnt."
  lets-pawn-advance: "Lässt einen Freibauern vorrücken: {{ upTo(runner).numbered }}."
  exposes-king: "Lässt die Figuren von {{ move.opponent }} an den König heran: {{ sequel.numbered }}."
  loses-castling: "Gibt das Rochaderecht auf{{ canCastle(after, move.side) ? ': ' + sequel.numbered : '' }}."
  weakens-king: "Schwächt den Bauernschutz des Königs{{ shelter(after) < shelter(board) ? '' : ': ' + sequel.numbered }}."
  loses-time: "Verliert Zeit: {{ answer.numbered }} vertreibt {{ the(chased) }}."
  allows-passed-pawn: "Gibt {{ move.opponent }} nach {{ sequel.numbered }} einen Freibauern auf der {{ fileOf(newPasser) }}-Linie."
  weakens-pawns: "Führt nach {{ sequel.numbered }} zu einem {{ newWeakPawn in doubledPawns(outcome, move.side) ? 'Doppelbauern' : 'Isolani' }} auf der {{ fileOf(newWeakPawn) }}-Linie."
  loses-bishop-pair: "Gibt nach {{ sequel.numbered }} das Läuferpaar auf."
  neglects-development: "Versäumt es, {{ the(laggard) }} zu entwickeln."
  allows-initiative: "Überlässt {{ move.opponent }} mit {{ answer.numbered }} die Initiative{{ (': Das ' + does(answer, menace)) ?? '' }}."
  allows-outpost: "Gibt einem Springer den Vorposten {{ outpostMove.to }}: {{ upTo(outpostMove).numbered }}."
  cedes-file: "Überlässt {{ move.opponent }} die offene {{ fileOf(fileMove.to) }}-Linie: {{ upTo(fileMove).numbered }}."
  loses-activity: "Lässt nach {{ sequel.numbered }} für {{ the(destination(ownLine, cramped)) }} kaum Felder."
  allows-activity: "Nach {{ sequel.numbered }} wird {{ der(freed.name) }} von {{ move.opponent }} aktiv."
  misplaces-piece: "Auf {{ move.to }} hat {{ der(move.piece) }} weniger Spielraum als auf {{ destination(head(line.top, 1), move.from).square }}."
  poor-trade: "Der Abtausch auf {{ move.to }} hilft {{ move.opponent }}."

  sacrifice: "Bietet {{ map(onOffer, the(#)) }} an: {{ head(line.accepted, 1).numbered }} nähme das Opfer an."
  offer:
    - when: move.offer.isMoved and not move.isCapture
      say: "Stellt {{ den(move.piece) }} nach {{ move.to }}, wo {{ move.piece == 'queen' ? 'sie' : 'er' }} geschlagen werden kann."
    - when: move.offer.isMoved and move.isCapture
      say: "Schlägt {{ den(move.captured) }} auf {{ move.capturedOn }}, obwohl {{ der(move.piece) }} danach selbst geschlagen werden kann."
    - when: len(leftOnOffer) > 0
      say: "Lässt {{ map(leftOnOffer, the(#)) }} einstehen."
    - when: '"windmill" in motifs'
      say: "Nach {{ head(windmillLine, 4).numbered }} holt eine Zwickmühle {{ afterChecks(windmillLine) > 0 ? 'noch mehr' : 'Material' }} zurück."
    - when: ['"windmill" not in motifs', score.accepted.mating]
      say: "Die Annahme erlaubt {{ score.accepted }}{{ 'back-rank' in motifs ? ' auf der Grundreihe' : '' }}{{ toMate(line.accepted) }}."
    - {when: ['"windmill" not in motifs', score.after.mating and not score.accepted.mating], use: point}
    - when: ['"windmill" not in motifs', not score.after.mating and not score.accepted.mating]
      say: "Nach {{ head(line.accepted, 4).numbered }} steht {{ move.side }} {{ standing(score.accepted) }}."
    - {use: saves-draw}
    - {motif: zugzwang}
    - {motif: fork}
    - {motif: discovered-attack}
    - {use: rarity}
  rarity:
    when: hard and not plainMate
    say:
      - {when: unheardOf, say: "Dem Anschein nach käme kaum ein Vereinsspieler darauf."}
      - {when: not unheardOf, say: "Dem Anschein nach käme etwa einer von {{ oneIn }} Vereinsspielern darauf."}
  stops-mate: "Pariert ein drohendes Matt in {{ -score.threat.mate }}, beginnend mit {{ line.threat.first }}."
  stalemate: Rettet die Partie durch Patt.
  perpetual: "Rettet die Partie durch Dauerschach: {{ head(line.after, 4).numbered }}."

# These rules have words of their own. With amend, their conditions stay as they are.
motifs:
  - {id: windmill, amend: true, reason: "Es folgt eine Zwickmühle: {{ head(windmillLine, 8).numbered }}."}
  - id: underpromotion
    amend: true
    reason: "Wählt {{ den(move.promotion) }}: Mit einer Dame stünde {{ move.side }} {{ standing(score.queening) }}."
  - {id: zugzwang, amend: true, reason: "{{ move.opponent }} ist im Zugzwang und würde lieber aussetzen."}
  - id: restriction
    amend: true
    reason: "{{ capital(der(move.piece)) }} auf {{ move.to }} nimmt den Figuren von {{ move.opponent }} {{ move.denies }} sichere Züge."
  - {id: fork, amend: true, reason: "Greift zugleich {{ map(move.forks, the(#)) }} an."}
  - {id: pin, amend: true, reason: "Fesselt {{ the(move.pins[0].front) }} an {{ the(move.pins[0].behind) }}."}
  - {id: skewer, amend: true, reason: "Spießt {{ the(move.skewers[0].front) }} und {{ the(move.skewers[0].behind) }} auf."}
  - id: discovered-attack
    amend: true
    reason: "Durch den Abzug greift {{ der(move.discoveries[0].attacker.name) }} auf {{ move.discoveries[0].attacker.square }} {{ the(move.discoveries[0].behind) }} an."
  - {id: back-rank, amend: true, reason: "Der König von {{ move.opponent }} sitzt auf der Grundreihe fest."}
  - {id: natural-trap, amend: true, reason: "Ein naheliegender Fehler: Kein Zug sieht einladender aus."}

review:
  - {id: king-march, amend: true, reason: "Teil einer Königswanderung von {{ episode.from }} nach {{ episode.to }}."}
  - {id: march-is-no-error, amend: true, reason: "Für sich genommen langsam, aber Teil einer Königswanderung von {{ episode.from }} nach {{ episode.to }}."}
