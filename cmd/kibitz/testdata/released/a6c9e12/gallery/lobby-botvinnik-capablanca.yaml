format: 1
title: Botvinnik-Capablanca 1938, 30.Ba3
point: A bishop placed where only the queen can take it is Brilliant, one tier short of the pawn-attack tier.
engine: Stockfish 15.1
depth: 18
previous:
  fen: 4q3/p5kp/1p2Pnp1/3pQ3/2pP4/1nP3N1/1B4PP/6K1 b - - 4 29
  moves: Qe7
fen: 8/p3q1kp/1p2Pnp1/3pQ3/2pP4/1nP3N1/1B4PP/6K1 w - - 5 30
moves:
  - move: Ba3
    documented:
      - rules: lobbychess
        badge: brilliant
        figures:
          top: {cp: 470, line: Ba3}
          second: {cp: 349}
    evidence:
      top: {cp: 414, line: Ba3 Qe8 Qc7+ Kg8 Be7 Kg7 Bd8+ Kf8 Bxf6 Qxe6 Bg5 a5 h4 a4 Bh6+ Ke8 Qb8+ Ke7 Qa7+ Qd7 Bg5+ Ke8}
      second: {cp: 238, line: h4 h6 h5 Nd2 hxg6 Kxg6 Nf5 Qe8 Ba3 Nde4 Be7 a5 Bxf6 Nxf6 Nh4+ Kg7 g4 Qd8 e7 Qd7}
      after: {cp: 443, line: Qe8 Qc7+ Kh6 Be7 Kg7 Bd8+ Kf8 Bxf6 Qxe6 Be5 Nc1 Qb8+ Ke7 Qxa7+ Ke8 Qb8+ Kd7 Qc7+ Ke8 h3 h5 Kh2 h4 Nf1 Ne2 Qb8+ Kd7 Qb7+ Ke8 Ne3 Nxc3}
      replied: {cp: 430, line: Qc7+ Kh8 Be7 Kg7 Bd8+ Kf8 Bxf6 Qxe6 Be5 Ke8 Qxa7 Nc1 Qxh7 Nd3 Qc7 b5 h3 b4 cxb4 Qd7 Qb8+ Kf7 Ne2}
      accepted: {cp: 454, line: Qxa3 Nh5+ gxh5 Qg5+ Kh8 Qxf6+ Kg8 e7 Qc1+ Kf2 Qd2+ Kg3 Qe3+ Kh4 Qe4+ Kxh5 Qe2+ Kh4 Qe4+ g4 h5 Qf8+ Kh7 Qf7+ Kh6 Qf6+ Kh7 Kxh5 a5 h4 Kg8 Qf8+ Kh7 Qf7+ Kh8 e8=Q+ Qxe8 Qxe8+ Kg7 Qd7+ Kg8}
      previous: {cp: 134, line: h6 Ba3 Na5 Qc7+ Kg8 Be7 Nh7 Qd7 Qxd7 exd7 Nc6 d8=Q+ Nxd8 Bxd8 Kf7 Kf2 Nf6 Ke1 Ke6}
      previous-played: {cp: 276, line: Qe7 Ba3 Qe8 h4 h5 Ne2 Na5 Nf4 Nc6 Qc7+ Kg8 Qd6 b5 Nxd5 Nxd5 Qxd5 b4 cxb4 Ne7 Qc5 Qd8}
      threat: {cp: 0, line: h6 Ne2 Na5 Ba3 Qxa3 Qc7+ Kh8 Qf7 Qa1+ Kf2 Ng4+ Kg3 Qe1+ Kxg4 Qxe2+ Kh3 Nc6 Qf8+ Kh7 Qf7+}
      pass: {mate: 4, line: Bxe7 h5 Qxf6+ Kh7 Bf8 Nc5 Qg7#}
      glance: {cp: -18, line: h4}
      glance-second: {cp: -32, line: h3}
      glance-third: {cp: -32, line: Ne2 b5 h3}
      glance-played: {cp: -39, line: Ba3 Qxa3}
