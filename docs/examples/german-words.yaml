# The part of german.yaml that holds what kibitz writes by itself.
format: 1

bands:
  clock: {unter 10 s: 0, 10 bis 30 s: 10, 30 s bis 1 min: 30, 1 bis 5 min: 60, mindestens 5 min: 300}
  spent: {unter 2 s: 0, 2 bis 10 s: 2, 10 bis 60 s: 10, mindestens 1 min: 60}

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
  language: de
  judgedAlone: "Beurteilt nach den Regeln {rules}"
  atDepth: "bei Tiefe {depth}"
  gameCount: "{n} Partie|{n} Partien"
  moves: Züge
  motifs: Motive
  noLabel: ohne Urteil
  note: Hinweis
  unjudged: "Bei manchen Zügen ließ sich {labels} nicht beurteilen: {why}."
  exchangeLine: "Abtausch auf {square}, der netto {net} kostet"
  acceptedLine: "Bestes Spiel, wenn das Opfer ({piece}) angenommen wird"
  refutationLine: Widerlegung
  continuationLine: Bestes Spiel danach
  proofOf: "Beweis für „{cause}“"
  showProof: Beweis zeigen
  proofShare: "Das erklärt {share} % des Verlusts."
  bestLine: Erste Wahl

  # The story.
  opponent: Dein Gegner
  gameWon: "{who} hat gewonnen.|Du hast gewonnen."
  gameLost: Du hast verloren.
  gameDrawn: Die Partie endete remis.
  gameOpen: Die Partie hat kein Ergebnis.
  outOfTime: "{who} überschritt die Zeit.|Du hast die Zeit überschritten."
  stoodAtEnd: "{who} stand am Ende {standing}.|Du standest am Ende {standing}."
  gameTurned: "Die Partie kippte bei {move}"
  nothingStandsOut: Kein Zug sticht heraus.
  foundStrongMove: "{who} fand einen starken Zug.|Du hast einen starken Zug gefunden."
  hadBetterMove: "{who} hatte einen besseren Zug.|Du hattest einen besseren Zug."
  wentFrom: "{who} stand {before} und danach {after}.|Du standest {before} und danach {after}."
  standsWinning: auf Gewinn
  standsBetter: besser
  standsLevel: ausgeglichen
  standsWorse: schlechter
  standsLosing: auf Verlust

  # Findings and their tables.
  errorCount: "{n} Fehler|{n} Fehler"
  habit: "{who} hat {times}-mal in {games} Partien {deed}{piece}.|Du hast {times}-mal in {games} Partien {deed}{piece}."
  habitOfLabel: "„{label}“ erlebt"
  anyTactic: eine Taktik
  alwaysByPiece: ", jedes Mal mit derselben Figur ({piece})"
  mostlyByPiece: ", davon {times}-mal mit derselben Figur ({piece})"
  weakPart: >-
    {setting} griff {who} bei {rate} von 100 Zügen fehl, sonst bei {otherwise}: {errors}, {games}.|{setting}
    hast du bei {rate} von 100 Zügen fehlgegriffen, sonst bei {otherwise}: {errors}, {games}.
  cost: "Das kostete {points} Punkte."
  extraCost: "Das kostete {points} Punkte mehr als sonst."
  byColor: Nach Farbe
  inColor: "Mit {part}"
  byPhase: Nach Partiephase
  inPhase: "In der Phase {part}"
  byOpening: Nach Eröffnung
  inOpening: "In der Eröffnung {part}"
  bySpeed: Nach Bedenkzeit
  inSpeed: "Im {part}"
  byClock: Nach Restzeit
  inClock: "Mit {part} auf der Uhr"
  bySpent: Nach Zeit für den Zug
  inSpent: "Nach {part} Nachdenken"
  bullet: Bullet
  blitz: Blitzschach
  rapid: Schnellschach
  classical: Turnierschach
  correspondence: Fernschach
  meanAccuracy: "{games}, mit einer mittleren Genauigkeit von {accuracy}"
  tooFewGames: "Erst ab {games} Partien lässt sich Gewohnheit von Zufall trennen."
  noCauses: "Die Regeln {rules} nennen keine Ursachen und erkennen daher keine wiederkehrenden Fehler."
  noHabit: Kein Fehler kehrt oft genug wieder, um eine Gewohnheit zu sein.
  converted: "Gewinnstellungen verwertet: {wins} von {games}, {draws} remis und {losses} verloren."
  saved: "Verluststellungen gerettet: {saved} von {games}, {wins} gewonnen und {draws} remis."
  risen: "Die Genauigkeit ist gestiegen: von {earlier} in den {earlierGames} Partien bis {day} auf {later} in den {laterGames} danach."
  fallen: "Die Genauigkeit ist gefallen: von {earlier} in den {earlierGames} Partien bis {day} auf {later} in den {laterGames} danach."
  noTrend: Die Genauigkeit zeigt keinen Trend, der sich vom Zufall abhebt.
  weaknesses: Schwächen
  byRules: "{summary}, nach den Regeln {rules}"
  toWorkOn: Woran zu arbeiten ist
  bestMoves: Beste Züge
  gameNumber: "Partie {n}"
  causesOfErrors: Fehlerursachen
  pointsLost: Verlorene Punkte
  tactics: Taktik
  allowed: Erlaubt
  missed: Verpasst
  found: Gefunden
  errors: Fehler
  perHundred: Je 100 Züge
  moveAccuracy: Zuggenauigkeit
  all: Alle
  accuracyOverTime: Genauigkeit im Verlauf
  period: "{accuracy} in {games} Partien, {from} bis {to}"
  playersLeftOut: "Spieler mit weniger Partien fehlen hier, es sind {n}. Wähle einen mit --player."

  # Tactics, and after a | each as an object.
  tactic-anastasia-mate: Anastasias Matt|Anastasias Matt
  tactic-arabian-mate: arabisches Matt|ein arabisches Matt
  tactic-attraction: Hinlenkung|eine Hinlenkung
  tactic-back-rank: Grundreihenmatt|ein Grundreihenmatt
  tactic-boden-mate: Bodens Matt|Bodens Matt
  tactic-clearance: Räumung|eine Räumung
  tactic-deflection: Ablenkung|eine Ablenkung
  tactic-discovered-attack: Abzugsangriff|einen Abzugsangriff
  tactic-double-check: Doppelschach|ein Doppelschach
  tactic-dovetail-mate: Schwalbenschwanzmatt|ein Schwalbenschwanzmatt
  tactic-fork: Gabel|eine Gabel
  tactic-hanging-piece: hängende Figur|den Gewinn einer hängenden Figur
  tactic-hook-mate: Hakenmatt|ein Hakenmatt
  tactic-interference: Unterbrechung|eine Unterbrechung
  tactic-intermezzo: Zwischenzug|einen Zwischenzug
  tactic-mate: Matt|ein Matt
  tactic-overload: Überlastung|eine Überlastung
  tactic-pin: Fesselung|eine Fesselung
  tactic-promotion: Umwandlung|eine Umwandlung
  tactic-removes-defender: Beseitigung des Verteidigers|die Beseitigung des Verteidigers
  tactic-sacrifice: Opfer|ein Opfer
  tactic-skewer: Spieß|einen Spieß
  tactic-smothered-mate: ersticktes Matt|ein ersticktes Matt
  tactic-trapped-piece: Figurenfang|einen Figurenfang
  tactic-underpromotion: Unterverwandlung|eine Unterverwandlung
  tactic-x-ray: Röntgenangriff|einen Röntgenangriff

  # The report's page.
  reviewedBy: Analysiert von kibitz.
  pieceCredit: "Figuren von {author}."
  needsScript: Diese Analyse braucht JavaScript, um ihr Brett zu zeichnen.
  allGames: ← Alle Partien
  aGame: Eine Partie
  notReviewed: "Nicht analysiert: {why}"
  notReviewedYet: Noch nicht analysiert
  board: Brett
  unknown: unbekannt
  promoteTo: Umwandeln in
  evaluationGraph: Bewertungskurve
  philosophy: Philosophie
  nextMoment: Nächster Schlüsselmoment
  backToStory: Zurück zum Verlauf
  backToMove: Zurück zum Zug
  backToGame: Zurück zur Partie
  start: Anfang
  previousMove: Voriger Zug
  nextMove: Nächster Zug
  end: Ende
  flip: Brett drehen
  panel: Ansicht
  explain: Erklären
  explanation: Erklärung
  copyFEN: FEN kopieren
  link: Link
  positionCopied: Die Stellung ist kopiert.
  linkCopied: Der Link ist kopiert.
  toCopy: "Zum Kopieren:"
  typeMove: Zug eingeben
  typeMoveHint: Zug eingeben, etwa e4
  tryMoveHint: Zug versuchen, etwa e4
  playMove: Ziehen
  illegalMove: "{move} ist hier kein legaler Zug."
  removeLine: Ab hier löschen
  lineRemoved: Die Variante ist gelöscht.
  youPlayed: Du spieltest
  neither: Keine Seite
  keyMoment: "Schlüsselmoment {n} von {all}"
  goToNext: "Zum nächsten: {label}"
  badges: Auszeichnungen
  reviewed: Analysiert
  pickMove: Wähle einen Zug, um zu sehen, wie er beurteilt wurde.
  judging: Wird beurteilt…
  notJudged: Nicht beurteilt.
  evaluationWas: "Die Bewertung war vor dem Zug {before} und ist danach {after}."
  callsIt: "Die Philosophie {rules} nennt ihn: {labels}."
  byRule: "{label} nach der Regel „{rule}“"
  rulesTried: "Die geprüften Regeln ({n})"
  grades: Noten
  causes: Ursachen
  wholeGamePass: Durchgang durch die ganze Partie
  searchedDeeper: Tiefer gesucht wegen
  ruleMatches: trifft zu
  ruleFails: trifft nicht zu
  ruleUnknown: lässt sich nicht beurteilen
  noConditions: Sie hat keine Bedingungen.
  retry: Meine Fehler üben
  whoseMistakes: Wessen Fehler
  both: Beide
  mistakeNumber: "Fehler {n} von {all}"
  findBetter: "Gespielt wurde {move}. Finde einen besseren Zug für {side}."
  tryUnjudged: "Zu {move} hat dieser Bericht kein Urteil, der Versuch zählt also nicht. Suche die erste Wahl."
  tryCorrect: "Richtig: {move}."
  tryShown: "Die Lösung ist {move}."
  tryPlayed: "{move} ist der Partiezug."
  tryBad: "{move} ist nicht gut genug."
  tryBadAtAGlance: "{move} ist nach kurzer Suche nicht gut genug."
  firstChoiceIs: "Die erste Wahl ist {move}."
  answeredBy: Darauf folgt
  retryScore: "Du hast {n} von {all} gefunden."
  retryScoreLater: "Du hast {n} von {all} gefunden, {first} im ersten Versuch."
  noMistakes: Es gibt keine Fehler zu üben.
  noMistakesOf: "{side} hat keine Fehler gemacht, die sich üben ließen."
  retryNeedsEngine: Zum Üben braucht es eine Schach-Engine. Diese Partie wurde ohne eine beurteilt, nach ihren eigenen Bewertungen.
  startAgain: Von vorn
  next: Weiter
  tryAgain: Noch einmal
  skip: Überspringen
  showAnswer: Lösung zeigen
  done: Fertig

  playedLike: Spielstärke
  ratingRange: "{estimate} ({low} bis {high})"
  ratingScale: >-
    Die Spielstärke gilt auf der Skala von Lichess und folgt allein aus den Zügen. Bei vier von fünf Spielern liegt die Wertung in der Spanne.
  timeSpent: Bedenkzeit
  timeLegend: "Bedenkzeit: Weiß oben, Schwarz unten. Die längste ist {longest}."
  playedAt: "{who} spielte wie {rating}.|Du hast wie {rating} gespielt."
  strengthInPhases: "Nach Phasen: {ratings}."
  tooFewMoves: "Für eine Spielstärke braucht es eine normale Partie mit mindestens {moves} Zügen."
  hardToFind: "Auf den ersten Blick wählen ihn etwa {n} von 100 Spielern dieser Stärke."
  belowPeers: >-
    {setting} waren bei {who} {rate} von 100 Zügen teuer. Auf Lichess sind es bei {rating} nur {otherwise}.|{setting} waren
    {rate} von 100 deiner Züge teuer. Auf Lichess sind es bei {rating} nur {otherwise}.
  peerCost: "Das kostete {points} Punkte mehr als bei diesen."
  repeatedSlip: >-
    {who} zog in {games} Partien in derselben Stellung {move} ({opening}).|Du hast in {games} Partien in derselben Stellung
    {move} gezogen ({opening}).
  betterIs: "Besser ist {move}."
  keptPlaying: "zog immer wieder {move}"
  openingsOf: "{who} mit {side}"
  gamesColumn: Partien
  scoreColumn: Ausbeute
  afterTheory: Nach der Theorie
  leftTheory: Zuerst abgewichen
  leftBy: "{own} zu {other}"
  playInstead: "Schwach: Besser ist {move}."
  poorMove: Schwach.
  transposes: "({n} Partien mit Zugumstellungen)"
  treeLegend: >-
    Nach der Theorie steht die mittlere Bewertung, sobald eine Partie das Buch verlassen hat. Zuerst abgewichen zählt erst den
    Spieler, dann den Gegner.
  tooFewForTree: "Erst ab {games} Partien lässt sich sagen, wie eine Variante meist verläuft."
  noGameReached: Keine Partie hat diese Stellung erreicht.
  unjudgedGames: "{n} Partie ist nicht analysiert.|{n} Partien sind nicht analysiert."
  leftRepertoire: >-
    {who} verließ das Repertoire mit {move}. Darin steht {moves}.|Du hast das Repertoire mit {move} verlassen. Darin steht {moves}.
  keptRepertoire: "Sie folgte dem Repertoire bis zum Ende, dann kam {move}."
  endedInRepertoire: Sie endete innerhalb des Repertoires.
  outsideRepertoire: Zu dieser Partie steht nichts im Repertoire.
  orElse: oder
  theOpponent: Der Gegner
  byEnding: Nach Art des Endspiels
  inEnding: "In Endspielen mit {part}"
  pawnEnding: Bauern
  knightEnding: Springern
  bishopEnding: Läufern
  minorEnding: Leichtfiguren
  rookEnding: Türmen
  rookAndMinorEnding: Türmen und Leichtfiguren
  queenEnding: Damen
  queenAndPieceEnding: Damen und Figuren
  erredIn: "{setting}: mehr Fehler"
  theClass: Die Gruppe
  playerColumn: Spieler
  trendColumn: Tendenz
  topWeakness: Größte Schwäche
  rising: steigend
  falling: fallend
  steady: keine
  tooFewToTell: zu wenige Partien
  sharedWeaknesses: Gemeinsame Schwächen
  sharedBy: "{weakness} – {names}."
  nothingShared: Keine zwei haben denselben Befund.
  pupilsLeftOut: "In der Tabelle fehlt {n} Spieler mit weniger Partien.|In der Tabelle fehlen {n} Spieler mit weniger Partien."
  puzzleSheet: Aufgaben
  solutions: Lösungen
  sideToMove: "{side} am Zug, nach {move}"
  orAnySound: oder jeder andere gesunde Zug
  noPuzzles: Diese Partien ergeben keine Aufgabe.
