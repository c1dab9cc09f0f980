format: 1
title: Opera game finish
point: Review leaves the badge on the queen offer and strips it from the mating move.
engine: Stockfish 15.1
depth: 18
fen: 4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16
moves:
  - move: Qb8+
    documented:
      - rules: lobbychess
        badge: brilliant
        live: brilliant
    evidence:
      top: {mate: 2, line: Qb8+ Nxb8 Rd8#}
      second: {cp: 234, line: Qc3 f6 Qc8+ Ke7 Be3 a5 a4 g6 Qc7 Ke8 Rd3 Rg8 Qc8+ Ke7 Kb1 h6 Bd2 Bg7 Rxd7+ Qxd7 Qxg8 Qxd2 Qxg7+ Ke6 Qxg6 Qd1+ Ka2 Qxc2 Qe8+ Kd6}
      after: {mate: 1, line: Nxb8 Rd8#}
      replied: {mate: 1, line: Rd8#}
      threat: {cp: -215, line: Qxb3 axb3 Bc5 f3 h5 Rd5 h4 h3 f6 Bd2 Ke7 c4 Rc8 b4 Bf2 b3 Nf8 b5 Ne6 Kc2}
      glance: {cp: 124, line: Qb7}
      glance-second: {cp: 62, line: Qa4}
      glance-third: {cp: 42, line: Qb5}
      glance-played: {cp: -581, line: Qb8+ Nxb8}
  - move: Nxb8
    documented:
      - rules: lobbychess
        badge: none
        live: none
    evidence:
      top: {mate: -1, line: Nxb8 Rd8#}
      after: {mate: -1, line: Rd8#}
      previous: {mate: -2, line: Qb8+ Nxb8 Rd8#}
      pass: {cp: 706, line: f6 Be3 Qxa2 c3 Nc6 Kc2 h5 f3 h4 Rd2 h3 g3 Na5 Kd3 Qc4+ Kc2}
      glance: {cp: 581, line: Nxb8}
  - move: Rd8#
    documented:
      - rules: lobbychess
        badge: none
        live: great
    evidence:
      top: {mate: 1, line: Rd8#}
      second: {cp: -688, line: Kb1 Nc6 Rd3 Qg4 Be3 Qxg2 a3 a5 Ka2 Qxe4 b3 f6 Kb2 Kf7 a4 g5}
      previous: {mate: 1, line: Nxb8 Rd8#}
      threat: {cp: -706, line: f6 Be3 Qxa2 c3 Nc6 Kc2 h5 f3 h4 Rd2 h3 g3 Na5 Kd3 Qc4+ Kc2}
      glance: {mate: 1, line: Rd8#}
      glance-second: {cp: -554, line: Rd5}
      glance-third: {cp: -565, line: f3 Qxa2}
