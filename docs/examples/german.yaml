# A pack that puts the default rules into German, and changes no verdict. Any file that
# extends kibitz can use it, as kibitz-de.yaml does.
format: 1
use: ./german-words.yaml

# Only the names and habits change. Glyphs and colours are inherited.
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
  natural-trap: {name: Naheliegender Fehler, habit: einen naheliegenden Fehlzug gewählt}
  allows-mate: {name: Erlaubt Matt, habit: ein Matt erlaubt}
  allows-tactic: {name: Erlaubt Taktik, habit: "{tactic} erlaubt"}
  ignores-threat: {name: Drohung übersehen, habit: einen Angriff übersehen}
  losing-trade: {name: Verlusttausch, habit: mit Verlust getauscht}
  hangs-piece: {name: Einsteller, habit: etwas eingestellt}
  allows-stalemate: {name: Erlaubt Patt, habit: ein Patt erlaubt}
  allows-perpetual: {name: Erlaubt Dauerschach, habit: Dauerschach erlaubt}
  allows-repetition: {name: Erlaubt Zugwiederholung, habit: eine Zugwiederholung erlaubt}
  allows-fifty-moves: {name: Fünfzig-Züge-Regel, habit: fünfzig Züge verstreichen lassen}
  lets-pawn-run: {name: Freibauer läuft, habit: einen Freibauern laufen lassen}
  loses-material: {name: Materialverlust, habit: Material verloren}
  loses-opposition: {name: Opposition verloren, habit: die Opposition verloren}
  misses-mate: {name: Matt verpasst, habit: ein Matt verpasst}
  misses-tactic: {name: Taktik verpasst, habit: "{tactic} verpasst"}
  misses-piece: {name: Schlagen verpasst, habit: einen losen Stein stehen lassen}
  misses-material: {name: Materialgewinn verpasst, habit: einen Materialgewinn verpasst}
  weakens-king: {name: König geschwächt, habit: den König geschwächt}
  misses-draw: {name: Remis verpasst, habit: ein Remis verpasst}
  wrong-recapture: {name: Falsch zurückgeschlagen, habit: falsch zurückgeschlagen}
  bad-ending: {name: Schlechte Abwicklung, habit: ungünstig abgewickelt}
  allows-reply: {name: Antwort übersehen, habit: eine starke Antwort übersehen}
  misses-move: {name: Starken Zug verpasst, habit: den einzigen starken Zug verpasst}
  worsens-piece: {name: Schlechteres Feld, habit: einen Stein schlechter gestellt}
  poor-trade: {name: Ungünstiger Abtausch, habit: ungünstig getauscht}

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
    by: t.name
    cases:
      fork: '"eine Gabel gegen " + the(t.pieces[1]) + " und " + the(t.pieces[2])'
      pin: '"eine Fesselung gegen " + the(t.pieces[1])'
      skewer: '"ein Spieß gegen " + the(t.pieces[1]) + " und " + the(t.pieces[2])'
      discovered-attack: '"ein Abzug gegen " + the(t.pieces[1])'
      double-check: '"ein Doppelschach"'
      trapped-piece: '"eine Falle für " + the(t.pieces[0])'
      deflection: '"eine Ablenkung von " + last(t.squares)'
      overload: '"eine Überlastung für " + the(t.pieces[1])'
      attraction: '"eine Hinlenkung nach " + t.move.to'
      removes-defender: '"die Beseitigung des Verteidigers von " + t.pieces[2].square'
      interference: '"eine Unterbrechung der Deckung von " + t.pieces[2].square'
      x-ray: '"ein Röntgenangriff durch " + the(t.pieces[1])'
      intermezzo: '"ein Zwischenzug"'
      clearance: '"eine Räumung für " + the(t.pieces[1])'
      underpromotion: '"eine Unterverwandlung"'
      hanging-piece: null
      promotion: null
      sacrifice: null
      mate: null
      back-rank: null
      smothered-mate: null
      anastasia-mate: null
      arabian-mate: null
      hook-mate: null
      boden-mate: null
      dovetail-mate: null
  story:
    params: {l: line, t: tactic}
    value: >-
      head(l, t.ply).numbered + " (" + doing(t) + ")" + ((let next = followUp(l, t);
      " nebst " + tail(head(l, next.ply), t.ply).numbered + " (" + doing(next) + ")") ?? (" (" + doing(pinBeside(l, t)) + ")") ?? "")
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

  # These are helpers of the causes, which amend reaches.
  takes: {amend: true, value: '"schlägt " + the(p)'}
  ifThen: {amend: true, value: '"Auf " + first.numbered + " folgt " + second.numbered'}
  pawnsWorth: {amend: true, value: 'pawns == 1 ? "einen Bauern" : "Material für " + string(pawns) + " Bauern"'}
  endingWords: {amend: true, value: 'officers(b) == 0 ? "ein Bauernendspiel" : "ein Endspiel"'}
  told:
    amend: true
    value: "story(l, earlyTactic(l)) ?? (l.steps[0].numbered + ': Das ' + ownPoint(l)) ?? tradeTold(l) ?? head(l, 3).numbered"
  doublingWords: {amend: true, value: 'l.numbered + " mit einem Doppelbauern auf der " + fileOf(l.steps[1].to) + "-Linie"'}
  slowly:
    amend: true
    cases:
      - {when: not hasPoint(l), value: 'head(l, 5).numbered + ", was am Ende " + what + " gewinnt"'}
      - {value: 'l.steps[0].numbered + ": Das " + effectOf(l) + " und gewinnt am Ende " + what'}
  ideaWords:
    amend: true
    by: ideaOf(l)
    cases:
      windmill: '"eröffnet eine Zwickmühle: " + head(l, 7).numbered'
      in-between-check: '"schaltet ein Zwischenschach ein"'
      won-ending: '"wickelt in " + endingOf(l) + " ab, das gewonnen ist"'
      pawn-ending: '"wickelt in ein Bauernendspiel ab"'
      sacrifice: '"gibt " + den(l.steps[0].piece) + " für " + the(pieceAt(l.start, l.steps[0].capturedOn))'
      queen-trade: '"beendet den Königsangriff durch Damentausch"'
      open-centre: '"öffnet das Zentrum, solange der gegnerische König dort steht"'
      traps: '"fängt " + the(trappedBy(l))'
      piles-on: '"greift " + the(piledOn(l.steps[0])) + " in der Fesselung an"'
      stops-castling: '"verhindert die kurze Rochade"'
      pawn-storm: '"treibt den Bauernsturm voran"'
  threatWords:
    amend: true
    by: threatKind(m, t)
    cases:
      mate: '"droht Matt mit " + t.steps[0].numbered'
      tactic: '"droht " + t.steps[0].numbered + " (" + doing(threatTactic(t)) + ")"'
      promotion: '"droht die Umwandlung"'
      trade: '"bietet einen Abtausch an"'
      attack: '"greift " + the(preyOf(m, t)) + " an"'
      capture: '"bedroht " + the(pieceAt(t.start, t.steps[0].capturedOn))'
      line: '"droht " + loot(t).line.numbered'
  defenceWords:
    amend: true
    by: defenceKind(l)
    cases:
      mate: '"pariert die Mattdrohung"'
      rescue: does(l.steps[0], rescueIn(l.steps[0]))
      pawn: '"hält den Freibauern auf " + menaced.steps[0].from + " auf"'
      escape: '"bringt " + den(l.steps[0].piece) + " außer Gefahr"'
      material: '"pariert die Drohung " + menaced.steps[0].numbered'
      prophylaxis: '"verhindert " + menaced.steps[0].numbered'

let:
  andWord: {amend: true, value: '" und "'}
  anyMaterial: {amend: true, value: '"Material"'}
  quietWords:
    amend: true
    by: quietKind
    cases:
      "": null
      trade: '"bietet einen Abtausch an"'
      block: '"pariert das Schach"'
      development: '"entwickelt " + den(move.piece)'
      centre: '"bringt den Springer ins Zentrum"'
      preparation: '"bereitet den Bauernzug nach " + preparedPush.to + " vor"'
      support: '"stützt " + the(supported)'
      way: '"öffnet den Weg für " + the(freedBishop)'
      guard: '"hält " + the(keptOut) + " von " + wingSquare + " fern"'
      flight: '"gibt dem König ein Luftloch auf " + move.from'
  remedy:
    amend: true
    by: remedyKind
    cases:
      removal: '"beseitigt " + the(pieceAt(board, answer.from))'
      same-threat: '"pariert diese Drohung"'
      none: null
      effect: ownEffectOf(line.top)

# Each replaces the sentence of that name, wherever it is used.
sentences:
  only-legal-move: Der einzige legale Zug.
  book: "Eröffnungstheorie." # kibitz knows the openings by their English names only
  runner-up: "Fast so gut wie {{ firstChoice ?? 'der beste Zug' }}."
  quicker-mate: {when: delaysMate, say: "{{ firstChoice }} setzt schneller matt, in {{ score.before.mate }}."}
  only-move: "Der einzige gute Zug: Der zweitbeste, {{ head(line.second, 1).numbered }}, ist klar schwächer."
  keeps: "{{ move.side }} steht trotzdem {{ standing(score.after) }}."

  score-falls:
    - when: standing(scoreHad) != standing(score.after)
      say: "{{ move.side }} stand {{ standing(scoreHad) }} und steht nun {{ standing(score.after) }}."
    - when: [standing(scoreHad) == standing(score.after), not known(firstChoice)]
      say: "{{ move.side }} verschlechtert sich und steht weiterhin {{ standing(score.after) }}."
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
    - {when: menaced.score.mated, say: Matt drohte schon vor dem Zug.}
  old-threat: Das drohte schon vor dem Zug.
  ignores-attack: "Übersieht den Angriff auf {{ the(pieceAt(after, hung)) }}: Es folgt {{ answer.numbered }}."
  losing-trade: "Gibt {{ den(hung.name) }} für nur {{ einen(move.captured) }}: {{ answer.numbered }}."
  hangs-piece: "Stellt {{ the(pieceAt(after, hung)) }} ein: {{ answer.numbered }}."
  allows-stalemate: "{{ move.isStalemate ? 'Setzt patt' : 'Erlaubt ein Patt: ' + line.after.numbered }}."
  allows-perpetual: "Erlaubt Dauerschach: {{ head(lap(line.after), 5).numbered }}."
  allows-repetition: "Erlaubt ein Remis durch Wiederholung{{ repeating > 0 ? ': ' + head(line.after, repeating).numbered : '' }}."
  allows-fifty-moves: Erlaubt ein Remis nach der Fünfzig-Züge-Regel.
  loses-opposition: "Verliert die Opposition nach {{ answer.numbered }}."
  misses-mate:
    - >-
      {{ score.after.cp >= wonScore ? 'Gewinnt noch immer, verpasst aber' : 'Verpasst' }} {{ mateName(mateIn(line.top)) ?? 'Matt' }}
      in {{ score.before.mate }}{{ toMate(line.top) ?? '' }}.
    - "Der Schlüssel ist {{ keyOf(line.top).move.numbered }}, {{ doing(keyOf(line.top)) }}."
  misses-piece: "Verpasst {{ firstChoice }}, was {{ the(pieceAt(board, bestMove.capturedOn)) }} schlägt."

  point:
    - {when: 'pointKind == "checkmate"', say: Schachmatt.}
    - {when: 'pointKind == "mate"', say: "Erzwingt Matt: {{ continuation.numbered }}."}
    - {when: 'pointKind == "distant-mate"', say: Erzwingt Matt.}
    - {when: 'pointKind == "giveaway"', use: hangs-piece}
    - {when: 'pointKind == "doomed"', use: mate-follows}
    - {when: 'pointKind == "windmill"', say: Dreht die Zwickmühle weiter.}
    - {when: 'pointKind == "tactic"', say: "Gewinnt {{ prize(gains) }} durch {{ story(continuation, ownBlow) }}."}
    - {when: 'pointKind == "effect"', say: "{{ capital(testedEffect) }}."}
    - when: ['pointKind == "effect"', testedEffect == ownDefence]
      say: "Und der Zug {{ threatWords(move, threatOf(continuation)) }}."
    - {when: 'pointKind in ["effect", ""]', use: cannot-be-taken}
  mate-follows: "{{ score.before.mated ? 'Kein Zug verhindert das Matt' : 'Erlaubt in verlorener Stellung Matt' }}{{ toMate(line.after) }}."
  what-it-takes: {amend: true, say: "Schlägt {{ the(pieceAt(board, move.capturedOn)) }}."}
  taking-loses: {amend: true, say: "Die Annahme kostet mehr, als sie bringt: {{ punished(takenOut) }}."}
  why-not-take:
    - {use: taking-loses}
    - {when: not takingLoses, say: "Nach {{ head(line.accepted, 4).numbered }} steht {{ move.side }} {{ standing(score.accepted) }}."}
  cannot-be-taken: {amend: true, say: "{{ capital(der(move.offer.name)) }} auf {{ move.offer.square }} ist tabu: {{ punished(taken) }}."}
  natural-move-fails: {amend: true, say: "Das naheliegende {{ natural.move.numbered }} scheitert an {{ naturalFlaw.numbered }}."}
  pawn-left: {amend: true, say: "Lässt {{ the(pieceAt(after, move.offer)) }} einstehen."}
  better-move: {amend: true, say: "Am besten war {{ firstChoice }}{{ (': Das ' + remedy) ?? '' }}."}
  named-error: "Die Variante heißt {{ opening.name }}."
  better-tactic: "Am besten war {{ told(line.top) }}."
  what-the-reply-does: "{{ move.opponent }} antwortet {{ told(line.after) }}."

  allows-mating-attack: "Erlaubt einen Angriff, der zum Matt führt: {{ head(refutation, 5).numbered }}."
  stalemate-if-taken: {amend: true, say: "{{ capital(den(answer.piece)) }} zu schlagen wäre patt."}
  misses-the-draw: "Verpasst ein Remis durch {{ isStalemate(endOf(bestOut)) ? 'Patt' : 'Dauerschach' }}: {{ head(lap(bestOut), 5).numbered }}."
  allows-tactic: "Erlaubt {{ story(refutation, blow) }} und verliert {{ price }}."
  lets-pawn-run: "Lässt {{ the(origin(refutation, queening.ply)) }} durchlaufen: {{ upTo(queening.move).numbered }}."
  material-goes:
    - {when: "isPlain(refutation, lossLine)", say: "Verliert {{ price }} nach {{ lossLine.numbered }}."}
    - {when: "not (isPlain(refutation, lossLine) ?? false)", say: "Erlaubt {{ slowly(refutation, lossLine ?? refutation, price) }}."}
  wrong-piece: {amend: true, say: Falsch zurückgeschlagen.}
  wrong-order: {amend: true, say: Der Zug kommt zu früh.}
  left-its-post: {amend: true, say: "{{ capital(der(move.piece)) }} deckt {{ answer.to }} nicht mehr."}
  blocks-the-way: {amend: true, say: "{{ capital(der(move.piece)) }} verstellt das Rückzugsfeld {{ move.to }}."}
  misses-tactic: "Verpasst {{ story(bestOut, missedBlow) }}, was {{ reward }} gewinnt."
  misses-queening: "Verpasst die Umwandlung: {{ head(bestOut, ownQueening.ply).numbered }}."
  material-slips:
    - {when: "isPlain(bestOut, gainLine)", say: "Verpasst {{ gainLine.numbered }}, was {{ reward }} gewinnt."}
    - {when: "not isPlain(bestOut, gainLine)", say: "Verpasst {{ slowly(bestOut, gainLine, reward) }}."}
  trades-into-ending: "Wickelt in {{ endingOf(continuation) }} ab{{ score.after.cp <= -wonScore ? ', das verloren ist' : '' }}."
  allows-the-reply: "Erlaubt {{ told(line.after) }}."
  misses-the-move: >-
    Verpasst {{ story(line.top, earlyTactic(line.top)) ?? (firstChoice + ': Das ' + ownEffectOf(line.top)) ?? head(line.top,
    3).numbered }}.
  opens-the-king: "Schwächt den König: Der Bauer stand auf {{ move.from }} besser."
  trade-does-harm: "Der Abtausch auf {{ move.to }} hilft {{ move.opponent }}: Selbst auszusetzen wäre besser."
  stood-better: "{{ capital(der(move.piece)) }} stand auf {{ move.from }} besser: Selbst auszusetzen wäre besser."

  by-mate: "{{ move.side }} wird zwingend matt gesetzt."
  by-other-move: "Nach {{ firstChoice }} stünde {{ move.side }} {{ standing(score.before) }}."
  by-missed-mate: "{{ move.side }} konnte zwingend matt setzen, nach dem Zug nicht mehr."
  by-draw: Ausgespielt endet die Partie remis.
  by-material: "Ausgespielt hat {{ move.side }} {{ pawnsWorth(materialGap) }} weniger als nach {{ firstChoice }}."
  by-passing:
    - {when: wasThreatened, use: old-threat}
    - {when: [not wasThreatened, doesHarm], say: "Der Zug selbst schadet: Auszusetzen wäre besser."}
  by-reply:
    - "Ohne {{ answer.numbered }} stünde {{ move.side }} {{ standing(otherReply.score) }}."
    - {when: replyFails, say: "Nach {{ firstChoice }} scheitert das an {{ sameReply.steps[1].numbered }}."}
  by-best: "Ohne {{ firstChoice }} bleibt {{ otherMove.steps[0].numbered }}, und {{ move.side }} steht {{ standing(otherMove.score) }}."

  sacrifice: "Bietet {{ map(onOffer, the(#)) }} an: {{ head(line.accepted, 1).numbered }} nähme das Opfer an."
  offer:
    - when: move.offer.isMoved and not move.isCapture
      say: "Stellt {{ den(move.piece) }} nach {{ move.to }}, wo {{ move.piece == 'queen' ? 'sie' : 'er' }} geschlagen werden kann."
    - when: move.offer.isMoved and move.isCapture
      say: "Schlägt {{ den(move.captured) }} auf {{ move.capturedOn }}, obwohl {{ der(move.piece) }} danach selbst geschlagen werden kann."
    - when: len(leftOnOffer) > 0
      say: "Lässt {{ map(leftOnOffer, the(#)) }} einstehen."
    - when: '"windmill" in motifs'
      say: >-
        Nach {{ head(windmillLine, 4).numbered }} holt eine Zwickmühle {{ afterChecks(windmillLine) > 0 ? 'noch mehr' : 'Material' }}
        zurück.
    - when: ['"windmill" not in motifs', score.accepted.mating]
      say: "Die Annahme erlaubt {{ score.accepted }}{{ 'back-rank' in motifs ? ' auf der Grundreihe' : '' }}{{ toMate(line.accepted) }}."
    - {when: ['"windmill" not in motifs', score.after.mating and not score.accepted.mating], use: point}
    - when: ['"windmill" not in motifs', not score.after.mating and not score.accepted.mating]
      use: why-not-take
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
    reason: >-
      Durch den Abzug greift {{ der(move.discoveries[0].attacker.name) }} auf {{ move.discoveries[0].attacker.square }} {{
      the(move.discoveries[0].behind) }} an.
  - {id: back-rank, amend: true, reason: "Der König von {{ move.opponent }} sitzt auf der Grundreihe fest."}
  - {id: natural-trap, amend: true, reason: "Ein naheliegender Fehler: Kein Zug sieht einladender aus."}

review:
  - {id: king-march, amend: true, reason: "Teil einer Königswanderung von {{ episode.from }} nach {{ episode.to }}."}
  - id: march-is-no-error
    amend: true
    reason: Für sich genommen langsam, aber Teil einer Königswanderung von {{ episode.from }} nach {{ episode.to }}.
