format: 1
title: A march against a tied queen
source: model-composed, engine-checked, model-labelled
point: Black's queen must guard g7, so the king has time to cross the board.
engine: Stockfish 15.1
depth: 12
fen: 5qk1/p2Q1p1p/1p2pPp1/1P1pP1P1/P2P4/8/7P/6K1 w - - 0 1
moves:
  - move: Kg2
    documented:
      - rules: kibitz
        with: [king-march]
    evidence:
      top: {cp: 34, line: Kg2 Qa3 Qd8+ Qf8 Qd6 Qc8 Qc6 Qf8 Kg3 h6 gxh6 Kh7 Qc7}
      second: {cp: 34, line: Kf1 Qb4 Qd8+ Qf8 Qd6 h6 h4 h5 Ke2 Qc8 Qc6 Qf8 Qd7 Qb4 Qe8+ Qf8}
      after: {cp: 26, line: h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kf3 Kg8}
      replied: {cp: 13, line: gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kh3 Kg8 Kh4 Kh7 Kg5 Kg8 h4 Kh8 h5 gxh5 Kh4 Kg8 Kxh5 Kh7}
      threat: {cp: 22, line: h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kg2 Kg8 Kf3 Kh7 Kg4 Kh6 Kh4 g5+ Kg4}
      pass: {cp: 15, line: Kf1 h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Ke2 Kg8 Kf3 Kh7 Kg4 Kh8 Kg5 Kg8 Kf4 Kh7}
      glance: {cp: 175, line: Qxa7}
      glance-second: {cp: 110, line: Kg2 Qa3 Qd8+ Qf8}
      glance-third: {cp: 110, line: Kf1}
      glance-played: {cp: 126, line: Kg2}
  - move: Qb8
    evidence:
      top: {cp: -26, line: h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kf3 Kg8}
      second: {cp: -40, line: h6 Kf1 hxg5 Kf2 Qa3 Qe8+ Qf8 Qxf8+ Kxf8}
      played: {cp: -81, line: Qb8 Kf3 Qf8 Kg4 Qb4 Qd8+ Qf8 Qe7 h6 Qxf8+ Kxf8 gxh6 Kg8}
      after: {cp: -55, line: Kf3 Qf8 Qe7 h6 Qxf8+ Kxf8 gxh6 Kg8 Kg4 Kh7}
      replied: {cp: -32, line: Qf8 Qxa7 h5 Ke2 Qa3 Qb8+ Kh7 Qxb6 Qa2+ Ke1}
      previous: {cp: -34, line: Kg2 Qa3 Qd8+ Qf8 Qd6 Qc8 Qc6 Qf8 Kg3 h6 gxh6 Kh7 Qc7}
      threat: {cp: -15, line: Kf1 h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Ke2 Kg8 Kf3 Kh7 Kg4 Kh8 Kg5 Kg8 Kf4 Kh7}
      pass: {cp: -50, line: h6 gxh6 Qf8 Kg1 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8}
      glance: {cp: -64, line: h5 Qb7 Qa3 Qa8+ Qf8}
      glance-second: {cp: -64, line: Qa3}
      glance-third: {cp: -64, line: Qb4}
      glance-played: {cp: -106, line: Qb8}
  - move: Kg3
    documented:
      - rules: kibitz
        with: [king-march]
    evidence:
      top: {cp: 55, line: Kf3 Qf8 Qe7 h6 Qxf8+ Kxf8 gxh6 Kg8 Kg4 Kh7}
      second: {cp: 55, line: Kg3 Qf8 Qxa7 Qa3+ Kh4 h6 Qe7}
      played: {cp: 107, line: Kg3 Qa8 Kh4 Qb8 h3 Kf8 Kg3 Qa8 Qc7}
      after: {cp: 40, line: Qf8 h3 h6 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8}
      replied: {cp: 37, line: a5 h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 axb6 axb6 Kh3 Kg8 Kh4 Kh8}
      previous: {cp: 26, line: h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kf3 Kg8}
      previous-played: {cp: 81, line: Qb8 Kf3 Qf8 Kg4 Qb4 Qd8+ Qf8 Qe7 h6 Qxf8+ Kxf8 gxh6 Kg8}
      threat: {cp: 50, line: h6 gxh6 Qf8 Kg1 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8}
      pass: {cp: 118, line: Kh4 Kf8 Kg4 Kg8 Kg3 Qf8 Qxa7 h5 Qe7 Qc8 Kh4}
      glance: {cp: 178, line: Qe7}
      glance-second: {cp: 178, line: h4}
      glance-third: {cp: 159, line: Qc6}
      glance-played: {cp: 75, line: Kg3}
  - move: Qf8
    evidence:
      top: {cp: -40, line: Qf8 h3 h6 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8}
      second: {cp: -91, line: Qa8 Qc7 Qf8 Qxa7 h5 Qe7 Qc8 Kh4 Qf8}
      after: {cp: -37, line: a5 h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 axb6 axb6 Kh3 Kg8 Kh4 Kh8}
      replied: {cp: -48, line: h6 a6 hxg5 Qe7 Qh6 Kg2 g4 Qe8+ Qf8 Qxf8+ Kxf8}
      accepted: {cp: -195, line: Qxa7 h6 Qd7 Qa3+ Kh4 Qf8 a5 bxa5}
      previous: {cp: -55, line: Kf3 Qf8 Qe7 h6 Qxf8+ Kxf8 gxh6 Kg8 Kg4 Kh7}
      previous-played: {cp: -107, line: Kg3 Qa8 Kh4 Qb8 h3 Kf8 Kg3 Qa8 Qc7}
      threat: {cp: -118, line: Kh4 Kf8 Kg4 Kg8 Kg3 Qf8 Qxa7 h5 Qe7 Qc8 Kh4}
      pass: {cp: -34, line: h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kg4 Kg8 Kg5 Kh7}
      glance: {cp: -54, line: h5}
      glance-second: {cp: -65, line: Qa8}
      glance-third: {cp: -78, line: a5}
      glance-played: {cp: -139, line: Qf8}
  - move: Kg4
    documented:
      - rules: kibitz
        with: [king-march]
    evidence:
      top: {cp: 37, line: a5 h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 axb6 axb6 Kh3 Kg8 Kh4 Kh8}
      second: {cp: 37, line: Qxa7 Qb4 Qa8+ Qf8 Qb7 Qb4 Qc8+ Qf8}
      played: {cp: 17, line: Kg4 h5+ gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kf4 Kg8 Kg5 Kh7 h4 Kg8 h5}
      after: {cp: 47, line: h5+ Kh3 Qb4 Qe8+ Qf8 Qe7 Qc8 Kh4 Qf8 Qd6 Qc8 Qc6 Qf8 Qc3 Qb8 Kg3}
      replied: {cp: 24, line: gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kg5 Kg8 Kh6 Kh8 h3 Kg8 h4 Kh8 h5 gxh5}
      previous: {cp: 40, line: Qf8 h3 h6 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8}
      threat: {cp: 34, line: h5 gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kg4 Kg8 Kg5 Kh7}
      pass: {cp: 24, line: Kg3 Qa3+ Kg4 Qf8 Qc6 h5+ gxh6 Qxh6 Qe8+ Qf8 Qxf8+ Kxf8 Kh3 Kg8}
      glance: {cp: 170, line: Qxa7}
      glance-second: {cp: 133, line: Kg4 h5+ gxh6 Qxh6 Qd8+ Qf8}
      glance-third: {cp: 133, line: Kf2}
      glance-played: {cp: 119, line: Kg4}
