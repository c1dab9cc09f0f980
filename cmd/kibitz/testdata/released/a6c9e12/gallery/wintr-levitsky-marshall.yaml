format: 1
title: Levitsky-Marshall 1912, 23...Qg3
point: The showcase queen offer collides with the test that rejects moves which reduce the number of unsafe pieces.
note: Two black pieces are unsafe before the move (Qc3, Rh3) and one after it, because Qg3 pins the g2 pawn; the algorithm reads that as a move to safety and stops at Best.
engine: Stockfish 15.1
depth: 18
previous:
  fen: 5rk1/pp4pp/4p3/4R1Q1/3n4/2q4r/P1P2PPP/5RK1 w - - 0 23
  moves: Rc5
fen: 5rk1/pp4pp/4p3/2R3Q1/3n4/2q4r/P1P2PPP/5RK1 b - - 1 23
moves:
  - move: Qg3
    documented:
      - rules: wintrchess
        grade: best
        badge: brilliant
        disagreement: The notes call it brilliant, but the real classifier does not. Two black pieces are unsafe before the move and one after it, which it reads as a move to safety.
    evidence:
      top: {cp: 524, line: Qg3 Qxg3 Ne2+ Kh1 Nxg3+ Kg1 Ne2+ Kh1 Rc3 Rxc3 Nxc3 g4 Rc8 Re1 Kf7 f4 Rc7 Re5 b6 Kg2 Nxa2 f5 exf5}
      second: {cp: 494, line: Qb4 a3 Qxa3 Qe5 Rc3 Rxc3 Qxc3 Qd6 a5 Qxf8+ Kxf8 Kh1 Qxc2 Ra1 Qxf2}
      after: {cp: 517, line: Qxg3 Ne2+ Kh1 Nxg3+ Kg1 Ne2+ Kh1 Rc3 Rxc3 Nxc3 Kg1 Rd8 Re1 Kf7 g4 Rd1 Rxd1 Nxd1 Kf1 Nc3 Ke1 Nxa2 Kd2 Nb4}
      replied: {cp: 520, line: Ne2+ Kh1 Nxg3+ Kg1 Ne2+ Kh1 Rc3 Rxc3 Nxc3 g4 e5 Re1 e4 Kg2 b5 g5 Rf3 a3 Kf7 Rxe4 Nxe4 Kxf3 Nd6 Kf4 Nc4}
      previous: {cp: 487, line: Rd1 Qxc2 Qd2 Qxd2 Rxd2 Rh4 f3 Rhf4 Re3 h5 Kf2 h4 Rdd3 b6 g3 hxg3+ Kxg3 e5 Rxe5 Rxf3+ Rxf3 Rxf3+ Kg2}
      previous-played: {cp: 517, line: Rc5 Qg3 Qxg3 Ne2+ Kh1 Nxg3+ Kg1 Ne2+ Kh1 Rc3 Rxc3 Nxc3 h3 Nd5 c4 Nb6 Re1 Rc8 Re3}
      threat: {cp: -327, line: Rxc3 Rxc3 Rd1 Rc4 Qe3 Rd8 h3 Rd5 Rd3 Kf7 c3 Nf5 Qf3 Rxd3 Qxd3 Rc7 Qe4 h5 Qf4 Rxc3 g4 hxg4 hxg4}
      pass: {mate: 1, line: Qxh2#}
      glance: {cp: 422, line: Qb4 Kh1 Rc3}
      glance-second: {cp: 313, line: Ne2+ Kh1}
      glance-third: {cp: 247, line: Qa3 gxh3}
      glance-played: {cp: -448, line: Qg3 hxg3}
